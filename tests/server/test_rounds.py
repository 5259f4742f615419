"""What an organiser does in the room: seeing who came, latecomers, holding and ending rounds."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.server.organisers import Organiser
from tests.server.pages import Page
from tests.server.programs import refusal
from tests.servers import wait_for

FOUR = ("Ana", "Bea", "Cai", "Dora")


def test_the_organiser_sees_who_has_opened_their_link_and_who_is_at_their_table(server, client):
    names = [f"Pupil {number}" for number in range(30)]
    club = Organiser(client, *names, format="swiss")
    with ThreadPoolExecutor(29) as room:
        entered = room.map(lambda name: club.do("enter", secret=club.tokens[name]), names[1:])
        assert [each["name"] for each in entered] == names[1:]
    assert club.do("attendance") == {"opened": names[1:], "seated": []}
    game = club.going()[0]
    assert game["awaited"] == [1, 2]
    name = game["names"][1]
    with Page(server, game["id"], club.tokens[name]):
        assert club.do("attendance")["seated"] == [name]
        wait_for(lambda: club.going()[0]["awaited"] == [1])
    wait_for(lambda: club.do("attendance")["seated"] == [])
    club.do("link", name=name, old=club.tokens[name])
    assert name not in club.do("attendance")["opened"]


def test_a_held_round_waits_for_the_organiser_and_takes_in_a_latecomer(client):
    club = Organiser(client, "Ana", "Bea", "Cai", format="swiss", rounds=3, hold=True)
    club.do("next", round=1)
    club.play_round()
    now = club.now()
    assert (now["status"], now["held"], now["round"], club.going()) == ("playing", True, 1, [])
    club.tokens = club.do("add", name=" Dora ")["tokens"]
    for _ in range(2):
        club.do("next", round=1)
    assert sorted(name for game in club.play_round() for name in game["names"]) == [*FOUR]
    club.do("next", round=1)
    assert (club.now()["held"], club.now()["round"]) == (True, 2)
    club.do("hold", on=False)
    assert refusal(club.ask("add", name="Eva")) == (422, "no_round_left")
    now = club.play_out()
    assert (now["status"], len({frozenset(game["names"]) for game in now["games"]})) == ("over", 5)


def test_a_round_robin_takes_entrants_until_it_begins(client):
    club = Organiser(client, "Ana", "bot:easy", start=False)
    for name in ("bot:easy", "Bea"):
        club.do("add", name=name)
    assert refusal(club.ask("add", name="BEA")) == (422, "repeated_entrant")
    assert ([*club.column("wins")], club.now()["rounds"]) == (
        ["Ana", "bot:easy", "bot:easy 2", "Bea"],
        3,
    )
    club.do("start")
    assert refusal(club.ask("add", name="Cai")) == (422, "round_robin_begun")


def test_a_renamed_entrant_keeps_their_link_and_their_results_in_every_game(client):
    club = Organiser(client, *FOUR)
    (played,) = (game for game in club.play_round() if "Ana" in game["names"])
    assert club.do("rename", name="Ana", to="Anabel")["tokens"]["Anabel"] == club.tokens["Ana"]
    assert club.column("wins")["Anabel"] == 1
    assert "Anabel" in client.get(f"/api/games/{played['id']}/record").text
    for to, code in ((" ", "not_a_persons_name"), ("bot:hard", "not_a_persons_name")):
        assert refusal(club.ask("rename", name="Bea", to=to)) == (422, code)
    assert refusal(club.ask("rename", name="Bea", to="cai")) == (422, "repeated_entrant")


@pytest.mark.parametrize("minutes", [None, 10])
def test_the_organiser_ends_a_round_and_each_game_is_decided_on_time(server, client, minutes):
    club = Organiser(client, *"ABCDEF", format="swiss", minutes=minutes)
    both, one, _ = club.going()
    left = club.do("time")["seconds"]
    assert left is None if minutes is None else 0 < left <= 600
    with (
        Page(server, both["id"], *map(club.tokens.get, both["names"])) as page,
        Page(server, one["id"], club.tokens[one["names"][1]]),
    ):
        club.do("call-time", round=1)
        page.until(lambda view: view["last_round"] == 1)
        for _ in range(2):
            page.play(page.step(), "end")
        page.until(lambda view: view["on_time"])
    now = wait_for(lambda: (now := club.now())["round"] == 2 and now)
    results = [(game["on_time"], game["settled"], game["winner"]) for game in now["games"][:3]]
    assert results == [(True, False, None), (True, False, 2), (True, False, None)]
    assert "Decided on time" in club.ask("games.csv").text
    club.do("call-time", round=1)
    assert (club.now()["called"], len(club.going())) == (False, 3)
    club.do("settle", game=both["id"], winner=1)
    assert {"on_time": False, "settled": True}.items() <= club.now()["games"][0].items()


def test_a_tournament_of_days_has_no_timed_rounds(client):
    plan = {"entrants": FOUR, "clock": 86_400, "minutes": 10}
    assert refusal(client.post("/api/tournaments", json=plan)) == (422, "slow_and_timed")
    club = Organiser(client, *FOUR, clock=86_400)
    assert refusal(club.ask("call-time", round=1)) == (422, "slow_and_timed")


@pytest.mark.parametrize("format", ["swiss", "round_robin"])
def test_those_who_are_withdrawn_for_not_coming_score_nothing(client, format):
    club = Organiser(client, *FOUR, "Eva", format=format)
    empty, _ = club.going()
    absent = [*empty["names"], club.now()["byes"][0]["name"]]
    for name in absent:
        club.do("withdraw", name=name)
    now = club.play_out()
    assert [club.column("points")[name] for name in absent] == [0, 0, 0]
    assert (now["games"][0]["winner"], now["games"][0]["status"]) == (None, "stopped")


def test_those_who_leave_between_rounds_keep_what_they_won_and_no_more(server, client):
    club = Organiser(client, *FOUR, format="swiss", rounds=3)
    for game in club.going():
        with Page(server, game["id"], *map(club.tokens.get, game["names"])) as page:
            page.do("resign")
    leaders = club.going()[0]["names"]
    for name in leaders:
        club.do("withdraw", name=name)
    assert [club.column("points")[name] for name in leaders] == [1, 1]


def test_settling_a_game_that_has_ended_meanwhile_changes_nothing(client):
    club = Organiser(client, *FOUR)
    played, settled = club.going()
    club.resign(played, played["names"][0])
    late = club.ask("settle", game=played["id"], winner=1, unfinished=True)
    assert (refusal(late), club.now()["games"][0]["winner"]) == ((409, "already_decided"), 2)
    for _ in range(2):
        club.do("settle", game=settled["id"], winner=1, unfinished=True)


def test_only_the_organiser_runs_the_room(client):
    club = Organiser(client, *FOUR, format="swiss")
    fields = {"secret": club.tokens["Ana"], "name": "Ana", "to": "Eva", "round": 1, "on": True}
    for what in ("attendance", "add", "rename", "hold", "next", "call-time"):
        assert refusal(club.ask(what, **fields)) == (403, "not_organiser")
