"""The application: the public routes, the page and its own routes, and the metrics."""

import importlib
import mimetypes
import pkgutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from fastapi import FastAPI, Response
from fastapi.responses import FileResponse
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette.middleware.gzip import GZipMiddleware
from starlette.staticfiles import StaticFiles

from transmuta import assets

from . import api, errors, ui
from .guard import Guard
from .lan import Lan
from .live.hall import Hall
from .live.upkeep import Upkeep
from .metrics import Metrics
from .rates import Rates
from .settings import Settings
from .storage.database import open_database

WEB = Path(__file__).parent.parent / "web"

_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_DESCRIPTION = """Make games of Transmuta and play them from a program.

Routes under `/api/ui/` are internal: only the page uses them, and they change without notice."""


def create_app(settings: Settings) -> FastAPI:
    """Opens and migrates the database; raises `BadDatabase` if that fails."""
    metrics = Metrics()
    hall = Hall(settings, open_database(settings.database_address), metrics)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        try:
            async with Upkeep(hall).running():
                yield
        finally:
            await hall.close()

    # The usual documentation pages load their scripts from another host.
    app = FastAPI(
        title="Transmuta",
        version="1",
        description=_DESCRIPTION,
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
    )
    app.state.settings = settings
    app.state.hall = hall
    app.state.rates = Rates()
    app.state.lan = Lan(settings.lan_address)
    errors.install(app)
    app.add_middleware(GZipMiddleware, minimum_size=600, compresslevel=5)
    app.add_middleware(Guard)
    app.include_router(api.router)
    for found in pkgutil.iter_modules(ui.__path__):
        module = importlib.import_module(f"{ui.__name__}.{found.name}")
        if hasattr(module, "router"):
            app.include_router(module.router, prefix="/api/ui", include_in_schema=False)

    @app.get("/metrics", include_in_schema=False)
    async def read_metrics() -> Response:
        return Response(generate_latest(metrics.registry), media_type=CONTENT_TYPE_LATEST)

    _serve_page(app)
    return app


def _serve_page(app: FastAPI) -> None:
    # Windows takes these from its registry, where other programs may have spoilt them.
    for suffix, kind in _TYPES.items():
        mimetypes.add_type(kind, suffix)
    app.mount("/static/art", StaticFiles(directory=assets.FOLDER / "art"))
    app.mount("/static", StaticFiles(directory=WEB))

    @app.api_route("/", methods=["GET", "HEAD"], include_in_schema=False)
    async def page() -> FileResponse:
        return FileResponse(WEB / "index.html")
