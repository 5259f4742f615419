"""Tournaments on a real server. Unless a test says otherwise, the earlier name wins each game."""

import csv
import io
import zipfile
from collections import Counter
from itertools import combinations

import openpyxl
import pytest

from tests.server.organisers import Organiser
from tests.server.pages import Page, Refusal, call
from tests.server.programs import refusal
from tests.servers import wait_for
from transmuta import Game, load_rules, make_bot
from transmuta.app.tables.seats import hashed
from transmuta.files import read_record

FOUR = ("Dora", "Cai", "Bea", "Ana")


def pairs(now):
    return sorted(tuple(sorted(game["names"])) for game in now["games"])


def test_a_round_robin_runs_by_itself_and_a_bye_scores_nothing(client):
    club = Organiser(client, "Cai", "Bea", "Ana", name="Aula 3", rules="ascent", players=2)
    now = club.now()
    assert (now["status"], now["round"], now["rounds"], now["clock"]) == ("playing", 1, 3, None)
    assert (now["name"], now["preset"], len(now["games"])) == ("Aula 3", "ascent", 1)
    now = club.play_out()
    assert (now["status"], pairs(now)) == ("over", [*combinations(["Ana", "Bea", "Cai"], 2)])
    assert [*club.column("wins").items()] == [("Ana", 2), ("Bea", 1), ("Cai", 0)]
    assert (club.column("points"), {*club.column("byes").values()}) == (club.column("wins"), {1})
    for number, game in enumerate(now["games"], 1):
        assert (game["round"], game["names"][game["winner"] - 1]) == (number, min(game["names"]))
    assert sorted(game["names"][0] for game in now["games"]) == ["Ana", "Bea", "Cai"]


def test_three_at_a_table_of_three_each_take_each_seat(client):
    now = Organiser(client, "Ana", "Bea", "Cai", players=3).play_out()
    for seat in range(3):
        assert sorted(game["names"][seat] for game in now["games"]) == ["Ana", "Bea", "Cai"]
    assert [place["wins"] for place in now["standings"]] == [3, 0, 0]


def test_a_round_waits_for_its_last_game(client):
    club = Organiser(client, *FOUR)
    first, second = club.going()
    club.resign(first, first["names"][0])
    assert (club.now()["round"], sum(club.column("wins").values())) == (1, 1)
    club.resign(second, second["names"][0])
    assert club.now()["round"] == 2


