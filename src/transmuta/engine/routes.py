"""Distances and paths through one set of open gates (1.5)."""

from typing import Final, final

from mypy_extensions import i64

from transmuta.engine import actions
from transmuta.engine.actions import Action
from transmuta.engine.names import CENTRE, MOST_STEPS

# The distance to a square behind a closed gate.
FAR: Final = 255


@final
class Routes:
    """Shortest walks over `neighbours`, each square's worked out when first needed."""

    def __init__(self, neighbours: list[list[int]], altars: bytes) -> None:
        self._altars: Final = altars
        self._nearest_altars = b""
        self._neighbours: Final = neighbours
        self._rows: Final[list[bytes | None]] = [None] * (CENTRE + 1)
        self._moves: Final[list[list[list[Action] | None] | None]] = [None] * (CENTRE + 1)

    def row(self, start: i64) -> bytes:
        """The distance from `start` to every square."""
        row = self._rows[start]
        if row is None:
            row = self._rows[start] = self._explore(start)
        return row

    def distance(self, start: i64, end: i64) -> i64:
        return self.row(start)[end]

    def nearest_altar(self, start: i64) -> i64:
        if len(self._nearest_altars) == 0:
            self._nearest_altars = self._find_altars()
        return self._nearest_altars[start]

    def _find_altars(self) -> bytes:
        rows = [(self.row(altar), altar) for altar in self._altars]
        return bytes(
            [min([(row[at], altar) for row, altar in rows])[1] for at in range(CENTRE + 1)]
        )

    def toward(self, start: i64, end: i64, steps: i64) -> i64:
        """The square reached after at most `steps` of a shortest walk, which must exist."""
        row = self.row(end)
        left: i64 = row[start]
        if left <= steps:
            return end
        for _ in range(steps):
            left -= 1
            for square in self._neighbours[start]:
                if row[square] == left:
                    start = square
                    break
        return start

    def path(self, start: i64, end: i64) -> list[int]:
        """A shortest walk, which must exist, with both its ends."""
        squares: list[int] = [start]
        while start != end:
            start = self.toward(start, end, 1)
            squares.append(start)
        return squares

    def moves(self, piece: i64, start: i64, steps: i64) -> list[Action]:
        """Every move of `piece` from `start`, in board order. The list is shared."""
        known = self._moves[start]
        if known is None:
            known = [None] * (9 * (MOST_STEPS + 1))
            self._moves[start] = known
        slot = piece * (MOST_STEPS + 1) + steps
        moves = known[slot]
        if moves is None:
            row = self.row(start)
            moves = [actions.move(piece, end) for end in range(CENTRE + 1) if 0 < row[end] <= steps]
            known[slot] = moves
        return moves

    def _explore(self, start: int) -> bytes:
        distances = [FAR] * (CENTRE + 1)
        distances[start] = 0
        found = [start]
        for square in found:
            for beside in self._neighbours[square]:
                if distances[beside] == FAR:
                    distances[beside] = distances[square] + 1
                    found.append(beside)
        return bytes(distances)
