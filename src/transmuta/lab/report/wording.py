"""Measures, numbers, bots and rules in a reader's words."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from babel.numbers import format_decimal

from transmuta.assets.catalogue import messages, say
from transmuta.engine.classes import CLASSES
from transmuta.files import preset_names
from transmuta.lab.samples import is_share

Interval = Mapping[str, float]


@dataclass(frozen=True)
class Words:
    """`site` is the address of the page in which the report's games open."""

    lang: str
    site: str = ""

    def __call__(self, key: str, /, **params: object) -> str:
        return say(self.lang, key, **params)

    def number(self, value: float, digits: int = 0, *, signed: bool = False) -> str:
        pattern = f"#,##0.{'0' * digits}".rstrip(".")
        signs = f"{'+' if signed else ''}{pattern};−{pattern}"
        return format_decimal(round(value, digits) + 0, signs, self.lang)

    def amount(self, key: str, value: float, digits: int = 1) -> str:
        if is_share(key):
            return self("lab.per_cent", value=self.number(100 * value, digits))
        return self.number(value, digits)

    def value(self, key: str, found: Interval) -> str:
        return self.amount(key, found["value"], _digits(key, found))

    def span(self, key: str, found: Interval) -> str:
        scale, digits = 100 if is_share(key) else 1, _digits(key, found)
        low, high = (self.number(scale * found[end], digits) for end in ("low", "high"))
        return f"{low}–{high}"

    def estimate(self, key: str, found: Interval) -> str:
        """As in "34.1% (32.0–36.2)"."""
        return f"{self.value(key, found)} ({self.span(key, found)})"

    def difference(self, key: str, found: Interval) -> str:
        scale, digits = 100 if is_share(key) else 1, _digits(key, found)
        ends = {
            end: self.number(scale * found[end], digits, signed=True)
            for end in ("value", "low", "high")
        }
        return self("lab.change_in_points" if is_share(key) else "lab.change", **ends)

    def measure(self, key: str) -> str:
        family, *subjects = key.split("/", 2)
        if family == "orbs":
            return self("lab.orbs." + subjects[0])
        if family == "wasted":
            return self("lab.wasted." + subjects[0])
        subject = self.subject(key) if subjects else ""
        return self("lab.measure." + family, subject=subject)

    def subject(self, key: str) -> str:
        """What a measure is about: a class, a bot, a seat's number or a gate's."""
        family, subject, *_ = key.split("/")
        if family in ("bot_wins", "ladder", "ladder_unfinished"):
            return self.bot(subject)
        return self("term.class." + subject) if subject in CLASSES else subject

    def bot(self, name: str) -> str:
        rung, *traits = name.split("-")
        if ":" in name or "term.bot." + rung not in messages(self.lang, "term"):
            return name
        told = [self("term.class." + t if t in CLASSES else "lab.temper." + t) for t in traits]
        return self("term.bot." + rung) + (f" ({', '.join(told)})" if told else "")

    def bots(self, names: Iterable[str]) -> str:
        return self.listed(self.bot(name) for name in dict.fromkeys(names))

    def listed(self, items: Iterable[str]) -> str:
        *first, last = list(items) or [""]
        return self("lab.and", first=", ".join(first), last=last) if first else last

    def variant(self, name: str) -> str:
        return self("term.preset." + name) if name in preset_names() else name

    def option(self, name: str) -> str:
        return self("term.option." + name)

    def setting(self, value: Any) -> str:
        """The value of an option."""
        if isinstance(value, bool):
            return self("lab.yes" if value else "lab.no")
        if isinstance(value, list):
            return ", ".join(self("term.class." + kind) for kind in value) or self("lab.none")
        if isinstance(value, dict):
            return self("lab.own_board", name=value["name"])
        if value == "anywhere":
            return self("lab.anywhere")
        known = f"term.board.{value}" in messages(self.lang, "term")
        return self("term.board." + value) if known else str(value)

    def settings(self, options: Mapping[str, Any]) -> str:
        told = [f"{self.option(name)} = {self.setting(value)}" for name, value in options.items()]
        return "; ".join(told)


def _digits(key: str, found: Interval) -> int:
    """As many decimals as the interval's width can bear."""
    if is_share(key):
        return 1
    width = found["high"] - found["low"]
    return 1 if width <= 0 else min(2, max(0, math.ceil(math.log10(5 / width))))
