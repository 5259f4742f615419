"""`easy` and `medium`: do what is useful where the pieces stand, then walk the best errand.

Its seed picks the classes that it aims at. Only a style that wastes turns remembers anything.
"""

from typing import Final, final

from mypy_extensions import i64

from transmuta.bots.planning import errands, tactics
from transmuta.bots.planning.errands import Errand
from transmuta.bots.planning.needs import Needs, commonest
from transmuta.bots.planning.styles import EARLY, NEVER, STYLES, WASTED_TURNS
from transmuta.bots.planning.trips import orbs_to_lethal, price_so_far
from transmuta.bots.player import Player
from transmuta.engine import actions, bags, duels, gates, meetings, orbs, play, producers, turns
from transmuta.engine.actions import END_TURN, MOVE, Action
from transmuta.engine.classes import (
    BEARER,
    COLLECTOR,
    PROTECTOR,
    SACRIFICE,
    WARRIOR,
    is_top,
    level_of,
    upgrade_of,
)
from transmuta.engine.names import CENTRE, NONE
from transmuta.engine.rules import Rules
from transmuta.engine.state import ACTING, GIVING_AURA, STEALING, Piece, Seat, State
from transmuta.engine.transmutation import can_become

# Drawn from with equal chances. Only piece b may be a Sacrifice, so that a stays on its feet.
_FIGHTERS: Final = [
    PROTECTOR,
    PROTECTOR,
    PROTECTOR,
    WARRIOR,
    WARRIOR,
    WARRIOR,
    COLLECTOR,
    COLLECTOR,
]
_FALLBACKS: Final = [PROTECTOR, WARRIOR, COLLECTOR, SACRIFICE]


@final
class Planner(Player):
    def __init__(self, seed: object = None, style: str = "medium") -> None:
        super().__init__(seed)
        self.style: Final = STYLES[style]
        self.fighters = [_FIGHTERS[self.chance.below(len(_FIGHTERS))] for _ in range(3)]
        self.openings = self.fighters.copy()
        if self.chance.below(4) == 0:
            self.openings[1] = SACRIFICE
        self.wasting_since: i64 = 1 if self.style.wastes == EARLY else NONE  # a round
        opening = self.style.opening
        if opening != NONE:
            self.openings = [opening, opening, opening]
            if opening != SACRIFICE:
                self.fighters = self.openings

    def __reduce__(self) -> tuple[object, ...]:
        drawn = {"chance": self.chance, "fighters": self.fighters, "openings": self.openings}
        return Planner, (0, self.style.name), {**drawn, "wasting_since": self.wasting_since}

    def decide(self, state: State) -> Action:
        seat = state.seats[state.to_act]
        if state.phase == ACTING:
            return END_TURN if state.roll == NONE else self._act(state, seat)
        if state.phase == GIVING_AURA:
            return tactics.best_aura(state)
        if state.phase == STEALING:
            return _most_wanted(self.needs(state, seat), duels.legal_steals(state))
        return actions.recruit(_allowed(state.rules, self.fighters[2]))

    def needs(self, state: State, seat: Seat) -> Needs:
        aims: list[int] = []
        for number in range(seat.first, seat.stop):
            aims.append(self._aim(state, state.pieces[number], number - seat.first))
        gates_pay = not state.lethal or state.rules.gate_edge > 0
        return Needs(state, seat, aims, gates_pay or tactics.is_shut_out(state, seat))

    def _aim(self, state: State, piece: Piece, letter: i64) -> i64:
        """The class that the piece is to become next, or NONE."""
        rules, style = state.rules, self.style
        if piece.square == NONE or is_top(piece.kind):
            return NONE
        if style.beginner and letter > 0:
            return NONE
        kind: i64 = upgrade_of(piece.kind)
        if piece.kind == BEARER:
            late = _is_late(state)
            kind = _allowed(rules, self.fighters[letter] if late else self.openings[letter])
        elif piece.kind == SACRIFICE:
            if not _is_late(state):
                return NONE
            kind = _allowed(rules, self.fighters[letter])
        if kind == NONE or level_of(kind) > style.top_level:
            return NONE
        return kind if can_become(rules, piece, kind) else NONE

    def _act(self, state: State, seat: Seat) -> Action:
        if state.remaining == 1:
            return walk_to_centre(state, seat)
        if self.style.wastes != NEVER and self._is_wasting(state, seat):
            return self._wander(state)
        needs = self.needs(state, seat)
        for number in range(seat.first, seat.stop):
            piece = state.pieces[number]
            if piece.active():
                action = chore(needs, piece)
                if action is not None:
                    return action
        resting = self.style.beginner and state.moved and not state.lethal
        walk = None if state.steps == 0 or resting else self._walk(needs)
        for number in range(seat.first, seat.stop):
            action = self._challenge(state, state.pieces[number], walk)
            if action is not None:
                return action
        if walk is not None:
            return walk
        return END_TURN if turns.can_end(state) else idle_step(state, seat)

    def _is_wasting(self, state: State, seat: Seat) -> bool:
        if self.wasting_since == NONE and not state.moved and _is_midway(state, seat):
            self.wasting_since = state.round()
        return self.wasting_since != NONE and state.round() < self.wasting_since + WASTED_TURNS

    def _wander(self, state: State) -> Action:
        """One move to anywhere, and nothing else."""
        if turns.can_end(state):
            return END_TURN
        return self.chance.pick([each for each in play.legal_actions(state) if each.kind == MOVE])

    def _walk(self, needs: Needs) -> Action | None:
        state, seat = needs.state, needs.seat
        rate = 0.0
        move: Action | None = None
        escorts = state.lethal and not needs.pays_gates and not self.style.beginner
        for number in range(seat.first, seat.stop):
            piece = state.pieces[number]
            if not piece.active():
                continue
            errand = Errand()
            errands.offer_deliveries(errand, needs, piece)
            errands.offer_springs(errand, needs, piece)
            errands.offer_duels(errand, state, self.style, piece)
            errands.offer_meetings(errand, state, piece)
            if escorts and tactics.gives_auras(state, piece):
                errands.offer_escort(errand, state, piece)
            # A piece whose best errand is where it stands waits, and leaves the steps to others.
            if errand.rate > rate and errand.square != piece.square:
                square = meetings.last_safe(state, piece, errand.square)
                wary = state.lethal and not self.style.beginner
                if square != piece.square and not (
                    wary and tactics.nears_ambush(state, piece, square)
                ):
                    rate = errand.rate
                    move = actions.move(number, square)
        return move

    def _challenge(self, state: State, piece: Piece, walk: Action | None) -> Action | None:
        """Its best challenge, unless the walk that is about to be made would improve it."""
        if piece.challenged or not piece.active():
            return None
        found: list[Action] = []
        duels.add_challenges(state, state.seats[piece.seat], piece, found)
        if not found:
            return None
        best: Action | None = None
        most = self.style.caution
        for rival in tactics.rivals_of(state, piece):
            action = actions.challenge(piece.number, rival.number)
            if action in found:
                gain = tactics.duel_gain(state, piece, piece.square, rival, self.style)
                if gain > most:
                    most, best = gain, action
        if best is not None and walk is not None and walk.actor == piece.number:
            rival = state.pieces[best.aim]
            near = state.seats[piece.seat].routes.distance(walk.aim, rival.square) <= 1
            if near and tactics.duel_gain(state, piece, walk.aim, rival, self.style) > most:
                return None
        return best


