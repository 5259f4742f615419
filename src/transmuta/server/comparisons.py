"""The workshop's comparisons. Each has a folder, so that its results outlast the server."""

import asyncio
import contextlib
import html
import logging
import re
import secrets
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import Final, Literal, NamedTuple

import msgspec
from fastapi import APIRouter, Request, Response
from fastapi.responses import FileResponse, HTMLResponse

from transmuta.app.calls.workshop import check_open
from transmuta.app.protocol.replies import ComparisonProgress
from transmuta.app.protocol.requests import ComparisonOrder
from transmuta.app.refusals import Refused, problem
from transmuta.app.work.queue import Job, Lane
from transmuta.assets.catalogue import LANGUAGES, say
from transmuta.files.writing import write_whole
from transmuta.processes import Pool
from transmuta.server import comparison_worker, launcher
from transmuta.server.exchange import Asked, Exchange
from transmuta.server.workers import NICENESS

KEPT: Final = 20
# How long a cancelled comparison has to stop by itself, before its processes are ended.
PATIENCE_SECONDS: Final = 3

_NAME: Final = re.compile("[0-9a-f]{24}")
_PROGRESS: Final = msgspec.json.Decoder(dict[str, ComparisonProgress])

router = APIRouter(prefix="/api/ui/workshop/comparisons", include_in_schema=False)
log = logging.getLogger("transmuta.lab")


class _Run(NamedTuple):
    task: asyncio.Task[None]
    work: asyncio.Future[None]


class Comparisons:
    """One runs at a time, since it takes every core."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self._running: dict[str, _Run] = {}

    def estimator(self) -> Callable[[ComparisonOrder], float]:
        launcher.require("lab", "no_lab", "numpy", "scipy", "jinja2")
        return comparison_worker.estimate

    def start(self, order: ComparisonOrder) -> str:
        if self._running:
            raise Refused("lab_busy")
        name = secrets.token_hex(12)
        try:
            (self._root / name).mkdir(parents=True)
            starting = dict.fromkeys(LANGUAGES, comparison_worker.starting(order))
            write_whole(
                self._root / name / comparison_worker.PROGRESS, msgspec.json.encode(starting)
            )
        except OSError as error:
            raise Refused("cannot_keep", cause=error.strerror) from None
        ours = (folder for folder in self._root.iterdir() if _NAME.fullmatch(folder.name))
        for old in sorted(ours, key=lambda folder: folder.stat().st_mtime)[:-KEPT]:
            shutil.rmtree(old, ignore_errors=True)
        pool = Pool(1, NICENESS)
        work = asyncio.wrap_future(pool.submit(comparison_worker.conduct, order, self._root / name))
        self._running[name] = _Run(asyncio.create_task(self._see_out(name, work, pool)), work)
        return name

    async def _see_out(self, name: str, work: asyncio.Future[None], pool: Pool) -> None:
        """Only `work` is ever cancelled, so that nothing cuts this clearing up short."""
        await asyncio.wait([work])
        if not work.cancelled() and work.exception():
            log.error("a comparison failed", exc_info=work.exception())
        await asyncio.to_thread(pool.close)
        del self._running[name]

    def folder(self, name: str) -> Path:
        if (
            not _NAME.fullmatch(name)
            or not (self._root / name / comparison_worker.PROGRESS).exists()
        ):
            raise Refused("no_such_comparison")
        return self._root / name

    def progress(self, name: str, lang: str) -> ComparisonProgress:
        folder = self.folder(name)
        progress = _PROGRESS.decode((folder / comparison_worker.PROGRESS).read_bytes())[lang]
        if name in self._running:
            progress["status"] = "running"
        elif progress["status"] == "running":
            progress["status"] = (
                "cancelled" if (folder / comparison_worker.CANCEL).exists() else "failed"
            )
        return progress

    async def cancel(self, name: str) -> None:
        """Returns once its processes are gone."""
        folder, run = self.folder(name), self._running.get(name)
        if run is not None:
            with contextlib.suppress(OSError):
                (folder / comparison_worker.CANCEL).touch()
            await asyncio.wait([run.work], timeout=PATIENCE_SECONDS)
            run.work.cancel()
            await asyncio.wait([run.task])

    async def close(self) -> None:
        for name in list(self._running):
            await self.cancel(name)


def _finished(name: str, exchange: Exchange) -> Path:
    check_open(exchange.context)
    comparisons: Comparisons = exchange.request.app.state.comparisons
    if comparisons.progress(name, "en")["status"] != "done":
        raise Refused("comparison_unfinished")
    return comparisons.folder(name)


def _site(request: Request, exchange: Exchange) -> str:
    return (exchange.context.services.settings.public_url or str(request.base_url)).rstrip("/")


def _apology(refusal: Refused, lang: str, site: str) -> Response:
    """These addresses are opened as pages, so they are refused with one."""
    status, body = problem(refusal, lang)
    link = f'<a href="{html.escape(site)}/#/workshop">{say(lang, "workshop.back")}</a>'
    head = f'<!doctype html><html lang="{lang}"><meta name="viewport" content="width=device-width">'
    text = html.escape(body["message"])
    return HTMLResponse(f"{head}<title>Transmuta</title><p>{text}<p>{link}", status)


@router.get("/{name}/report")
async def read_report(
    name: str, request: Request, exchange: Asked, lang: Literal["en", "es"] = "en"
) -> Response:
    site = _site(request, exchange)
    try:
        job = Job(comparison_worker.report, _finished(name, exchange), lang, site)
        page, policy = await exchange.while_wanted(exchange.context.work(job, Lane.STUDY))
    except Refused as refusal:
        return _apology(refusal, lang, site)
    return HTMLResponse(page, headers={"Content-Security-Policy": policy})


@router.get("/{name}/games")
async def read_games(name: str, request: Request, exchange: Asked) -> Response:
    try:
        path = _finished(name, exchange) / comparison_worker.GAMES
    except Refused as refusal:
        return _apology(refusal, exchange.context.visitor.lang, _site(request, exchange))
    return FileResponse(path, media_type="text/csv", filename="games.csv")
