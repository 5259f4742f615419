"""What happens to a tournament while nobody asks for it, on each kind of database."""

import asyncio
import json
import sqlite3
from contextlib import closing
from functools import partial
from io import BytesIO
from zipfile import ZipFile

import pytest

from tests.app.hosting import Inbox, in_a_loop, open_app
from tests.app.simulation import TurnedClock
from transmuta.app.calls import call_named
from transmuta.app.ports import Visitor
from transmuta.app.refusals import Refused, Unavailable
from transmuta.app.tables import moves
from transmuta.app.tournaments.standings import view_of
from transmuta.server.storage.backup import back_up
from transmuta.server.storage.failures import BadDatabase


async def ask(app, name, /, **request):
    reply = await call_named(name).answer(app.context(Visitor()), json.dumps(request).encode())
    return json.loads(reply.content)


async def stored_view(app, made, condition=lambda view: True):
    """Unlike a call, this doesn't make the tournament go on."""
    while not condition(view := view_of(await app.tournaments.stored(made["id"]))):
        await asyncio.sleep(0.02)
    return view


async def first_resigns(app, game):
    live = await app.tables.live(game["id"], Visitor())
    await live.run("resign", lambda draft: moves.resign(draft, 1))


async def fail(*_):
    raise Unavailable("storage_unavailable")


@in_a_loop
async def test_a_result_is_stored_with_its_last_action_and_a_later_server_pairs_on(database):
    async with open_app(database) as app:
        made = await ask(app, "tournaments", entrants=["Ana", "Bea", "Cai"])
        app.services.storage.save_tournament = fail
        await first_resigns(app, (await stored_view(app, made))["games"][0])
        now = await ask(app, "tournaments/read", id=made["id"])
        assert (now["round"], now["standings"][0]["wins"]) == (1, 1)
    async with open_app(database) as app:
        now = await stored_view(app, made, lambda view: view["round"] == 2)
        assert (len(now["games"]), sum(place["wins"] for place in now["standings"])) == (2, 1)


@in_a_loop
async def test_a_withdrawal_that_was_cut_short_reaches_its_game_later(tmp_path):
    async with open_app(tmp_path / "db") as app:
        made = await ask(app, "tournaments", entrants=["Ana", "Bea"])
        app.services.storage.append = fail
        with pytest.raises(Unavailable):
            await ask(
                app, "tournaments/withdraw", id=made["id"], secret=made["organiser"], name="Ana"
            )
    async with open_app(tmp_path / "db") as app:
        now = await stored_view(app, made, lambda view: view["status"] == "over")
        assert [(p["name"], p["wins"]) for p in now["standings"]] == [("Bea", 1), ("Ana", 0)]


@in_a_loop
async def test_a_whole_school_can_read_the_standings_at_once_from_one_address(tmp_path):
    async with open_app(tmp_path / "db") as app:
        made = await ask(app, "tournaments", entrants=["Ana", "Bea"])
        readers = (app.tournaments.read(made["id"], Visitor("school")) for _ in range(300))
        views = [json.loads(each.view.data) for each in await asyncio.gather(*readers)]
        assert views == [{**await stored_view(app, made), "edition": views[0]["edition"]}] * 300


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE commands SET body = '[' WHERE game = ?",
        "UPDATE games SET snapshot = '[' WHERE id = ?",
    ],
)
@in_a_loop
async def test_a_damaged_game_can_be_settled_and_holds_up_no_withdrawal(tmp_path, damage):
    async with open_app(tmp_path / "db") as app:
        made = await ask(app, "tournaments", entrants=[*"ABCD"])
        broken, sound = (await stored_view(app, made))["games"]
    with closing(sqlite3.connect(tmp_path / "db")) as connection, connection:
        assert connection.execute(damage, [broken["id"]]).rowcount
    organiser = {"id": made["id"], "secret": made["organiser"]}
    async with open_app(tmp_path / "db") as app:
        await ask(app, "tournaments/withdraw", **organiser, name=broken["names"][0])
        await ask(app, "tournaments/settle", **organiser, game=broken["id"], winner=2)
        await first_resigns(app, sound)
        now = await stored_view(app, made, lambda view: view["round"] == 2)
    winners = {place["name"] for place in now["standings"] if place["wins"]}
    assert winners == {broken["names"][1], sound["names"][1]}


