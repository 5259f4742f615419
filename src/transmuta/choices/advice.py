"""The one line that says what would bring a player nearer to winning.

It is a beginner's plan, not a search: pay gate 1, raise both pieces, pay gate 2, then hunt.
Duels are judged by their odds under the rules in play.
"""

from typing import Final

from transmuta.bots.planning.tactics import lead_in_company
from transmuta.choices.altars import can_rise, higher_classes
from transmuta.choices.chores import payable
from transmuta.choices.shapes import Advice, Choice
from transmuta.choices.walks import errand, pieces_of, ways_from
from transmuta.engine import bags, gates, meetings, orbs
from transmuta.engine.classes import BEARER
from transmuta.engine.names import COLOURS, NONE, PIECES, SQUARE_NUMBERS
from transmuta.engine.routes import FAR
from transmuta.engine.state import Piece, Seat, State

# A choice is ranked by its steps plus one of these, so each is a detour that it is worth.
_AT_ONCE: Final = -20
_DELIVER: Final = 0
_FETCH: Final = 2
_HALF_LOAD: Final = 5
_SPARE: Final = 14
_LAST_RESORT: Final = 100
_NOTHING: Final = 1000

_CLEAR_FAVOURITE: Final = 0.6


def advise(state: State, seat: Seat, choices: list[Choice]) -> Advice:
    """The advice, which names one of `choices`. It adds a plain walk to them if it needs one."""
    champion = _champion(state, seat)
    wanted = _wanted_at_altar(state, seat, champion) if champion else _wanted(state, seat)
    best, index, code = _NOTHING, NONE, ""
    for at, choice in enumerate(choices):
        if "minor" in choice or (choice["far"] and not choice["actions"]):
            continue
        judged = _judge(state, seat, choice, wanted, champion)
        if judged is not None and choice["cost"] + judged[0] < best:
            best, index, code = choice["cost"] + judged[0], at, judged[1]
    if state.steps and best >= _SPARE and (wait := _wait(state, seat, wanted)) and wait["actions"]:
        index, code = len(choices), "wait"
        choices.append(wait)
    if index == NONE and not state.moved and (step := _step(state, seat)):
        index, code = len(choices), "step"
        choices.append(step)
    if index == NONE:
        return {"code": "end" if state.steps else "no_steps", "params": {}, "choice": None}
    params: dict[str, str | int] = {"gate": seat.gates + 1, "count": gates.owed(state.rules, seat)}
    params["points"] = state.rules.gate_edge
    advised = choices[index]
    params |= {"piece": advised["piece"], "square": advised["square"]}
    params |= {"target": advised.get("target", ""), "orbs": advised.get("orbs", "")}
    return {"code": code, "params": params, "choice": index}


def _champion(state: State, seat: Seat) -> Piece | None:
    """The piece to raise before gate 2 is paid, since lethal duels punish the weaker side."""
    if seat.gates != 1 or (state.lethal and state.rules.gate_edge):
        return None
    champion: Piece | None = None
    for piece in pieces_of(state, seat):
        if piece.square == NONE:
            continue
        if (
            (champion is None or piece.level() > champion.level())
            and higher_classes(state.rules, piece)
            and any(state.distance(piece, altar) != FAR for altar in state.rules.board.altars)
        ):
            champion = piece
    return champion


def _wanted_at_altar(state: State, seat: Seat, champion: Piece) -> str:
    """The colours that bring its next level nearer."""
    if champion.kind != BEARER:
        return "CMY"
    held = seat.offering + sum(piece.orbs for piece in pieces_of(state, seat))
    # A pair of one colour buys only a Sacrifice, which rises no further.
    new = "".join([name for colour, name in enumerate(COLOURS) if not bags.count(held, colour)])
    return new or "CMY"


def _wanted(state: State, seat: Seat) -> str:
    """The colours that the next gate needs, beyond those carried or in the store."""
    held = seat.store + sum(piece.orbs for piece in pieces_of(state, seat))
    if seat.gates == 1:
        return "CMY" if gates.owed(state.rules, seat) > bags.size(held) else ""
    wanted = ""
    for colour, name in enumerate(COLOURS):
        if gates.owed_in(state.rules, seat, colour) > bags.count(held, colour):
            wanted += name
    return wanted


