"""A tournament's results, for a spreadsheet; and its records."""

import csv
import io
import re
import zipfile
from typing import Final

from transmuta.app.ports import StoredTournament
from transmuta.app.protocol.tournaments import TournamentGame, TournamentNow
from transmuta.app.tournaments.standings import view_of
from transmuta.assets.catalogue import say

# A spreadsheet that is set to split at semicolons begins a cell after each.
_FORMULA: Final = re.compile(r'((?:^|;)[ "]*)(?=[=+@-])')
WORKBOOK_TYPE: Final = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

Rows = list[list[str | int]]


def standings_csv(stored: StoredTournament, lang: str) -> bytes:
    return _csv(_standings(view_of(stored), lang))


def games_csv(stored: StoredTournament, lang: str) -> bytes:
    return _csv(_games(view_of(stored), lang))


def workbook(stored: StoredTournament, lang: str) -> bytes:
    """Each cell has its type, so no spreadsheet's language or guesswork changes what it reads."""
    from xlsxwriter import Workbook  # A browser has no tournaments, and so doesn't have this.

    view, data = view_of(stored), io.BytesIO()
    sheets = {"standings": _standings(view, lang), "games": _games(view, lang)}
    with Workbook(data, {"in_memory": True}) as book:
        bold, text = book.add_format({"bold": True}), book.add_format({"num_format": "@"})
        for name, (head, *rows) in sheets.items():
            sheet = book.add_worksheet(say(lang, f"tournament.sheet_of.{name}"))
            sheet.write_row(0, 0, head, bold)
            for number, row in enumerate(rows, 1):
                for column, cell in enumerate(row):
                    if not isinstance(cell, str):
                        sheet.write_number(number, column, cell)
                    elif cell.startswith("<r>"):
                        # Written whole, XlsxWriter would take it for its own XML.
                        sheet.write_rich_string(number, column, cell[0], text, cell[1:], text)
                    elif cell:
                        sheet.write_string(number, column, cell, text)
            sheet.freeze_panes(1, 0)
            sheet.autofit()
    return data.getvalue()


def _standings(view: TournamentNow, lang: str) -> Rows:
    first = "buchholz" if view["format"] == "swiss" else "direct"
    head = ("rank", "name", "points", "wins", "played", "byes", first, "beaten", "withdrawn")
    rows: Rows = [
        [
            p["rank"],
            p["name"],
            p["points"],
            p["wins"],
            p["played"],
            p["byes"],
            *p["tie_breaks"],
            int(p["withdrawn"]),
        ]
        for p in view["standings"]
    ]
    return [[say(lang, f"tournament.column.{name}") for name in head], *rows]


def _games(view: TournamentNow, lang: str) -> Rows:
    seats = range(view["players"])
    head: list[str | int] = [
        say(lang, "tournament.column.round"),
        *(say(lang, "tournament.seat", player=n + 1) for n in seats),
    ]
    head += [say(lang, f"tournament.column.{name}") for name in ("winner", "status", "game")]
    rows: Rows = [
        [
            game["round"],
            *([*game["names"], ""][seat] for seat in seats),
            game["names"][game["winner"] - 1] if game["winner"] else "",
            say(lang, f"tournament.game.{_status(game)}"),
            f"{game['id']}.transmuta",
        ]
        for game in view["games"]
    ]
    return [head, *rows]


def _status(game: TournamentGame) -> str:
    return "settled" if game["settled"] else "on_time" if game["on_time"] else game["status"]


def _csv(rows: Rows) -> bytes:
    """With the mark that tells Excel it is UTF-8, and no name that would be taken for a formula."""
    text = io.StringIO()
    csv.writer(text).writerows(
        [_FORMULA.sub(r"\1'", cell) if isinstance(cell, str) else cell for cell in row]
        for row in rows
    )
    return text.getvalue().encode("utf-8-sig")


def records_zip(records: dict[str, str]) -> bytes:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, record in records.items():
            archive.writestr(name, record)
    return data.getvalue()
