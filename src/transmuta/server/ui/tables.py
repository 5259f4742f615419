"""Making, finding, listing and deleting tables."""

import re
from typing import Annotated, Any, Final, Literal

import orjson
from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from transmuta import Action, Rules
from transmuta.bots import BOT_NAMES
from transmuta.files import differences, load_rules, read_record
from transmuta.game import replay

from ..access import is_local
from ..api import hall_of, requested_rules
from ..errors import Refused
from ..live.hall import ID_PATTERN
from ..live.saves import Save
from ..live.views import seat_view
from ..rates import spend
from ..storage.store import Summary
from ..tables import dice, limits, lobby, saved
from ..tables.denied import Denied
from ..tables.seats import Seat, hashed, held, new_secret, plain

LISTED: Final = 500

router = APIRouter()

Name = Annotated[str, Field(max_length=limits.NAME_LENGTH)]
Secret = Annotated[str, Field(min_length=32, max_length=64)]
Secrets = Annotated[list[Annotated[str, Field(max_length=64)]], Field(max_length=16)]


class NewSeat(BaseModel):
    kind: Literal["human", "bot", "open"]
    name: Name | None = None
    bot: str | None = None


class NewTable(BaseModel):
    seats: list[NewSeat] = Field(min_length=2, max_length=3)
    rules: str | dict[str, Any] = "original"
    hints: bool = False
    clock: int | None = Field(None, ge=limits.CLOCK_LOW, le=limits.CLOCK_HIGH)
    record: str | None = None
    upto: int | None = Field(None, ge=0)


class Known(BaseModel):
    tables: dict[Annotated[str, Field(pattern=ID_PATTERN)], Secrets] = Field(max_length=LISTED)


class Holder(BaseModel):
    tokens: Secrets


def hashes_of(tokens: list[str]) -> frozenset[str]:
    return frozenset(map(hashed, tokens))


def known_bot(name: str | None) -> str:
    if name is None or name not in BOT_NAMES:
        raise Denied("no_such_bot", bots=", ".join(BOT_NAMES))
    return name


@router.post("/tables", status_code=201)
async def create_table(wanted: NewTable, request: Request) -> dict[str, Any]:
    spend(request, "table")
    hall = hall_of(request)
    tokens, seats = {}, []
    for player, seat in enumerate(wanted.seats, 1):
        if seat.kind == "human":
            tokens[player] = new_secret()
            hashes = (hashed(tokens[player]),)
            seats.append(Seat("human", plain(seat.name or ""), None, hashes, is_local(request)))
        else:
            seats.append(Seat(seat.kind, bot=known_bot(seat.bot) if seat.kind == "bot" else None))
    actions: list[Action] = []
    if wanted.record is None:
        rules = await requested_rules(hall, wanted.rules)
    else:
        rules, actions = await hall.saves.read(_opening, wanted.record, wanted.upto, len(seats))
    table = await hall.create(lobby.Plan(rules, tuple(seats), wanted.hints, wanted.clock, actions))
    return {"id": table.id, "status": table.status, "tokens": tokens}


def _opening(text: str, upto: int | None, players: int) -> tuple[Rules, list[Action]]:
    record = read_record(text)
    if record.players != players:
        raise Refused(422, "record_players", players=record.players)
    if len(record.actions) >= limits.GAME_ACTIONS:
        raise Denied("game_too_long", limit=limits.GAME_ACTIONS)
    replay(record)  # An illegal action is refused with its line.
    return record.rules, list(record.actions[:upto])


@router.post("/tables/mine")
async def list_tables(known: Known, request: Request) -> list[dict[str, Any]]:
    """The tables that a browser knows; for the machine's own user, every table on it."""
    hall, local = hall_of(request), is_local(request)
    rows = await hall.saves.read(hall.store.summaries, None if local else [*known.tables], LISTED)
    return [_listed(row, hashes_of(known.tables.get(row.id, [])), local) for row in rows]


def _listed(row: Summary, hashes: frozenset[str], local: bool) -> dict[str, Any]:
    """From the snapshot alone. One that can't be read must not hide the others."""
    listed = {"id": row.id, "updated": row.updated}
    try:
        snapshot = orjson.loads(row.snapshot)
        seats = saved.seats_in(snapshot)
        facts = {key: snapshot[key] for key in ("status", "round", "to_act", "winner", "preset")}
    except (ValueError, KeyError, TypeError):
        return {**listed, "status": "damaged", "seats": [], "mine": [], "owned": local}
    own = [player for player, seat in enumerate(seats, 1) if local and seat.local]
    return {
        **listed,
        **facts,
        "seats": [seat_view(player, seat) for player, seat in enumerate(seats, 1)],
        "mine": held(seats, hashes) or own,
        "owned": local or _holds_all(seats, hashes),
    }


def _holds_all(seats: tuple[Seat, ...], hashes: frozenset[str]) -> bool:
    return 0 < len(held(seats, hashes)) == sum(seat.kind == "human" for seat in seats)


@router.post("/tables/{table_id}/delete")
async def delete_table(table_id: str, holder: Holder, request: Request) -> dict[str, bool]:
    """Deletes a table that is the caller's alone. One that others share stays for them."""
    hall = hall_of(request)
    known = [table_id] if re.fullmatch(ID_PATTERN, table_id) else []
    rows = await hall.saves.read(hall.store.summaries, known, 1)
    owned = bool(rows) and _listed(rows[0], hashes_of(holder.tokens), is_local(request))["owned"]
    if owned:
        await hall.delete(table_id)
    return {"deleted": owned}


@router.post("/tables/{table_id}/seats")
async def match_secrets(table_id: str, holder: Holder, request: Request) -> list[list[int]]:
    """For each secret, the seats that it opens, so that a link can move one seat alone."""
    seats = (await hall_of(request).table(table_id)).seats
    return [held(seats, hashes_of([token])) for token in holder.tokens]


@router.get("/codes/{code}")
async def find_table(code: str, request: Request) -> dict[str, str]:
    spend(request, "code")
    hall = hall_of(request)
    letters = "".join(letter for letter in code.upper() if letter.isalnum())[:16]
    table_id = await hall.saves.read(hall.store.find, letters)
    if table_id is None:
        raise Denied("no_such_code")
    return {"id": table_id}


@router.get("/tables/{table_id}/differences")
async def read_differences(table_id: str, request: Request) -> dict[str, Any]:
    """The options that differ from `original`, with the value in each."""
    rules, original = (await hall_of(request).table(table_id)).rules, load_rules("original")
    ours, theirs = rules.to_dict(), original.to_dict()
    return {option: [theirs[option], ours[option]] for option in differences(rules, original)}


@router.get("/tables/{table_id}/dice")
async def read_dice(table_id: str, request: Request) -> list[dict[str, Any]]:
    def tally(save: Save) -> list[dict[str, Any]]:
        seats = saved.seats_in(save.snapshot)
        rows = dice.tally(len(seats), save.entries)
        return [seat_view(row["player"], seats[row["player"] - 1]) | row for row in rows]

    return await hall_of(request).read(table_id, tally)
