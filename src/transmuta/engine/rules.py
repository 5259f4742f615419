"""The rules that one game is played with."""

from collections.abc import Mapping
from typing import Any, Final, final

from mypy_extensions import i64

from transmuta.engine.board import Board, board_from_dict
from transmuta.engine.frozen import freeze
from transmuta.engine.names import CENTRE, CLASSES, RING
from transmuta.engine.options import OPTION_NAMES, OPTIONS, checked_option
from transmuta.engine.routes import FAR
from transmuta.engine.settings import require, table

NO_SPRING: Final = 255


@final
class Rules:
    """A value for every option, as an attribute. Immutable; `load_rules` makes one."""

    def __init__(self, options: Mapping[str, Any]) -> None:
        values = _checked(options)
        board: Board = values["board"]
        springs = [each for each in board.springs if each[0] < RING or values["middle_springs"]]
        squares = [each[0] for each in springs]
        self._values: Final = values
        self._hash: Final = hash(tuple(values.values()))
        self.board: Final = board
        self.middle_springs: Final[bool] = values["middle_springs"]
        self.regrow: Final[i64] = values["regrow"]
        self.first_gate_each: Final[i64] = values["first_gate_each"]
        self.second_gate: Final[i64] = values["second_gate"]
        self.stun: Final[i64] = values["stun"]
        self.stun_top: Final[i64] = values["stun_top"]
        self.comeback: Final[i64] = values["comeback"]
        self.outclass: Final[bool] = values["outclass"]
        self.level_edge: Final[i64] = values["level_edge"]
        self.protector_self: Final[bool] = values["protector_self"]
        self.elite_reach: Final[int | str] = values["elite_reach"]
        self.upgrade_price: Final[i64] = values["upgrade_price"]
        self.transmutations: Final[i64] = values["transmutations"]
        self.collector_capacity: Final[i64] = values["collector_capacity"]
        self.warrior_reach: Final[i64] = values["warrior_reach"]
        self.protector_range: Final[i64] = values["protector_range"]
        self.protector_bonus: Final[i64] = values["protector_bonus"]
        self.sacrifice_wait: Final[i64] = values["sacrifice_wait"]
        self.sacrifice_rest: Final[i64] = values["sacrifice_rest"]
        self.queen_every: Final[i64] = values["queen_every"]
        self.angel_range: Final[i64] = values["angel_range"]
        self.angel_power: Final[i64] = values["angel_power"]
        self.angel_self: Final[bool] = values["angel_self"]
        self.banned: Final[tuple[str, ...]] = values["banned"]

        # The same, in the forms that the engine looks up.
        reach = values["elite_reach"]
        self.elite_steps: Final[i64] = FAR if reach == "anywhere" else reach
        self.allowed: Final = bytes([name not in values["banned"] for name in CLASSES])
        self.spring_squares: Final = bytes(squares)
        self.spring_colours: Final = bytes([each[1] for each in springs])
        self.spring_at: Final = bytes(
            [squares.index(at) if at in squares else NO_SPRING for at in range(CENTRE + 1)]
        )

    def replace(self, **options: Any) -> "Rules":
        """These rules with some options changed. A board is given as a `Board` or its data."""
        return Rules({**self._values, **table(options, (), OPTION_NAMES)})

    def to_dict(self) -> dict[str, Any]:
        """Every option, with the board in full, ready for JSON."""
        return {**self._values, "board": self.board.to_dict(), "banned": list(self.banned)}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rules) and other._values == self._values

    def __hash__(self) -> int:
        return self._hash

    def __repr__(self) -> str:
        return "Rules(" + ", ".join([f"{k}={v!r}" for k, v in self._values.items()]) + ")"

    def __reduce__(self) -> tuple[object, ...]:
        return Rules, (self._values,)


freeze(Rules)


def _checked(options: Mapping[str, Any]) -> dict[str, Any]:
    given = table(options, (), OPTION_NAMES)
    require(given, (), OPTION_NAMES)
    board = given["board"]
    values: dict[str, Any] = {
        "board": board if isinstance(board, Board) else board_from_dict(board)
    }
    for option in OPTIONS[1:]:
        values[option.name] = checked_option(option, given[option.name])
    return values
