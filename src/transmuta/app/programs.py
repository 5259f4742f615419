"""What a program can do through the public routes."""

from transmuta.app.calls.registry import Context, shared_rules
from transmuta.app.limits import LONG_POLL
from transmuta.app.protocol.public import Command, Created, GameNow, NewGame
from transmuta.app.protocol.replies import Download
from transmuta.app.refusals import Refused
from transmuta.app.tables import moves, saved
from transmuta.app.tables.clock import checked_clock
from transmuta.app.tables.lobby import Plan
from transmuta.app.tables.seats import Seat, hashed, hashes_of, held, new_secret, plain
from transmuta.app.tables.table import Draft, Table
from transmuta.app.work.queue import Job


async def create_game(context: Context, wanted: NewGame) -> Created:
    context.check_password(wanted.password)
    context.spend("table")
    tokens, seats = {}, []
    for player, holder in enumerate(wanted.seats, 1):
        name = plain(wanted.names[player - 1] or "") if wanted.names else ""
        if holder == "human":
            secret = tokens[str(player)] = new_secret()
            local = context.visitor.local
            seats.append(Seat("human", name, hashes=(hashed(secret),), local=local, program=True))
        elif holder == "open":
            seats.append(Seat("open", name))
        else:
            seats.append(Seat("bot", name, holder.removeprefix("bot:")))
    plan = Plan(shared_rules(wanted.rules), tuple(seats), clock=checked_clock(wanted.clock))
    table = await context.tables.create(plan, context.visitor)
    return {"id": table.id, "tokens": tokens, "code": table.code}


async def read_game(context: Context, table_id: str, after: int | None) -> GameNow:
    """With `after`, it first waits until the version is past that, or half a minute."""
    tables, clock = context.tables, context.services.clock
    live = await tables.current(table_id, context.visitor)
    until = clock.monotonic() + LONG_POLL
    while after is not None and live.table.played <= after and not tables.closing:
        if live.gone:
            raise Refused("no_such_game")
        if clock.monotonic() >= until:
            break
        await live.changed(until - clock.monotonic())
    return _now(live.table)


async def play_action(
    context: Context, table_id: str, token: str | None, command: Command
) -> GameNow:
    live = await context.tables.live(table_id, context.visitor)
    if token is None:
        raise Refused("no_token")
    hashes = hashes_of([token])
    players = held(live.table.seats, hashes) or held((await live.refresh()).seats, hashes)
    if not players:
        raise Refused("wrong_token")
    player, live.address = players[0], context.visitor.address

    def play(draft: Draft) -> None:
        # Another server may have revoked the secret since.
        if player not in held(draft.table.seats, hashes):
            raise Refused("wrong_token")
        moves.play_one(draft, player, command.version, command.action)

    return _now(await live.run("play", play, (player, command.id)))


async def read_record(context: Context, table_id: str) -> Download:
    record = await context.tables.study(table_id, context.visitor, Job(saved.record_of))
    return Download(record.encode(), "text/plain")


def _now(table: Table) -> GameNow:
    legal = table.game.legal_actions() if table.status == "playing" else []
    return {
        "id": table.id,
        "version": table.played,
        "status": table.status,
        "to_act": table.to_act,
        "winner": table.winner,
        "names": [seat.name for seat in table.seats],
        "legal": [str(action) for action in legal],
        "state": table.game.state(),
    }
