"""Reading a list of names as it is pasted from a spreadsheet, a document or a chat."""

import csv
import re
import unicodedata
from collections import Counter
from functools import partial
from itertools import takewhile
from typing import Final

from transmuta.app.limits import NAME_LENGTH
from transmuta.app.protocol.tournaments import MOST_ENTRANTS, NameList
from transmuta.app.refusals import Refused
from transmuta.app.tables.seats import plain
from transmuta.files.text import lines_of

_LONGEST_LINE: Final = 12_000
# A column's heading may come after so many rows of titles.
_TITLE_ROWS: Final = 6
_NAME_HEADS: Final = re.compile(
    r"(your |tu )?(((first|last|full|family|given|student|player)('s)?[ _]?)?names?|surnames?|"
    r"nombres?( completo| y apellidos| del? (la )?(alumn|jugador|participante)\S*)?|"
    r"apellidos?(( y|,) nombre| ?[12])?|(primer|segundo) apellido)"
)
# These could be someone's nickname too.
_PEOPLE_HEADS: Final = re.compile(
    r"students?|players?|entrants?|participants?|alumn[oa](s|/a|do)?|jugador(es|a|as)?|"
    r"participantes?|estudiantes?"
)
# What is not an entrant: "Who's playing:", a sum, a comment, or Excel's hint at the separator.
_ASIDE: Final = re.compile(r".*:|\W*totale?s?\b[\W\d]*|# .*|sep=.", re.I)
_BOT: Final = re.compile(r" *bot: ?\w+ *", re.I)
_SENDER: Final = re.compile(
    r"(?:\[[\d:/.,\sapm-]{4,30}\]|[\d/.]{5,10},? [\d:]{4,8}[\sapm.]{0,7}-) ?([^:]{1,80}):", re.I
)
_MARKER: Final = re.compile(
    r"\d{1,3}\s?[.):º°-]{1,2}\s*|\d{1,3}\s+(?=\D)|[-–—*•·▪◦●>✅✔☑]\ufe0f?\s*|\d\ufe0f?\u20e3\s*"
)
_ADDRESS: Final = re.compile(r"[<(]?[^\s<>(),;@]{1,64}@[^\s<>(),;@]{1,255}[>)]?")
_AND: Final = re.compile(r"\s(?:and|y|e|&)\s|\s(?=@)|;")


def likeness(name: str) -> str:
    """The same for two names that nobody could tell apart."""
    return unicodedata.normalize("NFKC", name).casefold()


def read_names(text: str) -> NameList:
    text = text.replace("\0", "").replace("\u200e", "")
    lines = [line for line in lines_of(text) if line.strip()]
    if len(lines) > 4 * MOST_ENTRANTS or any(len(line) > _LONGEST_LINE for line in lines):
        raise Refused("too_many_entrants", limit=MOST_ENTRANTS)
    found = NameList(names=[], skipped=[], changed=[])
    seen: Counter[str] = Counter()
    skipped: list[str] = []
    # Bots are added under whatever was pasted, and are no part of its layout.
    bots = [line for line in lines if _BOT.fullmatch(line)]
    lines = [line for line in lines if line not in bots]
    for entry in (_in_chat(lines) or _entries(lines, skipped)) + bots:
        if not (name := _name(entry)):
            skipped.append(entry)
        elif len(found["names"]) == MOST_ENTRANTS:
            raise Refused("too_many_entrants", limit=MOST_ENTRANTS)
        else:
            found["names"].append(_distinct(name, seen, found["changed"]))
    found["skipped"] = [plain(each)[:80] for each in skipped if each.strip(" \t,;|-")]
    return found


def _in_chat(lines: list[str]) -> list[str]:
    """The last list that was posted, since each who joins adds to a copy; or else who wrote."""
    senders: list[str] = []
    lists: list[list[str]] = [[]]
    for line in map(str.strip, lines):
        if sender := _SENDER.match(line):
            senders.append(sender[1])
            lists.append([])
            line = line[sender.end() :].strip()
        if _MARKER.match(line):
            lists[-1].append(line)
    posted = [each for each in lists if len(each) > 1]
    return posted[-1] if senders and posted else [*dict.fromkeys(senders)]


