"""`transmuta backup`."""

from pathlib import Path
from typing import Annotated

import typer

from transmuta.cli.failures import fail
from transmuta.cli.serve import Database, database_address


def command(
    file: Annotated[
        Path | None, typer.Argument(help="The backup. Default: transmuta-DATE-TIME.sqlite3.")
    ] = None,
    database: Database = None,
    restore: Annotated[
        bool, typer.Option("--restore", help="Load FILE into a database that has no games.")
    ] = False,
    force: Annotated[bool, typer.Option("--force", help="Replace FILE if it exists.")] = False,
) -> None:
    """Copy every game into one file, also while the server runs.

    Examples:

    transmuta backup games.sqlite3

    transmuta backup games.sqlite3 --restore --database postgresql://transmuta@db/transmuta
    """
    import time

    from transmuta.server.storage import backup
    from transmuta.server.storage.failures import BadDatabase

    if restore and file is None:
        fail("--restore needs the backup's file")
    file = file or Path(time.strftime("transmuta-%Y%m%d-%H%M%S.sqlite3"))
    if restore and not file.is_file():
        fail(f"there is no file {file}")
    if not restore and file.exists() and not force:
        fail(f"{file} exists; --force replaces it")
    address = database_address(database)
    try:
        count = backup.restore(file, address) if restore else backup.back_up(address, file)
    except BadDatabase as error:
        fail(str(error), 1)
    games = "1 game" if count == 1 else f"{count:,} games"
    typer.echo(f"Restored {games} from {file}" if restore else f"Copied {games} to {file}")
