"""Changing who sits at a stored table, without replaying it, so that a damaged one is no bar."""

from collections.abc import Collection
from typing import Any

import msgspec
from msgspec.structs import replace

from transmuta.app.ports import Change, StoredTable
from transmuta.app.tables import chat, saved
from transmuta.app.tables.log import Entry


class Amendment:
    def __init__(self, stored: str) -> None:
        with saved.reading():
            self._before = saved.snapshot_in(stored)
        self.snapshot = replace(self._before)
        self._entry = Entry()

    @property
    def changes_anything(self) -> bool:
        return self.snapshot != self._before or self._entry.respoken is not None

    def change_seat(self, player: int, **changes: Any) -> None:
        self.snapshot.put_seat(player, replace(self.snapshot.seats[player - 1], **changes))

    def rename(self, player: int, name: str) -> None:
        if self.snapshot.seats[player - 1].name != name:
            self.change_seat(player, name=name)
            self._entry.respeak({player: player})

    def erase(self, players: Collection[int], name: str = "") -> None:
        """Their names, and all that they said. They keep their seats."""
        for player in players:
            self.rename(player, name)
        self.erase_chat(players)

    def erase_chat(self, players: Collection[int]) -> None:
        for player in players if self.snapshot.chat_lines else ():
            self._entry.respeak({player: None})

    def change(self, table_id: str, stored: StoredTable) -> Change:
        snapshot = replace(self.snapshot, format=saved.FORMAT)
        return Change(
            table_id,
            stored.version + 1,
            seat=None,
            command=None,
            kind="amend",
            body=msgspec.json.encode(self._entry).decode(),
            snapshot=msgspec.json.encode(snapshot).decode(),
            due=stored.due,
            ended=snapshot.has_ended,
            expires=snapshot.expires,
            speakers=chat.speakers_of(self._entry, snapshot),
        )
