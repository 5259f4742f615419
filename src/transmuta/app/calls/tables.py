"""Making, finding, listing and deleting tables."""

from collections.abc import Generator
from dataclasses import replace
from functools import partial

from transmuta.app import limits
from transmuta.app.calls.registry import Context, call, lane_for, shared_rules
from transmuta.app.calls.replays import at_line, uploaded
from transmuta.app.live.tables import is_table_id
from transmuta.app.live.views import holders
from transmuta.app.ports import ListedRow
from transmuta.app.protocol.replies import CreatedTable, Deleted, Identified, ListedTable
from transmuta.app.protocol.requests import Code, KnownTables, NewTable, OfHeldTable
from transmuta.app.refusals import Refused
from transmuta.app.tables import lobby, saved
from transmuta.app.tables.clock import checked_clock
from transmuta.app.tables.lobby import Plan
from transmuta.app.tables.seats import Seat, hashed, hashes_of, held, new_secret, plain
from transmuta.app.work.queue import Job
from transmuta.app.work.slices import Encoded, encoded
from transmuta.game import Game, begin
from transmuta.replay.frames import actor


@call("tables", limits.RECORD_BYTES)
async def create_table(context: Context, wanted: NewTable) -> CreatedTable:
    context.check_password(wanted.password)
    context.spend("table")
    if context.services.host.kind == "browser" and any(
        seat.kind == "open" for seat in wanted.seats
    ):
        raise Refused("needs_server")
    tokens, seats = {}, []
    for player, seat in enumerate(wanted.seats, 1):
        if seat.kind == "human":
            secret = tokens[str(player)] = new_secret()
            name, local = plain(seat.name or ""), context.visitor.local
            seats.append(Seat("human", name, hashes=(hashed(secret),), local=local))
        else:
            seats.append(
                Seat(
                    seat.kind,
                    bot=context.services.bots.known(seat.bot) if seat.kind == "bot" else None,
                )
            )
    opening = await context.work(Job(_opening, wanted), lane_for(wanted.record or ""))
    host = new_secret()
    rules = saved.rules_of(saved.rules_json(opening.rules))
    plan = replace(
        opening,
        rules=rules,
        seats=tuple(seats),
        hints=wanted.hints,
        clock=checked_clock(wanted.clock),
        host=hashed(host),
    )
    table = await context.tables.create(plan, context.visitor)
    if table.bot_to_act:
        await context.tables.live(table.id, context.visitor)
    return {"id": table.id, "status": table.status, "tokens": tokens, "host": host}


def _opening(wanted: NewTable) -> Generator[None, None, Plan]:
    """The plan, but for who sits and how they play."""
    if wanted.record is None:
        rules = shared_rules(wanted.rules)
        if wanted.position is None:
            return Plan(rules, ())
        game = Game.from_position(wanted.position, rules)
        _check_players(game.players, wanted)
        return Plan(rules, (), origin=game.position(), position=game.position())
    record = uploaded(wanted.record)
    _check_players(record.players, wanted)
    if len(record.actions[: wanted.upto]) >= limits.GAME_ACTIONS:
        raise Refused("game_too_long", limit=limits.GAME_ACTIONS)
    game, steps = begin(record.players, record.rules, record.position), []
    for action, line in zip(record.actions[: wanted.upto], record.lines, strict=False):
        steps.append((actor(game, action), action.text))
        with at_line(line):
            game.play(action)
        yield
    return Plan(record.rules, (), origin=record.position, steps=steps, position=game.position())


def _check_players(players: int, wanted: NewTable) -> None:
    if players != len(wanted.seats):
        raise Refused("record_players", players=players)


@call("tables/mine", 256 * 1024)
async def list_tables(context: Context, known: KnownTables) -> Encoded[list[ListedTable]]:
    """The tables that a browser knows; for the machine's own user, every table on it."""
    local = context.visitor.local
    ids = None if local else [each for each in known.tables if is_table_id(each)]
    job = Job(_list, known, local)
    job.fetch = partial(context.services.storage.listed, ids, limits.LISTED)
    return await context.work(job)


