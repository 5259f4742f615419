"""Actions. Each is built once, so equal actions are the same object."""

from typing import Final, final

from mypy_extensions import i64

from transmuta.engine import bags
from transmuta.engine.classes import CLASSES
from transmuta.engine.frozen import freeze
from transmuta.engine.names import COLOURS, NONE, PIECES, SQUARES

VERBS: Final = (
    "roll",
    "move",
    "take",
    "deposit",
    "transmute",
    "challenge",
    "aura",
    "steal",
    "harvest",
    "recruit",
    "end",
    "resign",
)
ROLL: Final = 0  # aim and value: the dice
MOVE: Final = 1  # aim: a square
TAKE: Final = 2  # aim: a colour
DEPOSIT: Final = 3  # aim: a colour
TRANSMUTE: Final = 4  # aim: a class; value: the bag paid
CHALLENGE: Final = 5  # aim: a piece
AURA: Final = 6  # aim: a piece, or NONE to pass; value: the points
STEAL: Final = 7  # aim: a colour
HARVEST: Final = 8  # aim: a colour
RECRUIT: Final = 9  # aim: a class
END: Final = 10
RESIGN: Final = 11  # aim: a seat


@final
class Action:
    """One step of a game. `str(action)` is its notation, and `verb` the first word of that.

    The properties give its other parts, or None. `kind`, `actor`, `aim` and `value` are the
    engine's own numbers.
    """

    def __init__(self, kind: i64, piece: i64, target: i64, value: i64) -> None:
        self.kind: Final = kind
        self.actor: Final = piece
        self.aim: Final = target
        self.value: Final = value
        self.verb: Final = VERBS[kind]
        self.text: Final = _notation(kind, piece, target, value)

    @property
    def piece(self) -> str | None:
        return None if self.actor == NONE else PIECES[self.actor]

    @property
    def square(self) -> str | None:
        return SQUARES[self.aim] if self.kind == MOVE else None

    @property
    def colour(self) -> str | None:
        return COLOURS[self.aim] if self.kind in (TAKE, DEPOSIT, STEAL, HARVEST) else None

    @property
    def target(self) -> str | None:
        """The piece that is challenged, or given an aura."""
        return PIECES[self.aim] if self.kind in (CHALLENGE, AURA) and self.aim != NONE else None

    @property
    def piece_class(self) -> str | None:
        return CLASSES[self.aim] if self.kind in (TRANSMUTE, RECRUIT) else None

    @property
    def payment(self) -> str | None:
        return bags.letters(self.value) if self.kind == TRANSMUTE else None

    @property
    def points(self) -> int | None:
        """An aura's; 0 for a pass."""
        return self.value if self.kind == AURA else None

    @property
    def dice(self) -> tuple[int, int] | None:
        return (self.aim, self.value) if self.kind == ROLL else None

    @property
    def player(self) -> int | None:
        """Who resigns."""
        return self.aim + 1 if self.kind == RESIGN else None

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<Action {self.text}>"

    def __reduce__(self) -> tuple[object, ...]:
        return build, (self.kind, self.actor, self.aim, self.value)


freeze(Action)


def _notation(kind: i64, piece: i64, target: i64, value: i64) -> str:
    words = [VERBS[kind]]
    if piece != NONE:
        words.append(PIECES[piece])
    if kind == ROLL:
        words += [str(target), str(value)]
    elif kind == MOVE:
        words.append(SQUARES[target])
    elif kind in (TAKE, DEPOSIT, STEAL, HARVEST):
        words.append(COLOURS[target])
    elif kind == TRANSMUTE:
        words += [CLASSES[target], bags.letters(value)]
    elif kind == CHALLENGE:
        words.append(PIECES[target])
    elif kind == AURA:
        words += ["pass"] if target == NONE else [PIECES[target], f"{value:+d}"]
    elif kind == RECRUIT:
        words.append(CLASSES[target])
    elif kind == RESIGN:
        words.append(str(target + 1))
    return " ".join(words)


_BUILT: Final[dict[int, Action]] = {}
_BUILT_BY_VALUE: Final[dict[int, dict[int, Action]]] = {}


def build(kind: i64, piece: i64, target: i64, value: i64) -> Action:
    """The one action with these parts."""
    key: int = (kind * 16 + piece + 1) * 256 + target + 1
    built = _BUILT if value == 0 else _BUILT_BY_VALUE.get(value)
    if built is None:
        built = _BUILT_BY_VALUE.setdefault(value, {})
    action = built.get(key)
    if action is None:
        action = built.setdefault(key, Action(kind, piece, target, value))
    return action


def _every(kind: i64, targets: int) -> list[Action]:
    return [build(kind, piece, target, 0) for piece in range(9) for target in range(targets)]


ROLLS: Final = [build(ROLL, NONE, a, b) for a in range(1, 7) for b in range(1, 7)]
END_TURN: Final = build(END, NONE, NONE, 0)
_TAKES: Final = _every(TAKE, 3)
_DEPOSITS: Final = _every(DEPOSIT, 3)
_HARVESTS: Final = _every(HARVEST, 3)
_CHALLENGES: Final = _every(CHALLENGE, 9)


def move(piece: i64, square: i64) -> Action:
    return build(MOVE, piece, square, 0)


def take(piece: i64, colour: i64) -> Action:
    return _TAKES[piece * 3 + colour]


def deposit(piece: i64, colour: i64) -> Action:
    return _DEPOSITS[piece * 3 + colour]


def deposits(piece: i64, bag: i64) -> list[Action]:
    found: list[Action] = []
    for colour in range(i64(3)):
        for _ in range(bags.count(bag, colour)):
            found.append(deposit(piece, colour))
    return found


def harvest(piece: i64, colour: i64) -> Action:
    return _HARVESTS[piece * 3 + colour]


def challenge(piece: i64, rival: i64) -> Action:
    return _CHALLENGES[piece * 9 + rival]


def transmute(piece: i64, kind: i64, payment: i64) -> Action:
    return build(TRANSMUTE, piece, kind, payment)


def aura(piece: i64, duellist: i64, points: i64) -> Action:
    return build(AURA, piece, duellist, points)


def no_aura(piece: i64) -> Action:
    return build(AURA, piece, NONE, 0)


def steal(colour: i64) -> Action:
    return build(STEAL, NONE, colour, 0)


def recruit(kind: i64) -> Action:
    return build(RECRUIT, NONE, kind, 0)


def roll_number(one: i64, other: i64) -> i64:
    """The position of a roll in ROLLS."""
    return one * 6 + other - 7


def roll_of(total: i64) -> Action:
    """One of the rolls that add up to `total`."""
    return ROLLS[roll_number(total // 2, total - total // 2)]


def dice_of(number: i64) -> list[int] | None:
    return None if number == NONE else [ROLLS[number].aim, ROLLS[number].value]
