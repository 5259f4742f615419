"""Rooms in this process, where a slow page, a failing bot and time can be arranged."""

import asyncio
import contextlib
import functools
import multiprocessing
import socket
import threading
import time
from types import SimpleNamespace

import pytest
from sqlalchemy import text
from sqlalchemy.exc import SQLAlchemyError
from websockets.frames import Frame, Opcode

from tests.server.drafts import PERSON
from tests.servers import PATIENCE
from transmuta import Game, load_rules
from transmuta.bots import BOT_NAMES
from transmuta.server.live import thinking, wire
from transmuta.server.live.hall import Hall
from transmuta.server.live.upkeep import Upkeep
from transmuta.server.live.watcher import Watcher
from transmuta.server.metrics import Metrics
from transmuta.server.settings import Settings
from transmuta.server.storage.database import open_database
from transmuta.server.storage.failures import Unavailable
from transmuta.server.tables import chat, moves
from transmuta.server.tables.lobby import Plan
from transmuta.server.tables.seats import Seat


@contextlib.asynccontextmanager
async def open_hall(database, **settings):
    hall = Hall(Settings(**settings), open_database(str(database)), Metrics())
    try:
        async with asyncio.timeout(PATIENCE), Upkeep(hall).running():
            yield hall
    finally:
        await hall.close()


async def new_room(hall, *seats):
    table = await hall.create(Plan(load_rules("original"), seats or (PERSON, PERSON)))
    return await hall.room(table.id)


async def until(condition):
    while not condition():
        await asyncio.sleep(0.01)


@contextlib.asynccontextmanager
async def watching(room):
    """Both ends of a spectator's connection, which holds only a few messages."""
    near, far = socket.socketpair()
    near.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
    ours, _ = await asyncio.get_running_loop().create_connection(asyncio.Protocol, sock=near)
    reader, writer = await asyncio.open_connection(sock=far)
    room.enter(Watcher(wire.Wire(ours), frozenset()))
    yield SimpleNamespace(ours=ours, theirs=writer.transport, reader=reader)
    ours.abort()
    writer.close()


def step(room, signature=None):
    return room.run("play", lambda draft: moves.play(draft, 1, 1, ["move 1a E8"]), signature)


def in_a_loop(test):
    @functools.wraps(test)
    def run(*args, **fixtures):
        asyncio.run(test(*args, **fixtures))

    return run


@in_a_loop
async def test_an_idle_table_leaves_memory_and_comes_back_with_its_undo(database):
    async with open_hall(database, idle_seconds=0.05) as hall:
        watched = await new_room(hall)
        async with watching(watched):
            table = await step(await new_room(hall))
            await until(lambda: table.id not in hall.rooms)
            assert watched.table.id in hall.rooms
        room = await hall.room(table.id)
        assert room.table.game.state() == table.game.state()
        assert (await room.run("undo", lambda draft: moves.undo(draft, 1, 2))).length == 1


@pytest.mark.parametrize(("limit", "value"), [("BACKLOG", 50_000), ("SEND_SECONDS", 0.05)])
@in_a_loop
async def test_a_page_that_does_not_read_is_dropped_and_the_others_go_on(
    tmp_path, monkeypatch, limit, value
):
    monkeypatch.setattr(wire, limit, value)
    async with open_hall(tmp_path / "db") as hall:
        room = await new_room(hall)
        async with watching(room) as slow, watching(room) as quick:
            slow.theirs.pause_reading()
            for _ in range(200):
                table = await room.run("chat", lambda draft: chat.say(draft, 1, "", "a" * 500))
                await quick.reader.readuntil(b'{"version":%d,' % table.version)
            await until(slow.ours.is_closing)
            assert not quick.ours.is_closing()


@pytest.mark.parametrize("size", [0, 125, 126, 65_535, 65_536])
@in_a_loop
async def test_a_wire_frames_a_message_as_the_library_does(size):
    near, far = socket.socketpair()
    ours, _ = await asyncio.get_running_loop().create_connection(asyncio.Protocol, sock=near)
    reader, writer = await asyncio.open_connection(sock=far)
    line = wire.Wire(ours)
    line.send(b"a" * size)
    line.close()
    line.send(b"too late")
    assert await reader.read() == Frame(Opcode.BINARY, b"a" * size).serialize(mask=False)
    writer.close()


@in_a_loop
async def test_one_repeated_command_does_not_spoil_the_others_in_its_commit(database):
    async with open_hall(database) as hall:
        rooms = [await new_room(hall) for _ in range(4)]
        await rooms[0].run("chat", lambda draft: chat.say(draft, 1, "", "hi"), (1, "x"))
        tables = await asyncio.gather(*(step(room, (1, "x")) for room in rooms))
        assert [table.length for table in tables] == [1, 2, 2, 2]


