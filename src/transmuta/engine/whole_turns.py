"""Every way to play a turn on to its end, its first challenge or the win.

Most ways differ only in where the player's pieces stand. So all else is kept once, as a `_Setting`,
and a way is a setting, those squares and the steps left: one number, which a move changes with
no copy of the state.
"""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from transmuta.engine import duels, meetings, play, turns
from transmuta.engine.actions import CHALLENGE, END, MOVE, Action
from transmuta.engine.names import CENTRE, NONE, PIECES_EACH
from transmuta.engine.position_text import position_of
from transmuta.engine.state import ACTING, State

Turn = tuple[Action, ...]

# From its lowest bits, a way has the steps left, each piece's square, and its setting's number.
_STEP_BITS: Final = 4
_SQUARE_BITS: Final = 8
_SETTING_SHIFT: Final = 28
_STEPS: Final = (1 << 4) - 1
_SQUARE: Final = (1 << 8) - 1
_PLACES: Final = (1 << 28) - 1


def whole_turns(state: State) -> list[Turn]:
    """A shortest one for each position that results. Outside a turn's own actions, each action."""
    if state.phase != ACTING:
        return [(action,) for action in play.legal_actions(state)]
    return _Search(state).run()


def _shift(piece: i64) -> i64:
    return _STEP_BITS + _SQUARE_BITS * (piece % PIECES_EACH)


@final
@mypyc_attr(acyclic=True)
class _Setting:
    """Settings with the same `ending` can't be told apart once the turn has ended."""

    def __init__(self, state: State, ending: i64) -> None:
        self.state: Final = state
        self.ending: Final = ending
        # The setting that follows a deed, by the square on which it is done.
        self.after: Final[dict[Action, dict[int, int]]] = {}


@final
class _Search:
    def __init__(self, start: State) -> None:
        self.start: Final = start
        self.first: Final[i64] = start.seats[start.current].first
        self.settings: Final[list[_Setting]] = []
        self.numbers: Final[dict[str, int]] = {}
        self.endings: Final[dict[str, int]] = {}
        self.ways: Final[list[int]] = []
        self.paths: Final[list[Turn]] = []
        self.seen: Final[set[int]] = set()
        self.ended: Final[set[int]] = set()
        self.stopped: Final[set[str]] = set()
        self.found: Final[list[Turn]] = []

    def run(self) -> list[Turn]:
        self.ways.append(self._way_of(self.start))
        self.paths.append(())
        index: i64 = 0
        while index < len(self.ways):
            self._extend(self.ways[index], self.paths[index])
            index += 1
        return self.found

    def _extend(self, way: i64, path: Turn) -> None:
        setting = self.settings[way >> _SETTING_SHIFT]
        state = self._arranged(setting.state, way)
        for action in play.legal_actions(state):
            if action.kind == END:
                ending: int = (setting.ending << _SETTING_SHIFT) | (way & (_PLACES - _STEPS))
                if ending not in self.ended:
                    self.ended.add(ending)
                    self.found.append((*path, action))
                continue
            piece = state.pieces[action.actor]
            if action.kind == CHALLENGE:
                if duels.wins_at_once(state, piece, state.pieces[action.aim]):
                    self._play_out(state, path, action)
                else:
                    self.found.append((*path, action))
            elif action.kind != MOVE:
                number = self._after_deed(setting, action, piece.square)
                self._reach((number << _SETTING_SHIFT) | (way & _PLACES), path, action)
            elif action.aim == CENTRE or meetings.happens_on(state, piece, action.aim):
                self._play_out(state, path, action)
            else:
                walked = (action.aim - piece.square) << _shift(piece.number)
                self._reach(way + walked - state.distance(piece, action.aim), path, action)

    def _reach(self, way: int, path: Turn, action: Action) -> None:
        if way not in self.seen:
            self.seen.add(way)
            self.ways.append(way)
            self.paths.append((*path, action))

    def _after_deed(self, setting: _Setting, deed: Action, square: int) -> i64:
        known = setting.after.setdefault(deed, {})
        if square not in known:
            after = setting.state.copy()
            play.apply(after, deed)
            known[square] = self._setting_of(after)
        return known[square]

    def _play_out(self, state: State, path: Turn, action: Action) -> None:
        """For the few actions that may beat a piece or win the game."""
        after = state.copy()
        play.apply(after, action)
        if action.kind == MOVE and turns.goes_on(after, state):
            self._reach(self._way_of(after), path, action)
            return
        position = position_of(after)
        if position not in self.stopped:
            self.stopped.add(position)
            self.found.append((*path, action))

    def _way_of(self, state: State) -> i64:
        way = (self._setting_of(state) << _SETTING_SHIFT) | state.steps
        for number in range(self.first, self.first + PIECES_EACH):
            way |= (state.pieces[number].square - NONE) << _shift(number)
        return way

    def _arranged(self, state: State, way: i64) -> State:
        state.steps = way & _STEPS
        state.moved = self.start.moved or state.steps < self.start.steps
        for number in range(self.first, self.first + PIECES_EACH):
            state.pieces[number].square = ((way >> _shift(number)) & _SQUARE) + NONE
        return state

    def _setting_of(self, state: State) -> i64:
        plain = state.copy()
        plain.steps = 0
        for number in range(self.first, self.first + PIECES_EACH):
            piece = plain.pieces[number]
            piece.square = min(piece.square, 0)
        position = position_of(plain)
        if position not in self.numbers:
            self.numbers[position] = len(self.settings)
            turns.end_turn(plain)
            ending = self.endings.setdefault(position_of(plain), len(self.endings))
            self.settings.append(_Setting(state.copy(), ending))
        return self.numbers[position]
