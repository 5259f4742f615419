"""Plain-text chat: who may write, and rewriting what was said when people are erased."""

import msgspec

from transmuta.app import limits
from transmuta.app.ports import Speakers
from transmuta.app.protocol.messages import ChatLine
from transmuta.app.refusals import Refused
from transmuta.app.tables.log import Entry
from transmuta.app.tables.seats import plain
from transmuta.app.tables.table import Draft, Particulars

SPECTATORS = 0


def say(draft: Draft, player: int, name: str, text: str) -> None:
    """A spectator gives a name with each line."""
    table = draft.table
    if table.talk == "nobody":
        raise Refused("chat_off")
    if player == SPECTATORS:
        if table.talk != "everyone":
            raise Refused("chat_private")
        if plain(name) and any(
            seat.name.casefold() == plain(name).casefold() for seat in table.seats
        ):
            raise Refused("players_name")
    if not plain(text):
        raise Refused("chat_empty")
    if table.chat_lines >= limits.CHAT_LINES:
        raise Refused("chat_full", limit=limits.CHAT_LINES)
    table.chat_lines += 1
    draft.entry.aloud = table.talk == "everyone"
    draft.entry.chat = {
        "n": table.chat_lines,
        "player": player,
        "name": table.seat(player).name if player else plain(name),
        "text": plain(text),
    }


def let_in(draft: Draft, players: list[int], agree: bool) -> None:
    for player in players:
        draft.change_seat(player, lets_in=agree)


def respeak(draft: Draft, numbers: dict[int, int | None]) -> None:
    """Has what these players said go with their seats as they now are, or be erased."""
    if draft.table.chat_lines:
        draft.entry.respeak(numbers)


def speakers_of(entry: Entry, table: Particulars) -> Speakers | None:
    """The log holds numbers alone, so that it is no place where a name could be left."""
    if entry.respoken is None:
        return None
    seats = dict(enumerate(table.seats, 1))
    return {
        old: (new, seats[new].name) if new in seats else None for old, new in entry.respoken.items()
    }


def respoken(line: ChatLine, speakers: Speakers) -> ChatLine | None:
    speaker = speakers.get(line["player"], (line["player"], line["name"]))
    return None if speaker is None else {**line, "player": speaker[0], "name": speaker[1]}


def respoken_entry(body: str, speakers: Speakers) -> str:
    """One that can't be read may be anybody's, so it is erased."""
    try:
        entry = msgspec.json.decode(body, type=Entry)
    except msgspec.DecodeError:
        return "{}"
    entry.chat = entry.chat and respoken(entry.chat, speakers)
    return msgspec.json.encode(entry).decode()
