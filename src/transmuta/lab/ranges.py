"""The values of an option to try, as written on a command line: `stun=1..3`."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, Final

from transmuta.engine.checks import suggestion
from transmuta.engine.options import OPTION_NAMES
from transmuta.engine.rules import Rules
from transmuta.files import load_rules
from transmuta.lab.errors import BadStudy

MOST_VALUES: Final = 100

_SPAN: Final = re.compile(r"([0-9]{1,6}) *\.\. *([0-9]{1,6})(?: *: *([1-9][0-9]{0,5}))?")
_WORDS: Final = {"true": True, "false": False}

Ranges = dict[str, list[Any]]


def read_ranges(texts: Sequence[str], base: Rules) -> Ranges:
    """Each option's values, in the order given. Every one of them is checked."""
    ranges: Ranges = {}
    for text in texts:
        name, equals, listed = text.partition("=")
        name = name.strip().lower().replace("-", "_")
        if name not in OPTION_NAMES:
            hint = f'{suggestion(name, OPTION_NAMES)} "transmuta rules original" lists them'
            raise BadStudy(f'there is no option "{name[:40]}"{hint}')
        if not equals or not listed.strip():
            raise BadStudy(f"give the values of {name}, as in stun=1..3 or outclass=true,false")
        if name in ranges:
            raise BadStudy(f"{name} is given twice")
        values: list[Any] = []
        for part in listed.split(","):
            values += [value for value in _values(name, part.strip()) if value not in values]
            if len(values) > MOST_VALUES:
                raise BadStudy(f"{name} has more than {MOST_VALUES} values")
        for value in values:
            with_options(base, {name: value})
        ranges[name] = values
    return ranges


def with_options(base: Rules, options: Mapping[str, Any]) -> Rules:
    return load_rules(base, **options)


def _values(name: str, part: str) -> list[Any]:
    if name == "banned":
        return [[] if part.lower() == "none" else part.lower().split("+")]
    if span := _SPAN.fullmatch(part):
        values = range(int(span[1]), int(span[2]) + 1, int(span[3] or 1))
        if not values:
            raise BadStudy(f"the range {part} of {name} is empty; put the lower end first")
        return list(values[: MOST_VALUES + 1])
    if re.fullmatch("-?[0-9]{1,6}", part):
        return [int(part)]
    return [part if name == "board" else _WORDS.get(part.lower(), part.lower())]
