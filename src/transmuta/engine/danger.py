"""The fewest steps with which a piece could challenge in its owner's next turn.

A walk may be shortened by a gate that is paid on the way, and a class that is bought may reach
farther or be allowed the duel (6.2). The search tries every errand that could lead to either, by
any of the player's pieces, cheapest first. Orbs leave the store only when they complete a price,
since the store is at hand everywhere.
"""

from typing import Final, final

from mypy_extensions import i64

from transmuta.engine import actions, bags, duels, gates, orbs, play, producers, turns
from transmuta.engine.actions import Action
from transmuta.engine.classes import BOUGHT, PRICES, is_top, upgrade_of
from transmuta.engine.names import MOST_STEPS, NONE
from transmuta.engine.position_text import position_of
from transmuta.engine.routes import FAR
from transmuta.engine.rules import Rules
from transmuta.engine.state import OVER, ROLLING, Piece, State
from transmuta.engine.transmutation import can_become, upgrade_payments

# Games stay far below this, but a position that is written by hand may heap up orbs without end.
MOST_POSITIONS: Final = 10_000


def steps_to_challenge(state: State, challenger: Piece, defender: Piece) -> i64:
    """More than MOST_STEPS if no roll is enough."""
    start = _rolled(state, challenger, MOST_STEPS)
    if start is None or not start.pieces[defender.number].active():
        return FAR
    square = start.pieces[defender.number].square
    return _Search(start, challenger.number, [square], defender.number).run()[0]


def squares_in_reach(state: State, challenger: Piece, roll: i64) -> list[int]:
    """Those that this roll could bring within its reach, whoever may stand on them."""
    start = _rolled(state, challenger, roll)
    if start is None:
        return []
    squares = state.rules.board.squares()
    steps = _Search(start, challenger.number, squares, NONE).run()
    return [square for index, square in enumerate(squares) if steps[index] <= roll]


def _rolled(state: State, piece: Piece, roll: i64) -> State | None:
    """Its owner's next turn, just rolled; None if the piece won't be able to act in it."""
    if state.phase == OVER or state.seats[piece.seat].out:
        return None
    start = turns.next_turn_of(state, piece.seat)
    if start.phase != ROLLING or not start.pieces[piece.number].active():
        return None
    play.apply(start, actions.roll_of(roll))
    return start


