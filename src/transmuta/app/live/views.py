"""The parts of what pages are told of a table."""

from collections.abc import Sequence

from transmuta.app.protocol.messages import Company, SeatHolder, Stamp
from transmuta.app.tables import absence, lobby, time_limit
from transmuta.app.tables.seats import Seat
from transmuta.app.tables.table import Table


def holders(seats: Sequence[Seat]) -> list[SeatHolder]:
    return [
        {
            "player": player,
            "name": seat.name,
            "kind": seat.kind,
            "bot": seat.bot,
            "departure": seat.departure,
            "advised": seat.advised,
        }
        for player, seat in enumerate(seats, 1)
    ]


def company(
    table: Table, mine: Sequence[int], away: Sequence[float], spectators: int, now: float
) -> Company:
    """As the holder of `mine` is told it. `away` has the seconds that each seat's has been gone."""
    return {
        "status": table.status,
        "ending": table.ending,
        "waiting": table.waiting,
        "awarded": table.awarded,
        "last_round": table.last_round,
        "on_time": time_limit.tallies(table) if table.on_time else None,
        "too_long": table.too_long,
        "hints": table.hints_allowed,
        "rematch": table.rematch,
        "proposal": table.proposal,
        "talk": table.talk,
        "expires": None if table.tournament else table.expires,
        "spectators": spectators,
        "can_remove_seat": lobby.can_remove_a_seat(table),
        "seats": [
            {
                **holder,
                "connected": seat.kind == "bot" or not gone,
                "grace": absence.grace_left(table, holder["player"], gone, now),
                "program": seat.program,
                "advance": seat.advance if table.is_slow and holder["player"] in mine else None,
                "covered": seat.cover is not None,
                "leaving": seat.leaving,
                "always_help": seat.always_help,
                "wants_stop": seat.wants_stop,
                "lets_in": seat.lets_in,
                "ready": seat.ready,
            }
            for holder, seat, gone in zip(holders(table.seats), table.seats, away, strict=False)
        ],
    }


def stamp(table: Table, now: float, calendar: float) -> Stamp:
    clock, time_up = table.clock, time_limit.pending(table)
    return {
        "version": table.version,
        "length": table.length,
        "undo": table.undo.player if table.undo else None,
        "round_clock": None if time_up is None else {"left": time_up - now, "at": calendar},
        "clock": {
            "seconds": clock.seconds,
            "player": clock.player,
            "left": clock.deadline - now,
            "at": calendar,
            "slow": clock.is_slow,
        }
        if clock
        else None,
    }
