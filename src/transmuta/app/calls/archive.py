"""Exporting and importing everything. An import only adds: no game here is lost or turned back."""

import hashlib
from collections.abc import Generator
from typing import Any, Final, Literal

import msgspec
from msgspec.json import decode, encode

from transmuta.app import limits
from transmuta.app.calls.registry import Context, call
from transmuta.app.ports import Change, StoredTable
from transmuta.app.protocol.archive import FORMAT, KIND, ArchivedGame, Heading, Imported, Kept
from transmuta.app.protocol.replies import Download
from transmuta.app.refusals import Conflict, Refused
from transmuta.app.tables import lobby, saved
from transmuta.app.tables.clock import TurnClock
from transmuta.app.tables.log import Entry
from transmuta.app.tables.table import Table
from transmuta.app.work.queue import Job, Lane
from transmuta.engine.notation import parse_action
from transmuta.files import BadFile, read_record
from transmuta.files import decode as text_in

ARCHIVE_BYTES: Final = 64 * 1024 * 1024
_KEPT_BYTES: Final = 10 * 1024 * 1024


class _Archive(Kept):
    games: tuple[msgspec.Raw, ...] = ()


@call("archive/export", _KEPT_BYTES, local=True)
async def export_all(context: Context, kept: Kept) -> Download:
    storage, games = context.services.storage, []
    for row in await storage.listed(None, context.services.settings.max_tables):
        if stored := await storage.load(row.id):
            game = {
                "id": row.id,
                "updated": row.updated,
                "rules": _as_is(stored.rules),
                "snapshot": _as_is(stored.snapshot),
                "log": [(kind, _as_is(body)) for _, kind, body in stored.entries],
            }
            games.append(msgspec.Raw(encode(game)))
    whole = encode({"kind": KIND, "format": FORMAT, "browser": kept.browser, "games": games})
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
    imported = Imported(added=0, known=0, damaged=0, browser=browser)
    for number, game in enumerate(games):
        context.on_progress(number / len(games))
        try:
            checked = await context.work(Job(_checked, game), Lane.STUDY)
        except Refused as refusal:
            if refusal.code != "damaged_game":
                raise
            imported["damaged"] += 1
        else:
            imported[await _add(context, *checked)] += 1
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


def _checked(text: bytes) -> Generator[None, None, tuple[list[Change], str, float]]:
    """Its changes, rules and date, once it has been played through."""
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
        snapshot, due = saved.snapshot_of(table), 0.0 if table.bot_to_act else None
    changes = [
        Change(game.id, v, None, None, kind, body, snapshot, due, table.has_ended)
        for v, kind, body in entries
    ]
    return changes, saved.rules_json(table.rules), game.updated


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


async def _add(
    context: Context, changes: list[Change], rules: str, updated: float
) -> Literal["added", "known"]:
    """A game that went another way here is kept as a second one."""
    storage, name = context.services.storage, changes[0].game
    while True:
        changes = [change._replace(game=name) for change in changes]
        stored = await storage.load(name)
        if stored is None:
            try:
                await storage.create(changes, lobby.new_code(), rules, updated)
            except Conflict:
                continue
            return "added"
        pairs = zip(stored.entries, changes, strict=False)
        if all(decode(ours[2], type=Entry) == decode(new.body, type=Entry) for ours, new in pairs):
            break
        name = hashlib.sha256(name.encode()).hexdigest()[:16]
    if len(stored.entries) >= len(changes):
        return "known"
    await storage.append(*changes[len(stored.entries) :])
    if live := context.tables.in_memory.get(name):
        await live.refresh()
    return "added"
