"""`transmuta replay`."""

import json
from pathlib import Path
from typing import Annotated, Any

import typer

from transmuta.files import preset_of
from transmuta.game import actions_of, open_record


def command(
    file: Annotated[Path, typer.Argument(help="A .transmuta record.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Check a record and print how the game stands.

    Examples:

    transmuta replay game.transmuta

    transmuta replay game.transmuta --json
    """
    game = open_record(file)
    state, count = game.state(), len(actions_of(game))
    if as_json:
        facts = {"winner": game.winner, "round": game.round, "actions": count}
        typer.echo(json.dumps({**facts, "to_act": game.to_act, "state": state}))
        return
    rules = preset_of(game.rules) or "custom"
    typer.echo(f"{game.players} players, {rules} rules, {count} actions.")
    if game.winner is None:
        lethal = " Duels are lethal." if state["lethal"] else ""
        typer.echo(f"Unfinished: round {game.round}, player {game.to_act} to act.{lethal}")
    else:
        typer.echo(f"Player {game.winner} won in round {game.round}.")
    for seat in state["seats"]:
        typer.echo(_seat_line(seat, game.rules.second_gate))
        for piece in state["pieces"]:
            if piece["player"] == seat["player"] and not seat["out"]:
                typer.echo(_piece_line(piece))


def _orbs(counts: dict[str, int]) -> str:
    return " ".join(f"{count} {colour}" for colour, count in counts.items() if count) or "nothing"


def _seat_line(seat: dict[str, Any], second_gate: int) -> str:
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


def _piece_line(piece: dict[str, Any]) -> str:
    if piece["square"] is None:
        return f"  {piece['id']} removed; turns until it is back: {piece['returns_in']}"
    notes = [
        f"{piece['class']} on {piece['square']}",
        piece["orbs"] and f"carrying {piece['orbs']}",
        piece["down"] and "down",
        piece["tied_to"] and f"tied to {piece['tied_to']}",
        piece["weakened"] and "weakened",
    ]
    return f"  {piece['id']} " + ", ".join(filter(None, notes))
