"""Tables in memory, with failing storage and failing bots."""

import asyncio
import threading
import time

import pytest

from tests.app.drafts import BOT, PERSON
from tests.app.hosting import Inbox, ThreadWorker, in_a_loop, new_table, open_app, until
from tests.servers import PATIENCE
from transmuta.app.live import bots, upkeep
from transmuta.app.ports import Clock, Visitor
from transmuta.app.refusals import Unavailable
from transmuta.app.tables import chat, moves, saved
from transmuta.app.tables.seats import Seat
from transmuta.app.work.queue import JOBS_AN_ADDRESS, Lane
from transmuta.bots import BOT_NAMES

EASY = Seat("bot", bot="easy")


def step(live, signature=None):
    return live.run("play", lambda draft: moves.play(draft, 1, 1, ["move 1a E8"]), signature)


@in_a_loop
async def test_an_idle_table_leaves_memory_and_comes_back_with_its_undo(database):
    async with open_app(database, idle_seconds=0.05) as app:
        watched = await new_table(app)
        await app.open_session(watched.table.id, Visitor(), Inbox(), "{}")
        table = await step(await new_table(app))
        await until(lambda: table.id not in app.tables.in_memory)
        assert watched.table.id in app.tables.in_memory
        live = await app.tables.live(table.id, Visitor())
        assert live.table.game.state() == table.game.state()
        assert (await live.run("undo", lambda draft: moves.undo(draft, 1, 2))).length == 1


@in_a_loop
async def test_one_repeated_command_does_not_spoil_the_others_in_its_commit(database):
    async with open_app(database) as app:
        lives = [await new_table(app) for _ in range(4)]
        await lives[0].run("chat", lambda draft: chat.say(draft, 1, "", "hi"), (1, "x"))
        tables = await asyncio.gather(*(step(live, (1, "x")) for live in lives))
        assert [table.length for table in tables] == [1, 2, 2, 2]


@in_a_loop
async def test_a_commit_whose_answer_was_lost_is_shown_later_and_not_played_twice(database):
    async with open_app(database) as app:
        live, storage = await new_table(app), app.services.storage
        append = storage.append

        async def append_and_fail(change):
            await append(change)
            raise Unavailable("storage_unavailable")

        storage.append = append_and_fail
        with pytest.raises(Unavailable):
            await step(live, (1, "x"))
        assert live.table.version == 1
        storage.append = append
        table = await step(live, (1, "x"))
        assert (table.version, table.length) == (2, 2)


@in_a_loop
async def test_games_untouched_for_longer_than_the_host_keeps_them_are_deleted(tmp_path):
    async with open_app(tmp_path / "db") as app:
        old, between = (await new_table(app)).table.id, time.time()
        recent = (await new_table(app)).table.id

    class AMonthLater(Clock):
        def calendar(self):
            return between + 30 * 86_400

    async with open_app(tmp_path / "db", clock=AMonthLater(), keep_days=30) as app:
        while await app.services.storage.load(old):
            await asyncio.sleep(0.01)
        assert await app.services.storage.load(recent)


@pytest.mark.parametrize("name", BOT_NAMES)
@in_a_loop
async def test_each_bot_plays_its_own_turn(name, tmp_path):
    async with open_app(tmp_path / "db") as app:
        live = await new_table(app, Seat("bot", bot=name), PERSON)
        await until(lambda: live.table.turn[1] == 2)
        assert app.services.host.fallbacks == 0


@in_a_loop
async def test_medium_stands_in_for_a_searcher_that_is_late(tmp_path):
    async with open_app(tmp_path / "db", [ThreadWorker()]) as app:
        await app.services.work.close()  # No worker is free from now on.
        app.services.host.bot_patience = 0
        live = await new_table(app, Seat("bot", bot="hard"), PERSON)
        await until(lambda: live.table.turn[1] == 2)
        assert app.services.host.fallbacks == 1


@in_a_loop
async def test_a_search_that_has_begun_is_never_cut_short(tmp_path):
    class Slow(ThreadWorker):
        async def call(self, function, *arguments):
            await asyncio.sleep(app.services.host.bot_patience + 0.1)
            return await super().call(function, *arguments)

    async with open_app(tmp_path / "db", [Slow()]) as app:
        app.services.host.bot_patience = 1
        live = await new_table(app, Seat("bot", bot="hard"), PERSON)
        await until(lambda: live.table.turn[1] == 2)
        assert app.services.host.fallbacks == 0


@in_a_loop
async def test_a_game_goes_on_even_if_every_bot_crashes(tmp_path, monkeypatch):
    def crash(*_):
        raise RuntimeError

    monkeypatch.setattr(bots, "decide", crash)
    async with open_app(tmp_path / "db") as app:
        live = await new_table(app, EASY, PERSON)
        await until(lambda: live.table.turn[1] == 2)
        assert app.services.host.fallbacks >= 2


@in_a_loop
async def test_a_thinking_bot_does_not_delay_another_table(tmp_path, monkeypatch):
    began, release, decide = threading.Event(), threading.Event(), bots.decide

    def ponder(*args):
        began.set()
        release.wait(PATIENCE)
        return decide(*args)

    monkeypatch.setattr(bots, "decide", ponder)
    async with open_app(tmp_path / "db") as app:
        pondering = await new_table(app, Seat("bot", bot="hard"), PERSON)
        await until(began.is_set)
        assert (await step(await new_table(app))).version == 2
        assert (await pondering.run("chat", lambda d: chat.say(d, 2, "", "well?"))).played == 1
        release.set()
        await until(lambda: pondering.table.turn[1] == 2)


@in_a_loop
async def test_a_seat_keeps_one_seed_so_that_its_bot_keeps_its_aims(tmp_path, monkeypatch):
    seeds, decide = [], bots.decide

    def noted(name, game, seed):
        seeds.append((game.to_act, seed))
        return decide(name, game, seed)

    monkeypatch.setattr(bots, "decide", noted)
    async with open_app(tmp_path / "db") as app:
        await new_table(app, *[Seat("bot", bot="medium")] * 2)
        await until(lambda: len(seeds) >= 6)
    assert len(set(seeds)) == len({seed for _, seed in seeds}) == 2


@in_a_loop
async def test_bot_games_that_wait_for_room_hide_no_clock(tmp_path, monkeypatch):
    monkeypatch.setitem(JOBS_AN_ADDRESS, Lane.BOTS, 0)
    monkeypatch.setattr(upkeep, "_DUE_A_TICK", 2)
    monkeypatch.setattr(saved, "BOT_GRACE", 0)
    async with open_app(tmp_path / "db") as app:
        for _ in range(3):
            await new_table(app, BOT, BOT)
        program = Seat("human", program=True)
        live = await new_table(app, program, program, clock=1)
        await until(lambda: live.table.length > 1)
