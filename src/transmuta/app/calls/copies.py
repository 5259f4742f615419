"""Where an imported game goes. One that went two ways on two devices is kept as two copies.

The ids of a game's copies end alike, so each device finds them whichever of them it holds.
"""

import hashlib
import secrets
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Final, NamedTuple

import msgspec
from msgspec.json import decode, encode

from transmuta.app.calls.registry import Context
from transmuta.app.ports import Change, StoredTable
from transmuta.app.protocol.archive import Arrival
from transmuta.app.refusals import Conflict, Refused
from transmuta.app.tables import lobby, saved
from transmuta.app.tables.log import Entry

# A limit on a listing that leaves no game out.
ALL: Final = 2**31 - 1
# How many of an id's first digits differ between copies.
_OWN_DIGITS: Final = 4

# A version, a kind and a body.
Logged = tuple[int, str, str]


class Checked(NamedTuple):
    """A game of the file that has been played through."""

    id: str
    updated: float
    rules: str
    snapshot: saved.Snapshot
    log: Sequence[Logged]


class Copies:
    def __init__(self, context: Context, ids: list[str]) -> None:
        self._context = context
        self._storage = context.services.storage
        self._families: defaultdict[str, list[str]] = defaultdict(list)
        # Stored copies may also be named by the hash of the id that they parted from.
        self._parents = {_hashed(each): each for each in ids}
        for each in ids:
            self._family(each).append(each)

    @classmethod
    async def of(cls, context: Context) -> "Copies":
        return cls(context, [row.id for row in await context.services.storage.listed(None, ALL)])

    def _family(self, game: str) -> list[str]:
        while game in self._parents:
            game = self._parents[game]
        return self._families[game[_OWN_DIGITS:]]

    async def add(self, game: Checked) -> Arrival:
        while True:
            try:
                return await self._add(game)
            except Conflict:
                # Meanwhile somebody played in it, or took its id or code.
                family = self._family(game.id)
                if game.id not in family and await self._storage.listed([game.id], 1):
                    family.append(game.id)

    async def _add(self, game: Checked) -> Arrival:
        family, theirs = self._family(game.id), _story(game.log)
        for name in family:
            stored = await self._storage.load(name)
            news = stored and _news(stored, game, theirs)
            if stored is None or news is None:
                continue
            if news:
                await self._advance(name, _changes(name, game, news, stored.entries[-1][0]))
            return {"id": name, "change": "advanced" if news else "none"}
        name = game.id
        while name in family:
            name = secrets.token_hex(_OWN_DIGITS // 2) + game.id[_OWN_DIGITS:]
        changes = _changes(name, game, game.log, 0)
        await self._storage.create(changes, lobby.new_code(), game.rules, game.updated)
        family.append(name)
        self._parents[_hashed(name)] = name
        return {"id": name, "change": "copy" if len(family) > 1 else "new"}

    async def _advance(self, name: str, changes: list[Change]) -> None:
        in_memory = self._context.tables.in_memory
        # A table in memory would set its bots going.
        if name in in_memory and not in_memory[name].in_use:
            del in_memory[name]
        await self._storage.append(*changes)
        if name in in_memory:
            await in_memory[name].refresh()


def _hashed(game: str) -> str:
    return hashlib.sha256(game.encode()).hexdigest()[:16]


def _story(log: Iterable[Logged]) -> list[tuple[Entry, Logged]]:
    """What was played, undone and said. Only looking at a game adds other entries."""
    read = ((decode(logged[2], type=Entry), logged) for logged in log)
    return [(entry, logged) for entry, logged in read if entry != Entry()]


def _news(
    stored: StoredTable, game: Checked, theirs: list[tuple[Entry, Logged]]
) -> Sequence[Logged] | None:
    """The entries that bring a stored game up to date; or None if it went another way."""
    try:
        with saved.reading():
            ours, ended = _story(stored.entries), saved.snapshot_in(stored.snapshot).has_ended
    except Refused:
        return None
    if any(one[0] != other[0] for one, other in zip(ours, theirs, strict=False)):
        return None
    if len(ours) == len(theirs) and game.snapshot.has_ended and not ended:
        return [(0, game.log[-1][1], "{}")]
    return [logged for _, logged in theirs[len(ours) :]]


def _changes(name: str, game: Checked, log: Sequence[Logged], after: int) -> list[Change]:
    """None is due, so a bot's move waits until somebody opens the game."""
    snapshot = encode(msgspec.structs.replace(game.snapshot, played=after + len(log))).decode()
    return [
        Change(name, version, None, None, kind, body, snapshot, None, game.snapshot.has_ended)
        for version, (_, kind, body) in enumerate(log, after + 1)
    ]
