"""Making a table and filling its seats. It starts by itself, so it never waits for a host."""

import secrets
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from transmuta import Game, Rules
from transmuta.app import limits
from transmuta.app.refusals import Refused
from transmuta.app.tables.chat import respeak
from transmuta.app.tables.clock import TurnClock
from transmuta.app.tables.log import Step
from transmuta.app.tables.seats import Seat, held, plain
from transmuta.app.tables.table import Draft, Table
from transmuta.files import preset_of
from transmuta.game import begin

CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ23456789"
"""No 0, 1 or L, which are misread, and no vowels, which would spell words."""
CODE_LENGTH = 6


@dataclass(frozen=True, slots=True)
class Plan:
    """All that a new table is made from. From `origin`, its `steps` have led to `position`."""

    rules: Rules
    seats: tuple[Seat, ...]
    hints: bool = False
    clock: int | None = None
    origin: str | None = None
    steps: Sequence[Step] = ()
    position: str | None = None
    host: str | None = None
    tournament: str | None = None
    follows: str | None = None
    time_up: float | None = None
    chat_allowed: bool = False
    expires: float | None = None


def new_id() -> str:
    return secrets.token_hex(8)


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def open_table(
    table_id: str, plan: Plan, now: float, there: Collection[int] | None = None
) -> Draft:
    table = Table(
        id=table_id,
        code=new_code(),
        seats=plan.seats,
        game=begin(len(plan.seats), plan.rules, plan.position),
        preset=preset_of(plan.rules),
        variant=plan.rules.name,
        origin=plan.origin,
        resumed=bool(plan.steps or plan.origin),
        host=plan.host,
        tournament=plan.tournament,
        time_up=plan.time_up,
        chat_allowed=plan.chat_allowed,
        expires=plan.expires,
        follows=plan.follows,
        hints=plan.hints,
        clock=TurnClock(plan.clock) if plan.clock else None,
        length=len(plan.steps),
    )
    draft = Draft(table, "create", now, there)
    draft.entry.steps.extend(plan.steps)
    draft.entry.imported = len(plan.steps)
    draft.mark_played()
    _start_if_full(draft)
    return draft


def sit(draft: Draft, name: str, secret_hash: str, local: bool) -> None:
    """Takes the first open seat."""
    table = draft.table
    kinds = [seat.kind for seat in table.seats]
    if table.status != "lobby" or "open" not in kinds:
        raise Refused("table_full")
    player = kinds.index("open") + 1
    name = plain(name) or table.seat(player).name
    draft.table.put_seat(player, Seat("human", name, hashes=(secret_hash,), local=local))
    _start_if_full(draft)


def stand(draft: Draft, player: int) -> None:
    """Frees a seat, whoever has it. What they said goes too, as they could not erase it later."""
    _require_lobby(draft.table)
    if player > len(draft.table.seats):
        raise Refused("wrong_seat")
    draft.table.put_seat(player, Seat("open"))
    respeak(draft, {player: None})


def leave(draft: Draft, hashes: frozenset[str]) -> None:
    for player in held(draft.table.seats, hashes):
        stand(draft, player)


def accept(draft: Draft, players: Collection[int]) -> None:
    """Accepts a rematch."""
    for player in players:
        draft.change_seat(player, ready=True)
    _start_if_full(draft)


def seat_bot(draft: Draft, target: int, bot: str) -> None:
    _require_vacant(draft.table, target)
    draft.table.put_seat(target, Seat("bot", bot=bot))
    _start_if_full(draft)


def remove_seat(draft: Draft, target: int) -> None:
    """Makes a table of three a table of two."""
    table = draft.table
    _require_vacant(table, target)
    if not can_remove_a_seat(table):
        raise Refused("seat_needed")
    table.seats = (*table.seats[: target - 1], *table.seats[target:])
    respeak(draft, {target: None, **{player: player - 1 for player in range(target + 1, 4)}})
    table.game = Game(players=len(table.seats), rules=table.rules)
    _start_if_full(draft)


def can_remove_a_seat(table: Table) -> bool:
    """A record, and a program's tokens, both count on the players' numbers."""
    fixed = table.length > 0 or table.origin or any(seat.program for seat in table.seats)
    return table.status == "lobby" and len(table.seats) > 2 and not fixed


def rename(draft: Draft, player: int, name: str) -> None:
    _require_lobby(draft.table)
    draft.change_seat(player, name=plain(name))
    respeak(draft, {player: player})


def reclaim(draft: Draft, player: int, secret_hash: str) -> None:
    """Gives the machine's own user another secret for a seat that they took."""
    hashes = (*draft.table.seat(player).hashes, secret_hash)
    # The first secret stays: a program or a phone may hold it.
    draft.change_seat(player, hashes=(hashes[0], *hashes[1:][1 - limits.SEAT_SECRETS :]))


def offer_rematch(draft: Draft) -> None:
    table = draft.table
    if table.status in ("lobby", "playing"):
        raise Refused("not_finished")
    if table.tournament:
        raise Refused("no_rematch")
    table.rematch = table.rematch or new_id()


def rematch_plan(table: Table, accepted: Collection[int]) -> Plan:
    """The same people and secrets, each moved up one seat."""
    seats = [
        Seat(
            seat.kind,
            seat.name,
            seat.bot,
            seat.hashes,
            local=seat.local,
            always_help=seat.always_help,
            advance=seat.advance,
            ready=seat.kind == "bot" or player in accepted,
        )
        for player, seat in enumerate(table.seats, 1)
    ]
    seconds = table.clock.seconds if table.clock else None
    return Plan(table.rules, (*seats[1:], seats[0]), table.hints, seconds, follows=table.id)


def _start_if_full(draft: Draft) -> None:
    table = draft.table
    if table.status == "lobby" and all(seat.kind != "open" and seat.ready for seat in table.seats):
        table.status = "playing"
        draft.mark_played()


def _require_lobby(table: Table) -> None:
    if table.status != "lobby":
        raise Refused("already_started")


def _require_vacant(table: Table, target: int) -> None:
    _require_lobby(table)
    if target > len(table.seats) or (
        table.seat(target).kind != "open" and table.seat(target).ready
    ):
        raise Refused("seat_taken")
