"""A game as the page replays it: each action with its events and what it changed."""

from collections.abc import Iterable
from typing import Any

from transmuta.engine.actions import Action
from transmuta.engine.refusals import IllegalAction
from transmuta.files.records import Record, illegal_line
from transmuta.game import Game

_LISTS = ("pieces", "seats", "springs")


def play_entry(game: Game, action: Action | str) -> dict[str, Any]:
    """Plays an action, and gives it as the table's log holds it."""
    player = game.to_act
    events = [event.to_dict() for event in game.play_with_events(action)]
    return {"player": player, "action": str(action), "events": events, "state": game.state()}


def events_of(game: Game, actions: Iterable[str]) -> list[dict[str, Any]]:
    """What these actions would bring about. The game stays as it is."""
    trial = game.copy()
    return [event.to_dict() for action in actions for event in trial.play_with_events(action)]


def frames(record: Record) -> dict[str, Any]:
    """The opening state, and an entry for each action with `changes` in place of its state."""
    game = Game(record.players, record.rules)
    opening = before = game.state()
    entries = []
    for action, line in zip(record.actions, record.lines, strict=True):
        try:
            entry = play_entry(game, action)
        except IllegalAction as error:
            raise illegal_line(error, None, line) from None
        after = entry.pop("state")
        entries.append(entry | {"changes": _changes(before, after)})
        before = after
    return {"rules": record.rules.to_dict(), "opening": opening, "entries": entries}


def _changes(before: dict[str, Any], after: dict[str, Any]) -> dict[str, Any]:
    """The keys that differ. A list that keeps its length gives only its changes, by index."""
    changes = {key: value for key, value in after.items() if value != before[key]}
    for key in _LISTS:
        if key in changes and len(before[key]) == len(after[key]):
            changes[key] = {
                str(index): {field: new[field] for field in new if new[field] != old[field]}
                for index, (old, new) in enumerate(zip(before[key], after[key], strict=True))
                if new != old
            }
    return changes
