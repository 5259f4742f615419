"""Challenges, with the walk that brings a rival within reach, the odds and the stakes."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any

from transmuta.engine import auras, duels, odds
from transmuta.engine.names import ANGEL, NONE, PIECES_EACH
from transmuta.engine.routes import FAR
from transmuta.engine.rules import Rules
from transmuta.engine.state import GIVING_AURA, STEALING, Piece, State, new_state
from transmuta.guide.walks import Choice, errand

_CERTAIN = 1000  # a lead that no roll makes up

_ORB_FATES = {"orb_stolen": "stolen", "orb_returned": "returned", "orb_destroyed": "destroyed"}


def challenges(state: State, piece: Piece) -> Iterator[Choice]:
    if piece.challenged:
        return
    rules = state.rules
    reach = duels.reach(rules, piece)
    for rival in state.pieces:
        if rival.seat == piece.seat or not rival.active() or duels.outclasses(rules, rival, piece):
            continue
        distance = state.distance(piece, rival.square)
        if distance == FAR and reach < FAR:
            continue
        least = max(distance - reach, 0)
        # From close by, a level 3 needs no dice (6.2), which is worth the longer walk.
        if least < distance - 1 <= state.steps and duels.outclasses(rules, piece, rival):
            yield _challenge(state, piece, rival, distance - 1)
        yield _challenge(state, piece, rival, least)


def _challenge(state: State, piece: Piece, rival: Piece, steps: int) -> Choice:
    routes = state.seats[piece.seat].routes
    square = routes.toward(piece.square, rival.square, steps) if steps else piece.square
    then = [f"challenge {piece.name()} {rival.name()}"]
    choice = errand(state, piece, "challenge", square, then)
    choice["target"] = rival.name()
    if choice["far"]:
        return choice
    if steps:
        state = state.copy()
        piece, rival = state.pieces[piece.number], state.pieces[rival.number]
        piece.square = square
    certain = duels.wins_at_once(state, piece, rival)
    return choice | {
        "outclassed": certain,
        "odds": _shares(_CERTAIN if certain else odds.level_lead(state, piece, rival)),
        "helped": _shares(_CERTAIN if certain else odds.backed_lead(state, piece, rival)),
        "auras": [] if certain else list(_auras(state, piece, rival)),
        "stakes": {"win": _stake(state, piece, rival), "lose": _stake(state, rival, piece)},
    }


@cache
def _shares(lead: int) -> dict[str, float]:
    counts = zip(("win", "tie", "lose"), odds.chances(lead), strict=True)
    return {outcome: count / odds.OUTCOMES for outcome, count in counts}


def swing(state: State, giver: Piece, piece: Piece, rival: Piece) -> tuple[int, int]:
    """The least and the most that `giver` could add to the lead of `piece` over `rival`."""
    helps = auras.power_in_duel(state, giver, piece, rival)
    hinders = auras.power_in_duel(state, giver, rival, piece)
    if giver.acts_as() == ANGEL:
        return -max(helps, hinders), max(helps, hinders)
    return -hinders, helps


def _auras(state: State, piece: Piece, rival: Piece) -> Iterator[dict[str, Any]]:
    for giver in state.pieces:
        low, high = swing(state, giver, piece, rival)
        if low or high:
            yield {"piece": giver.name(), "low": low, "high": high}


def _stake(state: State, winner: Piece, loser: Piece) -> dict[str, Any]:
    seat = state.seats[loser.seat]
    alone = sum(each.square != NONE for each in state.pieces[seat.first : seat.stop]) == 1
    sides = tuple((each.kind, each.weakened, each.orbs) for each in (winner, loser))
    return _rehearsed(state.rules, state.lethal, alone, sides)


@lru_cache(maxsize=2048)
def _rehearsed(
    rules: Rules, lethal: bool, alone: bool, sides: tuple[tuple[int, bool, int], ...]
) -> dict[str, Any]:
    """What befalls the loser, found by letting the engine fight the duel on an empty board."""
    state = new_state(rules, 2)
    state.lethal = lethal
    winner, loser = state.pieces[0], state.pieces[PIECES_EACH]
    for piece, (kind, weakened, carried) in zip((winner, loser), sides, strict=True):
        piece.kind, piece.weakened, piece.orbs = kind, weakened, carried
    if alone:
        state.pieces[PIECES_EACH + 1].square = NONE
    state.events = []
    duels.challenge(state, winner, loser)
    if state.duel is not None:
        state.duel.margin = _CERTAIN if state.duel.first == winner.number else -_CERTAIN
        duels.roll(state, 1, 1)
        duels.roll(state, 1, 1)
    while state.duel is not None and state.phase == GIVING_AURA:
        duels.ask_next(state)
    if state.phase == STEALING:
        duels.steal(state, duels.legal_steals(state)[0].target)
    happened = {event.type: event.to_dict() for event in state.events}
    if "downed" in happened:
        fate, turns = "down", happened["downed"]["turns"]
    else:
        fate, turns = "out" if "player_out" in happened else "removed", rules.comeback
    carried_to = next((name for event, name in _ORB_FATES.items() if event in happened), None)
    if carried_to == "returned" and loser.orbs:
        carried_to = "one_returned"
    return {"fate": fate, "turns": turns, "orbs": carried_to}
