import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from tests.server.pages import Page, call
from tests.server.programs import Remote, refusal
from tests.servers import PATIENCE
from transmuta import Game, load_rules, make_bot
from transmuta.files import read_record


def test_health(client):
    assert client.get("/api/health").status_code == 200


def test_a_game_starts_at_once_with_a_secret_for_each_human(client):
    game = Remote(client, ["human", "bot:easy", "human"])
    now = game.now()
    assert set(game.tokens) == {"1", "3"}
    assert len(set(game.tokens.values())) == 2
    assert (now["status"], now["to_act"], now["winner"]) == ("playing", 1, None)
    replayed = Game.from_record(game.record())
    assert now["state"] == replayed.state()
    assert now["legal"] == [str(action) for action in replayed.legal_actions()]


def test_an_action_answers_with_the_same_body_as_the_get(client):
    game = Remote(client)
    before = game.now()
    after = game.play("  MOVE 1a  e8 ")
    assert after == game.now()
    assert after["version"] > before["version"]
    assert game.record().endswith("move 1a E8\n")


@pytest.mark.parametrize("command_id", ["one", "ñ\0'; --" * 20])
def test_the_same_id_again_plays_nothing(client, command_id):
    game = Remote(client)
    first = game.play("move 1a E8", id=command_id)
    assert game.play("move 1a E8", id=command_id, version=first["version"] - 1) == first
    assert game.play("end", id=command_id) == first
    assert game.play("nonsense", id=command_id) == first
    game.play("end")
    assert game.play("move 2a E18", id=command_id)["state"]["moved"], "an id is a seat's own"


def test_of_many_commands_against_one_version_one_is_played(client):
    game = Remote(client)
    version = game.now()["version"]
    with ThreadPoolExecutor(8) as pool:
        sent = pool.map(lambda _: game.post("move 1a E8", 1, version).status_code, range(8))
        assert sorted(sent) == [200] + [409] * 7


def test_a_wrong_token_or_seat_is_refused(client):
    game, other = Remote(client), Remote(client)
    before = game.now()
    body = {"id": "x", "version": before["version"], "action": "move 1a E8"}
    assert refusal(client.post(f"{game.path}/actions", json=body)) == (401, "no_token")
    foreign = f"Bearer {other.tokens['1']}"
    assert refusal(game.post("move 1a E8", Authorization=foreign)) == (401, "wrong_token")
    assert refusal(game.post("move 1a E8", player=2)) == (403, "not_your_turn")
    assert game.now() == before


def test_an_old_version_is_refused_with_the_present_one(client):
    game = Remote(client)
    old = game.now()["version"]
    new = game.play("move 1a E8")["version"]
    response = game.post("end", version=old)
    assert refusal(response) == (409, "old_version")
    assert response.json()["params"] == {"version": new}


@pytest.mark.parametrize(
    ("action", "code"),
    [
        ("roll 6 6", "server_rolls"),
        ("end", "must_move"),
        ("move 1a E22", "too_far"),
        ("dance", "unknown_action"),
        ("", "empty_action"),
    ],
)
def test_an_illegal_action_is_422_and_changes_nothing(client, action, code):
    game = Remote(client)
    before = game.now()
    assert refusal(game.post(action)) == (422, code)
    assert game.now() == before


def test_an_illegal_action_gives_its_rule_in_the_readers_language(client):
    body = Remote(client).post("move 1a E22", **{"Accept-Language": "fr, es-MX;q=0.8"}).json()
    assert (body["rule"], body["params"]["distance"]) == ("2.4", 15)
    assert "15 pasos" in body["message"]


def test_a_seat_may_resign_out_of_turn_for_itself_only(client):
    game = Remote(client)
    assert refusal(game.post("resign 1", player=2)) == (403, "wrong_seat")
    assert refusal(game.post("resign 2", player=1)) == (403, "wrong_seat")
    over = game.play("resign 2", player=2)
    assert (over["status"], over["winner"], over["to_act"], over["legal"]) == ("over", 1, None, [])
    assert refusal(game.post("end", player=1)) == (422, "finished")


def test_after_waits_for_the_next_version(client):
    game = Remote(client)
    version = game.now()["version"]
    assert game.now(after=version - 1)["version"] == version
    with ThreadPoolExecutor(1) as pool:
        waiting = pool.submit(game.now, after=version)
        with pytest.raises(TimeoutError):
            waiting.result(0.3)
        played = game.play("move 1a E8")
        assert waiting.result() == played


def test_a_program_plays_a_bot_to_the_end(client):
    game, bot = Remote(client, ["human", "bot:easy"], "quick"), make_bot("medium", seed=1)
    now = game.finish(bot)
    assert now["winner"] in (1, 2)
    assert Game.from_record(game.record()).state() == now["state"]


