"""How much a server keeps for strangers, and for how long."""

import hashlib
from typing import Final

from transmuta.app.ports import Room, Settings, Visitor

DAY: Final = 86_400
UNPLAYED_TABLE_DAYS: Final = 30
UNPLAYED_TOURNAMENT_DAYS: Final = 180
# One address may hold a tenth of a server. On a small one that is raised to this, or to half.
_LEAST_SHARE: Final = 5_000


def room_for(visitor: Visitor, settings: Settings) -> Room:
    most = settings.max_tables
    share = min(max(most // 10, _LEAST_SHARE), (most + 1) // 2)
    if visitor.address is None:
        return Room(most, share)
    # So short that 65,000 IPv4 addresses share each mark: it can count, but not identify.
    return Room(most, share, hashlib.sha256(visitor.address.encode()).hexdigest()[:4])


def expiry(settings: Settings, now: float, days: int) -> float | None:
    """When something that is made `now` is deleted, unless somebody plays."""
    return now + DAY * min(days, settings.keep_days or days) if settings.expiring else None
