"""A database from each released revision, which every later version must open. Never edit one."""

import json
import shutil
from pathlib import Path

import pytest

from tests.server.organisers import Organiser
from tests.server.pages import Page
from transmuta import Game
from transmuta.server.storage.backup import restore
from transmuta.server.storage.schema import REVISION

SAMPLES = Path(__file__).parent / "samples"


def test_the_present_revision_has_a_sample():
    assert (SAMPLES / f"{REVISION}.sqlite3").is_file()


def goes_on(club, stored):
    club.id, club.secret, club.tokens = stored["id"], stored["organiser"], stored["tokens"]
    assert (club.column("points"), club.now()["round"]) == (stored["points"], stored["round"])
    assert club.do("whose")["tokens"] == club.tokens
    assert club.play_out()["status"] == "over"


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("*.sqlite3")), ids=lambda path: path.stem)
def test_a_sample_opens_and_its_games_go_on(sample, database, start_server):
    games = json.loads(sample.with_suffix(".json").read_text("utf-8"))
    tournament = games.pop("tournament", None)
    if "://" in database:
        restore(sample, database)
    else:
        shutil.copy(sample, database)
    server = start_server("serve", database=database)
    with server.client() as client:
        for game in games.values():
            now = client.get(f"/api/games/{game['id']}").json()
            facts = {key: now[key] for key in ("id", "version", "status", "to_act", "winner")}
            squares = {piece["id"]: piece["square"] for piece in now["state"]["pieces"]}
            assert game == {**game, **facts, "round": now["state"]["round"], "squares": squares}
            record = client.get(f"/api/games/{game['id']}/record").text
            assert Game.from_record(record).state() == now["state"]

        programs = games["programs"]
        again = client.post(
            f"/api/games/{programs['id']}/actions",
            json={"id": "first", "version": 1, "action": "move 1a E8"},
            headers={"Authorization": f"Bearer {programs['tokens']['1']}"},
        )
        assert again.json()["version"] == programs["version"]

        club = Organiser(client, "Ana", "Bea")
        assert club.play_out()["status"] == "over"
        if tournament:
            goes_on(club, tournament)

    def seated(name, player):
        return Page(server, games[name]["id"], games[name]["tokens"][player])

    with seated("half_played", "2") as page:
        page.until(lambda view: not view["waiting"])
        assert (page.view["chat"][0]["text"], page.view["clock"]["player"]) == ("¡Suerte!", 2)
        page.do("undo", version=page.view["version"])
        assert page.square_of("2b") == "E17"
    with seated("lobby", "1") as page:
        page.sit("Carlos")
        assert (page.view["status"], page.view["rules"]["stun"]) == ("playing", 2)
    with seated("rematch", "1") as page:
        page.do("accept")
        assert (page.view["status"], page.view["seats"][0]["name"]) == ("playing", "Begoña")
    if "slow" in games:
        with seated("slow", "2") as page:
            assert page.view["clock"]["slow"]
            assert page.view["seats"][1]["advance"]["steal"] == "M"
