"""The site's one thread, shared between moves and long work."""

import asyncio

from transmuta.browser import workers
from transmuta.browser.workers import OwnWorker


def test_a_slice_of_work_waits_for_a_move_but_not_for_ever(monkeypatch):
    async def order_of(pauses):
        worker, done = OwnWorker(), []
        work = asyncio.create_task(worker.call(done.append, "slice"))
        with worker.giving_way():
            await pauses(work)
            done.append("move")
        await work
        return done

    async def a_few(_):
        for _ in range(20):
            await asyncio.sleep(0)

    monkeypatch.setattr(workers, "LONGEST_WAIT", 60)
    assert asyncio.run(order_of(a_few)) == ["move", "slice"]
    monkeypatch.setattr(workers, "LONGEST_WAIT", 0.01)
    assert asyncio.run(order_of(lambda work: work)) == ["slice", "move"]
