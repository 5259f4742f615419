"""Exporting and importing everything. An import only adds: no game here is lost or turned back."""

from collections.abc import Generator
from typing import Any, Final

import msgspec
from msgspec.json import decode, encode

from transmuta.app import limits
from transmuta.app.calls.copies import ALL, Checked, Copies
from transmuta.app.calls.registry import Context, call
from transmuta.app.ports import StoredTable
from transmuta.app.protocol.archive import FORMAT, KIND, ArchivedGame, Heading, Imported, Kept
from transmuta.app.protocol.replies import Download
from transmuta.app.refusals import Refused
from transmuta.app.tables import saved
from transmuta.app.tables.clock import TurnClock
from transmuta.app.tables.log import Entry
from transmuta.app.tables.table import Table
from transmuta.app.work.queue import Job, Lane
from transmuta.engine.notation import parse_action
from transmuta.files import BadFile, read_record
from transmuta.files import decode as text_in

# A file that the page can't part by its lines comes whole.
ARCHIVE_BYTES: Final = 1024 * 1024 * 1024
_KEPT_BYTES: Final = 32 * 1024 * 1024


class _Archive(Kept):
    games: tuple[msgspec.Raw, ...] = ()


@call("archive/export", _KEPT_BYTES, local=True)
async def export_all(context: Context, kept: Kept) -> Download:
    storage, games = context.services.storage, []
    for row in await storage.listed(None, ALL):
        if stored := await storage.load(row.id):
            game = {
                "id": row.id,
                "updated": row.updated,
                "rules": _as_is(stored.rules),
                "snapshot": _as_is(stored.snapshot),
                "log": [(kind, _as_is(body)) for _, kind, body in stored.entries],
            }
            games.append(encode(game))
    head = encode({"kind": KIND, "format": FORMAT, "browser": kept.browser}).removesuffix(b"}")
    whole = b'%b,"games":[\n%b\n]}\n' % (head, b",\n".join(games))
    return Download(whole, "application/octet-stream")


def _as_is(text: str) -> Any:
    """A damaged part goes in as a string, so that it spoils no other."""
    try:
        return decode(text)
    except msgspec.DecodeError:
        return text


@call("archive/import", ARCHIVE_BYTES, streams=True, local=True)
async def import_all(context: Context, data: bytes) -> Imported:
    browser, games = await context.work(Job(_opened, data), Lane.STUDY)
    imported = Imported(arrivals={}, damaged=0, browser=browser)
    copies = await Copies.of(context)
    for number, game in enumerate(games):
        context.on_progress(number / len(games))
        try:
            checked = await context.work(Job(_checked, game), Lane.STUDY)
        except Refused as refusal:
            if refusal.code != "damaged_game":
                raise
            imported["damaged"] += 1
        else:
            imported["arrivals"][checked.id] = await copies.add(checked)
    return imported


def _opened(data: bytes) -> tuple[dict[str, Any], list[bytes]]:
    try:
        text = text_in(data)
        heading = decode(text, type=Heading)
        if heading.kind != KIND:
            raise Refused("not_an_archive")
        if heading.format > FORMAT:
            raise Refused("newer_archive")
        archive = decode(text, type=_Archive)
    except (BadFile, msgspec.DecodeError, UnicodeError, RecursionError):
        raise Refused("not_an_archive") from None
    return archive.browser, [bytes(game) for game in archive.games]


def _checked(text: bytes) -> Generator[None, None, Checked]:
    with saved.reading():
        game = decode(text, type=ArchivedGame)
        entries = [
            (version, kind, encode(msgspec.convert(body, Entry)).decode())
            for version, (kind, body) in enumerate(game.log, 1)
        ]
        stored = StoredTable(
            "", encode(game.snapshot).decode(), encode(game.rules).decode(), entries
        )
        table, _ = yield from saved.advanced(game.id, None, stored, 0)
        _check_numbers(table, saved.entries_in(stored))
        read_record(saved.record_of(stored))
        table.tournament = None
        # Its deadline was by another host's count of time.
        table.clock = table.clock and TurnClock(table.clock.seconds)
        snapshot = saved.snapshot_in(saved.snapshot_of(table))
    return Checked(game.id, game.updated, saved.rules_json(table.rules), snapshot, entries)


def _check_numbers(table: Table, entries: list[Entry]) -> None:
    """Those that playing it through has not checked."""
    players = range(1, len(table.seats) + 1)
    steps = [step for entry in entries for step in entry.steps]
    if not (
        all(player in players and parse_action(text).text == text for player, text in steps)
        and all(0 <= entry.stand_in <= len(entry.steps) for entry in entries)
        and table.winner in (None, *players)
        and 0 <= table.played <= table.version
        and (not table.clock or limits.CLOCK_LOW <= table.clock.seconds <= max(limits.SLOW_CLOCKS))
    ):
        raise ValueError("a number is out of range")
