"""How often one address may do each thing."""

import math
from collections import OrderedDict
from typing import Final, Literal

from transmuta.app.ports import Clock, Visitor
from transmuta.app.refusals import Refused

Activity = Literal["request", "table", "code", "chat"]

RATES: Final[dict[Activity, tuple[float, float]]] = {
    # At once, and then each second.
    "request": (2_000, 200),
    "table": (100, 0.2),
    "code": (100, 0.2),
    "chat": (30, 2),
}
# All the addresses that may be made up have, together, the allowance of this many.
UNVOUCHED_ADDRESSES: Final = 10
_REMEMBERED: Final = 50_000


class Rates:
    """Token buckets. What costs more than a bucket holds takes a full one, and leaves a debt."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._buckets: OrderedDict[tuple[str, Activity], tuple[float, float]] = OrderedDict()

    def spend(self, visitor: Visitor, activity: Activity, cost: int = 1) -> None:
        """A negative cost gives tokens back."""
        if visitor.address is not None:
            self._take((visitor.address, activity), cost, 1)
            if visitor.unvouched:
                self._take(("", activity), cost, UNVOUCHED_ADDRESSES)

    def _take(self, key: tuple[str, Activity], cost: int, scale: int) -> None:
        burst, each_second = RATES[key[1]]
        burst, each_second, now = burst * scale, each_second * scale, self._clock.monotonic()
        tokens, counted = self._buckets.pop(key, (burst, now))
        tokens = min(burst, tokens + (now - counted) * each_second)
        lacking = min(cost, burst) - tokens
        self._buckets[key] = (tokens if lacking > 0 else tokens - cost, now)
        if len(self._buckets) > _REMEMBERED:
            self._buckets.popitem(last=False)
        if lacking > 0:
            raise Refused("too_fast", seconds=math.ceil(lacking / each_second))
