"""An action as the page shows it, in a live game, a lesson and a replay alike."""

from collections.abc import Iterable
from typing import Final

from transmuta.engine import odds
from transmuta.engine.actions import RESIGN, Action
from transmuta.engine.classes import BEARER, CLASSES
from transmuta.engine.names import NONE, PIECES
from transmuta.engine.position_text import position_of
from transmuta.engine.state import State
from transmuta.engine.view import change_since
from transmuta.game.game import Game, idle_of, state_of
from transmuta.replay.shapes import EventData, Frame, LogLine

# The attributes in which an event names a piece.
_ROLES: Final = ("piece", "target", "winner", "loser", "challenger", "defender")


def actor(game: Game, action: Action) -> int:
    """Whose action this is. Anyone may resign out of turn."""
    return action.aim + 1 if action.kind == RESIGN else game.to_act or 0


def frame_of(game: Game, action: Action, number: int) -> Frame:
    """Plays an action."""
    state, player = state_of(game), actor(game, action)
    before = state.copy()
    events = _played(game, action)
    for event in events:
        if event["type"] == "duel_started":
            # A rematch begins after timers have run, and a sure win is over already.
            _add_odds(event, state if event["rematch"] else before)
    return {
        "n": number,
        "player": player,
        "action": action.text,
        "events": events,
        "change": change_since(state, before),
        "position": position_of(state),
        "idle": idle_of(game),
    }


def _played(game: Game, action: Action | str) -> list[EventData]:
    """An action's events, each with all that is needed to name its pieces as they then were."""
    state = state_of(game)
    classes = {each.name(): CLASSES[each.kind] for each in state.pieces if each.square != NONE}
    events = [event.to_dict() for event in game.play_with_events(action)]
    for event in events:
        if event["type"] in ("came_back", "recruited"):
            classes[event["piece"]] = event.get("piece_class", CLASSES[BEARER])
        named = {(event[role][0], classes[event[role]]) for role in _ROLES if event.get(role)}
        if named:
            event["classes"] = {
                name: kind for name, kind in classes.items() if (name[0], kind) in named
            }
    return events


def _add_odds(event: EventData, state: State) -> None:
    piece, rival = (state.pieces[PIECES.index(event[role])] for role in ("challenger", "defender"))
    if piece.square != NONE and rival.square != NONE:
        event["odds"] = [ways / odds.OUTCOMES for ways in odds.backed_chances(state, piece, rival)]


def log_line(frame: Frame) -> LogLine:
    line: LogLine = {
        "n": frame["n"],
        "player": frame["player"],
        "action": frame["action"],
        "events": frame["events"],
    }
    if "stand_in" in frame:
        line["stand_in"] = True
    return line


def events_of(game: Game, actions: Iterable[str]) -> list[EventData]:
    """What these actions would bring about. The game stays as it is."""
    trial = game.copy()
    return [event for action in actions for event in _played(trial, action)]
