"""The stages that a searched turn is made of: a walk to a place, and what is done there."""

from typing import final

from mypy_extensions import i64

from transmuta.bots.planning import tactics
from transmuta.bots.planning.errands import attack_square, turns_until_full
from transmuta.bots.planning.needs import commonest
from transmuta.engine import actions, bags, duels, gates, meetings, orbs, producers
from transmuta.engine.actions import TRANSMUTE, Action
from transmuta.engine.classes import BOUGHT, PRICES, is_top
from transmuta.engine.names import NONE
from transmuta.engine.routes import FAR
from transmuta.engine.state import Piece, Seat, State
from transmuta.engine.transmutation import can_become, upgrade_payments


@final
class Stages:
    """`found` has each stage worth trying from a state in which the player has rolled."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.seat = state.seats[state.current]
        self.found: list[list[Action]] = []
        pieces = active_pieces(state, self.seat)
        harvests: list[Action] = []
        for piece in pieces:
            producers.add_harvests(state, piece, harvests)
        if harvests:  # it costs nothing, so only the colour is a question
            self.found = [[action] for action in harvests]
            return
        for piece in pieces:
            self._springs(piece)
            self._altars(piece)
            self._gate(piece)
            self._duels(piece)
            if state.rules.outclass_on_meeting:
                self._meetings(piece)
            if tactics.gives_auras(state, piece):
                self._escorts(piece)

    def _add(self, piece: Piece, square: i64, deeds: list[Action]) -> None:
        if square == piece.square:
            if deeds:
                self.found.append(deeds)
        elif not meetings.happens_on(self.state, piece, square):
            self.found.append([actions.move(piece.number, square), *deeds])

    def _in_reach(self, piece: Piece, square: i64) -> bool:
        return self.seat.routes.distance(piece.square, square) <= self.state.steps

    def _springs(self, piece: Piece) -> None:
        state, rules = self.state, self.state.rules
        if not orbs.has_room(rules, piece):
            return
        for spring in range(i64(len(state.springs))):
            square: i64 = rules.spring_squares[spring]
            if not self._in_reach(piece, square):
                continue
            if state.springs[spring] > 0:
                self._add(piece, square, [actions.take(piece.number, rules.spring_colours[spring])])
            elif turns_until_full(state, self.seat, spring) <= 2:
                self._add(piece, square, [])

    def _altars(self, piece: Piece) -> None:
        ways: list[list[Action]] | None = None
        for altar in self.state.rules.board.altars:
            if self._in_reach(piece, altar):
                if ways is None:
                    ways = self._altar_deeds(piece)
                for deeds in ways:
                    self._add(piece, altar, deeds)

    def _altar_deeds(self, piece: Piece) -> list[list[Action]]:
        """Empty its hands; then stop, or transmute, with orbs from the store if need be."""
        rules, store = self.state.rules, self.seat.store
        offering = self.seat.offering + piece.orbs
        ways = [actions.deposits(piece.number, piece.orbs)] if piece.orbs else []
        if bags.size(offering + store) < min(2, rules.upgrade_price):
            return ways
        empty = piece.copy()
        empty.orbs = 0
        for kind in BOUGHT:
            if not can_become(rules, empty, kind):
                continue
            prices = upgrade_payments(rules, offering) if is_top(kind) else PRICES[kind]
            for price in (prices or upgrade_payments(rules, offering + store))[:4]:
                if bags.covers(offering + store, price):
                    deeds = actions.deposits(
                        piece.number, piece.orbs + bags.lacking(offering, price)
                    )
                    ways.append([*deeds, actions.transmute(piece.number, kind, price)])
        return ways

    def _gate(self, piece: Piece) -> None:
        """Pay from its hands, or from the store too, or all but the orb that makes duels lethal."""
        seat = self.seat
        foot = gates.next_foot(seat)
        if foot == NONE or piece.orbs + seat.store == 0 or not self._in_reach(piece, foot):
            return
        carried = self._accepted(piece.orbs, 0)
        stored = self._accepted(seat.store, carried)
        deeds = actions.deposits(piece.number, carried) + actions.deposits(piece.number, stored)
        if carried and stored:
            self._add(piece, foot, actions.deposits(piece.number, carried))
        if deeds:
            self._add(piece, foot, deeds)
        if seat.gates == 1 and 1 < len(deeds) == gates.owed(self.state.rules, seat):
            self._add(piece, foot, deeds[:-1])

    def _accepted(self, bag: i64, already: i64) -> i64:
        rules, seat = self.state.rules, self.seat
        paid = already
        while bag != 0 and bags.size(paid) < gates.owed(rules, seat):
            colour = commonest(bag)
            bag -= bags.one(colour)
            if bags.count(paid, colour) < gates.owed_in(rules, seat, colour):
                paid += bags.one(colour)
        return paid - already

    def _duels(self, piece: Piece) -> None:
        state = self.state
        if piece.challenged:
            return
        reach = duels.reach(state.rules, piece)
        for rival in state.pieces:
            if rival.seat == piece.seat or not rival.active():
                continue
            distance = state.distance(piece, rival.square)
            if distance > reach + state.steps or duels.outclasses(state.rules, rival, piece):
                continue
            challenge = actions.challenge(piece.number, rival.number)
            if distance <= reach:
                self._add(piece, piece.square, [challenge])
            square = attack_square(state, piece, rival)
            if square != NONE and square != piece.square and self._in_reach(piece, square):
                self._add(piece, square, [challenge])

    def _meetings(self, piece: Piece) -> None:
        """A meeting is a stage of its own, since it may hold the turn up (8.5)."""
        for move in self.seat.routes.moves(piece.number, piece.square, self.state.steps):
            if meetings.wins_on(self.state, piece, move.aim):
                self.found.append([move])

    def _escorts(self, piece: Piece) -> None:
        """Bring an aura just within range of a friend, or of a rival that a friend may reach."""
        state = self.state
        near = state.rules.aura_ranges[piece.acts_as()]
        for other in state.pieces:
            if other is piece or not other.active():
                continue
            if other.seat != piece.seat and not state.lethal:
                continue
            distance = state.distance(piece, other.square)
            if distance != FAR and near < distance <= near + state.steps:
                square = self.seat.routes.toward(piece.square, other.square, distance - near)
                self._add(piece, square, [])


def is_detour(played: list[Action], action: Action) -> bool:
    """Whether a piece changes class again in one turn, where it could have gone straight there."""
    if action.kind != TRANSMUTE or is_top(action.aim):
        return False
    return any(each.kind == TRANSMUTE and each.actor == action.actor for each in played)


def active_pieces(state: State, seat: Seat) -> list[Piece]:
    pieces = state.pieces
    return [pieces[number] for number in range(seat.first, seat.stop) if pieces[number].active()]


def last_walks(state: State, anywhere: bool) -> list[list[Action]]:
    """Walks to end a turn on: those that use every step, and a forced single one; or the others.

    Among the others, once duels are lethal, are those in which an aura keeps up with its friend.
    """
    found: list[list[Action]] = []
    if state.steps == 0:
        return found
    seat = state.seats[state.current]
    pieces = active_pieces(state, seat)
    for piece in pieces:
        distances = seat.routes.row(piece.square)
        for move in seat.routes.moves(piece.number, piece.square, state.steps):
            distance = distances[move.aim]
            if anywhere != (distance == state.steps or (distance == 1 and not state.moved)):
                found.append([move])
            if anywhere and state.lethal and distance < state.steps:
                _add_following(state, pieces, move, state.steps - distance, found)
    return found


def _add_following(
    state: State, pieces: list[Piece], move: Action, steps: i64, found: list[list[Action]]
) -> None:
    leader, routes = state.pieces[move.actor], state.seats[state.current].routes
    if meetings.happens_on(state, leader, move.aim):
        return
    for piece in pieces:
        gap = routes.distance(piece.square, move.aim)
        if piece is leader or gap == 0 or gap == FAR:
            continue
        if tactics.gives_auras(state, piece) or tactics.gives_auras(state, leader):
            square = routes.toward(piece.square, move.aim, steps)
            if not meetings.happens_on(state, piece, square):
                found.append([move, actions.move(piece.number, square)])
