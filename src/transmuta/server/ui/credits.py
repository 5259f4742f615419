"""The libraries that this server runs on, as their own metadata describe them."""

from functools import cache
from importlib import metadata
from typing import Any, Final

from fastapi import APIRouter

from transmuta import __version__

router = APIRouter()

_LIBRARIES: Final = """
    alembic dask fastapi gymnasium httptools ifaddr jinja2 mypy-extensions numpy open-spiel optuna
    orjson pettingzoo platformdirs prometheus-client psycopg pydantic reportlab rich scipy segno
    sqlalchemy svglib typer uvicorn uvloop websockets
"""
_LONGEST_NAME: Final = 60


@router.get("/credits")
def read_credits() -> dict[str, Any]:
    return {"version": __version__, "libraries": _libraries()}


@cache
def _libraries() -> list[dict[str, str]]:
    libraries = []
    for name in _LIBRARIES.split():
        try:
            about = metadata.metadata(name)
        except metadata.PackageNotFoundError:
            continue  # An extra that isn't installed.
        libraries.append({"name": about["Name"], "licence": _licence(about)})
    return libraries


def _licence(about: metadata.PackageMetadata) -> str:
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
