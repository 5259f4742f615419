"""How much a server keeps for strangers, and for how long."""

import asyncio
import json
import time

import pytest

from tests.app.hosting import in_a_loop, new_table, open_app
from tests.app.simulation import TurnedClock
from transmuta.app.calls import call_named
from transmuta.app.keeping import DAY, room_for
from transmuta.app.ports import Clock, Settings, Visitor
from transmuta.app.rates import RATES, UNVOUCHED_ADDRESSES, Rates
from transmuta.app.refusals import Refused
from transmuta.app.tables import moves

PEOPLE = [{"kind": "human"}] * 2


async def ask(app, name, address=None, /, **request):
    context = app.context(Visitor(address))
    return json.loads(
        (await call_named(name).answer(context, json.dumps(request).encode())).content
    )


async def refusal(request):
    with pytest.raises(Refused) as refused:
        await request
    return refused.value.code, refused.value.params


def days_later(days):
    class Later(Clock):
        def calendar(self):
            return time.time() + days * DAY

    return Later()


async def move(app, game):
    live = await app.tables.live(game, Visitor())
    await live.run("play", lambda draft: moves.play(draft, 1, live.table.version, ["move 1a E8"]))


async def read(app, made):
    return await ask(app, "tournaments/read", id=made["id"])


async def kept_once_gone(app, game):
    while await app.services.storage.load(game):
        await asyncio.sleep(0.01)
    rows = [*await app.services.storage.listed(None, 100), *await app.tournaments.listed(100)]
    return {row.id for row in rows}


@in_a_loop
async def test_games_that_tournaments_have_yet_to_make_take_up_room(database):
    async with open_app(database, max_tables=40) as app:
        wanted = {"entrants": [*"ABCDEF"], "start": False}
        made = await asyncio.gather(
            *(ask(app, "tournaments", **wanted) for _ in range(7)), return_exceptions=True
        )
        refused = [each for each in made if isinstance(each, Refused)]
        assert [(each.code, each.params) for each in refused] == [
            ("no_room_for_games", {"games": 15, "room": 10})
        ] * 5
        first, second = (each for each in made if each not in refused)
        await ask(app, "tournaments/start", id=first["id"], secret=first["organiser"])
        for _ in range(10):
            await new_table(app)
        assert await refusal(new_table(app)) == ("too_many_tables", {"limit": 40})
        # Those that were promised their room still get it.
        await ask(app, "tournaments/start", id=second["id"], secret=second["organiser"])
        assert len((await read(app, second))["games"]) == 3
        await ask(app, "tournaments/delete", id=first["id"], secret=first["organiser"])
        await ask(app, "tournaments", **wanted)


@in_a_loop
async def test_one_address_can_not_fill_the_server(database):
    async with open_app(database, max_tables=20) as app:
        await ask(app, "tournaments", "greedy", entrants=[*"ABCD"])
        for _ in range(4):
            await move(app, (await ask(app, "tables", "greedy", seats=PEOPLE))["id"])
        assert await refusal(ask(app, "tables", "greedy", seats=PEOPLE)) == (
            "share_used",
            {"limit": 10},
        )
        await ask(app, "tables", "another", seats=PEOPLE)


@pytest.mark.parametrize(("most", "share"), [(1, 1), (40, 20), (20_000, 5_000), (100_000, 10_000)])
def test_an_addresss_share(most, share):
    assert room_for(Visitor("192.0.2.1"), Settings(max_tables=most)).share == share


@in_a_loop
async def test_every_game_that_bots_will_play_alone_counts_as_a_new_table(tmp_path):
    wanted = {"entrants": ["bot:easy"] * 11, "format": "swiss", "rounds": 15, "start": False}
    async with open_app(tmp_path / "db", clock=TurnedClock()) as app:
        await ask(app, "tournaments", "visitor", **wanted)
        assert await refusal(ask(app, "tournaments", "visitor", **wanted)) == (
            "too_fast",
            {"seconds": 250},
        )


def test_addresses_that_may_be_made_up_share_one_allowance():
    rates, burst = Rates(TurnedClock()), int(RATES["table"][0])
    for number in range(UNVOUCHED_ADDRESSES * burst):
        rates.spend(Visitor(str(number), unvouched=True), "table")
    with pytest.raises(Refused, match="too_fast"):
        rates.spend(Visitor("one more", unvouched=True), "table")
    rates.spend(Visitor("one that a named proxy told"), "table")


@in_a_loop
async def test_what_nobody_played_expires_on_its_date_and_nothing_else_does(database):
    async with open_app(database, expiring=True) as app:
        unplayed, played = [(await new_table(app)).table for _ in range(2)]
        unstarted, empty, begun = [
            await ask(app, "tournaments", entrants=[*"ABCD"], start=start)
            for start in (False, True, True)
        ]
        assert unplayed.expires == pytest.approx(time.time() + 30 * DAY, abs=600)
        assert (await read(app, begun))["expires"] == pytest.approx(
            time.time() + 180 * DAY, abs=600
        )
        idle, going = [
            [game["id"] for game in (await read(app, each))["games"]] for each in (empty, begun)
        ]
        for game in (played.id, going[0]):
            await move(app, game)
        assert (await read(app, begun))["expires"] is None
    lasting = {played.id, begun["id"], *going}
    async with open_app(database, clock=days_later(31), expiring=True) as app:
        assert await kept_once_gone(app, unplayed.id) == {
            *lasting,
            unstarted["id"],
            empty["id"],
            *idle,
        }
    async with open_app(database, clock=days_later(5_000), expiring=True) as app:
        assert await kept_once_gone(app, idle[0]) == lasting


@in_a_loop
async def test_keep_days_ends_any_tournament_but_spares_a_running_clock(database):
    async with open_app(database) as app:
        for options in ({"start": False}, {}):
            await ask(app, "tournaments", entrants=["Ana", "Bea", "Cai"], **options)
        slow = await ask(app, "tournaments", entrants=["Ana", "Bea"], clock=7 * DAY)
        spared = {slow["id"], (await read(app, slow))["games"][0]["id"]}
        spared.add((await new_table(app, clock=7 * DAY)).table.id)
        idle = (await new_table(app)).table.id
    async with open_app(database, clock=days_later(2), keep_days=1) as app:
        assert await kept_once_gone(app, idle) == spared
