"""What a server can do for the app, and a browser can't."""

from collections.abc import Callable
from typing import Any

from transmuta.app.ports import Host
from transmuta.app.protocol.replies import EngineBuild, Library
from transmuta.app.refusals import Refused
from transmuta.server import launcher
from transmuta.server.comparisons import Comparisons
from transmuta.server.credits import installed_libraries
from transmuta.server.lan import lan_address
from transmuta.server.metrics import Metrics
from transmuta.server.settings import ServerSettings
from transmuta.server.workers import Result, WorkersApart


class ServerHost(Host):
    kind = "server"
    tick = 0.25

    def __init__(
        self, settings: ServerSettings, metrics: Metrics, listen: Callable[[str], int]
    ) -> None:
        """`listen` has the server listen on one more address, and gives the port."""
        self._settings = settings
        self._metrics = metrics
        # At home the queue is short, and `hard` is worth the wait.
        self.bot_patience = None if settings.local else 5.0
        self._listen = listen
        self._apart = WorkersApart()
        self.lab: Comparisons = Comparisons(settings.data_dir / "comparisons")

    async def call_apart(
        self, seconds: float, function: Callable[..., Result], *arguments: Any
    ) -> Result:
        return await self._apart.call(seconds, function, *arguments)

    def count_refusal(self, code: str) -> None:
        self._metrics.refusals.labels(code).inc()

    def count_fallback(self) -> None:
        self._metrics.fallbacks.inc()

    def engine(self) -> EngineBuild:
        build = super().engine()
        if build["state"] == "plain" and launcher.is_awaited("engine"):
            return {"state": "compiling", "remedy": None}
        return {**build, "remedy": launcher.read("remedy")}

    def libraries(self) -> list[Library]:
        return installed_libraries()

    async def open_lan(self) -> str:
        """On the address that the machine has now: a laptop changes networks."""
        address = self._settings.lan_address or lan_address()
        if address is None:
            raise Refused("no_network")
        try:
            port = self._listen(address)
        except OSError as error:
            raise Refused("cannot_listen", address=address, cause=error.strerror) from None
        self.lan_url = f"http://{address}:{port}"
        return self.lan_url

    def check_printing(self) -> None:
        launcher.require("print", "no_printing", "reportlab", "svglib")
