"""The app with no server around it, for fuzzers that go through the page's calls."""

import asyncio
import json
from contextlib import asynccontextmanager

from transmuta.app.app import App
from transmuta.app.calls import call_named
from transmuta.app.ports import Clock, Host, Settings, Visitor
from transmuta.app.refusals import REFUSALS, problem
from transmuta.browser.memory import MemoryStorage

USER = Visitor(local=True)


class _InlineWorker:
    async def call(self, function, *arguments):
        return function(*arguments)


@asynccontextmanager
async def empty_app():
    app = App(Settings(), MemoryStorage(), Clock(), [_InlineWorker()], Host())
    try:
        yield app
    finally:
        app.tables.close()
        await app.services.work.close()
        await asyncio.sleep(0)


async def ask(app, name, request):
    """The reply; or None, for a refusal that is worded in each language and blames no server."""
    body = request if isinstance(request, bytes) else json.dumps(request).encode()
    try:
        return json.loads((await call_named(name).answer(app.context(USER), body)).content)
    except REFUSALS as error:
        for lang in ("en", "es"):
            status, said = problem(error, lang)
            assert status < 500, said
            assert 0 < len(said["message"]) < 600
        return None