def _named(state: State, name: str) -> Piece:
    return state.pieces[PIECES.index(name)]


def _judge(
    state: State, seat: Seat, choice: Choice, wanted: str, champion: Piece | None
) -> tuple[int, str] | None:
    """The choice's rank and the code of its reason; None for one that isn't advised."""
    kind: str = choice["kind"]
    piece = _named(state, choice["piece"])
    if kind == "centre":
        return -FAR, "centre"
    if state.remaining == 1:
        return None
    if kind == "challenge":
        return _judge_challenge(state, seat, piece, choice)
    if kind == "harvest":
        return _AT_ONCE - (choice["colour"] in wanted), "harvest"
    if champion:
        return _judge_raising(state, seat, choice, wanted, champion)
    if kind == "take":
        if choice["orbs"][0] in wanted:
            return _FETCH, "fetch"
        return (_SPARE, "fetch_spare") if higher_classes(state.rules, piece) else None
    if kind == "pay":
        half_empty = wanted and not choice["opens"] and orbs.has_room(state.rules, piece)
        opening = "open_ahead" if state.rules.gate_edge else "open"
        return _HALF_LOAD if half_empty else _DELIVER, opening if choice["opens"] else "pay"
    if kind == "offer":
        return None if payable(state, seat, piece) else (_DELIVER, "offer")
    spare = seat.offering + (seat.store if seat.gates == 2 else 0)
    return (_DELIVER - 1, "transmute") if can_rise(state.rules, piece, spare) else None


def _judge_raising(
    state: State, seat: Seat, choice: Choice, wanted: str, champion: Piece
) -> tuple[int, str] | None:
    kind: str = choice["kind"]
    if kind == "take":
        return _FETCH if choice["orbs"][0] in wanted else _SPARE, "raise_fetch"
    if kind == "offer":
        return _DELIVER, "raise_offer"
    piece = _named(state, choice["piece"])
    if kind == "altar" and piece.kind == champion.kind:
        ready = can_rise(state.rules, piece, seat.offering + seat.store)
        return (_DELIVER - 1, "transmute") if ready else None
    return None


def _judge_challenge(
    state: State, seat: Seat, piece: Piece, choice: Choice
) -> tuple[int, str] | None:
    odds = choice["duel"]["helped"] if "duel" in choice else None
    if odds and odds["win"] >= _CLEAR_FAVOURITE:
        return round(_AT_ONCE * odds["win"]), "strike"
    if state.lethal and odds and odds["win"] > odds["lose"]:
        return _DELIVER, "strike"
    if seat.gates < 2:
        return None
    rival = _named(state, choice["target"])
    fair = odds["win"] >= odds["lose"] if odds else lead_in_company(state, piece, rival) >= 0
    return _FETCH if fair else _LAST_RESORT, "hunt"


def _wait(state: State, seat: Seat, wanted: str) -> Choice | None:
    """A walk to the nearest empty spring of a colour that is wanted."""
    rules = state.rules
    pieces = pieces_of(state, seat)
    taken = [piece.square for piece in pieces if orbs.has_room(rules, piece)]
    walks = [
        (distance, piece.number, square)
        for piece in pieces
        if piece.active() and orbs.has_room(rules, piece)
        for spring, square in enumerate(rules.spring_squares)
        if COLOURS[rules.spring_colours[spring]] in wanted
        and not state.springs[spring]
        and square not in taken
        and (distance := state.distance(piece, square)) != FAR
    ]
    waiting = any(
        piece.active()
        and piece.square in taken
        and piece.square in rules.spring_squares
        and COLOURS[rules.spring_colours[rules.spring_at[piece.square]]] in wanted
        for piece in pieces
    )
    if not walks or waiting:
        return None
    _, number, square = min(walks)
    return errand(state, state.pieces[number], "walk", square, [])


def _step(state: State, seat: Seat) -> Choice | None:
    """The one step that a turn must have (2.6)."""
    for piece in pieces_of(state, seat):
        if piece.active() and state.steps:
            for name in ways_from(seat.routes, piece.square):
                square = SQUARE_NUMBERS[name]
                if state.distance(piece, square) == 1 and not meetings.loses_on(
                    state, piece, square
                ):
                    return errand(state, piece, "walk", square, [])
    return None
