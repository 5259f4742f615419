"""`transmuta rules`."""

import json
from typing import Annotated, Literal

import typer

from transmuta.assets.catalogue import classes_named, say
from transmuta.cli.failures import fail
from transmuta.engine.options import OPTIONS
from transmuta.engine.rules import Rules
from transmuta.files import BadFile, load_rules, plain_values, rules_to_toml
from transmuta.files.variants import class_names_of


def command(
    source: Annotated[
        str, typer.Argument(metavar="FILE_OR_PRESET", help="A rules file, a board or a preset.")
    ],
    lang: Annotated[
        Literal["en", "es"] | None,
        typer.Option(help="Explain each option in this language, and any mistake too."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Check rules and print every value, as a rules file that you can save and edit.

    Examples:

    transmuta rules quick

    transmuta rules original --lang es

    transmuta rules mine.toml --json
    """
    try:
        rules = load_rules(source)
    except BadFile as error:
        fail(error.worded(lang or "en"))
    if as_json:
        typer.echo(json.dumps(plain_values(rules)))
    else:
        text = rules_to_toml(rules, in_full=True)
        typer.echo(_explained(text, rules, lang) if lang else text, nl=False)


def _explained(text: str, rules: Rules, lang: str) -> str:
    """With a comment above each option."""
    with classes_named(class_names_of(rules)):
        for option in OPTIONS:
            key, line = "term.option." + option.name, f"\n{option.name} = "
            comment = f"# {say(lang, key)} ({option.rule}). {say(lang, key + '.help')}"
            text = text.replace(line, f"\n\n{comment}{line}", 1)
    return text
