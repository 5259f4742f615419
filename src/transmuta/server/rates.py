"""How often one address may do each thing. The machine itself is not counted."""

import time
from collections import OrderedDict
from collections.abc import Callable
from functools import partial
from typing import Final, Literal

from starlette.requests import HTTPConnection

from .access import network_of
from .errors import Refused

Activity = Literal["request", "table", "code", "chat"]
Spender = Callable[[Activity], None]

RATES: Final[dict[Activity, tuple[float, float]]] = {
    # At once, and then each second.
    "request": (2_000, 200),
    "table": (100, 0.2),
    "code": (100, 0.2),
    "chat": (30, 2),
}
_REMEMBERED: Final = 50_000


class Rates:
    """Token buckets."""

    def __init__(self) -> None:
        self._buckets: OrderedDict[tuple[str, Activity], tuple[float, float]] = OrderedDict()

    def spend(self, network: str | None, activity: Activity) -> None:
        if network is None:
            return
        burst, each_second = RATES[activity]
        now = time.monotonic()
        tokens, counted = self._buckets.pop((network, activity), (burst, now))
        tokens = min(burst, tokens + (now - counted) * each_second)
        self._buckets[network, activity] = (tokens - 1 if tokens >= 1 else tokens, now)
        if len(self._buckets) > _REMEMBERED:
            self._buckets.popitem(last=False)
        if tokens < 1:
            raise Refused(429, "too_fast")


def spender(connection: HTTPConnection) -> Spender:
    rates: Rates = connection.app.state.rates
    return partial(rates.spend, network_of(connection))


def spend(connection: HTTPConnection, activity: Activity) -> None:
    spender(connection)(activity)
