"""What pages are told of a table. Never a secret, nor its hash."""

from collections.abc import Collection
from typing import Any

from ..tables import lobby
from ..tables.seats import Seat
from ..tables.table import Table


def seat_view(player: int, seat: Seat) -> dict[str, Any]:
    return {"player": player, "name": seat.name, "kind": seat.kind, "bot": seat.bot}


def fixed(table: Table) -> dict[str, Any]:
    """What is sent once."""
    return {
        "id": table.id,
        "code": table.code,
        "rules": table.rules.to_dict(),
        "preset": table.preset,
    }


def company(table: Table, connected: Collection[int], spectators: int) -> dict[str, Any]:
    """What is sent when it changes."""
    return {
        "status": table.status,
        "too_long": table.too_long,
        "hints": table.hints_allowed,
        "rematch": table.rematch,
        "spectators": spectators,
        "can_remove_seat": lobby.can_remove_a_seat(table),
        "seats": [
            {
                **seat_view(player, seat),
                "connected": seat.kind == "bot" or player in connected,
                "covered": seat.cover is not None,
                "leaving": seat.leaving,
                "always_help": seat.always_help,
                "wants_stop": seat.wants_stop,
                "ready": seat.ready,
            }
            for player, seat in enumerate(table.seats, 1)
        ],
    }


def standing(table: Table, now: float) -> dict[str, Any]:
    """What is sent with every version."""
    clock = table.clock
    return {
        "version": table.version,
        "length": table.length,
        "undo": table.undo.player if table.undo else None,
        "clock": clock
        and {"seconds": clock.seconds, "player": clock.player, "left": clock.deadline - now},
    }
