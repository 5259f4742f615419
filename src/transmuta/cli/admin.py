"""`transmuta admin`."""

from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from transmuta.cli.failures import fail
from transmuta.cli.serve import Database, database_address

if TYPE_CHECKING:
    from transmuta.server.operating import Item, Operator

Result = TypeVar("Result")
Target = Annotated[str, typer.Argument(help="The id or the link of a game or a tournament.")]

_NAMES_SHOWN = 6

app = typer.Typer(no_args_is_help=True)


@app.callback()
def _about() -> None:
    """List, rename, erase and delete what a server stores, also while it runs.

    Examples:

    transmuta admin list --name lucia

    transmuta admin delete 9f2c4e7a1b3d5f60
    """


@app.command("list")
def list_all(
    name: Annotated[
        str | None, typer.Option(help="Only those with this in a name or the title.")
    ] = None,
    tournament: Annotated[
        str | None, typer.Option(metavar="ID", help="The games of this tournament.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, with every name.")] = False,
    database: Database = None,
) -> None:
    """List tournaments and games, the latest first.

    Examples:

    transmuta admin list --name lucia
    """
    import json
    import time

    items = _operate(database, lambda operator: operator.listed(), changes=False)
    items = [item for item in items if item.tournament == (tournament and _id_in(tournament))]
    if name:
        items = [
            each for each in items if _folded(name) in _folded(" ".join([each.title, *each.names]))
        ]
    if as_json:
        typer.echo(json.dumps([item._asdict() for item in items], ensure_ascii=False))
        return
    for item in items:
        date = time.strftime("%Y-%m-%d %H:%M", time.localtime(item.updated))
        typer.echo(
            f"{item.id}  {date}  {item.kind:10}  {item.status:7}  {_who(item, name)}".rstrip()
        )
    if not items:
        typer.echo("Nothing was found.", err=True)


@app.command()
def rename(
    target: Target,
    old: Annotated[str, typer.Argument(help="A person's name, or a tournament's title.")],
    new: str,
    database: Database = None,
) -> None:
    """Change a name, in the chat and the records too. An entrant's changes in all their games.

    Examples:

    transmuta admin rename 9f2c4e7a1b3d5f60 "Lucía Prado Gil" "Lucía P."
    """
    from transmuta.app.limits import NAME_LENGTH
    from transmuta.app.tables.seats import plain

    if not 0 < len(plain(new)) <= NAME_LENGTH:
        fail(f"a name has from 1 to {NAME_LENGTH} characters")
    item = _found(database, target)
    _operate(database, lambda operator: operator.rename(item, plain(old), plain(new)))
    typer.echo(f"Renamed to {plain(new)}.")


@app.command()
def erase(
    target: Target,
    name: Annotated[str | None, typer.Argument(help="Whose name and chat to erase.")] = None,
    chat: Annotated[bool, typer.Option("--chat", help="Erase everyone's chat.")] = False,
    database: Database = None,
) -> None:
    """Erase a person's name and chat, or all the chat. The moves and results stay.

    Examples:

    transmuta admin erase 9f2c4e7a1b3d5f60 "Lucía Prado Gil"

    transmuta admin erase 9f2c4e7a1b3d5f60 --chat
    """
    from transmuta.app.tables.seats import plain

    if not (name or chat):
        fail("give a person's name, or --chat")
    item = _found(database, target)
    if name:
        _operate(database, lambda operator: operator.erase(item, plain(name)))
    if chat:
        _operate(database, lambda operator: operator.erase_chat(item))
    typer.echo("Erased.")


@app.command()
def delete(
    targets: Annotated[list[str], typer.Argument(help="Ids or links of games or tournaments.")],
    database: Database = None,
) -> None:
    """Delete games, or tournaments with their games, for good.

    Examples:

    transmuta admin delete 9f2c4e7a1b3d5f60
    """
    items = [_found(database, target) for target in dict.fromkeys(targets)]

    async def delete_all(operator: "Operator") -> None:
        for item in items:
            await operator.delete(item)
            typer.echo(f"Deleted the {item.kind} {item.id}.")

    _operate(database, delete_all)


def _found(database: str | None, target: str) -> "Item":
    name = _id_in(target)
    item = _operate(database, lambda operator: operator.find(name), changes=False)
    return item or fail(f"there is no game or tournament {name[:40]}", 1)


def _id_in(text: str) -> str:
    import re

    found = re.search(r"\b[0-9a-f]{16}\b", text)
    return found[0] if found else text


def _operate(
    database: str | None, work: Callable[["Operator"], Awaitable[Result]], changes: bool = True
) -> Result:
    import asyncio
    from pathlib import Path

    from transmuta.app.refusals import Refused, problem
    from transmuta.server.operating import operating
    from transmuta.server.storage.database import database_url
    from transmuta.server.storage.failures import BadDatabase

    async def run(address: str) -> Result:
        async with operating(address, changes) as operator:
            return await work(operator)

    try:
        url = database_url(address := database_address(database))
        if url.drivername == "sqlite" and not Path(url.database or "").is_file():
            fail(f"there is no database at {url.database}", 1)
        return asyncio.run(run(address))
    except BadDatabase as error:
        fail(str(error), 1)
    except Refused as refusal:
        fail(problem(refusal, "en")[1]["message"], 1)


def _folded(text: str) -> str:
    """Without case or accents."""
    import unicodedata

    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _who(item: "Item", sought: str | None) -> str:
    names = sorted(item.names, key=lambda name: _folded(sought or "") not in _folded(name))
    more = f" and {len(names) - _NAMES_SHOWN} more" if len(names) > _NAMES_SHOWN else ""
    return (f"{item.title}: " if item.title else "") + "; ".join(names[:_NAMES_SHOWN]) + more
