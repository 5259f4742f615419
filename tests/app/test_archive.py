"""Where an import puts each game, and which games it refuses."""

import hashlib
import json

import pytest

from fuzz.archives import SEEDS
from fuzz.calls import ask, empty_app
from tests.app.hosting import in_a_loop

ROLL = ["create", {"steps": [[1, "roll 3 4"]]}]
LOOK = ["back", {}]


def move(square, piece="1a"):
    return ["play", {"steps": [[1, f"move {piece} {square}"]]}]


def archive(*logs, ids=("0" * 16,), **particulars):
    whole = json.loads(SEEDS[1])
    game = whole["games"][0]
    game["snapshot"] |= {"can_undo": False, **particulars}
    games = [{**game, "id": name, "log": log} for name, log in zip(ids, logs, strict=True)]
    return json.dumps({**whole, "games": games}).encode()


async def changes(app, data):
    imported = await ask(app, "archive/import", data)
    return [arrival["change"] for arrival in imported["arrivals"].values()]


async def exported(app):
    return json.dumps(await ask(app, "archive/export", {})).encode()


@in_a_loop
async def test_a_game_that_was_only_looked_at_here_is_brought_up_to_date():
    async with empty_app() as app:
        await changes(app, archive([ROLL, LOOK, LOOK]))
        assert await changes(app, archive([ROLL, move("E8")])) == ["advanced"]
        assert await changes(app, archive([ROLL, LOOK, move("E8"), LOOK])) == ["none"]
        assert await changes(app, archive([ROLL, move("E8"), LOOK], status="stopped")) == [
            "advanced"
        ]
        assert await changes(app, await exported(app)) == ["none"]
        record = await ask(app, "tables/record", {"id": "0" * 16})
        assert record["text"].endswith("roll 3 4\nmove 1a E8\n")


@in_a_loop
async def test_a_bot_waits_until_its_imported_game_is_opened():
    async with empty_app() as app:
        ended = ["play", {"steps": [[1, "end"], [2, "roll 1 2"]]}]
        assert await changes(app, archive([ROLL, move("E14"), ended])) == ["new"]
        assert await app.services.storage.soonest_due(10) == []
        assert not app.tables.in_memory


@in_a_loop
async def test_a_copy_that_is_named_by_a_hash_is_still_known_as_one():
    ids = ["0" * 16, hashlib.sha256(b"0" * 16).hexdigest()[:16]]
    one, other = [ROLL, move("E8")], [ROLL, move("E9")]
    async with empty_app() as app:
        await changes(app, archive(one, other, ids=ids))
        assert await changes(app, archive(other, one, ids=ids)) == ["none", "none"]
        assert await changes(app, archive([ROLL, move("E6")])) == ["copy"]


@pytest.mark.parametrize(
    ("sound", "spoilt"),
    [
        (b'"name":"Ana","hashes"', b'"name":"%b","hashes"' % (b"a" * 41)),
        (b'[1,"roll 3 4"]', b'[7,"roll 3 4"]'),
        (b"roll 3 4", b"ROLL  3 4"),
        (b'"dropped":1', b'"dropped":2'),
        (b'"stand_in":1', b'"stand_in":999999999999'),
        (b'"played":1', b'"played":99'),
        (b'"played":1', b'"awarded":3'),
        (b'"seconds":60', b'"seconds":0'),
    ],
)
@in_a_loop
async def test_it_is_counted_as_damaged_and_not_added(sound, spoilt):
    async with empty_app() as app:
        imported = await ask(app, "archive/import", SEEDS[0].replace(sound, spoilt))
        assert (imported["arrivals"], imported["damaged"]) == ({}, 1)
        assert await changes(app, SEEDS[0]) == ["new"]
