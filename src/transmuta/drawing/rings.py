"""The curve that a ring follows. Points are complex numbers: the centre is 0, and y grows down."""

import cmath
import math
from dataclasses import dataclass
from typing import Final

# Half the angle through which each side of a triangle turns. Bowed sides are longer than straight
# ones of the same width, and leave room between the rings for the gates and the centre.
_TRIANGLE_BOW: Final = math.radians(28)


@dataclass(frozen=True)
class Ring:
    """A regular polygon, run clockwise. A place on it is counted in sides from the first corner."""

    sides: int
    radius: float

    @property
    def bow(self) -> float:
        return _TRIANGLE_BOW if self.sides == 3 else 0.0

    @property
    def side_length(self) -> float:
        chord = abs(self.corner(1) - self.corner(0))
        return chord * self.bow / math.sin(self.bow) if self.bow else chord

    def corner(self, index: int) -> complex:
        # With an even number of sides, a side lies on top instead of a corner.
        first = -math.pi / 2 - (0 if self.sides % 2 else math.pi / self.sides)
        return cmath.rect(self.radius, first + index * math.tau / self.sides)

    def _on_side(self, side: int, share: float) -> tuple[complex, complex]:
        start, end = self.corner(side), self.corner(side + 1)
        middle = (start + end) / 2
        outward = middle / abs(middle)
        if not self.bow:
            return start + (end - start) * share, outward
        radius = abs(end - start) / 2 / math.sin(self.bow)
        normal = outward * cmath.rect(1, self.bow * (2 * share - 1))
        return middle + radius * (normal - outward * math.cos(self.bow)), normal

    def point(self, place: float) -> complex:
        return self._on_side(math.floor(place), place % 1)[0]

    def outward(self, place: float) -> complex:
        if place % 1 == 0:
            return self.corner(int(place)) / self.radius
        return self._on_side(math.floor(place), place % 1)[1]

    def edge(self, start: float, end: float, offset: float, steps: int) -> list[complex]:
        """The line `offset` outside the ring (inside if negative), in `steps` for each side."""
        points: list[complex] = []
        for side in range(math.floor(start), math.ceil(end)):
            low, high = max(start - side, 0), min(end - side, 1)
            if low == 0:
                points += self._joint(side, offset)
            count = steps if self.bow else 1
            for step in range(count + 1):
                point, normal = self._on_side(side, low + (high - low) * step / count)
                points.append(self._kept_to_side(point + normal * offset, side, offset))
        return points

    @property
    def half_turn(self) -> float:
        """Half the angle through which the ring turns at a corner."""
        return math.pi / self.sides - self.bow

    def _joint(self, index: int, offset: float) -> list[complex]:
        """Outside, a corner is rounded. Inside, the two sides' edges meet by themselves."""
        if offset <= 0:
            return []
        turns = (self.half_turn * step / 4 for step in range(-3, 4))
        reach = self.outward(index) * offset
        return [self.corner(index) + reach * cmath.rect(1, turn) for turn in turns]

    def _kept_to_side(self, point: complex, side: int, offset: float) -> complex:
        """An inner edge stops at the mitre, where it would cross the next side's."""
        if offset >= 0:
            return point
        mitre = 1 + offset / math.cos(self.half_turn) / self.radius
        start, end = self.corner(side), self.corner(side + 1)
        if (point / start).imag < 0:
            return start * mitre
        return end * mitre if (point / end).imag > 0 else point
