"""The engine's three questions: what is legal, why not this, and what follows from it."""

from transmuta.engine import (
    actions,
    auras,
    duels,
    final_phase,
    gates,
    meetings,
    moves,
    orbs,
    producers,
    transmutation,
    turns,
)
from transmuta.engine.actions import (
    AURA,
    CHALLENGE,
    DEPOSIT,
    END,
    END_TURN,
    HARVEST,
    MOVE,
    RECRUIT,
    RESIGN,
    ROLL,
    ROLLS,
    STEAL,
    TAKE,
    TRANSMUTE,
    Action,
)
from transmuta.engine.names import NONE, PIECES, PIECES_EACH
from transmuta.engine.refusals import IllegalAction, refuse
from transmuta.engine.state import (
    ACTING,
    DUEL_ROLLING,
    GIVING_AURA,
    OVER,
    RECRUITING,
    ROLLING,
    STEALING,
    State,
)


def legal_actions(state: State) -> list[Action]:
    """A new list, in a stable order. Resigning is never in it."""
    phase = state.phase
    if phase == ACTING:
        return _turn_actions(state)
    if state.needs_roll():
        return ROLLS.copy()
    if phase == GIVING_AURA:
        return auras.legal_auras(state)
    if phase == STEALING:
        return duels.legal_steals(state)
    if phase == RECRUITING:
        return final_phase.legal_recruits(state)
    return []


def _turn_actions(state: State) -> list[Action]:
    found: list[Action] = []
    seat = state.seats[state.current]
    if state.roll != NONE:
        for number in range(seat.first, seat.stop):
            piece = state.pieces[number]
            if not piece.active():
                continue
            if state.steps > 0:
                found.extend(seat.routes.moves(number, piece.square, state.steps))
            colour = orbs.takeable(state, piece)
            if colour != NONE:
                found.append(actions.take(number, colour))
            gates.add_deposits(state, seat, piece, found)
            transmutation.add_transmutations(state, seat, piece, found)
            duels.add_challenges(state, seat, piece, found)
            producers.add_harvests(state, piece, found)
    if turns.can_end(state):
        found.append(END_TURN)
    return found


def check(state: State, action: Action) -> None:
    """Raises `IllegalAction` unless `action` can be played. Changes nothing."""
    kind, phase = action.kind, state.phase
    if phase == OVER:
        raise refuse("game_over", winner=state.winner + 1)
    if kind == RESIGN:
        final_phase.check_resign(state, action.aim)
    elif phase == ACTING:
        _check_in_turn(state, action)
    elif kind == ROLL and state.needs_roll():
        return
    elif kind == AURA and phase == GIVING_AURA and action.actor == state.fight().giver:
        auras.check_aura(state, action.aim, action.value)
    elif kind == STEAL and phase == STEALING:
        duels.check_steal(state, action.aim)
    elif kind == RECRUIT and phase == RECRUITING:
        final_phase.check_recruit(state, action.aim)
    else:
        raise _waiting_for(state)


def _waiting_for(state: State) -> IllegalAction:
    if state.phase == GIVING_AURA:
        return refuse("must_give_aura", piece=PIECES[state.fight().giver])
    codes = {
        ROLLING: "must_roll",
        DUEL_ROLLING: "must_roll_duel",
        STEALING: "must_steal",
        RECRUITING: "must_recruit",
    }
    return refuse(codes[state.phase], player=state.to_act + 1)


def _check_in_turn(state: State, action: Action) -> None:
    kind = action.kind
    if kind == END:
        if not turns.can_end(state):
            raise refuse("must_move")
        return
    if kind == ROLL or kind == AURA or kind == STEAL or kind == RECRUIT:
        raise refuse(f"no_{action.verb}_due")
    if state.roll == NONE:
        raise refuse("only_end")
    if action.actor // PIECES_EACH != state.current:
        raise refuse("not_your_piece", piece=PIECES[action.actor], player=state.current + 1)
    piece = state.pieces[action.actor]
    moves.check_active(piece)
    if kind == MOVE:
        moves.check_move(state, piece, action.aim)
    elif kind == TAKE:
        orbs.check_take(state, piece, action.aim)
    elif kind == DEPOSIT:
        gates.check_deposit(state, piece, action.aim)
    elif kind == TRANSMUTE:
        transmutation.check_transmute(state, piece, action.aim, action.value)
    elif kind == CHALLENGE:
        duels.check_challenge(state, piece, action.aim)
    else:
        producers.check_harvest(state, piece, action.aim)


def apply(state: State, action: Action) -> None:
    """Plays an action that is known to be legal."""
    kind, target = action.kind, action.aim
    if kind == MOVE:
        piece = state.pieces[action.actor]
        moves.move(state, piece, target)
        if state.rules.outclass_on_meeting and meetings.happens_on(state, piece, target):
            meetings.meet(state, piece)
            turns.go_on(state)
    elif kind == END:
        turns.end_turn(state)
    elif kind == ROLL and state.phase == ROLLING:
        turns.roll(state, target, action.value)
    elif kind == TAKE:
        orbs.take(state, state.pieces[action.actor], target)
    elif kind == DEPOSIT:
        gates.deposit(state, state.pieces[action.actor], target)
    elif kind == TRANSMUTE:
        transmutation.transmute(state, state.pieces[action.actor], target, action.value)
    elif kind == HARVEST:
        producers.harvest(state, state.pieces[action.actor], target)
    else:
        _interrupt(state, action)
        if state.duel is None and state.phase != OVER:
            turns.go_on(state)


def _interrupt(state: State, action: Action) -> None:
    """The actions that hold the turn up: a duel's, a recruit and a resignation."""
    kind, target = action.kind, action.aim
    if kind == ROLL:
        duels.roll(state, target, action.value)
    elif kind == CHALLENGE:
        duels.challenge(state, state.pieces[action.actor], state.pieces[target])
    elif kind == AURA:
        auras.give(state, target, action.value)
        duels.ask_next(state)
    elif kind == STEAL:
        duels.steal(state, target)
    elif kind == RECRUIT:
        final_phase.recruit(state, target)
    else:
        final_phase.resign(state, state.seats[target])
