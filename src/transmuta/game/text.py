"""How a game stands, as lines of text."""

from transmuta.engine.rules import Rules
from transmuta.engine.shapes import GameState, Orbs, PieceState, SeatState


def state_in_words(state: GameState, rules: Rules) -> str:
    lines = [_headline(state)]
    for seat in state["seats"]:
        lines.append(_seat_line(seat, rules.second_gate))
        if not seat["out"]:
            lines += [_piece_line(p) for p in state["pieces"] if p["player"] == seat["player"]]
    springs = [f"{s['square']} {s['colour'] * s['orbs'] or 'empty'}" for s in state["springs"]]
    return "\n".join([*lines, "Springs: " + ", ".join(springs)])


def _headline(state: GameState) -> str:
    if state["winner"]:
        return f"Player {state['winner']} won in round {state['round']}."
    line = f"Unfinished: round {state['round']}, player {state['to_act']} to act."
    if duel := state["duel"]:
        sides = [f"{side['piece']} has {side['total']}" for side in duel["sides"]]
        line += f" Duel: {', '.join(sides)}."
    elif state["dice"]:
        line += f" Steps left: {state['steps_left']}."
    return line + (" Duels are lethal." if state["lethal"] else "")


def _orbs(counts: Orbs) -> str:
    return " ".join(f"{count} {colour}" for colour, count in counts.items() if count) or "nothing"


def _seat_line(seat: SeatState, second_gate: int) -> str:
    if seat["out"]:
        return f"Player {seat['player']}: out"
    if seat["gates"][1]:
        gate = "gates 1 and 2 open"
    elif seat["gates"][0]:
        gate = f"gate 1 open, gate 2 has {seat['gate2']} of {second_gate}"
    else:
        gate = f"gate 1 has {_orbs(seat['gate1'])}"
    pools = f"offering {_orbs(seat['offering'])}; store {_orbs(seat['store'])}"
    return f"Player {seat['player']}: {gate}; {pools}"


def _piece_line(piece: PieceState) -> str:
    if piece["square"] is None:
        return f"  {piece['id']} removed; turns until it is back: {piece['returns_in']}"
    notes = [
        f"{piece['class']} on {piece['square']}",
        f"carrying {piece['orbs']}" if piece["orbs"] else "",
        "down" if piece["down"] else "",
        f"tied to {piece['tied_to']}" if piece["tied_to"] else "",
        "weakened" if piece["weakened"] else "",
    ]
    return f"  {piece['id']} " + ", ".join(filter(None, notes))