@in_a_loop
async def test_a_damaged_game_spoils_no_export_and_its_deletion_no_standings(tmp_path):
    async with open_app(tmp_path / "db") as app:
        made = await ask(app, "tournaments", entrants=[*"ABCD"])
        broken, sound = (game["id"] for game in (await stored_view(app, made))["games"])
    with closing(sqlite3.connect(tmp_path / "db")) as connection, connection:
        connection.execute("UPDATE games SET snapshot = '[' WHERE id = ?", [broken])
    async with open_app(tmp_path / "db") as app:
        for _ in ("damaged", "deleted"):
            wanted = json.dumps({"id": made["id"]}).encode()
            reply = await call_named("tournaments/records.zip").answer(
                app.context(Visitor()), wanted
            )
            assert ZipFile(BytesIO(reply.content)).namelist() == [
                f"round-01/{broken}.transmuta.txt",
                f"round-01/{sound}.transmuta",
            ]
            assert (await stored_view(app, made))["games"][0]["status"] == "stopped"
            await app.tables.delete(broken)


@in_a_loop
async def test_a_backup_with_a_garbled_tournament_replaces_nothing(tmp_path):
    async with open_app(tmp_path / "db") as app:
        made = await ask(app, "tournaments", entrants=["Ana", "Bea"])
    back_up(str(tmp_path / "db"), tmp_path / "copy")
    good = (tmp_path / "copy").read_bytes()
    with closing(sqlite3.connect(tmp_path / "db")) as connection, connection:
        connection.execute("UPDATE tournaments SET body = '['")
    with pytest.raises(BadDatabase, match=made["id"]):
        back_up(str(tmp_path / "db"), tmp_path / "copy")
    assert (tmp_path / "copy").read_bytes() == good


@in_a_loop
async def test_a_rounds_clocks_wait_until_somebody_comes(tmp_path):
    async with open_app(tmp_path / "db") as app:
        made = await ask(app, "tournaments", entrants=["Ana", "Bea"], clock=60)
        (game,) = (await stored_view(app, made))["games"]
        assert await app.services.storage.soonest_due(1) == []
        inbox, hello = Inbox(), json.dumps({"tokens": [made["tokens"][game["names"][0]]]})
        await app.open_session(game["id"], Visitor(), inbox, hello)
        clock = inbox[-1]["stamp"]["clock"]
        assert (clock["player"], clock["seconds"]) == (1, 60)


@in_a_loop
async def test_a_restart_does_not_turn_the_clocks_back(tmp_path):
    async with open_app(tmp_path / "db") as app:
        await asyncio.sleep(0.3)
        before = app.services.uptime.now()
    async with open_app(tmp_path / "db") as app:
        assert app.services.uptime.now() >= before


@in_a_loop
async def test_a_timed_round_ends_by_itself_after_a_restart_and_then_is_held(database):
    async with open_app(database) as app:
        plan = {"entrants": [*"ABCD"], "minutes": 5, "hold": True}
        made = await ask(app, "tournaments", **plan)
    async with open_app(database) as app:
        assert 200 < (await ask(app, "tournaments/time", id=made["id"]))["seconds"] <= 300
        now = app.services.uptime.now
        app.services.uptime.now = lambda: now() + 300
        view = await stored_view(app, made, lambda view: view["held"])
        assert [game["on_time"] for game in view["games"]] == [True, True]
        assert await app.services.storage.tournaments_due() == []


@in_a_loop
async def test_a_large_tournament_counts_as_many_new_tables(tmp_path):
    wanted = {"entrants": [f"n{n}" for n in range(120)], "format": "swiss", "start": False}
    async with open_app(tmp_path / "db", clock=TurnedClock()) as app:
        make = partial(
            call_named("tournaments").answer,
            app.context(Visitor("school")),
            json.dumps(wanted).encode(),
        )
        for _ in range(2):
            await make()
        with pytest.raises(Refused, match="too_fast"):
            await make()