@pytest.mark.parametrize(("players", "byes"), [(2, 3), (3, 6)])
def test_in_a_swiss_tournament_a_bye_is_a_point(client, players, byes):
    club = Organiser(client, *"KJIHGFEDCBA", format="swiss", players=players, rounds=3)
    now = club.play_out()
    assert (now["status"], now["round"], len(now["games"])) == ("over", 3, 3 * (11 // players))
    assert len({bye["name"] for bye in now["byes"]}) == len(now["byes"]) == byes
    assert all(place["points"] == place["wins"] + place["byes"] for place in now["standings"])
    assert {place["played"] + place["byes"] for place in now["standings"]} == {3}
    assert club.column("points")["A"] == 3


def test_a_swiss_round_leaves_a_way_for_the_next_to_repeat_no_meeting(client):
    club = Organiser(client, *"ABCDEF", format="swiss", rounds=4)
    wins = ["AB", "CD", "EF", "CA", "EB", "FD", "CE", "AF", "BD"]
    now = club.play_out(lambda names: names["".join(names[::-1]) in wins])
    assert len(set(pairs(now))) == len(now["games"]) == 12


def test_a_round_robins_tie_goes_to_whoever_won_the_game_between_them(client):
    club = Organiser(client, *FOUR)
    upsets = {("Ana", "Bea"): "Bea", ("Bea", "Cai"): "Cai", ("Cai", "Dora"): "Dora"}
    club.play_out(lambda names: upsets.get(tuple(sorted(names)), min(names)))
    assert club.column("wins") == {"Ana": 2, "Bea": 2, "Cai": 1, "Dora": 1}
    assert [*club.column("rank").items()] == [("Bea", 1), ("Ana", 2), ("Dora", 3), ("Cai", 4)]


def test_those_whom_nothing_parts_share_a_rank(client):
    club = Organiser(client, "Ana", "Bea", "Cai")
    club.play_out(lambda names: "Cai" if "Bea" not in names else min(names))
    assert {*club.column("rank").values()} == {1}


def test_a_swiss_tie_goes_to_whoever_met_the_stronger_rivals(client):
    club = Organiser(client, *"HGFEDCBA", format="swiss")
    now, points = club.play_out(), club.column("points")
    met = Counter()
    for one, other in pairs(now):
        met.update({one: points[other], other: points[one]})
    assert {name: breaks[0] for name, breaks in club.column("tie_breaks").items()} == met
    scores = [(points[name], met[name]) for name in points]
    assert (now["rounds"], scores) == (3, sorted(scores, reverse=True))
    assert len(set(scores)) > len(set(points.values()))


def test_bots_play_each_other_and_a_program_plays_them_with_its_token(client):
    club = Organiser(client, "mine", "bot:medium", "bot:medium", rules="quick")
    assert ([*club.tokens], [*club.column("wins")][1:]) == (
        ["mine"],
        ["bot:medium", "bot:medium 2"],
    )
    bot, played = make_bot("medium", 0), 0
    while club.now()["status"] == "playing":
        for game in club.going():
            path = f"/api/games/{game['id']}"
            now = client.get(path).json()
            if now["to_act"] and now["names"][now["to_act"] - 1] == "mine":
                if now["state"]["round"] > 2:
                    club.resign(game, "mine")
                    continue
                action = bot.choose(Game.from_record(client.get(f"{path}/record").text))
                assert club.post(game, club.tokens["mine"], str(action)).status_code == 200
                played += 1
            elif now["to_act"]:
                client.get(path, params={"after": now["version"]})
    assert played >= 4
    assert [*club.column("wins").values()] == [2, 1, 0]


def test_a_token_plays_its_own_seats_and_no_other(client):
    club = Organiser(client, *FOUR)
    first, second = club.going()
    for token in (club.secret, club.tokens[second["names"][0]]):
        assert refusal(club.post(first, token, "move 1a E8")) == (401, "wrong_token")
    rival = club.tokens[first["names"][1]]
    assert refusal(club.post(first, rival, "move 1a E8")) == (403, "not_your_turn")


def test_a_tournament_can_wait_for_its_organiser_to_start_it(client):
    club = Organiser(client, *FOUR, start=False)
    club.do("withdraw", name="Dora")
    assert (club.now()["status"], club.going()) == ("lobby", [])
    club.do("start")
    assert (club.now()["status"], len(club.going())) == ("playing", 1)


def test_one_who_is_withdrawn_loses_their_game_and_later_rivals_get_a_walkover(client):
    club = Organiser(client, *FOUR)
    club.do("withdraw", name="Ana")
    now = club.play_out()
    (hers,) = (game for game in now["games"] if "Ana" in game["names"])
    assert hers["names"][hers["winner"] - 1] != "Ana"
    assert club.column("points") == {"Bea": 3, "Cai": 2, "Dora": 1, "Ana": 0}
    assert [name for name, gone in club.column("withdrawn").items() if gone] == ["Ana"]


@pytest.mark.parametrize("format", ["round_robin", "swiss"])
@pytest.mark.parametrize("players", [2, 3])
def test_a_tournament_ends_when_everyone_is_withdrawn(client, format, players):
    club = Organiser(client, *FOUR, format=format, players=players)
    for name in FOUR:
        club.do("withdraw", name=name)
    assert (club.now()["status"], club.going()) == ("over", [])


def test_a_replaced_link_stops_working_at_once_and_the_new_one_plays_on(server, client):
    club = Organiser(client, *FOUR)
    game = club.going()[0]
    name = game["names"][0]
    old = club.tokens[name]
    with Page(server, game["id"], old) as finder:
        tokens = club.do("link", name=name, old=old)["tokens"]
        finder.until(lambda view: view["mine"] == [])
    assert [each for each in FOUR if tokens[each] != club.tokens[each]] == [name]
    assert club.do("link", name=name, old=old)["tokens"] == tokens
    assert refusal(club.post(game, old, "move 1a E8")) == (401, "wrong_token")
    assert [club.do("whose", secret=each)["name"] for each in (old, tokens[name])] == [None, name]
    club.tokens = tokens
    assert club.play_out(max)["status"] == "over"


def test_the_organiser_settles_a_game_and_can_correct_a_result(client):
    club = Organiser(client, "Ana", "Bea", "Cai")
    (game,) = club.going()
    for winner in (2, 2, 0, 1):
        club.do("settle", game=game["id"], winner=winner)
        won = [name for name, wins in club.column("wins").items() for _ in range(wins)]
        assert won == game["names"][winner - 1 : winner]
    assert club.now()["games"][0] == {**game, "status": "stopped", "winner": 1, "settled": True}
    assert club.now()["round"] == 2
    assert refusal(club.post(game, club.tokens[game["names"][0]], "end")) == (422, "finished")
    assert refusal(club.ask("settle", game=game["id"], winner=3)) == (422, "bad_request")


def test_only_its_own_organiser_changes_a_tournament(client):
    club, other = Organiser(client, *FOUR), Organiser(client, *FOUR)
    before = club.now()
    fields = {"name": "Ana", "old": club.tokens["Ana"], "game": club.going()[0]["id"], "winner": 1}
    for what in ("start", "withdraw", "link", "settle"):
        for secret in ("", club.tokens["Ana"], other.secret):
            assert refusal(club.ask(what, secret=secret, **fields)) == (403, "not_organiser")
    assert refusal(other.ask("settle", **fields)) == (404, "no_such_game")
    assert refusal(club.ask("withdraw", name="Eva")) == (404, "no_such_entrant")
    assert club.now() == before


def test_a_game_has_no_hints_and_no_review_until_it_is_over(server, client):
    club = Organiser(client, "Ana", "bot:easy", rules="quick")
    (game,) = club.going()
    assert refusal(call(client, "coach/hint", id=game["id"])) == (403, "hints_off")
    assert '"review_later"' in call(client, "tables/review", id=game["id"]).text
    with Page(server, game["id"], club.tokens["Ana"]) as page:
        page.until(lambda view: view["guide"])
    club.resign(game, "Ana")
    assert "event: reply" in call(client, "tables/review", id=game["id"]).text


def test_its_players_cannot_stop_cover_delete_or_replay_a_game(server, client):
    club = Organiser(client, "Ana", "Bea", clock=600)
    (game,) = club.going()
    deleted = call(client, "tables/delete", id=game["id"], tokens=[*club.tokens.values()])
    assert deleted.json() == {"deleted": False}
    with Page(server, game["id"], club.tokens[game["names"][1]]) as page:
        page.until(lambda view: view["clock"]["player"] == 1)
        with pytest.raises(Refusal, match="organiser_settles"):
            page.do("stop", agree=True)
        with pytest.raises(Refusal, match="no_stand_ins"):
            page.do("cover", target=1)
        page.do("resign")
        with pytest.raises(Refusal, match="no_rematch"):
            page.do("rematch")
    wait_for(lambda: club.now()["status"] == "over")


def rows_of(response):
    assert response.content.startswith(b"\xef\xbb\xbf")
    return [*csv.reader(io.StringIO(response.content.decode("utf-8-sig")))]


def test_the_standings_and_the_games_export_as_csv(client):
    club = Organiser(client, "Ruiz, Begoña", "Ana")
    (game,) = club.play_round()
    assert [row[:5] for row in rows_of(club.ask("standings.csv"))[1:]] == [
        ["1", "Ana", "1", "1", "1"],
        ["2", "Ruiz, Begoña", "0", "0", "1"],
    ]
    head, row = rows_of(club.ask("games.csv"))
    assert (row[:4], row[-1]) == (["1", *game["names"], "Ana"], f"{game['id']}.transmuta")
    assert len(head) == len(row)


def test_no_name_is_exported_as_a_formula(client):
    club = Organiser(client, "=1+1", "+1", "-1", "@A1", "\t=2", "a;=3")
    safe = {"'=1+1", "'+1", "'-1", "'@A1", "'=2", "a;'=3"}
    assert {row[1] for row in rows_of(club.ask("standings.csv"))[1:]} == safe
    assert {name for row in rows_of(club.ask("games.csv"))[1:] for name in row[1:3]} == safe


def test_the_workbook_has_numbers_as_numbers_and_every_name_as_its_own_text(client):
    names = ["=1+1", "Ruiz, Begoña", "007", "1-2", "<r>&</r>", "http://a.example", "{=A1}", "TRUE"]
    club = Organiser(client, *names, format="swiss", rounds=1)
    now = club.play_out()
    reply = client.post(
        "/api/ui/tournaments/results.xlsx", json={"id": club.id}, headers={"Accept-Language": "es"}
    )
    book = openpyxl.load_workbook(io.BytesIO(reply.content))
    head, *rows = book["Clasificación"].values
    assert head[:3] == ("Puesto", "Nombre", "Puntos")
    assert [row[:3] for row in rows] == [
        (p["rank"], p["name"], p["points"]) for p in now["standings"]
    ]
    assert [[*row[1:3]] for row in book["Partidas"].values][1:] == [
        g["names"] for g in now["games"]
    ]
    assert {cell.data_type for cell in book["Clasificación"]["B"]} == {"s"}


def test_the_records_export_with_their_names_and_replay_to_their_results(client):
    club = Organiser(client, "Ana", "Bea", "Cai", rules={"stun": 2})
    games = club.play_out()["games"]
    with zipfile.ZipFile(io.BytesIO(club.ask("records.zip").content)) as archive:
        assert len(archive.namelist()) == 3
        for game in games:
            text = archive.read(f"round-0{game['round']}/{game['id']}.transmuta").decode()
            replayed = Game.from_record(text)
            assert (replayed.winner, replayed.rules) == (game["winner"], load_rules(stun=2))
            assert [*read_record(text).names] == game["names"]


def test_nothing_public_holds_a_secret_or_its_hash(server, client):
    club = Organiser(client, *FOUR)
    game = club.play_round()[0]["id"]
    paths = (f"/api/tournaments/{club.id}", f"/api/games/{game}", f"/api/games/{game}/record")
    replies = [client.get(path) for path in paths]
    replies += [club.ask(what, secret="") for what in ("whose", "standings.csv", "games.csv")]
    replies.append(club.ask("whose", secret=club.tokens["Ana"]))
    assert {reply.status_code for reply in replies} == {200}
    with Page(server, game) as page:
        said = page.heard + server.log() + "".join(reply.text for reply in replies)
    for secret in (club.secret, *club.tokens.values()):
        assert secret not in said
        assert hashed(secret) not in said


@pytest.mark.parametrize(
    ("wanted", "code"),
    [
        ({"entrants": ["Ana", "Bea"], "players": 3}, "too_few_entrants"),
        ({"entrants": [*map(str, range(33))]}, "round_robin_too_big"),
        ({"entrants": [*map(str, range(257))], "format": "swiss"}, "bad_request"),
        ({"entrants": ["bot:easy"] * 17}, "too_many_bots"),
        ({"entrants": ["Ana", "bot:os:system"]}, "no_such_bot"),
        ({"entrants": ["Begoña", " BEGON\u0303A"]}, "repeated_entrant"),
        ({"entrants": ["Ana", " "]}, "bad_request"),
        ({"format": "swiss", "rounds": 16}, "bad_request"),
        ({"rounds": 2}, "bad_request"),
        ({"clock": 2 * 86_400}, "bad_request"),
    ],
)
def test_what_cannot_be_run_is_refused(client, wanted, code):
    answer = client.post("/api/tournaments", json={"entrants": FOUR, **wanted})
    assert refusal(answer) == (422, code)


@pytest.mark.parametrize("name", ["0" * 16, "nothing", "%00"])
def test_an_unknown_tournament_is_404(client, name):
    assert refusal(client.get(f"/api/tournaments/{name}")) == (404, "no_such_tournament")