def _entries(lines: list[str], skipped: list[str]) -> list[str]:
    asides = [line for line in lines if _ASIDE.fullmatch(line.strip(" \t,"))]
    skipped += asides
    lines = [line for line in lines if line not in asides]
    separator = max("\t;|,", key=lambda mark: sum(mark in line for line in lines))
    rows = _rows(lines, separator)
    if len(rows) == 1:
        cells = [cell for cell in rows[0] if cell.strip()] or [""]
        if separator == ";":
            cells = [part for cell in cells for part in re.split(r"(?<=>),", cell)]
        return [*cells[:-1], *_AND.split(cells[-1])]
    for number, row in enumerate(rows[:_TITLE_ROWS]):
        if columns := _name_columns(row, is_sure=number == 0 or len(row) > 1):
            skipped += map(" ".join, rows[: number + 1])
            below = rows[number + 1 :]
            names = [" ".join(each[at] for at in columns if at < len(each)) for each in below]
            skipped += (
                " ".join(each) for each, name in zip(below, names, strict=True) if not name.strip()
            )
            return names
    if separator == "," and _is_running_text(rows):
        return [cell for row in rows for cell in row]
    # "García, Ana" is one name; so are the first two columns of words.
    joint = ", " if separator == "," else " "
    return [joint.join(_words(row)[:2]) or " ".join(row) for row in rows]


def _rows(lines: list[str], separator: str) -> list[list[str]]:
    """A cell in quotes can span lines, but a stray quote must not swallow the names after it."""
    read = partial(csv.reader, delimiter=separator, skipinitialspace=True)
    try:
        return [*read((line + "\n" for line in lines), strict=True)]
    except csv.Error:
        return [next(read([line])) for line in lines]


def _name_columns(row: list[str], is_sure: bool) -> list[int]:
    """`is_sure` if the row is placed as only a heading would be."""
    heads = [plain(unicodedata.normalize("NFC", cell)).strip('"*:').casefold() for cell in row]
    return [
        at
        for at, head in enumerate(heads)
        if _NAME_HEADS.fullmatch(head) or (is_sure and _PEOPLE_HEADS.fullmatch(head))
    ]


def _is_running_text(rows: list[list[str]]) -> bool:
    """Several names to a line, as against a surname and a name, or columns."""
    all_names = all(len(_words(row)) == sum(bool(cell.strip()) for cell in row) for row in rows)
    return all_names and any(len(row) > 2 for row in rows)


def _words(row: list[str]) -> list[str]:
    """The cells with a name in them, up to a later column such as a class's "3B"."""
    first, *later = [cell.strip() for cell in row if _name(cell)] or [""]
    return [first, *takewhile(lambda cell: not re.search(r"\d", cell), later)] if first else []


def _name(entry: str) -> str:
    """Nothing, for an entry with no letter."""
    name = plain(unicodedata.normalize("NFC", _ADDRESS.sub("", entry[:400])))
    marker = _MARKER.match(name)
    name = name[marker.end() if marker else 0 :].lstrip("@~ ").strip(' ,;"“”*')
    return name if any(letter.isalpha() for letter in name) else ""


def _distinct(name: str, seen: Counter[str], changed: list[str]) -> str:
    """Two people can have one name, so the second is numbered. Bots are numbered later."""
    own = name[:NAME_LENGTH].rstrip()
    while seen[likeness(own)] and not name.lower().startswith("bot:"):
        seen[likeness(name)] += 1
        own = f"{name[: NAME_LENGTH - 6].rstrip()} ({seen[likeness(name)]})"
    seen[likeness(own)] += 1
    if own != name:
        changed.append(own)
    return own
