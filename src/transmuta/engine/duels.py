"""Duels (section 6). A duel is over when `state.duel` is None again."""

from typing import Final

from mypy_extensions import i64

from transmuta.engine import actions, auras, bags, edges, events, final_phase, orbs
from transmuta.engine.actions import Action
from transmuta.engine.classes import CLASSES, SACRIFICE
from transmuta.engine.moves import check_active
from transmuta.engine.names import COLOURS, NONE, PIECES
from transmuta.engine.refusals import refuse
from transmuta.engine.routes import FAR
from transmuta.engine.rules import Rules
from transmuta.engine.shapes import DuelSide
from transmuta.engine.state import DUEL_ROLLING, GIVING_AURA, STEALING, Duel, Piece, Seat, State

# What becomes of the loser's orbs (6.8).
DESTROYED: Final = 0
RETURNED: Final = 1
STOLEN: Final = 2


def reach(rules: Rules, piece: Piece) -> i64:  # 6.1
    return rules.reaches[piece.acts_as()]


def outclasses(rules: Rules, high: Piece, low: Piece) -> bool:  # 6.2
    return rules.outclass and low.level() == 1 and high.level() == 3


def wins_at_once(state: State, challenger: Piece, defender: Piece) -> bool:  # 6.2
    return (
        outclasses(state.rules, challenger, defender)
        and state.distance(challenger, defender.square) <= 1
    )


def spoils(winner: Piece, loser: Piece) -> i64:  # 6.8
    if winner.level() == 3:
        return DESTROYED
    return STOLEN if winner.level() == loser.level() else RETURNED


def turns_down(rules: Rules, loser: Piece) -> i64:  # 6.9
    return rules.stun_top if loser.level() == 3 else rules.stun


def add_challenges(state: State, seat: Seat, piece: Piece, found: list[Action]) -> None:
    if piece.challenged:
        return
    rules = state.rules
    limit = reach(rules, piece)
    distances = seat.routes.row(piece.square)
    for rival in state.pieces:
        if (
            rival.seat != piece.seat
            and rival.active()
            and distances[rival.square] <= limit
            and not outclasses(rules, rival, piece)
        ):
            found.append(actions.challenge(piece.number, rival.number))


def check_challenge(state: State, piece: Piece, target: i64) -> None:
    if target >= len(state.pieces):
        raise refuse("off_board", piece=PIECES[target])
    rival = state.pieces[target]
    name = piece.name()
    if rival.seat == piece.seat:
        raise refuse("own_piece", target=rival.name())
    check_active(rival)
    if piece.challenged:
        raise refuse("already_challenged", piece=name)
    if outclasses(state.rules, rival, piece):
        raise refuse("outclassed", piece=name, target=rival.name())
    distance, limit = state.distance(piece, rival.square), reach(state.rules, piece)
    if distance <= limit:
        return
    if distance == FAR:
        raise refuse("reach_closed", piece=name, target=rival.name())
    raise refuse("out_of_reach", piece=name, target=rival.name(), distance=distance, reach=limit)


def challenge(state: State, piece: Piece, rival: Piece) -> None:
    piece.challenged = True
    state.seats[piece.seat].idle = 0
    duel = begin(state, piece, rival, False)
    if wins_at_once(state, piece, rival):
        duel.margin = 1
        _decide(state, duel)


def rematch(state: State, piece: Piece) -> None:  # 6.7
    rival = state.pieces[piece.tied_to]
    piece.tied_to = rival.tied_to = NONE
    piece.owes_rematch = False
    begin(state, piece, rival, True)


def begin(state: State, piece: Piece, rival: Piece, again: bool) -> Duel:
    first, second = (rival, piece) if rival.level() > piece.level() else (piece, rival)  # 6.3
    duel = Duel(piece.number, first.number, second.number, again)
    lead = edges.lead(state, piece, rival)
    duel.margin = lead if first is piece else -lead
    state.duel = duel
    state.phase = DUEL_ROLLING
    state.to_act = first.seat
    if state.events is not None:
        state.events.append(events.DuelStarted(piece.name(), rival.name(), first.name(), again))
    return duel


def roll(state: State, one: i64, other: i64) -> None:
    duel = state.fight()
    opening = duel.first_roll == NONE
    if state.events is not None:
        roller = PIECES[duel.first if opening else duel.second]
        state.events.append(events.DuelRolled(roller, [one, other]))
    if opening:
        duel.first_roll = actions.roll_number(one, other)
        duel.margin += one + other
        state.to_act = state.pieces[duel.second].seat
    else:
        duel.second_roll = actions.roll_number(one, other)
        duel.margin -= one + other
        ask_next(state)