def _allowed(rules: Rules, kind: i64) -> i64:
    if rules.allowed[kind]:
        return kind
    return next(other for other in _FALLBACKS if rules.allowed[other])


def _is_late(state: State) -> bool:
    """Whether the final phase is near enough for fighters to matter more than orbs."""
    for seat in state.seats:
        if seat.gates > 0:
            return True
    return False


def _is_midway(state: State, seat: Seat) -> bool:
    """Whether it has delivered half the orbs that two level 3 pieces and two gates take."""
    rules = state.rules
    gates_price = 3 * rules.first_gate_each + rules.second_gate
    delivered = gates_price - orbs_to_lethal(state, seat) + bags.size(seat.offering)
    for number in range(seat.first, seat.stop):
        delivered += price_so_far(rules, state.pieces[number].kind)
    return 2 * delivered >= gates_price + 2 * (2 + rules.upgrade_price)


def _most_wanted(needs: Needs, choices: list[Action]) -> Action:
    best = choices[0]
    for action in choices:
        if needs.worth(action.aim) > needs.worth(best.aim):
            best = action
    return best


def chore(needs: Needs, piece: Piece) -> Action | None:
    """Something useful for an active piece to do where it stands, other than a duel."""
    state, seat = needs.state, needs.seat
    if state.rules.board.is_altar[piece.square]:
        action = _at_altar(needs, piece)
        if action is not None:
            return action
    elif piece.square == gates.next_foot(seat):
        paid = needs.split(piece.orbs)[1] or needs.split(piece.orbs + seat.store)[1]
        if paid:
            return actions.deposit(piece.number, commonest(paid))
    colour = orbs.takeable(state, piece)
    if colour != NONE and needs.worth(colour) > 0.0:
        return actions.take(piece.number, colour)
    if producers.can_harvest(state, piece):
        found: list[Action] = []
        producers.add_harvests(state, piece, found)
        if found:
            return _most_wanted(needs, found)
    return None


def _at_altar(needs: Needs, piece: Piece) -> Action | None:
    aim = needs.aims[piece.number - needs.seat.first]
    if aim != NONE:
        payment = needs.payment(aim)
        if payment:
            return actions.transmute(piece.number, aim, payment)
    offered = needs.split(piece.orbs)[0] or needs.split(piece.orbs + needs.seat.store)[0]
    if offered == 0 and errands.is_stuck(needs, piece):
        offered = piece.orbs
    return actions.deposit(piece.number, commonest(offered)) if offered else None


def walk_to_centre(state: State, seat: Seat) -> Action:
    distances = seat.routes.row(CENTRE)
    walker: Piece | None = None
    for number in range(seat.first, seat.stop):
        piece = state.pieces[number]
        if piece.active() and (
            walker is None or distances[piece.square] < distances[walker.square]
        ):
            walker = piece
    if walker is None or state.steps == 0:
        return END_TURN
    return actions.move(walker.number, seat.routes.toward(walker.square, CENTRE, state.steps))


def idle_step(state: State, seat: Seat) -> Action:
    """The one step that 2.6 demands of a player with nowhere to go."""
    steps: list[Action] = []
    for number in range(seat.first, seat.stop):
        piece = state.pieces[number]
        if piece.active():
            for move in seat.routes.moves(number, piece.square, 1):
                if not meetings.loses_on(state, piece, move.aim):
                    if not tactics.nears_ambush(state, piece, move.aim):
                        return move
                    steps.append(move)
    return (steps or play.legal_actions(state))[0]
