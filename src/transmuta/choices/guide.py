"""Everything that the page offers a player at one moment."""

from transmuta.choices.altars import add_visits, prospects
from transmuta.choices.challenges import add_challenges
from transmuta.choices.chores import add_chores
from transmuta.choices.goal import goal_of
from transmuta.choices.interruptions import interruption
from transmuta.choices.shapes import Choice, Guide
from transmuta.choices.walks import errand, pieces_of, ways_from
from transmuta.engine import meetings
from transmuta.engine.classes import is_top
from transmuta.engine.names import CENTRE, NONE, SQUARES
from transmuta.engine.routes import FAR
from transmuta.engine.state import ACTING, Piece, State
from transmuta.game import Game, state_of


def describe(game: Game, player: int) -> Guide:
    """The choices that `player` has now. Parts are shared: don't change them."""
    state = state_of(game)
    guide: Guide = {
        "player": player,
        "choices": [],
        "routes": {},
        "altars": {},
        "goal": None,
        "can_end": False,
        "idle": False,
    }
    if game.to_act != player or game.needs_roll:
        return guide
    guide["goal"] = goal_of(state)
    if state.phase == ACTING:
        _add_turn(state, guide)
    else:
        guide["choices"] = interruption(state)
    return guide


def _add_turn(state: State, guide: Guide) -> None:
    seat = state.seats[state.current]
    active = [piece for piece in pieces_of(state, seat) if piece.active()]
    # 2.3: a recruit can't act in a turn with no roll.
    if state.roll == NONE:
        active = []
    choices: list[Choice] = guide["choices"]
    for piece in active:
        guide["routes"][piece.name()] = ways_from(seat.routes, piece.square)
        if state.distance(piece, CENTRE) != FAR:
            choices.append(errand(state, piece, "centre", CENTRE, []))
        add_chores(state, piece, choices)
        add_visits(state, piece, choices)
        add_challenges(state, piece, choices)
        if state.rules.board.is_altar[piece.square] and not is_top(piece.kind):
            guide["altars"][piece.name()] = prospects(state, piece)
    if state.rules.outclass_on_meeting:
        guide["fatal"] = {piece.name(): _fatal_squares(state, piece) for piece in active}
    guide["can_end"] = state.moved or not active
    guide["idle"] = not active or (not state.steps and not any(_useful_now(c) for c in choices))


def _fatal_squares(state: State, piece: Piece) -> list[str]:
    taken = {rival.square for rival in state.pieces if rival.square != NONE}
    return [SQUARES[square] for square in sorted(taken) if meetings.loses_on(state, piece, square)]


def _useful_now(choice: Choice) -> bool:
    return not choice["far"] and "minor" not in choice and choice.get("ready", True)
