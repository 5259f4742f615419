"""Reading a position, as `engine.position_text` writes it, in any letter case."""

import re
from typing import Final

from transmuta.engine import auras, bags, duels, gates
from transmuta.engine.checks import printable
from transmuta.engine.classes import CLASSES
from transmuta.engine.names import CENTRE, NONE, PIECES, SQUARE_NUMBERS
from transmuta.engine.notation import retyped
from transmuta.engine.refusals import IllegalAction
from transmuta.engine.rules import Rules
from transmuta.engine.state import (
    ACTING,
    GIVING_AURA,
    OVER,
    RECRUITING,
    REMATCHES,
    Piece,
    Seat,
    State,
    new_state,
)
from transmuta.engine.turns import roll
from transmuta.files.errors import BadFile
from transmuta.files.position_checks import check_position, impossible

LONGEST: Final = 1000

_MOST_ORBS: Final = 99_999
_BAG: Final = r"(?:[cmy](?:[1-9]\d{0,4})?){1,9}"
_NAME: Final = "[123][abc]"
_PIECE: Final = re.compile(
    rf"([a-z])(-|w|[eif]\d{{1,2}})(?:\.({_BAG}))?(?:\.t(\d{{1,2}}))?(?:\.n(\d{{1,2}}))?"
    rf"(?:\.d(\d{{1,2}}))?(?:\.([r=])({_NAME}))?(\.w)?(\.x)?"
)
_SEAT: Final = re.compile(rf"([012])(?:\.p({_BAG}))?(?:\.o({_BAG}))?(?:\.s({_BAG}))?(\.r)?")
_SPRING: Final = re.compile(r"(r?)([1-9]\d{0,4})")
_TURN: Final = re.compile(r"([1-9]\d{0,6})\.([123])")
_STAGE: Final = re.compile(r"roll|none|([1-6])([1-6]):(\d{1,2})|rematch:([abc])")
_AURA: Final = rf":({_NAME})([+-]\d{{1,2}})>({_NAME})"
_DUEL: Final = re.compile(
    rf"({_NAME})v({_NAME})((?::[1-6][1-6]){{0,2}})((?:{_AURA})*)(:{_NAME}\?)?"
)
_INITIALS: Final = {name[0]: kind for kind, name in enumerate(CLASSES)}


def read_position(text: str, rules: Rules, *, trusted: bool = False) -> State:
    """The state; or a `BadFile` that names the cause. A `trusted` one is of our own writing."""
    if not isinstance(text, str):
        raise TypeError(f"a position is a str, not {type(text).__name__}")
    if len(text) > LONGEST:
        raise BadFile("position_too_long", {"limit": LONGEST})
    fields = retyped(text).lower().split()
    if len(fields) not in (5, 6):
        raise BadFile("position_fields", {"count": len(fields)})
    sides, seats, springs = fields[0].split("/"), fields[1].split("/"), fields[2].split(",")
    if len(sides) not in (2, 3) or len(seats) != len(sides):
        raise BadFile("position_players", {})
    state = new_state(rules, len(sides))
    for seat, pieces, standing in zip(state.seats, sides, seats, strict=True):
        _set_seat(state, seat, pieces.split(","), standing)
    state.remaining = sum(not seat.out for seat in state.seats)
    state.lethal = any(seat.gates == 2 for seat in state.seats)
    gates.update_routes(state)
    _set_turn(state, fields[3], fields[4])
    _set_springs(state, springs)
    _set_phase(state, won=fields[5:] == ["won"])
    duel = [] if state.phase == OVER else fields[5:]
    if not trusted:
        check_position(state, in_duel=bool(duel))
    if duel:
        _begin_duel(state, duel[0], trusted)
    return state


def _read(pattern: re.Pattern[str], text: str, part: str) -> tuple[str, ...]:
    found = pattern.fullmatch(text) if text.isascii() else None
    if found is None:
        raise BadFile("unreadable_part." + part, {"text": printable(text)})
    return found.groups("")


def _bag(text: str) -> int:
    runs = re.findall(r"([cmy])(\d*)", text)
    if sum(int(count or 1) for _, count in runs) > _MOST_ORBS:
        raise impossible("hoard", limit=_MOST_ORBS)
    return sum(int(count or 1) * bags.one("cmy".index(colour)) for colour, count in runs)


def _set_seat(state: State, seat: Seat, pieces: list[str], standing: str) -> None:
    if len(pieces) not in (2, 3):
        raise BadFile("position_pieces", {"player": seat.number + 1})
    seat.stop = seat.first + len(pieces)
    own = state.pieces[seat.first : seat.stop]
    for piece, text in zip(own, pieces, strict=True):
        _set_piece(state.rules, piece, text)
    opened, paid, offering, store, recruiting = _read(_SEAT, standing, "player")
    seat.gates, seat.recruiting = int(opened), bool(recruiting)
    seat.paid, seat.offering, seat.store = _bag(paid), _bag(offering), _bag(store)
    seat.out = all(piece.square == NONE for piece in own)


