"""A table as it is stored: a snapshot of all but the game, which is replayed from the log."""

import hashlib
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Final, NamedTuple

import msgspec

from transmuta.app.limits import NAME_LENGTH
from transmuta.app.ports import Change, StoredTable
from transmuta.app.refusals import Refused
from transmuta.app.tables import time_limit
from transmuta.app.tables.chat import speakers_of
from transmuta.app.tables.log import Entry, surviving_steps
from transmuta.app.tables.moves import mark_stand_in, stacked
from transmuta.app.tables.table import Draft, Particulars, Table, Undo
from transmuta.engine.notation import parse_action
from transmuta.engine.rules import Rules
from transmuta.files import rules_from_request, write_record
from transmuta.game import Game, begin, idle_of
from transmuta.replay.frames import frame_of
from transmuta.replay.shapes import Frame

FORMAT: Final = 3
# Seconds after which any app may make a bot's move that the first one has not made.
BOT_GRACE: Final = 3.0

# A seat (0 for a spectator) and the id that it gave to a command.
Signature = tuple[int, str]

_PARTICULARS: Final = Particulars.__struct_fields__


class Snapshot(Particulars, kw_only=True):
    """Enough to list a table without replaying it."""

    format: int
    round: int
    to_act: int | None
    winner: int | None
    can_undo: bool
    out: tuple[int, ...] = ()


class Told(NamedTuple):
    """An entry, and what pages are shown of its actions."""

    entry: Entry
    frames: list[Frame]


_SNAPSHOTS: Final = msgspec.json.Decoder(Snapshot)
_ENTRIES: Final = msgspec.json.Decoder(Entry)


@lru_cache(maxsize=256)
def rules_of(stored: str) -> Rules:
    """Tables with the same rules share one object, and so its tables of distances."""
    return rules_from_request(msgspec.json.decode(stored))


@lru_cache(maxsize=256)
def rules_json(rules: Rules) -> str:
    return msgspec.json.encode(rules.to_dict()).decode()


def digest(command: str) -> str:
    """An id may be any text; its digest fits any database's column."""
    return hashlib.sha256(command.encode()).hexdigest()[:32]


def change_of(draft: Draft, signature: Signature | None = None) -> Change:
    table = draft.table
    due = None
    if table.bot_to_act is not None:
        due = draft.now + BOT_GRACE
    elif table.clock is not None and table.clock.player is not None:
        due = table.clock.deadline
    if (time_up := time_limit.pending(table)) is not None:
        due = time_up if due is None else min(due, time_up)
    seat, command = (signature[0], digest(signature[1])) if signature else (None, None)
    body = msgspec.json.encode(draft.entry).decode()
    return Change(
        table.id,
        table.version,
        seat,
        command,
        draft.kind,
        body,
        snapshot_of(table),
        due,
        table.has_ended,
        table.expires,
        table.tournament if table.tournament and _is_news(draft.before, table) else None,
        speakers_of(draft.entry, table),
    )


def _is_news(before: Particulars, table: Table) -> bool:
    """Whether a tournament's page could show the change."""

    def shown(each: Particulars) -> tuple[object, ...]:
        awaited = [seat.awaited for seat in each.seats]
        return each.has_ended, each.awarded, each.on_time, each.expires, awaited

    return shown(before) != shown(table)


def snapshot_of(table: Table) -> str:
    snapshot = Snapshot(
        format=FORMAT,
        round=table.game.round,
        to_act=table.to_act,
        winner=table.winner,
        out=tuple(filter(table.is_out, range(1, len(table.seats) + 1))),
        can_undo=table.undo is not None,
        **{name: getattr(table, name) for name in _PARTICULARS},
    )
    return msgspec.json.encode(snapshot).decode()


@contextmanager
def reading() -> Iterator[None]:
    """Whatever goes wrong in reading a stored table means that it is damaged."""
    try:
        yield
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise Refused("damaged_game", cause=repr(error)[:200]) from None


def snapshot_in(text: str) -> Snapshot:
    snapshot = _SNAPSHOTS.decode(text)
    if snapshot.format > FORMAT:
        raise ValueError(f"a table in format {snapshot.format} needs a newer Transmuta")
    return snapshot


def entries_in(stored: StoredTable) -> list[Entry]:
    return [_ENTRIES.decode(body) for _, _, body in stored.entries]


def record_of(stored: StoredTable) -> str:
    """Without replaying it, so that a game which no longer loads can still be saved."""
    with reading():
        snapshot = snapshot_in(stored.snapshot)
        actions = [parse_action(action) for _, action in surviving_steps(entries_in(stored))]
        names = [
            seat.name or (f"bot:{seat.bot}"[:NAME_LENGTH] if seat.bot else "")
            for seat in snapshot.seats
        ]
        return write_record(len(names), rules_of(stored.rules), actions, snapshot.origin, names)


def advanced(
    table_id: str, before: Table | None, stored: StoredTable, detailed: int
) -> Generator[None, None, tuple[Table, list[Told]]]:
    """The table after the stored entries, which follow `before`. It can pause after each action.

    Only the last `detailed` actions get frames: the others are played without events.
    """
    with reading():
        snapshot, entries = snapshot_in(stored.snapshot), entries_in(stored)
        players = len(snapshot.seats)
        if before is not None and before.game.players == players:
            game, length, undo = before.game.copy(), before.length, before.undo
        else:
            game, length, undo = begin(players, rules_of(stored.rules), snapshot.origin), 0, None
        quiet = sum(len(entry.steps) for entry in entries) - detailed
        told = [Told(entry, []) for entry in entries]
        for entry, frames in told:
            if entry.dropped:
                if undo is None or entry.dropped != length - undo.length:
                    raise ValueError("an entry undoes what was not played")
                game, length, undo = undo.game.copy(), undo.length, undo.earlier
            elif entry.undoable:
                undo = stacked(Undo(entry.steps[0][0], game.copy(), length, undo))
            elif entry.steps:
                undo = None
            for _, action in entry.steps:
                length, quiet = length + 1, quiet - 1
                if quiet >= 0:
                    game.play(action)
                else:
                    frames.append(frame_of(game, parse_action(action), length))
                yield
            mark_stand_in(frames, entry.stand_in - len(entry.steps) + len(frames))
        table = Table(
            id=table_id,
            code=stored.code,
            game=game,
            version=stored.entries[-1][0],
            length=length,
            undo=undo if snapshot.can_undo else None,
            **{name: getattr(snapshot, name) for name in _PARTICULARS},
        )
    return table, told


def lightened(table: Table, rules: Rules) -> Table:
    """The table on these equal rules and with no history, which its log has anyway."""

    def light(game: Game) -> Game:
        return begin(game.players, rules, game.position(), idle_of(game))

    def lighter(undo: Undo | None) -> Undo | None:
        return undo and Undo(undo.player, light(undo.game), undo.length, lighter(undo.earlier))

    return msgspec.structs.replace(table, game=light(table.game), undo=lighter(table.undo))
