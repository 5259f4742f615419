"""What a duel is worth, and which aura to give."""

from typing import Final

from mypy_extensions import i64

from transmuta.bots.planning.styles import Style
from transmuta.engine import auras, bags, duels, edges, gates, odds
from transmuta.engine.actions import Action
from transmuta.engine.classes import ANGEL
from transmuta.engine.names import MOST_STEPS, NONE, PIECES_EACH
from transmuta.engine.routes import FAR
from transmuta.engine.state import Piece, Seat, State

# Worths, in orbs. A seat's pieces share its dice, so a turn costs most when nobody can use them.
_TURN_SHARED: Final = 0.15
_TURN_ALONE: Final = 0.45
_A_LIFE: Final = 4.0
_THE_GAME: Final = 4.0
# Even duels are taken, and after this round worse and worse ones, so that nobody stands off.
_PATIENCE: Final = 90
_ROUNDS_A_POINT: Final = 12
# A player who has done nothing for more lethal turns than this is waiting.
IDLE_TURNS: Final = 4
# With so many points a challenger wins two duels in three.
_AN_AMBUSH: Final = 2


def rivals_of(state: State, piece: Piece) -> list[Piece]:
    """The next player's pieces first, so that equal targets don't all fall on player 1."""
    first = state.seats[piece.seat].first
    return state.pieces[first + PIECES_EACH :] + state.pieces[:first]


def lead_from(state: State, piece: Piece, square: i64, rival: Piece) -> i64:
    """`odds.backed_lead` as it would be with `piece` on `square`."""
    if square == piece.square:
        return odds.backed_lead(state, piece, rival)
    moved = piece.copy()
    moved.square = square
    return odds.backed_lead(state, moved, rival)


def lead_in_company(state: State, piece: Piece, rival: Piece) -> i64:
    """The lead if both players had all their pieces at the duel."""
    return edges.lead(state, piece, rival) + company(state, piece) - company(state, rival)


def company(state: State, piece: Piece) -> i64:
    """The points that its player's pieces could give it, wherever they stand now."""
    rules, seat = state.rules, state.seats[piece.seat]
    points: i64 = 0
    for number in range(seat.first, seat.stop):
        giver = state.pieces[number]
        kind = giver.acts_as()
        if giver.square != NONE and (giver is not piece or rules.aura_selves[kind]):
            points += rules.aura_powers[kind]
    return points


def steps_to_back(state: State, giver: Piece, square: i64, rival: Piece) -> i64:
    """Those that would bring its aura to a friend who challenges `rival` from `square`."""
    kind = giver.acts_as()
    if state.rules.aura_powers[kind] == 0:
        return FAR
    if auras.in_range(state, giver, square) or auras.aura_power(state, giver, rival):
        return 0
    distance = state.distance(giver, square)
    if kind == ANGEL:
        distance = min(distance, state.distance(giver, rival.square))
    return FAR if distance == FAR else distance - state.rules.aura_ranges[kind]


def _loss(state: State, piece: Piece) -> float:
    """What its owner would lose by this piece's defeat."""
    seat = state.seats[piece.seat]
    alone = True
    for number in range(seat.first, seat.stop):
        other = state.pieces[number]
        if other is not piece and (other.square != NONE if state.lethal else other.active()):
            alone = False
    if state.lethal:
        return _A_LIFE + float(piece.level()) + (_THE_GAME if alone else 0.0)
    turns = duels.turns_down(state.rules, piece)
    return 0.7 * float(bags.size(piece.orbs)) + float(turns) * (
        _TURN_ALONE if alone else _TURN_SHARED
    )


def duel_gain(state: State, piece: Piece, square: i64, rival: Piece, style: Style) -> float:
    """What challenging from `square` is expected to gain, in orbs. Not above 0: don't."""
    if duels.outclasses(state.rules, piece, rival):
        distance = state.seats[piece.seat].routes.distance(square, rival.square)
        if distance <= 1:
            return _loss(state, rival)
        if state.lethal and distance != FAR and (style.refuses or state.round() < _PATIENCE):
            return 0.0  # walking up to it wins with no risk
    lead = 0 if style.beginner else lead_from(state, piece, square, rival)
    if style.refuses and lead <= 0:
        return -1.0
    win = float(odds.wins(lead)) / odds.OUTCOMES
    lose = float(odds.wins(-lead)) / odds.OUTCOMES
    if state.lethal:
        gain = win * _loss(state, rival) - lose * _loss(state, piece)
        if lead >= 0:
            return max(gain, 1.0)
        tired = state.round() >= _PATIENCE - lead * _ROUNDS_A_POINT
        return 1.0 if tired else gain
    # With three at the table, harm to one rival helps the other as much.
    prize = _loss(state, rival) * (1.0 if state.remaining == 2 else 0.75)
    if rival.orbs != 0 and piece.orbs == 0 and piece.level() == rival.level() < 3:
        prize += 0.7
    return win * prize - lose * _loss(state, piece) - 0.05


def nears_ambush(state: State, piece: Piece, square: i64) -> bool:
    """Whether a walk leads nearer to a stronger rival who waits, and to within a roll of it."""
    for rival in state.pieces:
        if rival.seat == piece.seat or not rival.active():
            continue
        if state.seats[rival.seat].idle <= IDLE_TURNS:
            continue
        distance = state.distance(rival, square)
        if distance > duels.reach(state.rules, rival) + MOST_STEPS:
            continue
        lead = lead_in_company(state, rival, piece)
        patient = state.round() < _PATIENCE + lead * _ROUNDS_A_POINT
        stronger = lead >= _AN_AMBUSH and lead_in_company(state, piece, rival) < 0
        if stronger and patient and distance < state.distance(rival, piece.square):
            return True
    return False


def strength(state: State, seat: Seat) -> i64:
    """A rough standing, to know which rival to hinder."""
    points = seat.gates * 4 + (3 if gates.owed(state.rules, seat) < 3 else 0)
    for number in range(seat.first, seat.stop):
        piece = state.pieces[number]
        if piece.square != NONE:
            points += 3 + 2 * piece.level() + (6 if piece.kind == ANGEL else 0)
    return points


def is_shut_out(state: State, seat: Seat) -> bool:
    """Whether some rival piece is behind a gate that is closed to this player."""
    distances = seat.routes.row(seat.places.home)
    for piece in state.pieces:
        if piece.square != NONE and distances[piece.square] == FAR:
            return True
    return False


def gives_auras(state: State, piece: Piece) -> bool:
    return state.rules.aura_powers[piece.acts_as()] > 0


def best_aura(state: State) -> Action:
    """All the help it can give: to its own side, or else to the weaker player's."""
    duel = state.fight()
    giver = state.pieces[duel.giver]
    friend, foe = state.pieces[duel.first], state.pieces[duel.second]
    if foe.seat == giver.seat or (
        friend.seat != giver.seat
        and strength(state, state.seats[friend.seat]) > strength(state, state.seats[foe.seat])
    ):
        friend, foe = foe, friend
    return auras.strongest(state, friend, foe)
