"""A server's parts, put together: the app, the routes to it, and the page's files."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import cache, partial

from fastapi import FastAPI, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette.middleware.gzip import GZipMiddleware

from transmuta.app.app import App
from transmuta.app.ports import Clock
from transmuta.app.protocol.replies import JSON
from transmuta.app.refusals import Refused
from transmuta.server import api, calls, comparisons, openapi
from transmuta.server.access import BehindProxies
from transmuta.server.errors import answer_errors
from transmuta.server.guard import Guard
from transmuta.server.host import ServerHost
from transmuta.server.metrics import Metrics
from transmuta.server.page import serve_page
from transmuta.server.settings import ServerSettings
from transmuta.server.sockets import Sockets
from transmuta.server.storage.threaded import ThreadedStorage
from transmuta.server.workers import ProcessWorker, worker_count

_DESCRIPTION = """Make games of Transmuta and play them from a program.

Routes under `/api/ui/` are internal: only the page uses them, and they change without notice."""


class Server:
    def __init__(self, settings: ServerSettings, listen: Callable[[str], int]) -> None:
        """Opens and migrates the database; raises `BadDatabase` if that fails."""
        self._metrics = metrics = Metrics()
        self._storage = ThreadedStorage(settings.database_address, metrics)
        self._workers = [ProcessWorker() for _ in range(2 if settings.local else worker_count())]
        self.host = ServerHost(settings, metrics, listen)
        self.host.tournaments = self._storage
        self.app = app = App(settings, self._storage, Clock(), self._workers, self.host)
        metrics.tables.set_function(lambda: len(app.tables.in_memory))
        metrics.jobs.set_function(lambda: len(app.services.work))
        guard = Guard(app, settings, self._routes(settings), Sockets(app, metrics))
        self.asgi = BehindProxies(guard, settings)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        try:
            async with self.app.running():
                yield
        finally:
            closing = [self._storage.close(), self.host.lab.close()]
            await asyncio.gather(*closing, *(worker.close() for worker in self._workers))

    def _routes(self, settings: ServerSettings) -> FastAPI:
        routes = FastAPI(title="Transmuta", version="1", description=_DESCRIPTION, openapi_url=None)
        routes.state.storage = self._storage
        routes.state.comparisons = self.host.lab
        answer_errors(routes)
        routes.add_middleware(GZipMiddleware, minimum_size=600, compresslevel=5)
        for router in (api.router, comparisons.router, calls.router):
            routes.include_router(router)
        description = cache(partial(openapi.document, routes))

        @routes.get("/openapi.json", include_in_schema=False)
        async def read_description() -> Response:
            return Response(description(), media_type=JSON)

        @routes.get("/metrics", include_in_schema=False)
        async def read_metrics() -> Response:
            if not settings.metrics:
                raise Refused("not_found")
            return Response(generate_latest(self._metrics.registry), media_type=CONTENT_TYPE_LATEST)

        serve_page(routes)
        return routes
