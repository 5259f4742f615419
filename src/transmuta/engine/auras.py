"""Auras: the Protector's (7.3) and the Angel's (7.7), and the order of asking (6.5)."""

from typing import Final

from mypy_extensions import i64

from transmuta.engine import actions, events
from transmuta.engine.actions import Action
from transmuta.engine.board import gate_bit
from transmuta.engine.classes import ANGEL, PROTECTOR
from transmuta.engine.names import NONE, PIECES, PIECES_EACH
from transmuta.engine.refusals import refuse
from transmuta.engine.state import Duel, Piece, State

_PAID_GATES: Final = sum([gate_bit(seat, gate) for seat in range(3) for gate in range(2)])


def in_range(state: State, giver: Piece, square: i64) -> bool:
    rules = state.rules
    routes = state.seats[giver.seat].routes
    if rules.auras_pass_gates:  # 7.8
        routes = rules.board.routes(_PAID_GATES)
    return routes.distance(giver.square, square) <= rules.aura_ranges[giver.acts_as()]


def aura_power(state: State, giver: Piece, duellist: Piece) -> i64:
    """The most points that `giver` could give `duellist` where they stand; 0 for no aura."""
    rules = state.rules
    kind = giver.acts_as()
    power: i64 = rules.aura_powers[kind]
    if power == 0 or not giver.active():
        return 0
    if kind == PROTECTOR and (
        giver.seat != duellist.seat or (giver is duellist and not rules.protector_self)
    ):
        return 0
    return power if in_range(state, giver, duellist.square) else 0


def power_in_duel(state: State, giver: Piece, duellist: Piece, rival: Piece) -> i64:
    """`aura_power` while `duellist` fights `rival`."""
    if (giver is duellist or giver is rival) and not state.rules.aura_selves[giver.acts_as()]:
        return 0
    return aura_power(state, giver, duellist)


def next_giver(state: State, duel: Duel) -> i64:
    """Moves on to the next piece that has an aura to give; NONE when all have been asked."""
    first, second = state.pieces[duel.first], state.pieces[duel.second]
    while duel.asked < state.players * PIECES_EACH:
        side = duel.asked // PIECES_EACH
        seat = first.seat if side == 0 else second.seat
        if side == 2:
            seat = 3 - first.seat - second.seat
        piece = state.pieces[seat * PIECES_EACH + duel.asked % PIECES_EACH]
        duel.asked += 1
        if power_in_duel(state, piece, first, second) or power_in_duel(state, piece, second, first):
            return piece.number
    return NONE


def legal_auras(state: State) -> list[Action]:
    duel = state.fight()
    giver = state.pieces[duel.giver]
    found: list[Action] = []
    for number in (duel.challenger, duel.defender()):
        power = aura_power(state, giver, state.pieces[number])
        least = -power if giver.acts_as() == ANGEL else power
        for points in range(least, power + 1):
            if points != 0:
                found.append(actions.aura(giver.number, number, points))
    found.append(actions.no_aura(giver.number))
    return found


def strongest(state: State, friend: Piece, foe: Piece) -> Action:
    """The aura with which the piece that is asked most helps one duellist."""
    giver = state.pieces[state.fight().giver]
    power = aura_power(state, giver, friend)
    if power:
        return actions.aura(giver.number, friend.number, power)
    return actions.aura(giver.number, foe.number, -aura_power(state, giver, foe))


def check_aura(state: State, target: i64, points: i64) -> None:
    if target == NONE:
        return
    duel, rules = state.fight(), state.rules
    if target != duel.first and target != duel.second:
        raise refuse("not_a_duellist", target=PIECES[target])
    giver, duellist = state.pieces[duel.giver], state.pieces[target]
    angel = giver.acts_as() == ANGEL
    if angel:
        if points == 0 or not -rules.angel_power <= points <= rules.angel_power:
            raise refuse("angel_points", points=rules.angel_power)
    elif giver.seat != duellist.seat:
        raise refuse("protector_allies")
    elif points != rules.protector_bonus:
        raise refuse("protector_points", points=rules.protector_bonus)
    if aura_power(state, giver, duellist) == 0:
        limit = rules.aura_ranges[giver.acts_as()]
        raise refuse("aura_too_far", piece=giver.name(), target=duellist.name(), range=limit)


def give(state: State, target: i64, points: i64) -> None:
    duel = state.fight()
    if target == NONE:
        if state.events is not None:
            state.events.append(events.AuraPassed(PIECES[duel.giver]))
        return
    duel.margin += points if target == duel.first else -points
    duel.auras = (*duel.auras, (duel.giver, target, points))
    if state.events is not None:
        state.events.append(events.AuraGiven(PIECES[duel.giver], PIECES[target], points))


def swing(state: State, giver: Piece, piece: Piece, rival: Piece) -> tuple[int, int]:
    """The least and the most that `giver` could add to the lead of `piece` over `rival`."""
    helps = power_in_duel(state, giver, piece, rival)
    hinders = power_in_duel(state, giver, rival, piece)
    if giver.acts_as() == ANGEL:
        return -max(helps, hinders), max(helps, hinders)
    return -hinders, helps