@final
class _Search:
    """For the steps to each of some squares. With a `defender`, the only one is that piece's."""

    def __init__(self, start: State, challenger: i64, squares: list[int], defender: i64) -> None:
        self.challenger: Final = challenger
        self.defender: Final = defender
        self.squares: Final = squares
        self.roll: Final = start.steps
        self.least: Final[list[int]] = [start.steps + 1] * len(squares)
        self.queues: Final[list[list[State]]] = [[] for _ in range(start.steps)] + [[start]]
        self.most_left: Final[dict[str, int]] = {}
        opened = start.copy()
        opened.seats[start.current].gates = 2
        gates.update_routes(opened)
        self.best_routes: Final = opened.seats[start.current].routes

    def run(self) -> list[int]:
        for left in range(self.roll, -1, -1):
            queue = self.queues[left]
            while queue:
                state = queue.pop()
                self._note(state)
                if self._may_improve(state):
                    self._run_errands(state)
        return self.least

    def _note(self, state: State) -> None:
        piece = state.pieces[self.challenger]
        for index, square in enumerate(self.squares):
            walk = max(0, state.distance(piece, square) - duels.reach(state.rules, piece))
            if self.defender != NONE:
                walk = _walk_to_challenge(state, piece, state.pieces[self.defender], walk)
            self.least[index] = min(self.least[index], self.roll - state.steps + walk)

    def _may_improve(self, state: State) -> bool:
        """Whether it could, with every gate and class for nothing."""
        piece, rules = state.pieces[self.challenger], state.rules
        reach = duels.reach(rules, piece)
        for kind in _open_classes(rules, piece):
            reach = max(reach, _reach_through(rules, kind))
        distances = self.best_routes.row(piece.square)
        for index, square in enumerate(self.squares):
            walk = max(0, distances[square] - reach)
            # Of a threat, only whether the roll is enough is asked.
            wanted = self.defender != NONE or self.least[index] > self.roll
            if wanted and self.roll - state.steps + walk < self.least[index]:
                return True
        return False

    def _run_errands(self, state: State) -> None:
        seat, rules = state.seats[state.current], state.rules
        for piece in state.pieces[seat.first : seat.stop]:
            if not piece.active():
                continue
            harvests: list[Action] = []
            producers.add_harvests(state, piece, harvests)
            for harvest in harvests:
                self._try(state, piece, piece.square, [harvest])
            for spring, held in enumerate(state.springs):
                if held > 0 and orbs.has_room(rules, piece):
                    take = actions.take(piece.number, rules.spring_colours[spring])
                    self._try(state, piece, rules.spring_squares[spring], [take])
            if seat.gates < 2 and state.distance(piece, gates.next_foot(seat)) <= state.steps:
                self._pay(state, piece)
            for altar in rules.board.altars:
                if state.distance(piece, altar) <= state.steps:
                    self._visit(state, piece, altar)

    def _pay(self, state: State, piece: Piece) -> None:
        seat, rules = state.seats[state.current], state.rules
        foot, owed, accepted = gates.next_foot(seat), gates.owed(rules, seat), i64(0)
        for colour in range(i64(3)):
            wanted = gates.owed_in(rules, seat, colour)
            accepted += min(wanted, bags.count(piece.orbs + seat.store, colour)) * bags.one(colour)
            if wanted > 0 and bags.count(piece.orbs, colour) > 0:
                self._try(state, piece, foot, [actions.deposit(piece.number, colour)])
        for payment in bags.selections(accepted, owed):
            self._try(state, piece, foot, actions.deposits(piece.number, payment))

    def _visit(self, state: State, piece: Piece, altar: i64) -> None:
        seat, rules = state.seats[state.current], state.rules
        for colour in range(i64(3)):
            if bags.count(piece.orbs, colour) > 0:
                self._try(state, piece, altar, [actions.deposit(piece.number, colour)])
        held = seat.offering + seat.store
        for kind in BOUGHT:
            if not can_become(rules, piece, kind) or not self._gains(rules, piece, kind):
                continue
            for price in upgrade_payments(rules, held) if is_top(kind) else PRICES[kind]:
                if bags.covers(held, price):
                    deeds = actions.deposits(piece.number, bags.lacking(seat.offering, price))
                    deeds.append(actions.transmute(piece.number, kind, price))
                    self._try(state, piece, altar, deeds)

    def _gains(self, rules: Rules, piece: Piece, kind: i64) -> bool:
        """Whether it would carry more, reach farther, or have no level 3 to fear."""
        strikes = piece.number == self.challenger
        return (
            rules.capacities[kind] > rules.capacities[piece.kind]
            or (strikes and _reach_through(rules, kind) > rules.reaches[piece.kind])
            or (piece.level() == 1 and (strikes or rules.outclass_on_meeting))
        )

    def _try(self, state: State, piece: Piece, square: i64, deeds: list[Action]) -> None:
        if state.distance(piece, square) > state.steps or len(self.most_left) >= MOST_POSITIONS:
            return
        after = _walked(state, piece, square)
        if after is None:
            return
        for deed in deeds:
            play.apply(after, deed)
        seat = after.seats[after.current]
        if seat.gates == 1:  # gate 2 only counts its orbs
            seat.paid = bags.of(bags.size(seat.paid), 0, 0)
        left, after.steps = after.steps, 0
        position = position_of(after)
        after.steps = left
        if self.most_left.get(position, NONE) < left:
            self.most_left[position] = left
            self.queues[left].append(after)


def _open_classes(rules: Rules, piece: Piece) -> list[int]:
    empty = piece.copy()
    empty.orbs = 0
    return [kind for kind in BOUGHT if can_become(rules, empty, kind)]


def _reach_through(rules: Rules, kind: i64) -> i64:
    """That of a class or of its level 3, whichever is the farther."""
    top = upgrade_of(kind)
    return max(rules.reaches[kind], 0 if top == NONE else rules.reaches[top])


def _walked(state: State, piece: Piece, square: i64) -> State | None:
    """A copy with the piece there; None if a meeting would stop it or the turn (6.14)."""
    after = state.copy()
    if square != piece.square:
        play.apply(after, actions.move(piece.number, square))
    return after if turns.goes_on(after, state) and after.pieces[piece.number].active() else None


def _walk_to_challenge(state: State, piece: Piece, rival: Piece, shortest: i64) -> i64:
    """The `shortest` walk into reach, unless the levels forbid the duel or a meeting ends it."""
    if not rival.active() or duels.outclasses(state.rules, rival, piece):
        return FAR
    if shortest == 0 or not state.rules.outclass_on_meeting:
        return shortest
    routes = state.seats[piece.seat].routes
    least: i64 = FAR
    for move in routes.moves(piece.number, piece.square, state.steps):
        if routes.distance(move.aim, rival.square) <= duels.reach(state.rules, piece):
            after = _walked(state, piece, move.aim)
            if after is not None and after.pieces[rival.number].active():
                least = min(least, state.distance(piece, move.aim))
    return least
