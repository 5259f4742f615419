"""Rules: the presets, a file's, a table's, in words, and what they let a piece reach."""

from transmuta.app.calls.registry import WITH_RULES, Context, call, shared_rules
from transmuta.app.protocol.replies import KnownRules, Presets
from transmuta.app.protocol.requests import (
    Nothing,
    OfRules,
    OfTable,
    RulesAndPosition,
    RulesToRead,
)
from transmuta.app.protocol.rulebook import Reading
from transmuta.app.work.queue import Job
from transmuta.app.work.slices import Encoded, encoded
from transmuta.choices.pace import LIKELY_MINUTES
from transmuta.choices.shapes import Ranges
from transmuta.choices.threats import ranges
from transmuta.engine.rules import Rules
from transmuta.engine.shapes import RulesData
from transmuta.files import (
    board_names,
    decode,
    differences,
    document,
    load_rules,
    nearest_preset,
    plain_values,
    preset_names,
    preset_of,
    rules_from_text,
)
from transmuta.game import Game
from transmuta.rulebook import rulebook


@call("presets")
async def presets(context: Context, _: Nothing) -> Presets:
    return {
        "presets": [
            {
                "name": name,
                "board": load_rules(name).board.name,
                "minutes": {str(count): each for count, each in LIKELY_MINUTES[name].items()},
            }
            for name in preset_names()
        ],
        "boards": list(board_names()),
    }


def _known(rules: Rules) -> KnownRules:
    return {
        "rules": rules.to_dict(),
        "values": plain_values(rules),
        "base": nearest_preset(rules),
        "preset": preset_of(rules),
        "presets": list(preset_names()),
    }


@call("rules", WITH_RULES)
async def check_rules(context: Context, wanted: OfRules) -> KnownRules:
    """The rules in full, or else why they can't be played."""
    return await context.work(Job(_checked, wanted))


def _checked(wanted: OfRules) -> KnownRules:
    return _known(shared_rules(wanted.rules))


# In UTF-32, a file within the limit on its characters has four bytes for each.
@call("rules/file", 4 * document.LARGEST + 4)
async def read_file(context: Context, data: bytes) -> KnownRules:
    return await context.work(Job(_in_file, data))


def _in_file(data: bytes) -> KnownRules:
    return _known(rules_from_text(decode(data)))


@call("tables/rules")
async def rules_of_table(context: Context, wanted: OfTable) -> KnownRules:
    return _known((await context.tables.table(wanted.id, context.visitor)).rules)


@call("tables/differences")
async def differences_of_table(context: Context, wanted: OfTable) -> RulesData:
    """Each option that differs from `original`, with its value there and here."""
    rules, original = (await context.tables.table(wanted.id, context.visitor)).rules, load_rules()
    ours, theirs = rules.to_dict(), original.to_dict()
    return {option: [theirs[option], ours[option]] for option in differences(rules, original)}


@call("rulebook", WITH_RULES)
async def read_rulebook(context: Context, wanted: RulesToRead) -> Encoded[Reading]:
    return await context.work(Job(_reading, wanted))


def _reading(wanted: RulesToRead) -> Encoded[Reading]:
    rules = shared_rules(wanted.rules)
    book = rulebook(rules, wanted.lang, reference=True)
    return encoded({**_known(rules), "book": book, "opening": Game(3, rules).state()})


@call("ranges", WITH_RULES)
async def piece_ranges(context: Context, wanted: RulesAndPosition) -> dict[str, Ranges]:
    return await context.work(Job(_ranges, wanted))


def _ranges(wanted: RulesAndPosition) -> dict[str, Ranges]:
    return ranges(Game.from_position(wanted.position, shared_rules(wanted.rules)))
