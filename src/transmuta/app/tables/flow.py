"""What happens by itself after a command: rolls, passes, resignations, the last walk, the end."""

import secrets

from transmuta.app import limits
from transmuta.app.tables import absence, dice, time_limit
from transmuta.app.tables.advance_choices import chosen_beforehand
from transmuta.app.tables.table import Draft
from transmuta.bots.planning.planner import walk_to_centre
from transmuta.choices import automatic
from transmuta.engine.notation import parse_action
from transmuta.engine.refusals import IllegalAction
from transmuta.engine.state import ACTING
from transmuta.game import state_of


def settle(draft: Draft) -> None:
    """Plays on until a person or a bot has something to decide, and winds the clock."""
    table = draft.table
    absence.note_arrivals(draft)
    time_limit.review(draft)
    while table.status == "playing":
        if table.game.winner is not None:
            table.status, table.ending = "over", secrets.token_hex(6)
        elif table.is_full or table.version >= limits.LOG_ENTRIES:
            table.status, table.too_long = "stopped", True
            draft.mark_played()
        elif not (
            _apply_resignation(draft)
            or time_limit.decide(draft)
            or _roll(draft)
            or _pass(draft)
            or _walk_home(draft)
        ):
            break
    absence.review(draft)
    if table.status != "playing":
        table.undo = None
    draft.entry.undoable = draft.entry.undoable and table.undo is not None
    absence.wind_clock(draft)


def _apply_resignation(draft: Draft) -> bool:
    table = draft.table
    for player, seat in enumerate(table.seats, 1):
        if not seat.leaving:
            continue
        if table.is_out(player) or state_of(table.game).remaining == 1:
            draft.change_seat(player, leaving=False)
            continue
        try:
            draft.play(player, parse_action(f"resign {player}"))
        except IllegalAction:
            continue  # 9.1: not while a duel or recruiting is under way.
        draft.change_seat(player, leaving=False)
        table.undo = None
        return True
    return False


def _roll(draft: Draft) -> bool:
    game = draft.table.game
    if game.to_act is None or not game.needs_roll:
        return False
    draft.play(game.to_act, dice.roll())
    draft.table.undo = None
    return True


def _pass(draft: Draft) -> bool:
    table = draft.table
    player = table.game.to_act
    if player is None:
        return False
    seat = table.seat(player)
    if seat.kind != "human":
        return False
    action = None if seat.program else automatic(table.game, seat.always_help)
    if action is None and table.is_slow and player != table.turn[1]:
        action = chosen_beforehand(table.game, seat.advance)
    if action is None:
        return False
    draft.play(player, action)
    if not draft.entry.undoable or table.undo is None or table.undo.player != player:
        table.undo = None
    return True


def _walk_home(draft: Draft) -> bool:
    """The last player left has nothing to decide on the way to the centre. A program is asked."""
    table, state = draft.table, state_of(draft.table.game)
    player = state.current + 1
    if state.remaining > 1 or state.phase != ACTING or table.seat(player).program:
        return False
    draft.play(player, walk_to_centre(state, state.seats[state.current]))
    return True
