"""What host.js calls. Messages go to the page as JSON text, and files as bytes."""

import asyncio
import logging
from functools import partial
from typing import Any

import msgspec

from transmuta.app.app import App
from transmuta.app.calls import call_named
from transmuta.app.calls.tables import listed_table
from transmuta.app.ports import Clock, Host, ListedRow, Settings, Storage, Visitor
from transmuta.app.protocol.replies import JSON
from transmuta.app.refusals import REFUSALS, language_in, problem
from transmuta.assets import catalogue
from transmuta.browser.storage import IndexedStorage
from transmuta.browser.workers import OwnWorker

SETTINGS = Settings(workshop=True)

log = logging.getLogger("transmuta.browser")


class _Line:
    """The outbox of one open table, and the messages that wait for its session."""

    def __init__(self, number: int, bridge: Any) -> None:
        self.inbox: asyncio.Queue[str | None] = asyncio.Queue()
        self._number = number
        self._bridge = bridge

    def post(self, message: bytes) -> None:
        self._bridge.tell(self._number, message.decode())

    def close(self) -> None:
        self.inbox.put_nowait(None)


class BrowserHost:
    """`bridge` is host.js's side. Its `store` is missing if the browser refuses storage."""

    def __init__(self, bridge: Any) -> None:
        catalogue.plural_category = bridge.pluralCategory
        self._bridge = bridge
        self._worker = OwnWorker()
        self._app = App(SETTINGS, self._storage(), Clock(), [self._worker], Host())
        self._tasks: dict[int, asyncio.Task[None]] = {}
        self._lines: dict[int, _Line] = {}
        self._running = self._app.running()

    async def start(self) -> None:
        await self._running.__aenter__()

    def _storage(self) -> Storage:
        if self._bridge.store:
            return IndexedStorage(self._bridge.store, self._worker, self._list)
        from transmuta.browser.memory import MemoryStorage

        return MemoryStorage()

    def _list(self, row: ListedRow) -> None:
        """For the list that the start page shows while Python starts."""
        self._bridge.saved(msgspec.json.encode(listed_table(row, frozenset(), True)).decode())

    def _keep(self, number: int, task: asyncio.Task[None]) -> None:
        self._tasks[number] = task
        task.add_done_callback(lambda _: self._tasks.pop(number))

    def call(self, number: int, name: str, body: Any, lang: str) -> None:
        visitor = Visitor(local=True, lang=language_in(lang))
        self._keep(
            number, asyncio.create_task(self._answer(number, name, body.to_bytes(), visitor))
        )

    def cancel(self, number: int) -> None:
        if number in self._tasks:
            self._tasks[number].cancel()

    async def _answer(self, number: int, name: str, body: bytes, visitor: Visitor) -> None:
        on_progress = partial(self._bridge.progress, number)
        try:
            reply = await call_named(name).answer(self._app.context(visitor, on_progress), body)
        except Exception as error:
            if not isinstance(error, REFUSALS):
                log.exception("the call %s failed", name)
            status, refusal = problem(error, visitor.lang)
            self._bridge.answer(number, status, JSON, msgspec.json.encode(refusal))
        else:
            self._bridge.answer(number, 200, reply.media_type, reply.content)

    def open(self, number: int, table_id: str) -> None:
        self._lines[number] = _Line(number, self._bridge)
        self._keep(number, asyncio.create_task(self._converse(number, table_id)))

    def send(self, number: int, text: str | None = None) -> None:
        """With no text, closes the line."""
        if number in self._lines:
            self._lines[number].inbox.put_nowait(text)

    async def _converse(self, number: int, table_id: str) -> None:
        line, session = self._lines[number], None
        try:
            if (hello := await line.inbox.get()) is not None:
                session = await self._app.open_session(table_id, Visitor(local=True), line, hello)
            while session is not None and (text := await line.inbox.get()) is not None:
                await session.receive(text)
        finally:
            if session is not None:
                session.close()
            del self._lines[number]
            self._bridge.closed(number)
