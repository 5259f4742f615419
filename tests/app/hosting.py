"""The app in this process, on a real database, where time and failures can be arranged."""

import asyncio
import contextlib
import functools
import json

from tests.app.drafts import PERSON
from tests.servers import PATIENCE
from transmuta import load_rules
from transmuta.app.app import App
from transmuta.app.ports import Clock, Host, Settings, Visitor
from transmuta.app.tables.lobby import Plan
from transmuta.server.metrics import Metrics
from transmuta.server.storage.threaded import ThreadedStorage


class ThreadWorker:
    """Unlike a process, it sees what a test has patched."""

    async def call(self, function, *arguments):
        return await asyncio.to_thread(function, *arguments)


class CountingHost(Host):
    fallbacks = 0

    def count_fallback(self):
        self.fallbacks += 1


class Inbox(list):
    closed = False

    def post(self, message):
        self.append(json.loads(message))

    def close(self):
        self.closed = True


@contextlib.asynccontextmanager
async def open_app(database, workers=None, clock=None, **settings):
    storage = ThreadedStorage(str(database), Metrics())
    workers = workers or [ThreadWorker(), ThreadWorker()]
    host = CountingHost()
    host.tournaments = storage
    app = App(Settings(**settings), storage, clock or Clock(), workers, host)
    try:
        async with asyncio.timeout(PATIENCE), app.running():
            yield app
    finally:
        await storage.close()


async def new_table(app, *seats, **options):
    plan = Plan(load_rules("original"), seats or (PERSON, PERSON), **options)
    table = await app.tables.create(plan, Visitor())
    return await app.tables.live(table.id, Visitor())


async def until(condition):
    while not condition():
        await asyncio.sleep(0.01)


def in_a_loop(test):
    @functools.wraps(test)
    def run(*args, **fixtures):
        asyncio.run(test(*args, **fixtures))

    return run
