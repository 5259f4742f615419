"""The catalogue, for the page."""

from fastapi import APIRouter
from fastapi.responses import JSONResponse

from transmuta.assets.catalogue import messages

from ..errors import Refused

router = APIRouter()


@router.get("/words/{lang}")
async def read_words(lang: str, areas: str) -> JSONResponse:
    try:
        found = [messages(lang, area) for area in dict.fromkeys(areas.split(","))]
    except KeyError:
        raise Refused(404, "not_found") from None
    return JSONResponse({key: message for area in found for key, message in area.items()})
