"""Plain-text chat."""

from . import limits
from .denied import Denied
from .seats import plain
from .table import Draft


def say(draft: Draft, player: int, name: str, text: str) -> None:
    """Player 0 is a spectator, who gives a name with each line."""
    table = draft.table
    if not plain(text):
        raise Denied("chat_empty")
    if table.chat_lines >= limits.CHAT_LINES:
        raise Denied("chat_full", limit=limits.CHAT_LINES)
    table.chat_lines += 1
    draft.entry.chat = {
        "n": table.chat_lines,
        "player": player,
        "name": table.seat(player).name if player else plain(name),
        "text": plain(text),
    }
