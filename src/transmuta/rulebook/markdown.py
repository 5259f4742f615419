"""The rules as Markdown. `python -m transmuta.rulebook.markdown` prints docs/rules.md."""

import json
import sys
from dataclasses import replace

from transmuta.files import load_rules
from transmuta.rulebook.book import Passage, Rule, Rulebook, rulebook
from transmuta.rulebook.grids import Grid
from transmuta.rulebook.outline import ADDED

_PREFACE = """\
These are the `original` rules. The page has them in Spanish too, illustrated, and with the numbers
of any variant. Error messages and tests cite the rule numbers, which never change. Each ruling
names the [option](rules-files.md#options) that decides it otherwise, or says that it is fixed. The
[doubtful readings](#doubtful-readings) are listed at the end.

<!-- Generated from assets/words/en/rules.json by: python -m transmuta.rulebook.markdown -->"""
_DOUBTS = """\
In these places the rulebook can be read in two ways. The rules page has a switch for each, and a
[rules file](rules-files.md) can set its option."""


def document() -> str:
    book = rulebook(load_rules("original"), "en", reference=True)
    marks = book.legend.values()
    blocks = [
        f"# {book.title}",
        _PREFACE,
        "\n".join(f"- {line}" for line in book.summary),
        _grid(Grid(("Mark", "Meaning"), tuple((f"**{m.label}**", m.meaning) for m in marks))),
    ]
    added = _added_rules()
    for section in book.sections:
        blocks.append(f"## {section.number}. {section.title}")
        for rule in (*section.rules, *added.get(section.number, ())):
            if rule.number != section.number:
                blocks.append(f"### {rule.number} {rule.title}")
            blocks += _rule(book, rule)
    return "\n\n".join([*blocks, *_doubts(book)]) + "\n"


def _added_rules() -> dict[str, list[Rule]]:
    """Those that `original` doesn't play, by section, with the numbers of `ascent`."""
    readings = {option.name: True for option in ADDED if option.reading}
    book = rulebook(load_rules("ascent", **readings), "en")
    found: dict[str, list[Rule]] = {}
    for option in sorted(ADDED, key=lambda option: option.rule):
        rule = book.rule(option.rule)
        when = "another reading" if option.reading else "`ascent` only"
        section = option.rule.partition(".")[0]
        found.setdefault(section, []).append(replace(rule, title=f"{rule.title} ({when})"))
    return found


def _doubts(book: Rulebook) -> list[str]:
    blocks = ["## Doubtful readings", f"{_DOUBTS} {book.doubts_method}"]
    for doubt in book.doubts:
        ours, other = (
            f"{answer.label} (`{doubt.option} = {json.dumps(answer.value)}`)"
            for answer in doubt.answers
        )
        blocks += [
            f"### {doubt.question}",
            f"The book says «{doubt.quote}». {doubt.reason}",
            f"- Our answer: {ours}.\n- The other: {other}. {doubt.effect}",
        ]
    return blocks


def _rule(book: Rulebook, rule: Rule) -> list[str]:
    blocks = [
        f"**{book.legend[each.source].label}.** {each.text}{_how_to_change(each)}"
        for each in rule.passages
    ]
    return [*blocks, _grid(rule.table)] if rule.table else blocks


def _how_to_change(passage: Passage) -> str:
    if passage.fixed:
        return " *Fixed.*"
    return "".join(f" *Option: `{option}`.*" for option in passage.options)


def _grid(table: Grid) -> str:
    rows = [table.head, ("---",) * len(table.head), *table.rows]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


if __name__ == "__main__":
    sys.stdout.buffer.write(document().encode())
