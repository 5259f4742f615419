"""The page's print-and-play button."""

import json
import logging
import subprocess
import sys
import threading
from importlib.util import find_spec
from typing import Any, Final, Literal

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel

from transmuta.files import preset_names, preset_of, rules_from_request
from transmuta.printing.order import Paper

from ..errors import Refused
from ..rates import spend

router = APIRouter()
log = logging.getLogger("transmuta.printing")

_PATIENCE: Final = 120
# One PDF is made at a time, and a few more may wait.
_places = threading.BoundedSemaphore(4)
_press = threading.Lock()


class Wanted(BaseModel):
    rules: str | dict[str, Any] = "original"
    lang: Literal["en", "es"] = "en"
    paper: Paper = "a4"
    players: Literal[2, 3] = 3
    ink_saving: bool = False
    one_sheet: bool = False


class Variant(BaseModel):
    rules: str | dict[str, Any]


@router.post("/print/rules")
def rules_to_print(variant: Variant) -> dict[str, Any]:
    """What the form shows: the rules in full, and the presets to choose from."""
    rules = rules_from_request(variant.rules)
    return {"rules": rules.to_dict(), "preset": preset_of(rules), "presets": preset_names()}


@router.get("/print/game/{game_id}")
async def rules_of_game(game_id: str, request: Request) -> dict[str, Any]:
    table = await request.app.state.hall.table(game_id)
    return {"rules": table.game.rules.to_dict()}


@router.post("/print")
def print_and_play(wanted: Wanted, request: Request) -> Response:
    order = {**wanted.model_dump(), "rules": rules_from_request(wanted.rules).to_dict()}
    if not (find_spec("reportlab") and find_spec("svglib")):
        raise Refused(501, "print_missing", key="print.missing")
    spend(request, "table")
    if not _places.acquire(blocking=False):
        raise Refused(503, "print_busy", key="print.busy")
    try:
        with _press:
            document = _in_another_process(order)
    finally:
        _places.release()
    headers = {"Content-Disposition": 'attachment; filename="transmuta.pdf"'}
    return Response(document, media_type="application/pdf", headers=headers)


def _in_another_process(order: dict[str, Any]) -> bytes:
    """A PDF takes seconds of Python, which in a thread here would slow every table."""
    command = [sys.executable, "-P", "-m", "transmuta.printing"]
    try:
        return subprocess.run(
            command,
            input=json.dumps(order).encode(),
            capture_output=True,
            timeout=_PATIENCE,
            check=True,
        ).stdout
    except (subprocess.CalledProcessError, subprocess.TimeoutExpired) as error:
        log.error("printing failed: %s\n%s", error, (error.stderr or b"").decode(errors="replace"))
        raise Refused(500, "print_failed", key="print.failed") from error