def ask_next(state: State) -> None:
    """Asks for the next aura, or decides the duel when there is none to ask for."""
    duel = state.fight()
    duel.giver = auras.next_giver(state, duel)
    if duel.giver == NONE:
        _decide(state, duel)
    else:
        state.phase = GIVING_AURA
        state.to_act = state.pieces[duel.giver].seat


def _decide(state: State, duel: Duel) -> None:  # 6.6
    if state.events is not None:
        state.events.append(_result(state, duel))
    if duel.margin == 0:
        _tie(state, duel)
        return
    winner, loser = state.pieces[duel.leader()], state.pieces[duel.trailer()]
    fate = spoils(winner, loser)
    if fate == DESTROYED:
        orbs.destroy_all(state, loser)
    elif fate == RETURNED:
        orbs.return_all(state, loser)
    elif loser.orbs != 0:
        choices = legal_steals(state)
        if len(choices) == 1:
            steal(state, choices[0].aim)
        else:
            state.phase = STEALING
            state.to_act = winner.seat
        return
    _defeat(state, loser)


def _duellists(state: State, duel: Duel) -> tuple[Piece, Piece]:
    return state.pieces[duel.challenger], state.pieces[duel.defender()]


def _tie(state: State, duel: Duel) -> None:  # 6.7
    challenger, defender = _duellists(state, duel)
    challenger.tied_to = defender.number
    defender.tied_to = challenger.number
    challenger.owes_rematch = True
    state.duel = None


def legal_steals(state: State) -> list[Action]:
    carried = state.pieces[state.fight().trailer()].orbs
    return [actions.steal(colour) for colour in range(3) if bags.count(carried, colour)]


def check_steal(state: State, colour: i64) -> None:
    loser = state.pieces[state.fight().trailer()]
    if bags.count(loser.orbs, colour) == 0:
        raise refuse("loser_lacks", piece=loser.name(), colour=COLOURS[colour])


def steal(state: State, colour: i64) -> None:  # 6.8
    duel = state.fight()
    winner, loser = state.pieces[duel.leader()], state.pieces[duel.trailer()]
    if orbs.has_room(state.rules, winner):
        loser.orbs -= bags.one(colour)
        winner.orbs += bags.one(colour)
        if state.events is not None:
            state.events.append(events.OrbStolen(winner.name(), loser.name(), COLOURS[colour]))
    else:
        orbs.return_orb(state, loser, colour)
    _defeat(state, loser)


def _defeat(state: State, loser: Piece) -> None:
    state.duel = None
    if state.lethal:
        final_phase.kill(state, [loser])
    else:
        put_down(state, loser)


def put_down(state: State, loser: Piece) -> None:  # 6.9
    turns = turns_down(state.rules, loser)
    loser.down = turns + 1
    if loser.kind == SACRIFICE:  # 7.4
        loser.count = 0
    if state.events is not None:
        state.events.append(events.Downed(loser.name(), turns))


def _result(state: State, duel: Duel) -> events.DuelEnded:
    winner = None if duel.margin == 0 else PIECES[duel.leader()]
    challenger, defender = PIECES[duel.challenger], PIECES[duel.defender()]
    outclassed = duel.first_roll == NONE
    return events.DuelEnded(challenger, defender, winner, outclassed, sides(state, duel))


def sides(state: State, duel: Duel) -> list[DuelSide]:
    """Each duellist's dice and bonuses so far, the challenger's first."""
    challenger, defender = _duellists(state, duel)
    return [_side(state, duel, challenger, defender), _side(state, duel, defender, challenger)]


def _side(state: State, duel: Duel, piece: Piece, rival: Piece) -> DuelSide:
    rolled = duel.first_roll if piece.number == duel.first else duel.second_roll
    dice = actions.dice_of(rolled)
    challenger, defender = _duellists(state, duel)
    rolled_for = duel.rematch or not wins_at_once(state, challenger, defender)
    points = edges.edges(state, piece, rival, piece.number == duel.challenger) if rolled_for else {}
    bonus = sum(points.values())
    given = [aura for aura in duel.auras if aura[1] == piece.number]
    return {
        "piece": piece.name(),
        "piece_class": CLASSES[piece.kind],
        "level": piece.level(),
        "dice": dice,
        "edge": bonus,
        "edges": points,
        "auras": [{"piece": PIECES[aura[0]], "points": aura[2]} for aura in given],
        "total": sum(dice or []) + bonus + sum([aura[2] for aura in given]),
    }
