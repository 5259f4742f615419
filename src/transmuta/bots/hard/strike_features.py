"""What the learned evaluation sees of the lethal challenges that one player's next roll may bring.

A challenger may bring an aura along, open a gate or become level 3 on the way.
"""

from typing import Final, final

from mypy_extensions import i64

from transmuta.bots.hard.inputs import Inputs, advantage
from transmuta.bots.planning import tactics
from transmuta.bots.planning.trips import missed_turns, steps_to_open
from transmuta.engine import bags, duels, gates, odds
from transmuta.engine.classes import upgrade_of
from transmuta.engine.names import MOST_STEPS, NONE
from transmuta.engine.routes import FAR
from transmuta.engine.state import Piece, Seat, State
from transmuta.engine.transmutation import can_become

_COUNT: Final = 9
_NO_DUEL: Final = -99
_SURE: Final = 12  # a lead that no dice can undo


def describe_strikes(state: State, seat: Seat, inputs: Inputs) -> None:
    opening = steps_to_open(state, seat)
    if not state.lethal and (seat.gates == 0 or opening > MOST_STEPS):
        for _ in range(i64(_COUNT)):
            inputs.add(0.0)
        return
    strikes = _Strikes()
    if state.lethal:
        for number in range(seat.first, seat.stop):
            strikes.survey(state, state.pieces[number], 0)
            strikes.survey_upgraded(state, state.pieces[number])
    if opening <= MOST_STEPS:
        strikes.survey_past_gate(state, seat, opening)
    gain = _expected_gain(strikes.leads)
    both = odds.chance_of_steps(strikes.steps_for_two())
    even = odds.chance_of_steps(_steps_to(strikes.leads, 0))
    inputs.add(gain)
    inputs.add(_expected_gain(strikes.leads_on_top))
    inputs.add(even)
    inputs.add(odds.chance_of_steps(_steps_to(strikes.leads, 1)))
    inputs.add(odds.chance_of_steps(_steps_to(strikes.leads, 4)))
    inputs.add(both)
    moves = 1.0 if seat.number == state.current else 0.0
    inputs.add(moves * gain)
    inputs.add(moves * even)
    inputs.add(moves * both)


@final
class _Strikes:
    """By the steps that it takes, the best lead against any rival, and against one of level 3."""

    def __init__(self) -> None:
        self.leads: Final[list[int]] = [_NO_DUEL] * (MOST_STEPS + 1)
        self.leads_on_top: Final[list[int]] = [_NO_DUEL] * (MOST_STEPS + 1)
        self._soonest: Final[list[int]] = [FAR] * 3  # by piece, the steps to a duel that favours it

    def steps_for_two(self) -> i64:
        first, second, third = self._soonest
        return min(first + second, min(first, second) + third)

    def survey(self, state: State, piece: Piece, spent: i64) -> None:
        if piece.square == NONE or missed_turns(state, piece) > 0:
            return
        rules = state.rules
        for rival in state.pieces:
            if rival.seat == piece.seat or rival.square == NONE or rival.down > 1:
                continue
            if duels.outclasses(rules, rival, piece):
                continue
            distance = state.distance(piece, rival.square)
            if duels.outclasses(rules, piece, rival):
                self._note(piece, rival, spent + max(0, distance - 1), _SURE)
            walk = max(0, distance - duels.reach(rules, piece))
            if spent + walk <= MOST_STEPS and (walk == 0 or distance != FAR):
                self._challenge(state, piece, rival, spent, walk)

    def _challenge(self, state: State, piece: Piece, rival: Piece, spent: i64, walk: i64) -> None:
        seat = state.seats[piece.seat]
        square = seat.routes.toward(piece.square, rival.square, walk)
        steps, lead = spent + walk, tactics.lead_from(state, piece, square, rival)
        self._note(piece, rival, steps, lead)
        for number in range(seat.first, seat.stop):
            friend = state.pieces[number]
            if number == piece.number or not friend.active():
                continue
            short = tactics.steps_to_back(state, friend, square, rival)
            if 0 < short < FAR:
                steps += short
                lead += state.rules.aura_powers[friend.acts_as()]
                self._note(piece, rival, steps, lead)

    def _note(self, piece: Piece, rival: Piece, steps: i64, lead: i64) -> None:
        if steps > MOST_STEPS:
            return
        self.leads[steps] = max(self.leads[steps], lead)
        if rival.level() == 3:
            self.leads_on_top[steps] = max(self.leads_on_top[steps], lead)
        if lead > 0:
            self._soonest[piece.number % 3] = min(self._soonest[piece.number % 3], steps)

    def survey_upgraded(self, state: State, piece: Piece) -> None:
        kind, seat = upgrade_of(piece.kind), state.seats[piece.seat]
        if kind == NONE or piece.square == NONE or not can_become(state.rules, piece, kind):
            return
        if bags.size(seat.offering + seat.store + piece.orbs) >= state.rules.upgrade_price:
            risen = piece.copy()
            risen.kind, risen.square = kind, seat.routes.nearest_altar(piece.square)
            self.survey(state, risen, state.distance(piece, risen.square))

    def survey_past_gate(self, state: State, seat: Seat, steps: i64) -> None:
        """The piece that is nearest to the gate is taken to be the one that pays."""
        opened, foot = state.copy(), gates.next_foot(seat)
        pieces = opened.pieces[seat.first : seat.stop]
        payer: Piece | None = None
        for piece in pieces:
            if piece.square != NONE and (
                payer is None or state.distance(piece, foot) < state.distance(payer, foot)
            ):
                payer = piece
        if payer is not None:
            payer.square = foot
        opened.seats[seat.number].gates += 1
        opened.lethal = state.lethal or seat.gates == 1
        gates.update_routes(opened)
        for piece in pieces:
            self.survey(opened, piece, steps)


def _steps_to(leads: list[int], least: i64) -> i64:
    for steps in range(i64(len(leads))):
        if leads[steps] >= least:
            return steps
    return FAR


def _expected_gain(leads: list[int]) -> float:
    """Over the rolls, the advantage of the best duel that is worth fighting."""
    best: i64 = 0
    total = 0.0
    for steps in range(i64(len(leads))):
        lead: i64 = leads[steps]
        if lead > best:
            total += (advantage(lead) - advantage(best)) * odds.chance_of_steps(steps)
            best = lead
    return total
