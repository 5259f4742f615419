"""A pasted list as rows and columns, with a guess at the names, for its organiser to confirm."""

import csv
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Final

from transmuta.app.limits import NAME_LENGTH
from transmuta.app.protocol.tournaments import (
    MOST_COLUMNS,
    MOST_ENTRANTS,
    MOST_LINES,
    Doubt,
    ListedRow,
    NameList,
    Pasted,
    Separator,
)
from transmuta.app.refusals import Refused
from transmuta.app.tables.seats import plain
from transmuta.files.text import lines_of

Row = list[str]

_SEPARATORS: Final[tuple[Separator, ...]] = ("\t", ";", "|", ",")
_LONGEST_CELL: Final = 120
_MOST_WORDS: Final = 8
_HEADING: Final = re.compile(
    r"(?<![^\W_])((sur|first|last|full)?names?|nombres?|apellidos?|students?|estudiantes?|"
    r"alumn([oa]s?|ado)|players?|jugador(es|as?)?|participant(e?s|e)?)(?![^\W_])",
    re.I,
)
_BOT: Final = re.compile(r"\s*bot: ?\w+\s*", re.I)
# What is put around a name: its number or bullet in a list, and a mail address.
_AROUND: Final = re.compile(r"^(\d{1,3} ?[.)º°-]{1,2}(?!\d)|[-–—*•·])|<[^\s<>@]+@[^\s<>]+>$")
_IN_NO_NAME: Final = re.compile(r'[:;@?!=|"]|\d{4}|\d[.,/-]\d|,.*,')


def likeness(name: str) -> str:
    """The same for two names that nobody could tell apart."""
    return unicodedata.normalize("NFKC", name).casefold()


def read_names(pasted: Pasted) -> NameList:
    lines = [line for line in lines_of(pasted.text.replace("\0", "")) if line.strip()]
    if len(lines) > MOST_LINES:
        raise Refused("too_many_entrants", limit=MOST_ENTRANTS)
    # Bots are added under whatever was pasted, and are no part of its layout.
    bots = [plain(line) for line in lines if _BOT.fullmatch(line)]
    lines = [line for line in lines if not _BOT.fullmatch(line)]
    separator = _separator(lines) if pasted.separator is None else pasted.separator
    rows = _table(lines, separator)
    width = len(rows[0]) if rows else 0
    start = _after_heading(rows)
    heading, body = rows[start - 1] if start else None, rows[start:]
    columns = pasted.columns if width > 1 else None
    if columns is None:
        columns = _name_columns(heading, body) if width > 1 and body else [0]
    columns = [at for at in dict.fromkeys(columns) if at < width]
    names = [_name(row, columns) for row in rows]
    doubts: list[Doubt | None] = ["heading"] * start
    doubts += _doubts(heading, body, names[start:])
    listed = _distinct(rows, names, doubts)
    listed += (ListedRow(cells=[bot], name=bot, doubt=None, ticked=True) for bot in bots)
    return {"separator": separator, "width": width, "columns": columns, "rows": listed}


def _separator(lines: list[str]) -> Separator:
    """One that parts half the lines. A comma before a space is a name's: "García, Ana"."""
    bare = [re.sub(r'"[^"]*"', "x", line) for line in lines]
    spaced = any("," in line and _is_heading(line.split(",")) for line in bare[:1])
    bare = bare if spaced else [line.replace(", ", " ") for line in bare]
    parted = {mark: sum(mark in line for line in bare) for mark in _SEPARATORS}
    return next((mark for mark in _SEPARATORS if 2 * parted[mark] >= max(1, len(lines))), "")


def _table(lines: list[str], separator: Separator) -> list[Row]:
    """Without empty rows and columns. A single row is a row of names, or a heading."""
    rows = [
        [plain(unicodedata.normalize("NFC", cell[:_LONGEST_CELL])) for cell in row[:MOST_LINES]]
        for row in _split(lines, separator)
    ]
    rows = [row for row in rows if any(row)]
    if len(rows) == 1 and not _is_heading(rows[0]):
        return [[cell] for cell in rows[0] if cell]
    used = sorted({at for row in rows for at, cell in enumerate(row) if cell})[:MOST_COLUMNS]
    return [[row[at] if at < len(row) else "" for at in used] for row in rows]


def _split(lines: list[str], separator: Separator) -> list[Row]:
    """A cell in quotes can span lines, but a stray quote must not swallow the names after it."""
    read = partial(csv.reader, delimiter=separator or "\x1f", skipinitialspace=True)
    with suppress(csv.Error):
        return [*read((line + "\n" for line in lines), strict=True)]
    return [next(read([line[: csv.field_size_limit()]])) for line in lines]


