"""Running the application on uvicorn."""

import asyncio
import contextlib
import gc
import logging
import socket
import sys
from collections.abc import Awaitable, Callable

import uvicorn
from fastapi import FastAPI

from .live.wire import WiredProtocol

SOCKET_MESSAGE = 16 * 1024


def bind(host: str, port: int) -> socket.socket:
    """Raises `OSError` if the address is taken or is not this machine's."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    bound = socket.create_server((host, port), family=family, backlog=2048)
    # asyncio turns Nagle's delay off only for sockets that name their protocol.
    return socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP, bound.detach())


class _Server(uvicorn.Server):
    def __init__(
        self, config: uvicorn.Config, app: FastAPI, on_ready: Callable[[], Awaitable[None]]
    ) -> None:
        super().__init__(config)
        self._app = app
        self._on_ready = on_ready
        self._addresses: set[str] = set()

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._app.state.lan.listen = self._listen_also
        # A full collection pauses every table. What was imported lives for ever and need not be
        # walked, and commands make few cycles, so collections can be rare.
        gc.freeze()
        gc.set_threshold(10_000, 5, 100)
        # The writer needs the interpreter for moments between its statements. By default it would
        # wait 5 ms for each, and the disk would stand idle.
        sys.setswitchinterval(0.0003)
        await self._on_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._app.state.hall.end_polls()
        await super().shutdown(sockets)

    async def _listen_also(self, address: str) -> int:
        port: int = self.servers[0].sockets[0].getsockname()[1]
        if address not in self._addresses:
            protocol: Callable[..., asyncio.Protocol] = self.config.http_protocol_class
            listener = await asyncio.get_running_loop().create_server(
                lambda: protocol(self.config, self.server_state, self.lifespan.state),
                sock=bind(address, port),
            )
            self.servers.append(listener)
            self._addresses.add(address)
        return port


def run(
    app: FastAPI,
    listener: socket.socket,
    on_ready: Callable[[], Awaitable[None]],
    *,
    proxies: str | None = None,
    access_log: bool = False,
) -> None:
    """Serves until Ctrl-C or SIGTERM. `proxies` are the addresses trusted to name the client."""
    logging.basicConfig(
        level=logging.WARNING, format="%(asctime)s %(levelname)s %(name)s: %(message)s"
    )
    logging.getLogger("uvicorn.access").setLevel(logging.INFO)
    allow_many_sockets()
    with contextlib.suppress(KeyboardInterrupt):
        _Server(configure(app, proxies, access_log), app, on_ready).run([listener])


def configure(app: FastAPI, proxies: str | None = None, access_log: bool = False) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        ws=WiredProtocol,
        ws_max_size=SOCKET_MESSAGE,
        # Compression would keep tens of kilobytes for each socket.
        ws_per_message_deflate=False,
        lifespan="on",
        log_config=None,
        access_log=access_log,
        server_header=False,
        forwarded_allow_ips=proxies or "127.0.0.1,::1",
        timeout_graceful_shutdown=5,
    )


def allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 65_536 if hard == resource.RLIM_INFINITY else min(65_536, hard)
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
