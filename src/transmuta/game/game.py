"""A game: an engine state and its history."""

import operator
import os
from collections.abc import Sequence
from random import Random
from typing import Final, NamedTuple, SupportsIndex, final

from transmuta.engine import play, staging, view
from transmuta.engine.actions import ROLLS, Action, roll_number
from transmuta.engine.events import Event
from transmuta.engine.names import NONE
from transmuta.engine.notation import parse_action
from transmuta.engine.position_text import position_of
from transmuta.engine.refusals import IllegalAction
from transmuta.engine.rules import Rules
from transmuta.engine.shapes import GameState
from transmuta.engine.state import State, new_state
from transmuta.engine.whole_turns import whole_turns
from transmuta.files.positions import read_position
from transmuta.files.records import LARGEST, Record, illegal_line, read_record, write_record
from transmuta.files.rules_files import load_rules
from transmuta.files.text import decode, read_text
from transmuta.game import queries
from transmuta.game.queries import DuelOdds


@final
class _History:
    """What a copy shares with its original: a list that only grows, as far as it had got."""

    def __init__(self, actions: list[Action], before: "_History | None") -> None:
        self.actions: Final = actions
        self.length: Final = len(actions)
        self.before: Final = before


@final
class Game:
    """A game of Transmuta. It rolls no dice: a roll is an action like any other.

    `rules` is a preset's name, the path of a rules file, or a `Rules`.
    """

    def __init__(
        self,
        players: SupportsIndex = 3,
        rules: str | os.PathLike[str] | Rules = "original",
        *,
        _state: State | None = None,
    ) -> None:
        self._state: Final = _start(players, rules) if _state is None else _state
        self._history: _History | None = None  # up to the moment that it was copied
        self._played: Final[list[Action]] = []  # since then
        self._origin: str | None = None  # the position that it began from, if not the start
        self._idle: tuple[int, ...] = ()  # what `idle_of` gave there
        self._names: tuple[str, ...] = ()

    @property
    def rules(self) -> Rules:
        return self._state.rules

    @property
    def players(self) -> int:
        return self._state.players

    @property
    def to_act(self) -> int | None:
        """The player who must decide or roll now; None once the game is over."""
        seat = self._state.to_act
        return None if seat == NONE else seat + 1

    @property
    def winner(self) -> int | None:
        seat = self._state.winner
        return None if seat == NONE else seat + 1

    @property
    def round(self) -> int:
        return self._state.round()

    @property
    def needs_roll(self) -> bool:
        return self._state.needs_roll()

    def legal_actions(self) -> list[Action]:
        """A new list in a stable order: the 36 rolls when `needs_roll`, none once it is over."""
        return play.legal_actions(self._state)

    def turns(self) -> list[tuple[Action, ...]]:
        """After the roll, every way to play on to `end`, the first challenge or the win.

        There is one for each position that results. For any other decision, each legal action.
        """
        return whole_turns(self._state)

    def roll(self, random: Random) -> Action:
        """Plays a roll drawn from `random`, and returns it."""
        play.check(self._state, ROLLS[0])
        roll = ROLLS[roll_number(random.randint(1, 6), random.randint(1, 6))]
        self.play(roll)
        return roll

    def play(self, action: Action | str) -> None:
        """Plays an action or its notation; or raises `IllegalAction`, and changes nothing."""
        if not isinstance(action, Action):
            action = parse_action(action)
        play.check(self._state, action)
        play.apply(self._state, action)
        self._played.append(action)

    def play_with_events(self, action: Action | str) -> list[Event]:
        """Like `play`, and returns what happened."""
        events: list[Event] = []
        self._state.events = events
        try:
            self.play(action)
        finally:
            self._state.events = None
        return events

    def copy(self) -> "Game":
        """An independent game, at a cost that doesn't grow with the game's length."""
        twin = Game(_state=self._state.copy())
        twin._history = _History(self._played, self._history) if self._played else self._history
        twin._origin = self._origin
        twin._idle = self._idle
        twin._names = self._names
        return twin

    def state(self) -> GameState:
        """Everything visible, ready for JSON."""
        return view.view(self._state)

    def distance(self, start: str, end: str, player: SupportsIndex | None = None) -> int | None:
        """The steps between two squares through the gates open to `player`; None if no way is.

        `player` is the one to act unless it is given.
        """
        number = None if player is None else operator.index(player)
        return queries.distance(self._state, start, end, number)

    def duel_odds(self, challenger: str, defender: str) -> DuelOdds:
        """With both where they stand, in reach or not, if each owner gives every aura it can."""
        return queries.duel_odds(self._state, challenger, defender)

    def duel_outcomes(self, challenger: str, defender: str) -> "list[DuelOutcome]":
        """The win, the tie and the loss of a legal challenge, by the suppositions of `duel_odds`.

        One that can't happen has a chance of 0, and a copy of this game as it stands.
        """
        outcomes = []
        for chance, actions in queries.duel_plays(self._state, challenger, defender):
            after = self.copy()
            for action in actions:
                after.play(action)
            outcomes.append(DuelOutcome(chance, after))
        return outcomes

    def challenge_chance(self, challenger: str, defender: str) -> float:
        """The share of rolls with which it could challenge in its owner's next turn.

        Nobody acts until then, and no other duel comes first. Gates paid and classes bought on the
        way count. Before a player's roll, that turn is their next.
        """
        return queries.challenge_chance(self._state, challenger, defender)

    def svg(self) -> str:
        """The board and its pieces as a picture."""
        from transmuta.drawing.scene import scene_svg

        return scene_svg(self.rules.to_dict(), self.state())

    def _repr_svg_(self) -> str:
        return self.svg()

    def text(self) -> str:
        """The board and the pieces, for a terminal."""
        from transmuta.drawing.letters import board_in_letters
        from transmuta.game.text import state_in_words

        state = self.state()
        board = board_in_letters(self.rules.to_dict(), state)
        return f"{board}\n\n{state_in_words(state, self.rules)}"

    def record(self) -> str:
        """The text of a `.transmuta` file."""
        return write_record(self.players, self.rules, actions_of(self), self._origin, self._names)

    def position(self) -> str:
        """This moment as one line of text, without the rules or the history."""
        return position_of(self._state)

    @staticmethod
    def from_position(text: str, rules: str | os.PathLike[str] | Rules = "original") -> "Game":
        """A game that goes on from a position; `BadFile` says why one is wrong or impossible."""
        return _begun_at(read_position(text, load_rules(rules)))

    @staticmethod
    def from_record(text: str | bytes) -> "Game":
        """The game that a record replays to; `BadFile` names the line that is wrong."""
        return replay(read_record(text if isinstance(text, str) else decode(text)))

    def __copy__(self) -> "Game":
        return self.copy()

    def __deepcopy__(self, memo: object) -> "Game":
        return self.copy()

    def __reduce__(self) -> tuple[object, ...]:
        played = actions_of(self)
        return _restore, (self.players, self.rules, self._origin, self._names, played, self._idle)

    def __repr__(self) -> str:
        status = f"player {self.winner} won" if self.winner else f"player {self.to_act} to act"
        return f"<Game of {self.players}, round {self.round}, {status}>"