@in_a_loop
async def test_a_commit_whose_answer_was_lost_is_shown_later_and_not_played_twice(database):
    async with open_hall(database) as hall:
        room, append = await new_room(hall), hall.store.append

        def append_and_fail(changes):
            append(changes)
            raise Unavailable(SQLAlchemyError("the connection was lost"))

        hall.store.append = append_and_fail
        with pytest.raises(Unavailable):
            await step(room, (1, "x"))
        assert room.table.version == 1
        hall.store.append = append
        table = await step(room, (1, "x"))
        assert (table.version, table.length) == (2, 2)


@in_a_loop
async def test_games_untouched_for_longer_than_the_host_keeps_them_are_deleted(tmp_path):
    async with open_hall(tmp_path / "db") as hall:
        old, recent = (await new_room(hall)).table.id, (await new_room(hall)).table.id
        with hall.store.engine.begin() as connection:
            for table, days in ((old, 31), (recent, 29)):
                values = {"moment": time.time() - days * 86_400, "id": table}
                connection.execute(
                    text("UPDATE games SET updated = :moment WHERE id = :id"), values
                )
    async with open_hall(tmp_path / "db", keep_days=30) as hall:
        await until(lambda: hall.store.load(old) is None)
        assert hall.store.load(recent) is not None


def rolled_game():
    game = Game(players=2)
    game.play("roll 3 4")
    return game


def fallbacks(metrics):
    return metrics.registry.get_sample_value("transmuta_bot_fallbacks_total")


@in_a_loop
async def test_a_searcher_thinks_in_another_process_and_medium_stands_in_if_that_dies(monkeypatch):
    monkeypatch.setattr(thinking, "SEARCHERS", ("easy",))
    monkeypatch.setattr(thinking, "PATIENCE", PATIENCE)
    metrics, others = Metrics(), set(multiprocessing.active_children())
    with contextlib.closing(thinking.Thinking(metrics)) as bots:
        assert (await bots.choose("easy", rolled_game(), "seed"))[-1] == "end"
        (worker,) = set(multiprocessing.active_children()) - others
        assert fallbacks(metrics) == 0
        worker.kill()
        assert (await bots.choose("easy", rolled_game(), "seed"))[-1] == "end"
        assert fallbacks(metrics) == 1
        await bots.choose("easy", rolled_game(), "seed")
        assert fallbacks(metrics) == 1


@in_a_loop
async def test_medium_stands_in_for_a_searcher_that_is_late(monkeypatch):
    monkeypatch.setattr(thinking, "SEARCHERS", ("easy",))
    monkeypatch.setattr(thinking, "PATIENCE", 0)
    metrics = Metrics()
    with contextlib.closing(thinking.Thinking(metrics)) as bots:
        assert (await bots.choose("easy", rolled_game(), "seed"))[-1] == "end"
    assert fallbacks(metrics) == 1


@in_a_loop
async def test_a_game_goes_on_even_if_every_bot_crashes(tmp_path, monkeypatch):
    def crash(*_):
        raise RuntimeError

    monkeypatch.setattr(thinking, "decide", crash)
    async with open_hall(tmp_path / "db") as hall:
        room = await new_room(hall, Seat("bot", bot="easy"), PERSON)
        await until(lambda: room.table.turn[1] == 2)


@in_a_loop
async def test_a_thinking_bot_does_not_delay_another_table(tmp_path, monkeypatch):
    began, release, decide = threading.Event(), threading.Event(), thinking.decide

    def ponder(*args):
        began.set()
        release.wait(PATIENCE)
        return decide(*args)

    monkeypatch.setattr(thinking, "decide", ponder)
    async with open_hall(tmp_path / "db") as hall:
        pondering = await new_room(hall, Seat("bot", bot="easy"), PERSON)
        await until(began.is_set)
        assert (await step(await new_room(hall))).version == 2
        assert (await pondering.run("chat", lambda d: chat.say(d, 2, "", "well?"))).played == 1
        release.set()
        await until(lambda: pondering.table.turn[1] == 2)


@pytest.mark.parametrize("name", BOT_NAMES)
@in_a_loop
async def test_each_bot_of_the_ladder_plays_its_own_turn(name, monkeypatch):
    monkeypatch.setattr(thinking, "PATIENCE", PATIENCE)
    metrics = Metrics()
    with contextlib.closing(thinking.Thinking(metrics)) as bots:
        assert (await bots.choose(name, rolled_game(), "seed"))[-1] == "end"
    assert fallbacks(metrics) == 0


@in_a_loop
async def test_a_seat_keeps_one_seed_so_that_its_bot_keeps_its_aims(tmp_path, monkeypatch):
    seeds, decide = [], thinking.decide

    def noted(name, game, seed):
        seeds.append((game.to_act, seed))
        return decide(name, game, seed)

    monkeypatch.setattr(thinking, "decide", noted)
    async with open_hall(tmp_path / "db") as hall:
        await new_room(hall, *[Seat("bot", bot="medium")] * 2)
        await until(lambda: len(seeds) >= 6)
    assert len(set(seeds)) == len({seed for _, seed in seeds}) == 2
