"""A stored game or an uploaded record: its text, its actions one by one, and its statistics."""

import re
from collections.abc import Container, Generator, Iterator
from contextlib import contextmanager
from typing import Final, cast

import msgspec

from transmuta.app import limits
from transmuta.app.calls.registry import WITH_RULES, Context, call, lane_for, shared_rules
from transmuta.app.live.history import LOG_ACTIONS
from transmuta.app.live.views import holders
from transmuta.app.ports import StoredTable
from transmuta.app.protocol.messages import SeatHolder
from transmuta.app.protocol.replies import PlayersRolls, Replay, Stretch, Text
from transmuta.app.protocol.requests import Missed, OfTable, SharedPosition
from transmuta.app.refusals import Refused
from transmuta.app.tables import dice, saved
from transmuta.app.tables.log import stand_in_steps
from transmuta.app.tables.seats import Seat, plain
from transmuta.app.work.queue import Job
from transmuta.app.work.slices import Encoded, encoded
from transmuta.engine.refusals import IllegalAction
from transmuta.files import Record, decode, preset_of, read_record, write_record
from transmuta.files.records import illegal_line
from transmuta.game import Game, begin
from transmuta.replay.frames import frame_of
from transmuta.replay.shapes import Frame
from transmuta.replay.summary import Summary, summary

_BOT: Final = re.compile(r"bot:([\w.:]+)( \d+)?")


def uploaded(data: bytes | str) -> Record:
    text = data if isinstance(data, str) else decode(data)
    record = read_record(text)
    if len(record.actions) > limits.RECORD_ACTIONS:
        raise Refused("record_too_long", limit=f"{limits.GAME_ACTIONS:,}")
    return record


@contextmanager
def at_line(line: int) -> Iterator[None]:
    try:
        yield
    except IllegalAction as error:
        raise illegal_line(error, None, line) from None


def game_in(stored: StoredTable) -> Game:
    with saved.reading():
        return Game.from_record(saved.record_of(stored))


@call("replays", limits.RECORD_BYTES)
async def replay_upload(context: Context, data: bytes) -> Encoded[Replay]:
    return await context.work(Job(_of_upload, data), lane_for(data))


def _of_upload(data: bytes) -> Generator[None, None, Encoded[Replay]]:
    record = uploaded(data)
    names = record.names or [""] * record.players
    return (yield from _replay(record, holders([_seat(name) for name in names]), True))


def _seat(name: str) -> Seat:
    """A record names a bot as a tournament does: "bot:easy", or "bot:easy 2" for another."""
    found = _BOT.fullmatch(name)
    return Seat("bot", name if found[2] else "", found[1]) if found else Seat("human", plain(name))


@call("replays/position", WITH_RULES)
async def record_of_position(context: Context, wanted: SharedPosition) -> Text:
    return {"text": await context.work(Job(_of_position, wanted))}


def _of_position(wanted: SharedPosition) -> str:
    game = Game.from_position(wanted.position, shared_rules(wanted.rules))
    if game.players != len(wanted.bots):
        raise Refused("record_players", players=game.players)
    names = [f"bot:{bot}"[: limits.NAME_LENGTH] if bot else "" for bot in wanted.bots]
    return write_record(game.players, game.rules, [], game.position(), names)


@call("tables/replay")
async def replay_table(context: Context, wanted: OfTable) -> Encoded[Replay]:
    table = await context.tables.table(wanted.id, context.visitor)
    seats = holders(table.seats)
    return await context.tables.study(
        wanted.id, context.visitor, Job(_of_table, seats, table.reviewable)
    )


def _of_table(
    stored: StoredTable, seats: list[SeatHolder], reviewable: bool
) -> Generator[None, None, Encoded[Replay]]:
    record, marked = read_record(saved.record_of(stored)), stand_in_steps(saved.entries_in(stored))
    return (yield from _replay(record, seats, reviewable, marked))


def _replay(
    record: Record, seats: list[SeatHolder], reviewable: bool, stand_ins: Container[int] = ()
) -> Generator[None, None, Encoded[Replay]]:
    game = begin(record.players, record.rules, record.position)
    opening, position = game.state(), game.position()
    # Each is encoded at once, since a long game's frames would take ten times the memory.
    frames: list[msgspec.Raw] = []
    for action, line in zip(record.actions, record.lines, strict=True):
        with at_line(line):
            frame = frame_of(game, action, len(frames) + 1)
        if frame["n"] in stand_ins:
            frame["stand_in"] = True
        frames.append(msgspec.Raw(msgspec.json.encode(frame)))
        yield
    text = write_record(record.players, record.rules, record.actions, record.position, record.names)
    return encoded(
        {
            "rules": record.rules.to_dict(),
            "preset": preset_of(record.rules),
            "seats": seats,
            "opening": opening,
            "position": position,
            "frames": cast(list[Frame], frames),
            "record": text,
            "reviewable": reviewable,
        }
    )


@call("tables/missed")
async def read_missed(context: Context, wanted: Missed) -> Encoded[Stretch]:
    return await context.tables.study(wanted.id, context.visitor, Job(_missed, wanted.since))


def _missed(stored: StoredTable, since: int) -> Generator[None, None, Encoded[Stretch]]:
    record = read_record(saved.record_of(stored))
    game = begin(record.players, record.rules, record.position)
    since = max(since, len(record.actions) - LOG_ACTIONS)
    with saved.reading():
        for action in record.actions[:since]:
            game.play(action)
            yield
        opening, later = game.state(), enumerate(record.actions[since:], since + 1)
        frames = [frame_of(game, action, number) for number, action in later]
    return encoded({"opening": opening, "frames": frames})


@call("tables/record")
async def read_record_text(context: Context, wanted: OfTable) -> Text:
    return {"text": await context.tables.study(wanted.id, context.visitor, Job(saved.record_of))}


@call("tables/summary")
async def read_summary(context: Context, wanted: OfTable) -> Summary:
    return await context.tables.study(wanted.id, context.visitor, Job(_summary))


def _summary(stored: StoredTable) -> Generator[None, None, Summary]:
    return (yield from summary(game_in(stored)))


@call("tables/dice")
async def read_dice(context: Context, wanted: OfTable) -> list[PlayersRolls]:
    return await context.tables.study(wanted.id, context.visitor, Job(_dice))


def _dice(stored: StoredTable) -> list[PlayersRolls]:
    with saved.reading():
        seats = holders(saved.snapshot_in(stored.snapshot).seats)
        return dice.tally(seats, saved.entries_in(stored))
