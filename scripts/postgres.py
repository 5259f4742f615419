"""Finds or installs PostgreSQL for the tests. Standard library only."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
from pathlib import Path

PREFIX = Path(__file__).resolve().parent.parent / "build" / "postgres"
_PLACES = (
    "/usr/lib/postgresql/*/bin",
    "/usr/pgsql-*/bin",
    "/opt/homebrew/opt/postgresql*/bin",
    "/usr/local/opt/postgresql*/bin",
    "/Program Files/PostgreSQL/*/bin",
)


def find_postgres() -> Path | None:
    """The folder that holds `initdb` and `postgres`, if there is one."""
    chosen = os.environ.get("TRANSMUTA_TEST_POSTGRES_BIN")
    on_path = shutil.which("initdb")
    folders = [Path(chosen)] if chosen else []
    for place in _PLACES:
        folders += sorted(Path(PREFIX.anchor).glob(place.lstrip("/")), reverse=True)
    folders += [Path(on_path).resolve().parent] if on_path else []
    folders += [PREFIX / "bin", PREFIX / "Library" / "bin"]
    return next((folder for folder in folders if _has_server(folder)), None)


def _has_server(folder: Path) -> bool:
    return all(shutil.which(program, path=folder) for program in ("initdb", "postgres"))


def ensure_postgres() -> Path:
    """As `find_postgres`, after installing Debian's or conda-forge's build if there is none."""
    for commands in ([], *_installers()):
        for command in commands:
            print("Installing PostgreSQL:", " ".join(command), file=sys.stderr, flush=True)
            environment = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
            subprocess.run(command, env=environment, stdout=sys.stderr, check=False)
        found = find_postgres()
        if found is not None:
            return found
    raise SystemExit(
        "The tests need PostgreSQL. Install it, or install micromamba so that they can fetch it, "
        "or set TRANSMUTA_TEST_POSTGRES_BIN to the folder that holds initdb."
    )


def _installers() -> list[list[list[str]]]:
    ways = []
    if shutil.which("apt-get") and hasattr(os, "geteuid") and os.geteuid() == 0:
        install = ["apt-get", "install", "-y", "--no-install-recommends", "postgresql"]
        ways.append([["apt-get", "update"], install])
    for name in ("micromamba", "mamba", "conda"):
        if program := shutil.which(name):
            channel = ["--override-channels", "-c", "conda-forge"]
            ways.append([[program, "create", "-y", "-p", str(PREFIX), *channel, "postgresql"]])
    return ways


if __name__ == "__main__":
    print(ensure_postgres())
