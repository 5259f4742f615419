"""What the page needs to know of its host, and to invite friends."""

from transmuta import __version__
from transmuta.app.calls.registry import Context, call
from transmuta.app.protocol.replies import Credits, HostInfo, Text
from transmuta.app.protocol.requests import Link, Nothing
from transmuta.app.work.queue import Job


@call("info")
async def info(context: Context, _: Nothing) -> HostInfo:
    settings, host = context.services.settings, context.services.host
    return {
        "host": host.kind,
        "local": context.visitor.local,
        "lan": host.lan_url,
        "public_url": settings.public_url,
        "workshop": context.has_workshop,
        "bots": list(context.services.bots.names),
        "engine": host.engine(),
    }


@call("credits")
async def credits(context: Context, _: Nothing) -> Credits:
    return {"version": __version__, "libraries": context.services.host.libraries()}


@call("invite", local=True)
async def invite(context: Context, _: Nothing) -> Text:
    """Opens the server to the local network, and gives its address there."""
    return {"text": await context.services.host.open_lan()}


@call("qr")
async def qr_code(context: Context, wanted: Link) -> Text:
    """The address of a picture, which holds the picture itself."""
    return {"text": await context.work(Job(qr_picture, (wanted.link,)))}


def qr_picture(link: str) -> str:
    import segno

    return segno.make_qr(link, error="m").svg_data_uri(light="#fff", omitsize=True)
