"""What a report is made of. The template has a macro for each kind of block."""

import base64
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import ClassVar, Protocol

from transmuta.lab.report.wording import Interval, Words
from transmuta.lab.results import Results


class Block(Protocol):
    kind: ClassVar[str]


@dataclass
class Finding:
    """`source` names the bots behind it, and `flag` those that disagree."""

    headline: str
    text: str
    source: str = ""
    flag: str = ""


@dataclass
class Section:
    title: str
    blocks: Sequence[Block]


@dataclass
class Outline:
    title: str
    subtitle: str
    findings: list[Finding]
    sections: list[Section] = field(default_factory=list)


@dataclass
class Text:
    kind: ClassVar[str] = "text"
    text: str


@dataclass
class Code:
    kind: ClassVar[str] = "code"
    title: str
    text: str


@dataclass
class Grid:
    """The first cell of a row is its heading. The rows numbered in `marked` stand out."""

    kind: ClassVar[str] = "table"
    title: str
    head: Sequence[str]
    rows: Sequence[Sequence[str]]
    note: str = ""
    marked: Sequence[int] = ()
    wide: bool = True


@dataclass
class Bar:
    """`value`, `low` and `high` are per cent of the chart's width."""

    label: str
    value: float
    low: float
    high: float
    text: str
    span: str
    series: int = 0


@dataclass
class Bars:
    kind: ClassVar[str] = "bars"
    title: str
    bars: Sequence[Bar]
    note: str = ""
    mark: float | None = None
    legend: Sequence[str] = ()


@dataclass
class Picture:
    """`svg` is our own drawing, and goes into the page as it is."""

    kind: ClassVar[str] = "picture"
    title: str
    svg: str
    note: str = ""
    legend: Sequence[str] = ()
    scale: Sequence[str] = ()
    ends: Sequence[str] = ()


@dataclass
class Link:
    label: str
    file: str
    download: str
    view: str


@dataclass
class Games:
    kind: ClassVar[str] = "games"
    title: str
    links: Sequence[Link]


def bars(
    words: Words,
    title: str,
    sides: Sequence[Mapping[str, Interval]],
    labels: Mapping[str, str],
    *,
    note: str = "",
    mark: float | None = None,
    legend: Sequence[str] = (),
) -> list[Block]:
    """A bar with its interval for each measure in `labels` and each side; none for no data."""
    rows = [(key, at, side[key]) for key in labels for at, side in enumerate(sides) if key in side]
    if not rows:
        return []
    scale = 96 / (max(mark or 0, *(found["high"] for _, _, found in rows)) or 1)
    drawn, last = [], ""
    for key, at, found in rows:
        value, low, high = (round(found[end] * scale, 2) for end in ("value", "low", "high"))
        text, span = words.value(key, found), words.span(key, found)
        drawn.append(Bar("" if key == last else labels[key], value, low, high, text, span, at))
        last = key
    return [Bars(title, drawn, note, mark and round(mark * scale, 2), legend)]


def games(words: Words, title: str, examples: Sequence[Results]) -> Games:
    """A link to the page carries its record after the #, so no server is sent it as an address."""
    links = []
    for example in examples:
        record = example["record"].encode()
        packed = base64.urlsafe_b64encode(zlib.compress(record, 9)).decode().rstrip("=")
        links.append(
            Link(
                words("lab.example." + example["kind"]),
                f"{example['kind']}-{example['game']}.transmuta",
                "data:text/plain;charset=utf-8;base64," + base64.b64encode(record).decode(),
                f"{words.site}/#/replay/record/{packed}",
            )
        )
    return Games(title, links)


def finding(words: Words, headline: str, text: str, found: Results, *, gaps: bool) -> Finding:
    """With `gaps`, the results of the styles that disagree are differences."""
    source = words("lab.source", bots=words.bots(found["bots"]))
    if not found["disagreeing"]:
        if found["checked"]:
            source += " " + words("lab.styles_agree", bots=words.bots(found["checked"]))
        return Finding(headline, text, source)
    told = words.difference if gaps else words.estimate
    views = [
        words(
            "lab.style_finds",
            bot=words.bot(each["bot"]),
            measure=words.measure(each["measure"]),
            figure=told(each["measure"], each),
        )
        for each in found["disagreeing"]
    ]
    return Finding(headline, text, source, " ".join(views))