def _is_heading(row: Sequence[str]) -> bool:
    filled = [cell for cell in row if cell]
    if any("@" in cell or cell.strip().isdigit() for cell in filled):
        return False
    if len(row) == 1:
        return bool(filled and _HEADING.fullmatch(filled[0]))
    return len(filled) > 1 and any(map(_HEADING.search, filled))


def _after_heading(rows: list[Row]) -> int:
    """How many rows are titles and headings. "Student" is none if it fills its column."""
    times = Counter(each for row in rows for each in enumerate(row))
    for number, row in enumerate(rows[: len(rows) // 2 + 8]):
        if _is_heading(row) and any(
            _HEADING.search(cell) and times[at, cell] < max(2, len(rows) / 3)
            for at, cell in enumerate(row)
        ):
            return number + 1
    return 0


def _looks_like_a_name(text: str) -> bool:
    has_letters = any(letter.isalpha() for letter in text)
    return has_letters and not _IN_NO_NAME.search(text) and len(text.split()) <= _MOST_WORDS


def _name_columns(heading: Row | None, body: list[Row]) -> list[int]:
    """The first column of names, and those next to it that have the rest of each name."""
    columns = [[row[at] for row in body] for at in range(len(body[0]))]

    def has_names(at: int) -> bool:
        cells = [cell for cell in columns[at] if cell]
        good = sum(_looks_like_a_name(cell) and not re.search(r"\d", cell) for cell in cells)
        return 2 * good >= max(1, len(cells))

    named = [at for at in range(len(columns)) if has_names(at)]
    headed = [at for at in named if heading and _HEADING.search(heading[at])]
    worded = (at for at, cells in enumerate(columns) if any(map(_looks_like_a_name, cells)))
    chosen = (headed or named or [next(worded, 0)])[:1]
    while (at := chosen[-1] + 1) in (headed or named):
        pairs = [(_name(row, chosen), row[at]) for row in body if row[at]]
        said_already = 2 * sum(cell in name for name, cell in pairs) > len(pairs)
        varies = 4 * len({cell for _, cell in pairs}) >= 3 * len(body)
        if said_already or not (headed or varies):
            break
        chosen.append(at)
    return chosen


def _name(row: Row, columns: Sequence[int]) -> str:
    return plain(" ".join(_AROUND.sub("", row[at]) for at in columns)).strip(" ,")


def _doubts(heading: Row | None, body: list[Row], names: list[str]) -> list[Doubt | None]:
    """A row is doubted if it has what no name has, or is unlike most of the others."""

    def traits(row: Row, name: str) -> tuple[bool, ...]:
        return bool(re.search(r"\d", name)), name.islower(), *map(bool, row)

    every = [*map(traits, body, names)]
    usual = [2 * sum(trait) >= len(body) for trait in zip(*every, strict=True)]

    def doubt(row: Row, name: str, own: tuple[bool, ...]) -> Doubt | None:
        if heading and row[0] == heading[0] != "" and _is_heading(row):
            return "heading"
        marked = any(has and not most for has, most in zip(own[:2], usual, strict=False))
        lacking = sum(most and not has for has, most in zip(own[2:], usual[2:], strict=True))
        if marked or 2 * lacking >= max(3, sum(usual[2:])) or not _looks_like_a_name(name):
            return "unlike"
        return "long" if len(name) > NAME_LENGTH else None

    return [*map(doubt, body, names, every)]


def _distinct(rows: list[Row], names: list[str], doubts: list[Doubt | None]) -> list[ListedRow]:
    """A repeat is left out. It is numbered all the same, since two people can have one name."""
    listed, taken, whole = list[ListedRow](), Counter[str](), set[str]()
    for row, name, doubt in zip(rows, names, doubts, strict=True):
        own = short = name[:NAME_LENGTH].rstrip()
        if doubt in (None, "long"):
            doubt = "repeat" if likeness(name) in whole else doubt
            whole.add(likeness(name))
            while taken[likeness(own)]:
                taken[likeness(short)] += 1
                own = f"{short[: NAME_LENGTH - 7].rstrip()} ({taken[likeness(short)]})"
            taken[likeness(own)] += 1
            doubt = doubt or ("repeat" if own != short else None)
        listed.append(ListedRow(cells=row, name=own, doubt=doubt, ticked=doubt in (None, "long")))
    return listed
