"""The rules in words, with the numbers of one variant: for the page, the PDF and the docs."""

import re
from dataclasses import dataclass
from itertools import groupby
from typing import Final, get_args

from transmuta.assets.catalogue import classes_named, messages, say
from transmuta.engine.rules import Rules
from transmuta.files import load_rules
from transmuta.files.variants import class_names_of
from transmuta.rulebook.grids import ClassCard, Grid, class_cards, grid_of
from transmuta.rulebook.outline import ADDED, ART, CLASS_RULES, OUTLINE, REFERENCE, Part, Source
from transmuta.rulebook.readings import Doubt, doubts, method
from transmuta.rulebook.values import values_in_words

_SUMMARY: Final = ("goal", "turn", "orbs", "altars", "duels", "end")


@dataclass(frozen=True)
class Passage:
    """A "variant" is a passage that reads otherwise under the `original` rules.

    `options` are those that decide it otherwise. A ruling with none is `fixed`.
    """

    source: Source
    text: str
    options: tuple[str, ...]
    fixed: bool


@dataclass(frozen=True)
class Rule:
    """`art` names files of the art folder; "board" asks for the board itself."""

    number: str
    title: str
    passages: tuple[Passage, ...]
    table: Grid | None
    art: tuple[str, ...]


@dataclass(frozen=True)
class Section:
    number: str
    title: str
    rules: tuple[Rule, ...]


@dataclass(frozen=True)
class Mark:
    label: str
    meaning: str


@dataclass(frozen=True)
class Rulebook:
    title: str
    summary: tuple[str, ...]
    legend: dict[Source, Mark]
    classes: tuple[ClassCard, ...]
    sections: tuple[Section, ...]
    doubts: tuple[Doubt, ...]
    doubts_method: str

    def rule(self, number: str) -> Rule:
        return {rule.number: rule for each in self.sections for rule in each.rules}[number]


def rulebook(rules: Rules, lang: str, *, reference: bool = False) -> Rulebook:
    """`reference` adds the sections on notation and options."""
    with classes_named(class_names_of(rules)):
        return _rulebook(rules, lang, reference)


def _rulebook(rules: Rules, lang: str, reference: bool) -> Rulebook:
    values = values_in_words(rules, lang)
    original = load_rules("original")
    original_values = values_in_words(original, lang)

    def passage(part: Part) -> Passage:
        text = say(lang, "rules.text." + part.name, **values)
        unchanged = _applies(part, original) and all(
            values[name] == original_values[name] for name in quoted(part, lang)
        )
        fixed = part.source == "ruling" and not part.options
        return Passage(part.source if unchanged else "variant", text, part.options, fixed)

    def rule(number: str) -> Rule:
        title = say(lang, "rules.title." + number)
        passages = tuple(passage(part) for part in OUTLINE[number] if _applies(part, rules))
        if _is_void(rules, lang, number):
            title = say(lang, "rules.banned_title", title=title)
            passages = (
                Passage("variant", say(lang, "rules.banned_class"), ("banned",), False),
                *passages,
            )
        return Rule(
            number,
            title,
            passages,
            grid_of(number, rules, lang),
            ART.get(number, ()),
        )

    numbers = [
        number
        for number, parts in OUTLINE.items()
        if (reference or number not in REFERENCE) and any(_applies(part, rules) for part in parts)
    ]
    return Rulebook(
        say(lang, "rules.heading_of", name=rules.name)
        if rules.name
        else say(lang, "rules.heading"),
        (
            *(say(lang, "rules.summary." + name, **values) for name in _SUMMARY),
            *variant_rules(rules, lang),
        ),
        {
            source: Mark(say(lang, "rules.mark." + source), say(lang, "rules.meaning." + source))
            for source in get_args(Source)
        },
        class_cards(rules, lang),
        tuple(
            Section(number, say(lang, "rules.title." + number), tuple(map(rule, within)))
            for number, within in groupby(numbers, lambda each: each.partition(".")[0])
        ),
        doubts(lang),
        method(lang),
    )


def variant_rules(rules: Rules, lang: str) -> list[str]:
    """A sentence for each added rule that is in play."""
    values = values_in_words(rules, lang)
    played = [
        option.name
        for option in ADDED
        if getattr(rules, option.name) and not _is_void(rules, lang, option.rule)
    ]
    with classes_named(class_names_of(rules)):
        return [say(lang, "rules.variant." + name, **values) for name in played]


def quoted(part: Part, lang: str) -> list[str]:
    """The values that stand in a passage's text."""
    return re.findall(r"\{([a-z_]+)\}", str(messages(lang, "rules")["rules.text." + part.name]))


def _is_void(rules: Rules, lang: str, number: str) -> bool:
    needed = CLASS_RULES.get(number)
    return needed is not None and all(card.key != needed for card in class_cards(rules, lang))


def _applies(part: Part, rules: Rules) -> bool:
    return part.when is None or bool(part.when(rules))
