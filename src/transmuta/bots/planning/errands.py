"""Where a piece could usefully walk. Errands compare by worth for each step they take."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from transmuta.bots.planning import tactics
from transmuta.bots.planning.needs import FOR_ALTAR, FOR_GATE, Needs
from transmuta.bots.planning.styles import Style
from transmuta.engine import auras, bags, duels, gates, meetings, orbs
from transmuta.engine.names import NONE
from transmuta.engine.routes import FAR
from transmuta.engine.state import Piece, Seat, State

STEPS_A_TURN: Final = 7
_TRANSMUTING: Final = 3.0
_EMPTYING_HANDS: Final = 0.4
_ESCORTING: Final = 3.0
_CLOSING_IN: Final = 0.5
_A_MEETING: Final = 1.0
_A_LETHAL_MEETING: Final = 5.0
_STAGE: Final = 4


@final
@mypyc_attr(acyclic=True)
class Errand:
    """The best of the errands offered so far."""

    def __init__(self) -> None:
        self.square: i64 = NONE
        self.rate = 0.0

    def offer(self, square: i64, worth: float, steps: i64) -> None:
        rate = worth / float(steps + 2)
        if rate > self.rate:
            self.square = square
            self.rate = rate


def turns_until_full(state: State, seat: Seat, spring: i64) -> i64:
    """How many of its own turns `seat` must let pass before the spring has an orb."""
    if state.springs[spring] > 0:
        return 0
    due: i64 = state.refills[spring]
    next_turn = state.turn + (seat.number - state.current) % state.players
    return 0 if due < next_turn else (due - next_turn) // state.players + 1


def offer_deliveries(best: Errand, needs: Needs, piece: Piece) -> None:
    seat = needs.seat
    distances = seat.routes.row(piece.square)
    altar = seat.routes.nearest_altar(piece.square)
    offered, paid = needs.split(piece.orbs + seat.store)
    worth = FOR_ALTAR * float(bags.size(offered))
    aim = needs.aims[piece.number - seat.first]
    if aim != NONE and needs.payment(aim):
        worth += _TRANSMUTING
    if is_stuck(needs, piece):
        worth += _EMPTYING_HANDS
    best.offer(altar, worth, distances[altar])
    if paid:
        foot = gates.next_foot(seat)
        best.offer(foot, FOR_GATE * float(bags.size(paid)), distances[foot])


def is_stuck(needs: Needs, piece: Piece) -> bool:
    """Whether its hands are full of orbs that nothing wants, while other orbs are wanted."""
    if orbs.has_room(needs.state.rules, piece):
        return False
    offered, paid = needs.split(piece.orbs)
    return offered + paid == 0 and needs.worth(0) + needs.worth(1) + needs.worth(2) > 0.0


def offer_springs(best: Errand, needs: Needs, piece: Piece) -> None:
    state, seat, rules = needs.state, needs.seat, needs.state.rules
    if not orbs.has_room(rules, piece):
        return
    distances = seat.routes.row(piece.square)
    worths = [needs.worth(0), needs.worth(1), needs.worth(2)]
    for spring in range(i64(len(state.springs))):
        square: i64 = rules.spring_squares[spring]
        worth = worths[rules.spring_colours[spring]]
        if worth == 0.0 or distances[square] == FAR or _is_claimed(state, piece, spring):
            continue
        there: i64 = distances[square]
        wait = turns_until_full(state, seat, spring)
        if wait > 0:
            there = max(there, state.steps + (wait - 1) * STEPS_A_TURN + 1)
        drop = gates.next_foot(seat)
        if worth == FOR_ALTAR:
            drop = seat.routes.nearest_altar(square)
        load = float(1 + bags.size(piece.orbs))
        best.offer(square, worth * load, there + seat.routes.distance(square, drop))


def _is_claimed(state: State, piece: Piece, spring: i64) -> bool:
    """Whether a nearer piece of the same player can take all that the spring has."""
    if state.springs[spring] > 1:
        return False
    seat = state.seats[piece.seat]
    distances = seat.routes.row(state.rules.spring_squares[spring])
    for number in range(seat.first, seat.stop):
        other = state.pieces[number]
        if other is not piece and other.active() and orbs.has_room(state.rules, other):
            nearer = distances[piece.square] - distances[other.square]
            if nearer > 0 or (nearer == 0 and number < piece.number):
                return True
    return False


def attack_square(state: State, piece: Piece, rival: Piece) -> i64:
    """The nearest square to challenge from, at its best; NONE if there is no way there."""
    routes = state.seats[piece.seat].routes
    distance = routes.distance(piece.square, rival.square)
    if distance == FAR:
        return NONE
    reach = duels.reach(state.rules, piece)
    if reach > 1 and duels.outclasses(state.rules, piece, rival):
        reach = 1
    return routes.toward(piece.square, rival.square, max(0, distance - reach))


def offer_duels(best: Errand, state: State, style: Style, piece: Piece) -> None:
    """Before duels are lethal, only those that this roll reaches; then any: the hunt."""
    if piece.challenged:
        return
    for rival in tactics.rivals_of(state, piece):
        if rival.square == NONE or duels.outclasses(state.rules, rival, piece):
            continue
        if not state.lethal and (
            not rival.active()
            or state.distance(piece, rival.square) > state.steps + duels.reach(state.rules, piece)
        ):
            continue
        square = attack_square(state, piece, rival)
        if square == NONE:
            continue
        steps = state.distance(piece, square)
        gain = tactics.duel_gain(state, piece, square, rival, style) - style.caution
        if state.lethal and gain > 0.0:
            best.offer(square, gain if rival.active() else gain / 4.0, steps)
        elif state.lethal:
            # Even with every aura brought along: close in by stages, so that the escort keeps up.
            if tactics.lead_in_company(state, piece, rival) >= (1 if style.refuses else 0):
                stage = state.seats[piece.seat].routes.toward(piece.square, square, _STAGE)
                best.offer(stage, _CLOSING_IN, steps)
        elif steps <= state.steps:
            # The steps are a detour, so they are also walked back.
            best.offer(square, gain, 2 * steps + 2)


def offer_meetings(best: Errand, state: State, piece: Piece) -> None:
    """Those within this roll (6.14), for a piece whose challenge is spent."""
    if not piece.challenged or not state.rules.outclass_on_meeting:
        return
    for move in state.seats[piece.seat].routes.moves(piece.number, piece.square, state.steps):
        if meetings.wins_on(state, piece, move.aim):
            worth = _A_LETHAL_MEETING if state.lethal else _A_MEETING
            best.offer(move.aim, worth, state.distance(piece, move.aim))


def offer_escort(best: Errand, state: State, piece: Piece) -> None:
    """Keeps an aura near enough to the nearest friend to back it in a lethal duel."""
    seat = state.seats[piece.seat]
    friend: i64 = NONE
    distances = seat.routes.row(piece.square)
    for number in range(seat.first, seat.stop):
        square = state.pieces[number].square
        if number == piece.number or square == NONE:
            continue
        if friend == NONE or distances[square] < distances[friend]:
            friend = square
    near = state.rules.aura_ranges[piece.acts_as()]
    if friend != NONE and not auras.in_range(state, piece, friend):
        steps = distances[friend] - near
        best.offer(seat.routes.toward(piece.square, friend, steps), _ESCORTING, steps)
