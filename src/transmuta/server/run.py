"""Running a server on uvicorn, until Ctrl-C or SIGTERM."""

import asyncio
import contextlib
import gc
import logging
import signal
import sys
from collections.abc import Awaitable, Callable
from typing import Final

import uvicorn

from transmuta.server.guard import HEADER_BYTES
from transmuta.server.listeners import Listeners
from transmuta.server.server import Server

SOCKET_MESSAGE: Final = 16 * 1024


def run(
    server: Server,
    listeners: Listeners,
    on_ready: Callable[[], Awaitable[None]],
    *,
    access_log: bool = False,
) -> None:
    logging.basicConfig(
        level=logging.WARNING, format="%(asctime)s %(levelname)s %(name)s: %(message)s"
    )
    logging.getLogger("uvicorn.access").setLevel(logging.INFO)
    # A link whose `#` was escaped on its way may hold a secret.
    logging.getLogger("uvicorn.access").addFilter(lambda line: "%23" not in line.getMessage())
    config = configure(server.asgi, access_log)
    allow_many_sockets()
    tune_interpreter()
    with asyncio.Runner(loop_factory=config.get_loop_factory()) as runner:
        runner.run(_serve(server, listeners, config, on_ready))


async def _serve(
    server: Server,
    listeners: Listeners,
    config: uvicorn.Config,
    on_ready: Callable[[], Awaitable[None]],
) -> None:
    stopping, loop = asyncio.Event(), asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stopping.set))
    async with server.running():
        await asyncio.gather(listeners.serve(config, stopping), on_ready())
        server.app.tables.end_polls()
        await listeners.close()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)


def configure(asgi: Callable[..., Awaitable[None]], access_log: bool = False) -> uvicorn.Config:
    return uvicorn.Config(
        asgi,
        # Of uvicorn's HTTP parsers, this one can be given a limit.
        http="h11",
        h11_max_incomplete_event_size=HEADER_BYTES,
        ws="websockets-sansio",
        ws_max_size=SOCKET_MESSAGE,
        # Compression would keep tens of kilobytes for each socket.
        ws_per_message_deflate=False,
        lifespan="off",
        log_config=None,
        access_log=access_log,
        server_header=False,
        proxy_headers=False,
        timeout_graceful_shutdown=5,
    )


def tune_interpreter() -> None:
    # A full collection pauses every table. What was imported lives for ever and need not be
    # walked, and commands make few cycles, so collections can be rare.
    gc.freeze()
    gc.set_threshold(10_000, 5, 100)
    # The database's writer needs the interpreter for moments between its statements. By default
    # it would wait 5 ms for each, and the disk would stand idle.
    sys.setswitchinterval(0.0003)


def allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 65_536 if hard == resource.RLIM_INFINITY else min(65_536, hard)
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
