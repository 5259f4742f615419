"""`transmuta backup`."""

import signal
import sys
from datetime import datetime
from pathlib import Path
from time import sleep
from typing import Annotated

import typer

from transmuta.cli.failures import fail
from transmuta.cli.serve import Database, database_address


def command(
    file: Annotated[
        Path | None,
        typer.Argument(
            help="The backup, or a folder for transmuta-DATE-TIME.sqlite3. Default: this folder."
        ),
    ] = None,
    database: Database = None,
    restore: Annotated[
        bool, typer.Option("--restore", help="Load FILE into a database that has no games.")
    ] = False,
    force: Annotated[bool, typer.Option("--force", help="Replace FILE if it exists.")] = False,
    keep: Annotated[
        int | None,
        typer.Option(
            min=1,
            metavar="DAYS",
            help="Keep the folder's backups from the last DAYS days that have one. Default: all.",
        ),
    ] = None,
    nightly: Annotated[
        bool, typer.Option("--nightly", help="Stay running, and back up after each midnight.")
    ] = False,
) -> None:
    """Copy every game into one file, also while the server runs.

    Examples:

    transmuta backup games.sqlite3

    transmuta backup /var/backups/transmuta --keep 14

    transmuta backup games.sqlite3 --restore --database postgresql://transmuta@db/transmuta
    """
    from transmuta.server.storage import backup
    from transmuta.server.storage.failures import BadDatabase

    place = file or Path()
    if restore and (keep or nightly):
        fail("--restore doesn't go with --keep or --nightly")
    if restore and place.is_dir():
        fail("--restore needs the backup's file")
    if restore and not place.is_file():
        fail(f"there is no file {place}")
    if (keep or nightly) and not place.is_dir():
        fail(f"--keep and --nightly need a folder, and there is no folder {place}")
    address = database_address(database)
    try:
        if restore:
            typer.echo(f"Restored {_games(backup.restore(place, address))} from {place}")
        elif nightly:
            _every_night(address, place, keep)
        elif place.is_dir():
            _add_to(address, place, keep)
        elif place.exists() and not force:
            fail(f"{place} exists; --force replaces it")
        else:
            _copy(address, place)
    except BadDatabase as error:
        fail(str(error), 1)


def _games(count: int) -> str:
    return "1 game" if count == 1 else f"{count:,} games"


def _copy(address: str, file: Path) -> None:
    from transmuta.server.storage.backup import back_up

    typer.echo(f"Copied {_games(back_up(address, file))} to {file}")


def _add_to(address: str, folder: Path, keep: int | None) -> None:
    from transmuta.server.storage import rotation

    now = datetime.now()
    try:
        _copy(address, folder / rotation.name_at(now))
    finally:
        # After a failure too, or each night's damaged copy would fill the disk.
        for old in rotation.rotate(folder, keep, now.date()) if keep else ():
            typer.echo(f"Deleted {old}")


def _every_night(address: str, folder: Path, keep: int | None) -> None:
    from transmuta.server.storage import rotation
    from transmuta.server.storage.failures import BadDatabase

    # Leaving by an exception takes a half-made copy away.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    while True:
        today = datetime.now().date()
        try:
            if not rotation.has_backup(folder, today):
                _add_to(address, folder, keep)
        except BadDatabase as error:
            typer.echo(f"Error: {error}", err=True)
        # One long sleep would miss a change of the clock, and the hours that a machine is asleep.
        while datetime.now().date() == today:
            sleep(60)