def test_an_open_seat_waits_for_a_guest(server, client):
    game = Remote(client, ["human", "open"])
    waiting = game.now()
    assert (waiting["status"], waiting["to_act"], waiting["legal"]) == ("lobby", None, [])
    assert refusal(game.post("move 1a E8", player=1)) == (409, "not_started")
    assert call(client, "tables/find", code=game.made["code"].lower()).json() == {"id": game.id}
    with Page(server, game.id) as guest:
        guest.sit("Bea")
    assert game.now(after=waiting["version"])["to_act"] == 1


def test_a_game_and_its_record_carry_the_names(client):
    game = Remote(client, ["human", "bot:easy", "human"], names=['Ana "A"\n', None, "Begoña"])
    assert game.now()["names"] == ['Ana "A"', "", "Begoña"]
    assert [*read_record(game.record()).names] == ['Ana "A"', "bot:easy", "Begoña"]
    assert Game.from_record(game.record()).state() == game.now()["state"]
    replay = client.post("/api/ui/replays", content=game.record()).json()
    assert [seat["name"] for seat in replay["seats"]] == ['Ana "A"', "", "Begoña"]


def test_a_clock_has_a_bot_finish_the_turn_of_a_program_that_is_late(client):
    game = Remote(client, ["human", "bot:easy"], clock=1)
    now = game.now()
    while now["state"]["round"] == now["state"]["turn"] == 1:
        now = game.now(after=now["version"])
    # The seat is still the program's. On a slow machine the clock may run out again first.
    while now["to_act"] != 1 or (sent := game.post(now["legal"][0], 1, now["version"])).is_error:
        assert now["to_act"] != 1 or refusal(sent) == (409, "old_version")
        now = game.now(after=now["version"])
    assert sent.json()["version"] > now["version"]


@pytest.mark.parametrize(
    "wrong",
    [{"clock": 0}, {"clock": 3601}, {"clock": "60"}, {"names": ["Ana"]}, {"names": ["a" * 41, ""]}],
)
def test_a_wrong_clock_or_name_is_refused_by_its_field(client, wrong):
    answer = client.post("/api/games", json={"seats": ["human"] * 2, **wrong})
    assert refusal(answer) == (422, "bad_request")
    assert answer.json()["params"]["field"].startswith(*wrong)


def test_rules_may_be_an_object_and_the_record_holds_them_in_full(client):
    game = Remote(client, rules={"extends": "quick", "stun": 4, "board": "square"})
    assert Game.from_record(game.record()).rules == load_rules("quick", stun=4, board="square")


def test_a_request_never_names_a_path_or_a_class(client, tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text("stun = 1\n")
    people = ["human", "human"]
    for body in (
        {"rules": str(path), "seats": people},
        {"rules": {"extends": str(path)}, "seats": people},
        {"rules": {"board": str(path)}, "seats": people},
        {"seats": ["human", "bot:random:Random"]},
    ):
        assert refusal(client.post("/api/games", json=body))[0] == 422


@pytest.mark.parametrize(
    ("body", "named"),
    [
        ({"seats": ["human"]}, "seats"),
        ({"seats": ["human"] * 4}, "seats"),
        ({"seats": ["human", "bot:genius"]}, "bot:easy"),
        ({"seats": ["human", "human"], "rule": "quick"}, "rule"),
        ({"seats": ["human", "human"], "rules": {"stunn": 1}}, "stun"),
        ({"seats": ["human", "human"], "rules": {"stun": 0}}, "stun"),
        ([], "JSON object"),
    ],
)
def test_a_wrong_request_names_its_cause(client, body, named):
    response = client.post("/api/games", json=body)
    assert refusal(response)[0] == 422
    assert named in response.json()["message"]


@pytest.mark.parametrize("game", ["0123456789abcdef", "x", "%00", "%F0%9F%8E%B2"])
def test_an_unknown_game_is_404(client, game):
    assert refusal(client.get(f"/api/games/{game}")) == (404, "no_such_game")
    assert refusal(client.get(f"/api/games/{game}/record")) == (404, "no_such_game")


def test_unknown_routes_and_methods_are_json_errors_too(client):
    assert refusal(client.get("/api/nothing")) == (404, "not_found")
    assert refusal(client.put("/api/games")) == (405, "wrong_method")


def test_openapi_lists_the_public_routes_alone(client):
    paths = client.get("/openapi.json").json()["paths"]
    assert {path: list(methods) for path, methods in paths.items()} == {
        "/api/health": ["get"],
        "/api/games": ["post"],
        "/api/games/{id}": ["get"],
        "/api/games/{id}/actions": ["post"],
        "/api/games/{id}/record": ["get"],
        "/api/tournaments": ["post"],
        "/api/tournaments/{id}": ["get", "delete"],
    }


def test_the_example_in_the_docs_runs(server):
    page = (Path(__file__).parents[2] / "docs" / "http.md").read_text(encoding="utf-8")
    example = page.partition("```py\n")[2].partition("```")[0]
    result = subprocess.run(
        [sys.executable, "-c", example, server.url],
        capture_output=True,
        text=True,
        env={**os.environ, "no_proxy": "127.0.0.1"},
        timeout=PATIENCE,
    )
    assert result.stdout.startswith("Round 6."), result.stderr
