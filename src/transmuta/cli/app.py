"""The commands, put together."""

import io
import sys
from importlib import import_module
from importlib.util import find_spec
from typing import Annotated

import typer

import transmuta
from transmuta.cli.failures import INTERRUPTED, fail
from transmuta.engine import is_compiled

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
for _name in (
    "play",
    "serve",
    "backup",
    "admin",
    "replay",
    "rules",
    "match",
    "review",
    "printing",
    "lab",
):
    if find_spec(f"transmuta.cli.{_name}"):
        _module = import_module(f"transmuta.cli.{_name}")
        if _name in ("admin", "lab"):
            app.add_typer(_module.app, name=_name)
        else:
            app.command(_name.removesuffix("ing"))(_module.command)


def _show_version(asked: bool) -> None:
    if asked:
        build = "compiled with mypyc" if is_compiled() else "plain Python, which is slower"
        typer.echo(f"transmuta {transmuta.__version__} ({build})")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool,
        typer.Option(
            "--version", callback=_show_version, is_eager=True, help="Show the version and build."
        ),
    ] = False,
) -> None:
    """Transmuta, a dice board game for 2-3 players.

    Examples:

    transmuta play

    transmuta match --bots medium,easy --games 200

    transmuta rules quick
    """


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A console that lacks a character shows a stand-in for it. A file or a pipe gets UTF-8,
            # where Windows would give it a code page that lacks most.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    try:
        app(prog_name="transmuta")
    except transmuta.BadFile as error:
        fail(str(error))
    except KeyboardInterrupt:
        raise SystemExit(INTERRUPTED) from None
