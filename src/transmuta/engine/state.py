"""Everything that can differ between two moments of a game."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from transmuta.engine.board import Places
from transmuta.engine.classes import BEARER, level_of, parent_of
from transmuta.engine.events import Event
from transmuta.engine.names import NONE, PIECES, PIECES_EACH
from transmuta.engine.routes import Routes
from transmuta.engine.rules import Rules

# What the game waits for.
PHASES: Final = ("roll", "act", "duel_roll", "aura", "steal", "recruit", "over")
ROLLING: Final = 0
ACTING: Final = 1
DUEL_ROLLING: Final = 2
GIVING_AURA: Final = 3
STEALING: Final = 4
RECRUITING: Final = 5
OVER: Final = 6
# A stage of the turn, and never a phase: step 2 of 2.3.
REMATCHES: Final = 7


@final
@mypyc_attr(acyclic=True)
class Piece:
    def __init__(self, number: i64, seat: i64, square: i64, transmutations: i64) -> None:
        self.number: Final = number
        self.seat: Final = seat
        self.square = square  # NONE when off the board
        self.transmutations = transmutations  # those left
        self.kind: i64 = BEARER
        self.orbs: i64 = 0
        self.down: i64 = 0  # its owner's turn starts until it stands up
        self.tied_to: i64 = NONE
        self.count: i64 = 0  # turn starts toward a harvest, a payout or a comeback
        self.owes_rematch = False
        self.weakened = False
        self.challenged = False

    def copy(self) -> "Piece":
        twin = Piece(self.number, self.seat, self.square, self.transmutations)
        twin.kind = self.kind
        twin.orbs = self.orbs
        twin.down = self.down
        twin.tied_to = self.tied_to
        twin.count = self.count
        twin.owes_rematch = self.owes_rematch
        twin.weakened = self.weakened
        twin.challenged = self.challenged
        return twin

    def same(self, other: "Piece") -> bool:
        return (
            self.square == other.square
            and self.transmutations == other.transmutations
            and self.kind == other.kind
            and self.orbs == other.orbs
            and self.down == other.down
            and self.tied_to == other.tied_to
            and self.count == other.count
            and self.owes_rematch == other.owes_rematch
            and self.weakened == other.weakened
            and self.challenged == other.challenged
        )

    def name(self) -> str:
        return PIECES[self.number]

    def active(self) -> bool:  # 2.2
        return self.square != NONE and self.down == 0 and self.tied_to == NONE

    def acts_as(self) -> i64:  # 6.10
        return parent_of(self.kind) if self.weakened else self.kind

    def level(self) -> i64:
        return level_of(self.acts_as())


@final
@mypyc_attr(acyclic=True)
class Seat:
    """A player. Its pieces are those numbered from `first` up to, not including, `stop`."""

    def __init__(self, number: i64, places: Places, routes: Routes) -> None:
        self.number: Final = number
        self.places: Final = places
        self.routes = routes
        self.first: Final = number * PIECES_EACH
        self.stop: i64 = number * PIECES_EACH + 2
        self.gates: i64 = 0  # how many of gates 1 and 2 it has paid
        self.paid: i64 = 0  # the bag paid into its first closed gate
        self.offering: i64 = 0
        self.store: i64 = 0
        # Its lethal turns since it paid a gate, transmuted or challenged. No rule reads this, and
        # a position doesn't hold it: it tells a bot that its rival is only waiting.
        self.idle: i64 = 0
        self.out = False
        self.recruiting = False

    def copy(self) -> "Seat":
        twin = Seat(self.number, self.places, self.routes)
        twin.stop = self.stop
        twin.gates = self.gates
        twin.paid = self.paid
        twin.offering = self.offering
        twin.store = self.store
        twin.idle = self.idle
        twin.out = self.out
        twin.recruiting = self.recruiting
        return twin


@final
@mypyc_attr(acyclic=True)
class Duel:
    """A duel under way. `first` and `second` are its pieces, in the order that they roll."""

    def __init__(self, challenger: i64, first: i64, second: i64, rematch: bool) -> None:
        self.challenger: Final = challenger
        self.first: Final = first
        self.second: Final = second
        self.rematch: Final = rematch
        self.first_roll: i64 = NONE  # a position in ROLLS
        self.second_roll: i64 = NONE
        self.margin: i64 = 0  # the first piece's total so far, less the second's
        self.asked: i64 = 0  # how many places in the order of auras are behind (6.5)
        self.giver: i64 = NONE
        self.auras: tuple[tuple[int, int, int], ...] = ()  # giver, duellist, points

    def copy(self) -> "Duel":
        twin = Duel(self.challenger, self.first, self.second, self.rematch)
        twin.first_roll = self.first_roll
        twin.second_roll = self.second_roll
        twin.margin = self.margin
        twin.asked = self.asked
        twin.giver = self.giver
        twin.auras = self.auras
        return twin

    def defender(self) -> i64:
        return self.second if self.challenger == self.first else self.first

    def leader(self) -> i64:
        return self.first if self.margin > 0 else self.second

    def trailer(self) -> i64:
        return self.second if self.margin > 0 else self.first


@final
@mypyc_attr(acyclic=True)
class State:
    def __init__(
        self,
        rules: Rules,
        seats: list[Seat],
        pieces: list[Piece],
        springs: list[int],
        refills: list[int],
    ) -> None:
        self.rules: Final = rules
        self.players: Final[i64] = len(seats)
        self.seats: Final = seats
        self.pieces: Final = pieces  # three for each seat, by number
        self.springs: Final = springs  # the orbs on each of the rules' springs
        self.refills: Final = refills  # the turn at whose end each refills, or NONE
        self.turn: i64 = 0  # counts the skipped turns too
        self.current: i64 = 0  # the seat whose turn it is
        self.to_act: i64 = 0
        self.phase: i64 = ROLLING
        self.stage: i64 = ROLLING  # where the turn goes on after a duel or a recruit
        self.next_rematch: i64 = 0
        self.roll: i64 = NONE  # a position in ROLLS
        self.steps: i64 = 0
        self.remaining: i64 = len(seats)
        self.winner: i64 = NONE
        self.moved = False
        self.lethal = False
        self.duel: Duel | None = None
        self.events: list[Event] | None = None  # only while someone listens

    def copy(self) -> "State":
        twin = State(
            self.rules,
            [seat.copy() for seat in self.seats],
            [piece.copy() for piece in self.pieces],
            self.springs.copy(),
            self.refills.copy(),
        )
        twin.turn = self.turn
        twin.current = self.current
        twin.to_act = self.to_act
        twin.phase = self.phase
        twin.stage = self.stage
        twin.next_rematch = self.next_rematch
        twin.roll = self.roll
        twin.steps = self.steps
        twin.remaining = self.remaining
        twin.winner = self.winner
        twin.moved = self.moved
        twin.lethal = self.lethal
        if self.duel is not None:
            twin.duel = self.duel.copy()
        return twin

    def round(self) -> i64:
        return self.turn // self.players + 1

    def needs_roll(self) -> bool:
        return self.phase == ROLLING or self.phase == DUEL_ROLLING

    def distance(self, piece: Piece, square: i64) -> i64:  # 1.5
        return self.seats[piece.seat].routes.distance(piece.square, square)

    def has_active_piece(self, seat: Seat) -> bool:
        for number in range(seat.first, seat.stop):
            if self.pieces[number].active():
                return True
        return False

    def fight(self) -> Duel:
        """The duel, in the phases that always have one."""
        assert self.duel is not None
        return self.duel


def new_state(rules: Rules, players: int) -> State:
    """The start of a game (2.1, 3.1)."""
    board = rules.board
    seats = [Seat(number, board.places[number], board.routes(0)) for number in range(players)]
    pieces = []
    for seat in seats:
        for number in range(seat.first, seat.first + PIECES_EACH):
            square = seat.places.home if number < seat.stop else NONE
            pieces.append(Piece(number, seat.number, square, rules.transmutations))
    springs = len(rules.spring_squares)
    return State(rules, seats, pieces, [1] * springs, [NONE] * springs)
