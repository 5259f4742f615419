"""Fuzzes importing an archive. A game that it adds must list, open, play on and export again."""

import asyncio
import json

from fuzz.calls import USER, ask, empty_app
from fuzz.harness import run
from transmuta.app.tables.saved import Snapshot
from transmuta.app.tables.seats import Seat, hashed

SECRET = "s" * 32
_SEAT = {"kind": "human", "name": "Ana", "hashes": [hashed(SECRET)]}
_CLOCK = {"seconds": 60, "player": 1, "deadline": 9.5, "turn": [1, 1], "turn_left": 60}
_LOG = [
    ["create", {"steps": [[1, "roll 3 4"]]}],
    ["play", {"steps": [[1, "move 1a E8"]], "undoable": True}],
    ["undo", {"dropped": 1}],
    ["chat", {"chat": {"n": 1, "player": 1, "name": "Ana", "text": "hola"}}],
    ["bot", {"steps": [[1, "move 1a E9"]], "stand_in": 1}],
]


def _archive(log, **particulars):
    listing = {"format": 2, "round": 1, "to_act": 1, "winner": None, "can_undo": False}
    snapshot = {"seats": [_SEAT, _SEAT], "status": "playing", "played": 1, **listing, **particulars}
    game = {"id": "0" * 16, "updated": 1e9, "rules": {}, "snapshot": snapshot, "log": log}
    whole = {"kind": "transmuta-archive", "format": 1, "browser": {"a": 1}, "games": [game]}
    return json.dumps(whole, separators=(",", ":")).encode()


SEEDS = [
    _archive(_LOG, clock=_CLOCK, lapsed=[1, 1]),
    _archive(_LOG[:2], can_undo=True, seats=[_SEAT, {"kind": "bot", "bot": "easy"}, _SEAT]),
    _archive([["create", {}]], status="lobby", seats=[_SEAT, {"kind": "open"}]),
    _archive([["create", {"steps": [[1, "resign 1"]]}]], status="over", awarded=1),
]
WORDS = [
    *(f'"{name}":' for name in (*Snapshot.__struct_fields__, *Seat.__struct_fields__)),
    *('"imported":', '"clock"', '"stopped"', "true,", "null,", "-1,", "9,", "1e99", "[]", "{}"),
]


class _Page(list):
    def post(self, message):
        self.append(json.loads(message))

    def close(self):
        pass


async def _import(data):
    async with empty_app() as app:
        imported = await ask(app, "archive/import", data)
        listed = await ask(app, "tables/mine", {"tables": {}})
        assert imported or not listed
        for row in listed:
            players = range(1, len(row["seats"]) + 1)
            assert {row["winner"], row["to_act"]} <= {None, *players}
            await _play_on(app, row["id"])
        exported = json.dumps(await ask(app, "archive/export", {})).encode()
        assert (await ask(app, "archive/import", exported))["damaged"] == 0


async def _play_on(app, table):
    for name in ("tables/replay", "tables/summary", "tables/dice"):
        assert await ask(app, name, {"id": table}) is not None
    page = _Page()
    session = await app.open_session(table, USER, page, json.dumps({"tokens": [SECRET]}))
    version = page[0]["stamp"]["version"]
    for do in ("back", "undo", "play", "resign"):
        command = {"do": do, "id": do, "player": 1, "version": version, "actions": ["move 1b E6"]}
        await session.receive(json.dumps(command))
        assert page[-1].get("status", 200) < 500, page[-1]


def check(data):
    asyncio.run(_import(data))


if __name__ == "__main__":
    run(check, SEEDS, WORDS, ("transmuta.app",))
