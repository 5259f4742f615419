"""The page's print-and-play button."""

from collections.abc import Generator

from msgspec.structs import asdict

from transmuta.app.calls.registry import WITH_RULES, Context, call, shared_rules
from transmuta.app.protocol.replies import Download
from transmuta.app.protocol.requests import PrintOrder
from transmuta.app.refusals import Refused
from transmuta.app.work.queue import Job, Lane


@call("print", WITH_RULES)
async def print_and_play(context: Context, order: PrintOrder) -> Download:
    context.services.host.check_printing()
    context.spend("table")
    return Download(await context.work(Job(_pdf, order), Lane.STUDY), "application/pdf")


def _pdf(order: PrintOrder) -> Generator[None, None, bytes]:
    from transmuta.printing.document import drawing
    from transmuta.printing.order import Order
    from transmuta.printing.pdf import Pdf, Unprintable

    try:
        pdf = Pdf(Order(**{**asdict(order), "rules": shared_rules(order.rules)}))
    except Unprintable as error:
        raise Refused("unprintable", name=error.name, letters=error.letters) from None
    yield from drawing(pdf)
    return pdf.finish()