def _list(rows: list[ListedRow], known: KnownTables, local: bool) -> Encoded[list[ListedTable]]:
    return encoded(
        [listed_table(row, hashes_of(known.tables.get(row.id, [])), local) for row in rows]
    )


def listed_table(row: ListedRow, hashes: frozenset[str], local: bool) -> ListedTable:
    """From the snapshot alone. One that can't be read must not hide the others."""
    try:
        snapshot = saved.snapshot_in(row.snapshot)
    except ValueError:
        snapshot = None
    seats = snapshot.seats if snapshot else ()
    mine, people = held(seats, hashes), sum(seat.kind == "human" for seat in seats)
    tournament = snapshot.tournament if snapshot else None
    hosted = snapshot is not None and snapshot.host in hashes
    # A lobby is its host's, even while one guest has every seat that is taken.
    guest = snapshot is not None and snapshot.status == "lobby" and snapshot.host and not hosted
    alone = len(mine) == people and (mine != [] or hosted) and not guest
    return {
        "id": row.id,
        "updated": row.updated,
        "status": snapshot.status if snapshot else "damaged",
        "ending": snapshot.ending if snapshot else "",
        "seats": holders(seats),
        "mine": mine or [player for player, seat in enumerate(seats, 1) if local and seat.local],
        "owned": local or (alone and not tournament),
        "hosted": hosted,
        "tournament": tournament,
        "slow": bool(snapshot and snapshot.is_slow),
        "resumed": bool(snapshot and snapshot.resumed),
        "rematch": snapshot.rematch if snapshot else None,
        "awaited": [player for player, seat in enumerate(seats, 1) if not seat.ready],
        "out": [
            player
            for player, seat in enumerate(seats, 1)
            if seat.forfeited or (snapshot and player in snapshot.out)
        ],
        "variant": snapshot.variant if snapshot else "",
        "round": snapshot.round if snapshot else 0,
        "to_act": snapshot.to_act if snapshot else None,
        "winner": snapshot.winner if snapshot else None,
        "preset": snapshot.preset if snapshot else None,
    }


@call("tables/delete")
async def delete_table(context: Context, wanted: OfHeldTable) -> Deleted:
    """Deletes a table that is the caller's alone. One that others share stays for them.

    In a lobby that stays, the caller's seats are freed.
    """
    rows = await context.services.storage.listed([wanted.id] if is_table_id(wanted.id) else [], 1)
    hashes = hashes_of(wanted.tokens)
    listed = listed_table(rows[0], hashes, context.visitor.local) if rows else None
    if listed and listed["owned"]:
        await context.tables.delete(wanted.id)
    elif listed and listed["status"] == "lobby" and listed["mine"]:
        live = await context.tables.current(wanted.id, context.visitor)
        await live.run("stand", partial(lobby.leave, hashes=hashes))
    return {"deleted": bool(listed and listed["owned"])}


@call("tables/erase")
async def erase_me(context: Context, wanted: OfHeldTable) -> Identified:
    """Erases the caller's name and chat; if the game is a tournament's, from all of that."""
    context.spend("chat")
    hashes, snapshot = hashes_of(wanted.tokens), await context.tables.snapshot(wanted.id)
    if not held(snapshot.seats, hashes):
        raise Refused("wrong_seat")
    if snapshot.tournament:
        await context.tournaments.erase(snapshot.tournament, hashes)
    else:
        await context.tables.amend(wanted.id, lambda it: it.erase(held(it.snapshot.seats, hashes)))
    return {"id": wanted.id}


@call("tables/seats")
async def match_secrets(context: Context, wanted: OfHeldTable) -> list[list[int]]:
    """For each secret, the seats that it opens, so that a link can move one seat alone."""
    seats = (await context.tables.table(wanted.id, context.visitor)).seats
    return [held(seats, hashes_of([token])) for token in wanted.tokens]


@call("tables/find")
async def find_table(context: Context, wanted: Code) -> Identified:
    context.spend("code")
    letters = "".join(letter for letter in wanted.code.upper() if letter.isalnum())[:16]
    table_id = await context.services.storage.find(letters)
    if table_id is None:
        raise Refused("no_such_code")
    return {"id": table_id}