class DuelOutcome(NamedTuple):
    chance: float
    game: Game


def _start(players: SupportsIndex, rules: str | os.PathLike[str] | Rules) -> State:
    count = operator.index(players)
    if count != 2 and count != 3:
        raise ValueError(f"players must be 2 or 3, not {count}")
    return new_state(rules if isinstance(rules, Rules) else load_rules(rules), count)


def _begun_at(state: State) -> Game:
    game = Game(_state=state)
    game._origin = position_of(state)
    return game


def begin(players: int, rules: Rules, origin: str | None, idle: Sequence[int] = ()) -> Game:
    """A game at its start, or at a position that we wrote or have checked, with its `idle_of`."""
    if origin is None:
        return Game(players, rules)
    game = _begun_at(read_position(origin, rules, trusted=True))
    game._idle = tuple(idle)
    for seat, turns in zip(game._state.seats, idle, strict=False):
        seat.idle = turns
    return game


def rewound(game: Game) -> Game:
    """The game before its first action."""
    return begin(game.players, game.rules, game._origin, game._idle)


def _restore(
    players: int,
    rules: Rules,
    origin: str | None,
    names: tuple[str, ...],
    actions: list[Action],
    idle: tuple[int, ...] = (),
) -> Game:
    game = begin(players, rules, origin, idle)
    game._names = names
    for action in actions:
        game.play(action)
    return game


def replay(record: Record, file: str | None = None) -> Game:
    game = begin(record.players, record.rules, record.position)
    game._names = record.names
    for index, action in enumerate(record.actions):
        try:
            game.play(action)
        except IllegalAction as error:
            raise illegal_line(error, file, record.lines[index]) from None
    return game


def open_record(path: str | os.PathLike[str]) -> Game:
    file = os.fspath(path)
    return replay(read_record(read_text(path, LARGEST), file), file)


def staged(rules: Rules | str, players: int, *lines: str) -> Game:
    """A game from a position in the words of `engine.staging`."""
    return _begun_at(staging.set_up(load_rules(rules), players, lines))


def state_of(game: Game) -> State:
    """The engine's live state. Copy it before changing it."""
    return game._state


def idle_of(game: Game) -> list[int]:
    """Each seat's count of that name, which bots and advice heed and a position doesn't hold."""
    return [seat.idle for seat in game._state.seats]


def actions_of(game: Game) -> list[Action]:
    parts = [game._played]
    history = game._history
    while history is not None:
        parts.append(history.actions[: history.length])
        history = history.before
    return [action for part in reversed(parts) for action in part]
