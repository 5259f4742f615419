"""The workshop: what a designer starts from, saving a variant, and comparing two in the lab."""

from transmuta.app.calls.registry import WITH_RULES, Context, call, shared_rules
from transmuta.app.ports import Lab
from transmuta.app.protocol.replies import ComparisonProgress, Estimate, Identified, Stock, Text
from transmuta.app.protocol.requests import ComparisonOrder, Nothing, OfComparison, OfRules
from transmuta.app.refusals import Refused
from transmuta.app.work.queue import Job
from transmuta.engine.classes import BOUGHT, names_of
from transmuta.engine.options import OPTIONS
from transmuta.files import board_names, load_board, load_rules, preset_names, rules_to_toml
from transmuta.rulebook.readings import READINGS


def check_open(context: Context) -> None:
    if not context.has_workshop:
        raise Refused("workshop_off")


def _lab(context: Context) -> Lab:
    check_open(context)
    if context.services.host.lab is None:
        raise Refused("needs_server")
    return context.services.host.lab


@call("workshop/stock")
async def stock(context: Context, _: Nothing) -> Stock:
    check_open(context)
    return {
        "options": [
            {
                "name": each.name,
                "type": each.type,
                "low": each.low,
                "high": each.high,
                "rule": each.rule,
                "reading": each.name in READINGS,
            }
            for each in OPTIONS
            if each.type != "board"
        ],
        "classes": list(names_of(BOUGHT)),
        "presets": {name: load_rules(name).to_dict() for name in preset_names()},
        "boards": {name: load_board(name).to_dict() for name in board_names()},
    }


@call("workshop/file", WITH_RULES)
async def rules_file(context: Context, wanted: OfRules) -> Text:
    return {"text": await context.work(Job(_file, wanted))}


def _file(wanted: OfRules) -> str:
    return rules_to_toml(shared_rules(wanted.rules))


@call("workshop/estimate", 2 * WITH_RULES)
async def estimate(context: Context, order: ComparisonOrder) -> Estimate:
    return {"seconds": await context.work(Job(_lab(context).estimator(), order))}


@call("workshop/compare", 2 * WITH_RULES)
async def compare(context: Context, order: ComparisonOrder) -> Identified:
    lab = _lab(context)
    for side in (order.a, order.b):
        shared_rules(side.rules)
    lab.estimator()  # It is refused unless the lab is installed.
    return {"id": lab.start(order)}


@call("workshop/comparison")
async def comparison(context: Context, wanted: OfComparison) -> ComparisonProgress:
    return _lab(context).progress(wanted.id, context.visitor.lang)


@call("workshop/cancel")
async def cancel(context: Context, wanted: OfComparison) -> ComparisonProgress:
    await _lab(context).cancel(wanted.id)
    return await comparison(context, wanted)
