"""What the page needs to invite friends: where the server is, and QR codes."""

from typing import Any

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from transmuta.bots import BOT_NAMES

from ..access import is_local
from ..errors import Refused

router = APIRouter()


class Link(BaseModel):
    link: str = Field(min_length=1, max_length=400)


@router.get("/info")
async def read_info(request: Request) -> dict[str, Any]:
    settings = request.app.state.settings
    return {
        "local": is_local(request),
        "lan": request.app.state.lan.url,
        "public_url": settings.public_url,
        "workshop": settings.workshop,
        "bots": list(BOT_NAMES),
    }


@router.post("/invite")
async def invite(request: Request) -> dict[str, str]:
    """Opens the server to the local network."""
    if not is_local(request):
        raise Refused(403, "host_only")
    return {"lan": await request.app.state.lan.open()}


@router.post("/qr")
def draw_qr(wanted: Link) -> dict[str, str]:
    """A POST, because a seat's link holds its secret, which must stay out of logs."""
    import segno

    return {
        "image": segno.make_qr(wanted.link, error="m").svg_data_uri(light="#fff", omitsize=True)
    }
