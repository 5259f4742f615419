"""The rules that one game is played with."""

from collections.abc import Mapping
from typing import Any, Final, final

from transmuta.engine.board import Board, board_from_dict, springs_in_play
from transmuta.engine.checks import mapping, require
from transmuta.engine.classes import CLASSES, DEFINITIONS
from transmuta.engine.labels import LABELS, checked_labels
from transmuta.engine.names import CENTRE, COLOURS, SQUARE_NUMBERS
from transmuta.engine.options import OPTION_NAMES, Options, Reader
from transmuta.engine.routes import FAR

NO_SPRING: Final = 255
KEYS: Final = (*OPTION_NAMES, *LABELS)


@final
class Rules(Options):
    """A value for every option, as an attribute. Immutable; `load_rules` makes one."""

    def __init__(self, options: Mapping[str, Any]) -> None:
        given = mapping(options, (), KEYS)
        require(given, (), ("board",))
        data = given["board"]
        board = data if isinstance(data, Board) else board_from_dict(data)
        reader = Reader(given)
        super().__init__(reader)
        values = {"board": board, **reader.values}
        labels = checked_labels(given)
        self._values: Final = {**labels, **values}
        self.name: Final[str] = labels.get("name", "")
        self._hash: Final = hash(tuple(values.values()))
        self.board: Final = board

        # The same, in the forms that the engine looks up: by class, by spring and by square.
        abilities = [each.ability for each in DEFINITIONS]
        self.allowed: Final = bytes([name not in reader.values["banned"] for name in CLASSES])
        self.capacities: Final = _numbers(values, [each.capacity for each in abilities], 1)
        self.reaches: Final = _numbers(values, [each.reach for each in abilities], 1)
        self.challenge_edges: Final = _numbers(values, [e.challenge_edge for e in abilities], 0)
        self.aura_powers: Final = _numbers(values, [each.aura_power for each in abilities], 0)
        self.aura_ranges: Final = _numbers(values, [each.aura_range for each in abilities], 0)
        self.aura_selves: Final = _numbers(values, [each.aura_self for each in abilities], 0)
        self.produce_every: Final = _numbers(values, [e.produces_every for e in abilities], 0)
        springs = springs_in_play(board.springs, values["middle_springs"])
        squares = [SQUARE_NUMBERS[name] for name in springs]
        self.spring_squares: Final = bytes(squares)
        self.spring_colours: Final = bytes([COLOURS.index(each) for each in springs.values()])
        self.spring_at: Final = bytes(
            [squares.index(at) if at in squares else NO_SPRING for at in range(CENTRE + 1)]
        )

    def replace(self, **options: Any) -> "Rules":
        """These rules with some options changed. A board is given as a `Board` or its data."""
        return Rules({**self._values, **mapping(options, (), KEYS)})

    def to_dict(self) -> dict[str, Any]:
        """Every option, with the board in full, ready for JSON."""
        data = {**self._values, "board": self.board.to_dict(), "banned": list(self.banned)}
        if "class_names" in data:
            data["class_names"] = {kind: dict(names) for kind, names in data["class_names"].items()}
        return data

    def class_names_in(self, lang: str) -> dict[str, str]:
        """The classes that have a name of their own in this language."""
        renamed: dict[str, dict[str, str]] = self._values.get("class_names", {})
        return {kind: names[lang] for kind, names in renamed.items() if lang in names}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rules) and other._values == self._values

    def __hash__(self) -> int:
        return self._hash

    def __repr__(self) -> str:
        return "Rules(" + ", ".join([f"{k}={v!r}" for k, v in self._values.items()]) + ")"

    def __reduce__(self) -> tuple[object, ...]:
        return Rules, (self._values,)


def _numbers(values: Mapping[str, Any], options: list[str], otherwise: int) -> bytes:
    numbers = [values[option] if option else otherwise for option in options]
    return bytes([FAR if number == "anywhere" else number for number in numbers])
