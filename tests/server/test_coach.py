import pytest

from tests.server.pages import call, streamed
from tests.servers import wait_for
from transmuta import Game, load_rules
from transmuta.bots.match import play_game
from transmuta.game import actions_of

HUMAN, BOT = {"kind": "human"}, {"kind": "bot", "bot": "easy"}


def played(rounds):
    return play_game(load_rules("quick"), ["random", "medium"], 1, rounds)


def table(client, seats, **plan):
    return client.post("/api/ui/tables", json={"seats": seats, **plan}).raise_for_status().json()


def as_played(events):
    """Without what is added for telling them."""
    return [{key: event[key] for key in event if key != "classes"} for event in events]


@pytest.mark.parametrize(("seats", "hints"), [([HUMAN, BOT], False), ([HUMAN, HUMAN], True)])
def test_a_hint_is_a_turn_that_can_be_played(client, seats, hints):
    made = table(client, seats, hints=hints)["id"]
    hint = call(client, "coach/hint", id=made).raise_for_status().json()
    game = Game.from_record(client.get(f"/api/games/{made}/record").text)
    events = [each.to_dict() for text in hint["actions"] for each in game.play_with_events(text)]
    assert events == as_played(hint["events"])
    assert "moved" in [event["type"] for event in events]


def test_among_people_there_is_no_hint_and_no_review_before_the_end(client):
    made = table(client, [HUMAN, HUMAN, BOT])
    refused = call(client, "coach/hint", id=made["id"])
    assert (refused.status_code, refused.json()["code"]) == (403, "hints_off")
    assert (
        streamed(call(client, "tables/review", id=made["id"]))[0]["problem"]["code"]
        == "review_later"
    )
    assert not call(client, "tables/replay", id=made["id"]).json()["reviewable"]


def test_a_finished_game_among_people_is_reviewed_with_progress(client):
    game = played(12)
    game.play("resign 1")
    made = table(client, [HUMAN, HUMAN], record=game.record())["id"]
    *progress, last = streamed(call(client, "tables/review", id=made))
    shares = [message["progress"] for message in progress]
    assert len(shares) > 1
    assert shares == sorted(shares)
    assert last["reply"]["winner"] == 2
    assert streamed(client.post("/api/ui/coach/review", content=game.record()))[-1] == last


def test_a_better_turn_comes_with_its_events(client):
    game = played(8)
    review = streamed(client.post("/api/ui/coach/review", content=game.record()))[-1]["reply"]
    betters = [turn["better"] for turn in review["turns"] if turn["better"]]
    assert betters
    for better in betters:
        there = Game(2, game.rules)
        for action in actions_of(game)[: better["at"]]:
            there.play(action)
        events = [e.to_dict() for text in better["actions"] for e in there.play_with_events(text)]
        assert events == as_played(better["events"])


@pytest.mark.parametrize(
    ("actions", "status", "code"),
    [("end\n", 422, "illegal_action"), ("end\n" * 30_201, 413, "record_too_long")],
    ids=["illegal", "long"],
)
def test_a_wrong_record_is_refused_with_its_cause(client, actions, status, code):
    record = Game(2).record() + actions
    refused = client.post("/api/ui/replays", content=record)
    assert (refused.status_code, refused.json()["code"]) == (status, code)
    assert streamed(client.post("/api/ui/coach/review", content=record)) == [
        {"problem": refused.json()}
    ]


def test_a_review_is_dropped_when_its_asker_hangs_up(start_server):
    record = play_game(load_rules("original"), ["random"] * 3, 1, 1500).record()
    with start_server("serve", "--metrics").client() as client:
        with client.stream("POST", "/api/ui/coach/review", content=record) as response:
            lines = response.iter_lines()
            assert next(lines) == "event: progress"
            assert "transmuta_jobs 1.0" in client.get("/metrics").text
        # The whole review would take many minutes.
        wait_for(lambda: "transmuta_jobs 0.0" in client.get("/metrics").text, patience=30)
