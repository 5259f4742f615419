"""One page at one table. Every message that it sends is answered, so it is never left waiting."""

import asyncio
import contextlib
import logging
from functools import partial
from typing import Final, Literal

import msgspec

from transmuta import __version__
from transmuta.app import limits
from transmuta.app.live import commands
from transmuta.app.live.live_table import LiveTable
from transmuta.app.live.tables import Tables
from transmuta.app.live.viewers import Viewer
from transmuta.app.ports import Outbox, Visitor
from transmuta.app.protocol import commands as do
from transmuta.app.protocol.decoding import decode
from transmuta.app.protocol.messages import Message, NextTable, Refusal
from transmuta.app.rates import Rates
from transmuta.app.refusals import REFUSALS, Refused, language_in, problem
from transmuta.app.tables import lobby
from transmuta.app.tables.seats import hashed, hashes_of, held

_HELLO: Final = msgspec.json.Decoder(do.Hello)
_COMMANDS: Final = msgspec.json.Decoder(do.AnyCommand | do.Ping)
_ENVELOPE: Final = msgspec.json.Decoder(do.Envelope)

_REWRITES_CHAT: Final = (do.Say, do.LetIn, do.Rename, do.Stand, do.FreeSeat)

log = logging.getLogger("transmuta.sessions")


class Session:
    def __init__(self, tables: Tables, rates: Rates, live: LiveTable, viewer: Viewer) -> None:
        self._tables = tables
        self._rates = rates
        self._live = live
        self._viewer = viewer

    def close(self) -> None:
        self._live.leave(self._viewer)

    async def receive(self, data: bytes | str) -> None:
        try:
            answer = await self._answer(data)
        except Exception as error:
            if not isinstance(error, REFUSALS):
                log.exception("a command failed at table %s", self._live.table.id)
            answer = _refusal("refused", error, data)
        self._viewer.outbox.post(msgspec.json.encode(answer))

    async def _answer(self, data: bytes | str) -> Message:
        live, viewer, visitor = self._live, self._viewer, self._viewer.visitor
        self._rates.spend(visitor, "request")
        command: do.AnyCommand | do.Ping = decode(_COMMANDS, data)
        if isinstance(command, do.Ping):
            return {"kind": "pong"}
        if isinstance(command, do.Play):
            live.address = visitor.address
        elif isinstance(command, _REWRITES_CHAT):
            self._rates.spend(visitor, "chat")
        elif isinstance(command, do.Rematch):
            self._rates.spend(visitor, "table")
        elif isinstance(command, do.WithNewSecret) and len(viewer.hashes) < 2 * limits.SEAT_SECRETS:
            viewer.hashes |= {hashed(command.secret)}
        kind = str(command.__struct_config__.tag)
        apply = partial(commands.apply, command, live, viewer)
        await live.run(kind, apply, (command.player, command.id))
        result = await self._rematch() if isinstance(command, do.Rematch) else None
        return {"kind": "done", "id": command.id, "result": result}

    async def _rematch(self) -> NextTable:
        """The new id is saved first, so whoever asks next finishes what a crash cut short."""
        table = self._live.table
        if table.rematch is None:
            raise Refused("not_finished")
        plan = lobby.rematch_plan(table, held(table.seats, self._viewer.hashes))
        following = await self._tables.create(plan, self._viewer.visitor, table.rematch)
        return {"id": following.id, "status": following.status}


async def open_session(
    tables: Tables,
    rates: Rates,
    table_id: str,
    visitor: Visitor,
    outbox: Outbox,
    hello: bytes | str,
) -> Session | None:
    """None if the page can't have the table; it is then told why, and its outbox is closed."""
    try:
        viewer = Viewer(outbox, visitor, hashes_of(_understood(hello).tokens))
        live = await tables.current(table_id, visitor)
        live.enter(viewer)
    except REFUSALS as error:
        refusal = _refusal("gone", error, hello)
        if refusal["status"] == 503:
            refusal["kind"] = "trouble"
        outbox.post(msgspec.json.encode(refusal))
        outbox.close()
        return None
    try:
        await live.note_presence()
    except asyncio.CancelledError:
        live.leave(viewer)
        raise
    return Session(tables, rates, live, viewer)


def _understood(data: bytes | str) -> do.Hello:
    """A page that stayed open through an upgrade would misread what it is sent."""
    hello: do.Hello = decode(_HELLO, data)
    if hello.lang is not None and hello.release != __version__:
        raise Refused("other_release")
    return hello


def _refusal(kind: Literal["refused", "gone"], error: Exception, data: bytes | str) -> Refusal:
    envelope = do.Envelope()
    with contextlib.suppress(Refused):
        envelope = decode(_ENVELOPE, data)
    status, body = problem(error, language_in(envelope.lang))
    return {"kind": kind, "id": envelope.id, "status": status, "problem": body}
