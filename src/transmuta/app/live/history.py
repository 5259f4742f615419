"""A table's latest actions and chat, which a page is given when it opens the table."""

from collections import deque
from collections.abc import Generator, Sequence
from typing import Final, cast

import msgspec

from transmuta.app.ports import StoredTable
from transmuta.app.protocol.messages import ChatLine
from transmuta.app.tables import saved
from transmuta.app.tables.chat import respoken, speakers_of
from transmuta.app.tables.table import Table
from transmuta.replay.frames import log_line
from transmuta.replay.shapes import LogLine

LOG_ACTIONS: Final = 150
CHAT_LINES: Final = 100


class History:
    def __init__(self) -> None:
        # As JSON, which takes a fifth of the memory.
        self._log: deque[bytes] = deque(maxlen=LOG_ACTIONS)
        # Each with whether spectators could read it when it was written.
        self._chat: deque[tuple[ChatLine, bool]] = deque(maxlen=CHAT_LINES)

    def add(self, told: Sequence[saved.Told], table: Table) -> None:
        # Lines that come with the entry which rewrote them were read as they now stand.
        for entry, _ in told:
            if speakers := speakers_of(entry, table):
                lines = [(respoken(line, speakers), aloud) for line, aloud in self._chat]
                self._chat = deque([(line, aloud) for line, aloud in lines if line], CHAT_LINES)
        for entry, frames in told:
            for _ in range(min(entry.dropped, len(self._log))):
                self._log.pop()
            for frame in frames:
                self._log.append(msgspec.json.encode(log_line(frame)))
            if entry.chat:
                self._chat.append((entry.chat, entry.aloud))

    def chat(self, table: Table, seated: bool) -> list[ChatLine]:
        """Spectators read only what was said before them, and only while they are let in."""
        welcome = table.talk == "everyone"
        return [line for line, aloud in self._chat if seated or (aloud and welcome)]

    def log(self) -> list[LogLine]:
        """Only to be encoded."""
        return cast(list[LogLine], [msgspec.Raw(line) for line in self._log])


def restore(stored: StoredTable, table_id: str) -> Generator[None, None, tuple[Table, History]]:
    """A job: a stored table, ready to be played on."""
    table, told = yield from saved.advanced(table_id, None, stored, LOG_ACTIONS)
    history = History()
    history.add(told, table)
    return saved.lightened(table, table.rules), history