def _set_piece(rules: Rules, piece: Piece, text: str) -> None:
    initial, square, orbs, used, count, down, tie, rival, weak, done = _read(_PIECE, text, "piece")
    if initial not in _INITIALS:
        raise BadFile("unreadable_part.piece", {"text": printable(text)})
    piece.kind = _INITIALS[initial]
    piece.square = SQUARE_NUMBERS.get(square.upper(), NONE)
    if square != "-" and (piece.square == NONE or not rules.board.has(piece.square)):
        raise impossible("square", square=square.upper())
    piece.orbs, piece.count, piece.down = _bag(orbs), int(count or 0), int(down or 0)
    piece.transmutations -= int(used or 0)
    piece.tied_to = PIECES.index(rival) if rival else NONE
    piece.owes_rematch, piece.weakened, piece.challenged = tie == "r", bool(weak), bool(done)


def _set_turn(state: State, turn: str, stage: str) -> None:
    number, player = map(int, _read(_TURN, turn, "turn"))
    if player > state.players:
        raise impossible("turn", player=player)
    state.current = state.to_act = player - 1
    state.turn = (number - 1) * state.players + state.current
    one, other, steps, letter = _read(_STAGE, stage, "stage")
    if steps:
        roll(state, int(one), int(other))
        if int(steps) > state.steps:
            raise impossible("steps")
        state.steps, state.moved = int(steps), int(steps) < state.steps
    elif letter:
        state.stage = REMATCHES
        state.next_rematch = PIECES.index(f"{player}{letter}") + 1
    elif stage == "none":
        state.phase = state.stage = ACTING


def _set_springs(state: State, springs: list[str]) -> None:
    if len(springs) != len(state.springs):
        raise impossible("springs", count=len(state.springs))
    for spring, text in enumerate(springs):
        waits, count = _read(_SPRING, text, "spring")
        state.springs[spring] = 0 if waits else int(count)
        state.refills[spring] = state.turn + int(count) - 1 if waits else NONE


def _set_phase(state: State, won: bool) -> None:
    recruiting = [seat.number for seat in state.seats if seat.recruiting]
    if won or any(piece.square == CENTRE for piece in state.pieces):
        if not won or state.remaining != 1:
            raise impossible("winner")
        state.winner = next(seat.number for seat in state.seats if not seat.out)
        state.phase, state.to_act = OVER, NONE
    elif recruiting:
        state.phase, state.to_act = RECRUITING, recruiting[0]


def _begin_duel(state: State, text: str, trusted: bool) -> None:
    """The engine fights it again as far as it had got, so that it can only be a possible one."""
    challenger, defender, rolls, given, *_, asked = _read(_DUEL, text, "duel")
    numbers = PIECES.index(challenger), PIECES.index(defender)
    if max(numbers) >= len(state.pieces):
        raise impossible("duel")
    piece, rival = (state.pieces[number] for number in numbers)
    if not trusted and (cause := _why_no_duel(state, piece, rival)):
        raise impossible(cause, piece=challenger, rival=defender)
    duel = duels.begin(state, piece, rival, state.stage == REMATCHES)
    for one, other in re.findall(r"(\d)(\d)", rolls):
        duels.roll(state, int(one), int(other))
    for giver, points, target in re.findall(_AURA, given):
        _pass_until(state, giver)
        try:
            auras.check_aura(state, PIECES.index(target), int(points))
        except IllegalAction:
            raise impossible("aura", piece=giver) from None
        auras.give(state, PIECES.index(target), int(points))
        duels.ask_next(state)
    _pass_until(state, asked[1:3])
    if state.duel is not duel:
        raise impossible("duel_over")


def _why_no_duel(state: State, piece: Piece, rival: Piece) -> str | None:
    if piece.seat != state.current or rival.seat == piece.seat or state.phase == RECRUITING:
        return "duel_turn"
    if not (piece.active() and rival.active()):
        return "duel_inactive"
    if state.stage == REMATCHES:
        return None if state.next_rematch == piece.number + 1 else "duel"
    if state.distance(piece, rival.square) > duels.reach(state.rules, piece):
        return "duel_reach"
    if duels.outclasses(state.rules, rival, piece) or duels.wins_at_once(state, piece, rival):
        return "duel_outclassed"
    return None if piece.challenged else "duel_unmarked"


def _pass_until(state: State, giver: str) -> None:
    """A position leaves out the auras that were passed. With no `giver`, all the rest were."""
    while state.duel is not None and state.phase == GIVING_AURA:
        if PIECES[state.duel.giver] == giver:
            return
        duels.ask_next(state)
    if giver:
        raise impossible("aura", piece=giver)
