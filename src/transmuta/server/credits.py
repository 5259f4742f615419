"""The libraries that this server runs on, as their own metadata describe them."""

from functools import cache
from importlib import metadata
from typing import Final

from transmuta.app.protocol.replies import Library

_LIBRARIES: Final = """
    alembic babel charset-normalizer dask fastapi filelock gymnasium h11 ifaddr jinja2 msgspec
    mypy-extensions networkx numpy open-spiel optuna pettingzoo platformdirs prometheus-client
    psycopg reportlab rich scipy segno sqlalchemy svglib tomli-w typer uvicorn uvloop websockets
    xlsxwriter
"""
_LONGEST_NAME: Final = 60


@cache
def installed_libraries() -> list[Library]:
    libraries: list[Library] = []
    for name in _LIBRARIES.split():
        try:
            about = metadata.metadata(name)
        except metadata.PackageNotFoundError:
            continue  # An extra that isn't installed.
        libraries.append({"name": about["Name"], "licence": licence_of(about)})
    return libraries


def licence_of(about: metadata.PackageMetadata) -> str:
    """Packages state it in one of three ways, the oldest of which may hold its whole text."""
    classified = [
        classifier.rpartition(" :: ")[2]
        for classifier in about.get_all("Classifier") or []
        if classifier.startswith("License ::")
    ]
    stated = [
        *(about.get_all("License-Expression") or []),
        *classified,
        *(about.get_all("License") or []),
    ]
    return str(stated[0]).splitlines()[0][:_LONGEST_NAME] if stated else ""
