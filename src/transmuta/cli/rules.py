"""`transmuta rules`."""

import json
from typing import Annotated

import typer

from transmuta.files import load_rules, plain_values, rules_to_toml


def command(
    source: Annotated[
        str, typer.Argument(metavar="FILE_OR_PRESET", help="A rules file, a board or a preset.")
    ],
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Check rules and print every value, as a rules file that you can save and edit.

    Examples:

    transmuta rules quick

    transmuta rules mine.toml --json
    """
    rules = load_rules(source)
    if as_json:
        typer.echo(json.dumps(plain_values(rules)))
    else:
        typer.echo(rules_to_toml(rules, in_full=True), nl=False)
