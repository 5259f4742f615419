"""The turn clock. Times are seconds of uptime, which stands still while no server runs."""

from msgspec import Struct
from msgspec.structs import replace

from transmuta.app import limits
from transmuta.app.refusals import Refused

Turn = tuple[int, int]
"""A round, and whose turn it is."""


class TurnClock(Struct, frozen=True):
    """Allows `seconds` for a turn, and as many for each decision out of turn.

    A player's turn does not run while someone else decides.
    """

    seconds: int
    player: int | None = None
    deadline: float = 0.0
    turn: Turn = (0, 0)
    turn_left: float = 0.0

    def wound(self, turn: Turn, player: int | None, now: float) -> "TurnClock":
        """The clock once the table waits, in `turn`, for `player` (None: for no person)."""
        if turn != self.turn:
            left = float(self.seconds)
        elif player == self.player:
            return self
        elif self.player == turn[1]:
            left = min(max(0.0, self.deadline - now), self.seconds)
        else:
            left = self.turn_left
        allowed = left if player == turn[1] else self.seconds
        return replace(self, player=player, deadline=now + allowed, turn=turn, turn_left=left)

    @property
    def is_slow(self) -> bool:
        return self.seconds > limits.CLOCK_HIGH

    def has_run_out(self, now: float) -> bool:
        return self.player is not None and now >= self.deadline


def checked_clock(seconds: int | None) -> int | None:
    if seconds is not None and seconds > limits.CLOCK_HIGH and seconds not in limits.SLOW_CLOCKS:
        cause = f"a turn has up to {limits.CLOCK_HIGH} seconds, or else 86400, 259200 or 604800"
        raise Refused("bad_request", field="clock", cause=cause)
    return seconds
