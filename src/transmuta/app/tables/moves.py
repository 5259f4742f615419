"""Commands that change the game: playing, undoing and resigning."""

from collections.abc import Sequence

from transmuta.app.protocol.messages import Departure
from transmuta.app.refusals import Refused
from transmuta.app.tables.table import Draft, Table, Undo
from transmuta.engine.notation import parse_action
from transmuta.game import state_of
from transmuta.replay.shapes import Frame


def play(draft: Draft, player: int, version: int, texts: Sequence[str]) -> None:
    """Plays a person's actions as one: all of them, or none."""
    table = draft.table
    check_version(table, version)
    require_playing(table)
    if table.to_act != player or table.seat(player).leaving:
        raise Refused("not_your_turn")
    undo = Undo(player, draft.before.game, table.length, table.undo)
    for text in texts:
        action = parse_action(text)
        if action.verb == "roll":
            raise Refused("server_rolls")
        if action.verb == "resign" or table.game.to_act != player or table.game.needs_roll:
            raise Refused("not_one_move")
        if not table.is_full:
            draft.play(player, action)
    table.undo = stacked(undo)
    table.expires = None
    draft.entry.undoable = True
    if table.seat(player).cover:
        draft.change_seat(player, cover=None)


def stacked(undo: Undo) -> Undo:
    """Undo stops at anything that another player did."""
    if undo.earlier is None or undo.earlier.player == undo.player:
        return undo
    return Undo(undo.player, undo.game, undo.length, None)


def play_one(draft: Draft, player: int, version: int, text: str) -> None:
    """Plays one action in notation, which may be the seat's own resignation."""
    check_version(draft.table, version)
    if not draft.table.seat(player).program and draft.table.tournament:
        draft.change_seat(player, program=True)
    action = parse_action(text)
    if action.verb != "resign":
        play(draft, player, version, [text])
    elif action.text != f"resign {player}":
        raise Refused("wrong_seat")
    else:
        give_up(draft, player)


def play_for_bot(draft: Draft, played: int, texts: Sequence[str]) -> None:
    """Plays what a bot chose for the game as it stood at version `played`."""
    table = draft.table
    player = table.to_act
    if table.played != played or player is None or table.bot_to_act is None:
        raise Refused("old_version", version=table.played)
    table.undo = None
    covered, lethal = table.seat(player).cover, state_of(table.game).lethal
    # 9.1: a pending resignation is applied at the first moment that it can be.
    for text in texts[:1] if any(seat.leaving for seat in table.seats) else texts:
        if not table.is_full:
            draft.play(player, parse_action(text))
        if covered and state_of(table.game).lethal != lethal:
            break  # The rules of absence decide again whether a stand-in may go on.
    if covered:
        draft.entry.stand_in = len(draft.frames)
        mark_stand_in(draft.frames, len(draft.frames))


def mark_stand_in(frames: Sequence[Frame], count: int) -> None:
    for frame in frames[: max(0, count)]:
        frame["stand_in"] = True


def undo(draft: Draft, player: int, version: int) -> None:
    table = draft.table
    check_version(table, version)
    last = table.undo
    if last is None or last.player != player:
        raise Refused("nothing_to_undo")
    draft.entry.dropped = table.length - last.length
    table.game, table.length, table.undo = last.game.copy(), last.length, last.earlier
    draft.mark_played()


def give_up(draft: Draft, player: int) -> None:
    """A resignation that is the player's own choice."""
    resign(draft, player)
    draft.table.expires = None


def resign(draft: Draft, player: int, cause: Departure | None = None) -> None:
    """Taken at any moment; `flow.settle` applies it as soon as 9.1 allows."""
    table = draft.table
    require_playing(table)
    rivals = [other for other in range(1, len(table.seats) + 1) if other != player]
    if table.is_out(player) or all(table.is_out(rival) for rival in rivals):
        raise Refused("cannot_resign")
    if not table.seat(player).leaving:
        causes = {"forfeited": cause == "forfeit", "withdrawn": cause == "withdrawn"}
        draft.change_seat(player, leaving=True, **causes)
    draft.mark_played()
    table.undo = None


def set_always_help(draft: Draft, player: int, on: bool) -> None:
    draft.change_seat(player, always_help=on)


def check_version(table: Table, version: int) -> None:
    if not table.played <= version < table.version:
        raise Refused("old_version", version=table.played)


def require_playing(table: Table) -> None:
    if table.status == "lobby":
        raise Refused("not_started")
    if table.status != "playing":
        raise Refused("finished")
