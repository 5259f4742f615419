"""`transmuta replay`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from transmuta.files import preset_of
from transmuta.game import actions_of, open_record
from transmuta.game.text import state_in_words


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
    typer.echo(state_in_words(game.state(), game.rules))
