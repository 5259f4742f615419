"""Plain-text chat."""

from transmuta.app import limits
from transmuta.app.refusals import Refused
from transmuta.app.tables.seats import plain
from transmuta.app.tables.table import Draft


def say(draft: Draft, player: int, name: str, text: str) -> None:
    """Player 0 is a spectator, who gives a name with each line."""
    table = draft.table
    if not plain(text):
        raise Refused("chat_empty")
    if table.chat_lines >= limits.CHAT_LINES:
        raise Refused("chat_full", limit=limits.CHAT_LINES)
    table.chat_lines += 1
    draft.entry.chat = {
        "n": table.chat_lines,
        "player": player,
        "name": table.seat(player).name if player else plain(name),
        "text": plain(text),
    }
