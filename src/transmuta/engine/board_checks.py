"""What makes a board playable."""

import unicodedata
from collections.abc import Mapping
from typing import Any, Final

from transmuta.engine.checks import Path, fault, items, mapping, number, printable, require
from transmuta.engine.labels import is_visible
from transmuta.engine.names import COLOURS, RING, RINGS, SQUARE_NUMBERS

MOST_SIDES: Final = 8
MOST_SPRINGS: Final = 24
LONGEST_NAME: Final = 40

_KEYS: Final = ("name", "sides", "side_lengths", "springs", "players")
_RING_OF: Final = {"home": 0, "outer_altar": 0, "middle_altar": 1}
_GATES: Final = ("gate1", "gate2", "gate3")


def checked_board(value: object) -> dict[str, Any]:
    """The board in its one spelling. A fault's path starts at "board"."""
    path = ("board",)
    data = mapping(value, path, _KEYS)
    require(data, path, _KEYS[1:])
    name = data.get("name", "custom")
    # Either can change its length, but not by this much; and a long text is slow to normalise.
    if isinstance(name, str) and len(name) <= 5 * LONGEST_NAME:
        name = unicodedata.normalize("NFC", name.lower())
    if not (isinstance(name, str) and 0 < len(name) <= LONGEST_NAME and is_visible(name)):
        raise fault("not_a_name", (*path, "name"), name, high=LONGEST_NAME)
    sides = number(data["sides"], (*path, "sides"), 3, MOST_SIDES)
    lengths = _lengths(data["side_lengths"], (*path, "side_lengths"), sides)
    rings = [
        [f"{ring}{index}" for index in range(sides * (length - 1))]
        for ring, length in zip(RINGS, lengths, strict=True)
    ] + [["W"]]
    springs = _springs(data["springs"], (*path, "springs"), rings)
    players = [
        _places(player, (*path, "players", seat), rings)
        for seat, player in enumerate(items(data["players"], (*path, "players"), 3))
    ]
    _check_deposits(players, (*path, "players"))
    return dict(zip(_KEYS, (name, sides, lengths, springs, players), strict=True))


def _lengths(value: object, path: Path, sides: int) -> list[int]:
    lengths = [number(length, path, 2, RING) for length in items(value, path, 3)]
    if not lengths[0] > lengths[1] > lengths[2]:
        raise fault("rings_grow", path)
    if sides * (lengths[0] - 1) > RING:
        raise fault("ring_too_long", path, sides * (lengths[0] - 1), high=RING)
    return lengths


def _square(value: object, path: Path, rings: list[list[str]]) -> str:
    name = value.strip().upper() if isinstance(value, str) else ""
    if not any(name in ring for ring in rings):
        raise fault("not_a_square", path, value)
    return name


def _springs(value: object, path: Path, rings: list[list[str]]) -> dict[str, str]:
    if not isinstance(value, Mapping):
        raise fault("not_a_table", path, value)
    if len(value) > MOST_SPRINGS:
        raise fault("too_many_springs", path, high=MOST_SPRINGS)
    springs: dict[str, str] = {}
    for key, colour in value.items():
        here = (*path, printable(str(key)).upper())
        square = _square(key, here, rings)
        if square in springs:
            raise fault("repeated_key", here)
        if square not in rings[0] + rings[1]:
            raise fault("wrong_ring", here, square, first=rings[0][0], last=rings[1][-1])
        if not isinstance(colour, str) or colour.strip().upper() not in COLOURS:
            raise fault("not_a_colour", here, colour)
        springs[square] = colour.strip().upper()
    for colour in COLOURS:  # 3.5 and 4.1 both need one outside every gate
        if all(springs.get(square) != colour for square in rings[0]):
            raise fault("colour_without_spring", path, colour=colour)
    return {square: springs[square] for square in sorted(springs, key=SQUARE_NUMBERS.__getitem__)}


def _places(value: object, path: Path, rings: list[list[str]]) -> dict[str, Any]:
    keys = (*_RING_OF, *_GATES)
    data = mapping(value, path, keys)
    require(data, path, keys)
    places: dict[str, Any] = {}
    for key, ring in _RING_OF.items():
        places[key] = square = _square(data[key], (*path, key), rings)
        if square not in rings[ring]:
            first, last = rings[ring][0], rings[ring][-1]
            raise fault("wrong_ring", (*path, key), square, first=first, last=last)
    for ring, key in enumerate(_GATES):
        here = (*path, key)
        places[key] = ends = [_square(end, here, rings) for end in items(data[key], here, 2)]
        if ends[0] not in rings[ring] or ends[1] not in rings[ring + 1]:
            foot, head = _span(rings[ring]), _span(rings[ring + 1])
            raise fault("gate_unreachable", here, ends, foot=foot, head=head)
    return places


def _span(ring: list[str]) -> str:
    return ring[0] if len(ring) == 1 else f"{ring[0]}-{ring[-1]}"


def _check_deposits(players: list[dict[str, Any]], path: Path) -> None:
    """`deposit` doesn't say where the orb goes, so no square may take both kinds (4.2, 5.1)."""
    feet = {player[gate][0] for player in players for gate in _GATES}
    for seat, player in enumerate(players):
        for key in ("outer_altar", "middle_altar"):
            if player[key] in feet:
                raise fault("altar_on_gate", (*path, seat, key), player[key])
