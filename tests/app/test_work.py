"""The queue for heavy work."""

import asyncio
import os

import pytest

from tests.app.hosting import in_a_loop, until
from transmuta.app.ports import Clock
from transmuta.app.refusals import Refused
from transmuta.app.work import slices
from transmuta.app.work.queue import JOBS_AN_ADDRESS, Job, Lane, WorkQueue
from transmuta.browser.workers import OwnWorker
from transmuta.server.workers import ProcessWorker


class Worker:
    async def call(self, function, *arguments):
        await asyncio.sleep(0)
        return function(*arguments)


@pytest.fixture(autouse=True)
def shortest_slices(monkeypatch):
    monkeypatch.setattr(slices, "SLICE_SECONDS", 0)


def steps(name, count, done):
    try:
        for _ in range(count):
            done.append(name)
            yield
    finally:
        done.append(f"{name} left")


@in_a_loop
async def test_addresses_take_turns_however_much_each_asks_and_games_go_first():
    queue, done = WorkQueue([Worker()], Clock()), []
    asked = [("a", Lane.STUDY)] * 10 + [("b", Lane.STUDY), ("c", Lane.GAME)]
    await asyncio.gather(*(queue.run(who, lane, Job(steps, who, 2, done)) for who, lane in asked))
    assert done[:8] == ["a", "c", "c", "c left", "b", "a", "b", "a left"]


@in_a_loop
async def test_one_addresss_long_work_never_holds_every_worker():
    queue, release = WorkQueue([Worker(), Worker()], Clock()), asyncio.Event()
    stuck = [Job(str) for _ in range(5)]
    for job in stuck:
        job.fetch = release.wait
    waiting = asyncio.gather(*(queue.run("a", Lane.STUDY, job) for job in stuck))
    await until(lambda: len(queue) == 5)
    assert await asyncio.wait_for(queue.run("b", Lane.STUDY, Job(str, 7)), 10) == "7"
    release.set()
    await waiting


@in_a_loop
async def test_a_full_share_is_refused_at_once_and_abandoned_work_is_dropped():
    queue, done, most = WorkQueue([Worker()], Clock()), [], JOBS_AN_ADDRESS[Lane.STUDY]
    jobs = [Job(steps, number, 10**9, done) for number in range(most)]
    asking = [asyncio.create_task(queue.run("a", Lane.STUDY, job)) for job in jobs]
    await until(lambda: done)
    with pytest.raises(Refused, match="overloaded"):
        await queue.run("a", Lane.STUDY, Job(str))
    assert await queue.run("b", Lane.STUDY, Job(str, 7)) == "7"
    for task in asking:
        task.cancel()
    await until(lambda: not len(queue))
    assert set(done) == {0, "0 left"}


@in_a_loop
async def test_those_who_wait_for_room_all_get_it_though_some_give_up(monkeypatch):
    monkeypatch.setitem(JOBS_AN_ADDRESS, Lane.BOTS, 1)
    queue = WorkQueue([Worker()], Clock())

    async def patiently(number):
        await queue.room("a", Lane.BOTS)
        return await queue.run("a", Lane.BOTS, Job(str, number))

    asking = [asyncio.create_task(patiently(number)) for number in range(6)]
    await asking[0]
    asking.pop(1).cancel()
    assert await asyncio.wait_for(asyncio.gather(*asking), 10) == [*"02345"]


@in_a_loop
async def test_a_worker_process_that_dies_is_replaced():
    worker = ProcessWorker()
    first = await worker.call(os.getpid)
    with pytest.raises(Refused, match="server_fault"):
        await worker.call(os._exit, 1)
    assert await worker.call(os.getpid) not in (first, os.getpid())
    await worker.close()


@in_a_loop
async def test_in_a_browser_a_search_holds_up_no_other_work():
    queue = WorkQueue([OwnWorker()], Clock())
    search = asyncio.create_task(queue.run(None, Lane.STUDY, Job(steps, "review", 10**9, [])))
    await until(lambda: len(queue))
    assert await asyncio.wait_for(queue.run(None, Lane.PAGE, Job(str, 7)), 10) == "7"
    search.cancel()
