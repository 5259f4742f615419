import asyncio
import json

import psutil
import pytest

from tests.servers import wait_for
from transmuta import Game, load_rules
from transmuta.bots.match import play_game
from transmuta.game import actions_of
from transmuta.server.errors import Refused
from transmuta.server.live.coaching import Coach

HUMAN, BOT = {"kind": "human"}, {"kind": "bot", "bot": "easy"}


def played(rounds):
    return play_game(load_rules("quick"), ["random", "medium"], 1, rounds)


def table(client, seats, **plan):
    return client.post("/api/ui/tables", json={"seats": seats, **plan}).raise_for_status().json()


def streamed(response):
    assert response.status_code == 200, response.text
    return [json.loads(line[5:]) for line in response.text.splitlines() if line]


@pytest.mark.parametrize(("seats", "hints"), [([HUMAN, BOT], False), ([HUMAN, HUMAN], True)])
def test_a_hint_is_a_turn_that_can_be_played(client, seats, hints):
    made = table(client, seats, hints=hints)["id"]
    hint = client.post(f"/api/ui/coach/hint/{made}").raise_for_status().json()
    game = Game.from_record(client.get(f"/api/games/{made}/record").text)
    events = [each.to_dict() for text in hint["actions"] for each in game.play_with_events(text)]
    assert events == hint["events"]
    assert "moved" in [event["type"] for event in events]


def test_among_people_there_is_no_hint_and_no_review_before_the_end(client):
    made = table(client, [HUMAN, HUMAN, BOT])
    for job in ("hint", "review"):
        refused = client.post(f"/api/ui/coach/{job}/{made['id']}")
        assert (refused.status_code, refused.json()["code"]) == (403, "hints_off")
    assert not client.get(f"/api/ui/replays/{made['id']}").json()["reviewable"]


def test_a_finished_game_among_people_is_reviewed_with_progress(client):
    game = played(3)
    game.play("resign 1")
    made = table(client, [HUMAN, HUMAN], record=game.record())["id"]
    *progress, last = streamed(client.post(f"/api/ui/coach/review/{made}"))
    shares = [message["progress"] for message in progress]
    assert len(shares) > 1
    assert shares == sorted(shares)
    assert last["result"]["winner"] == 2
    assert streamed(client.post("/api/ui/coach/review", content=game.record())) == [last]


def test_a_better_turn_comes_with_its_events(client):
    game = played(8)
    review = streamed(client.post("/api/ui/coach/review", content=game.record()))[-1]["result"]
    betters = [turn["better"] for turn in review["turns"] if turn["better"]]
    assert betters
    for better in betters:
        there = Game(2, game.rules)
        for action in actions_of(game)[: better["at"]]:
            there.play(action)
        events = [e.to_dict() for text in better["actions"] for e in there.play_with_events(text)]
        assert events == better["events"]


@pytest.mark.parametrize("path", ["replays", "coach/review"])
@pytest.mark.parametrize(
    ("actions", "status", "code"),
    [("end\n", 422, "illegal_action"), ("end\n" * 30_001, 413, "record_too_long")],
    ids=["illegal", "long"],
)
def test_a_wrong_record_is_refused_with_its_cause(client, path, actions, status, code):
    refused = client.post(f"/api/ui/{path}", content=Game(2).record() + actions)
    assert (refused.status_code, refused.json()["code"]) == (status, code)


def coaches():
    return [each for each in psutil.Process().children() if is_coach(each)]


def is_coach(process):
    try:
        return "transmuta.teaching.coach" in process.cmdline()
    except psutil.Error:
        return False


def test_the_coach_works_for_one_at_a_time_and_stops_for_whoever_leaves():
    async def crowd():
        coach, record = Coach("review", queue=1, seconds=120, workers=1), played(60).record()
        first, second, third = (coach.work(record) for _ in range(3))
        assert "progress" in await anext(first)
        assert await anext(second) == {"waiting": True}
        with pytest.raises(Refused, match="coach_busy"):
            await anext(third)
        assert len(coaches()) <= 1
        await first.aclose()
        assert "progress" in await anext(second)
        await second.aclose()

    asyncio.run(crowd())
    wait_for(lambda: not coaches(), "the coach's processes to end")


@pytest.mark.parametrize(
    ("record", "seconds", "code"),
    [(played(5).record(), 0.001, "coach_too_slow"), ("not a record", 120, "coach_failed")],
    ids=["slow", "broken"],
)
def test_a_coach_that_runs_out_of_time_or_fails_says_so(record, seconds, code):
    async def ask():
        return [message async for message in Coach("review", 0, seconds).work(record)]

    with pytest.raises(Refused, match=code):
        asyncio.run(ask())
