"""What pages are shown of an action. It is written as JSON once, and kept only as that."""

from typing import Final, final

import orjson

from transmuta.engine.actions import Action
from transmuta.engine.view import view_since
from transmuta.game.game import Game, state_of


@final
class Shown:
    def __init__(self, line: bytes, state: bytes) -> None:
        self.line: Final = line
        """Who did what, with its events: a line of the page's log."""
        self.state: Final = state
        """As `view_since` gives it, from the last state that pages were shown."""

    def entry(self) -> bytes:
        return b"".join([self.line[:-1], b',"state":', self.state, b"}"])


@final
class Narrator:
    """Plays actions for pages that last saw `game`."""

    def __init__(self, game: Game) -> None:
        self._seen = state_of(game)

    def play(self, game: Game, player: int, action: Action, version: int, number: int) -> Shown:
        state = state_of(game)
        seen = state.copy() if self._seen is state else self._seen
        events = [event.to_dict() for event in game.play_with_events(action)]
        self._seen = state
        line = {
            "version": version,
            "n": number,
            "player": player,
            "action": action.text,
            "events": events,
        }
        # orjson returns its whole buffer, which is many times the size of a line.
        return Shown(bytes(memoryview(orjson.dumps(line))), orjson.dumps(view_since(state, seen)))
