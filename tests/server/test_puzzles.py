"""The calls behind puzzles, and behind trying a reviewed mistake again."""

import pytest

from tests.positions import position
from tests.server.pages import call, streamed
from tests.server.programs import refusal
from transmuta import Game
from transmuta.puzzles import puzzles

# Player 1 is alone, one step from the centre.
A_WIN_AT_HAND = position("1 gates=2", "1a elite F3", "2 out", "2a off", "2b off", players=2)


def turn(client, name, game, *gestures, **fields):
    at = {"rules": game.rules.to_dict(), "position": game.position()}
    return call(client, f"turns/{name}", gestures=gestures, **at, **fields)


def judged(client, game, *gestures, **fields):
    """The last thing that is sent, after any progress."""
    return streamed(turn(client, "judge", game, *gestures, **fields))[-1]


def game_of(puzzle):
    return Game.from_position(puzzle["position"], puzzle["rules"])


def test_every_puzzle_is_listed_and_its_answer_makes_a_whole_turn(client):
    listed = call(client, "puzzles").json()
    assert [puzzle["id"] for puzzle in listed] == [*puzzles()]
    for puzzle in listed[:: len(listed) // 12]:
        assert turn(client, "play", game_of(puzzle), puzzle["answer"]).json()["guide"] is None


def test_a_turn_is_played_gesture_by_gesture(client):
    game = position(players=2)
    view = turn(client, "play", game, ["move 1a E8"], ["move 1b E9", "move 1b E10"]).json()
    assert [frame["action"] for frame in view["frames"]] == ["move 1b E9", "move 1b E10"]
    assert (view["mine"], view["guide"]["goal"]["code"]) == ([1], "first_gate")
    for action in ("move 1a E8", "move 1b E9", "move 1b E10"):
        game.play(action)
    assert view["state"] == game.state()


@pytest.mark.parametrize(
    ("actions", "code"),
    [
        (["move 1a E21"], "too_far"),
        (["resign 2"], "not_one_move"),
        (["move 1a E8", "end", "roll 6 6"], "not_one_move"),
    ],
)
def test_what_is_not_part_of_the_turn_is_refused(client, actions, code):
    assert refusal(turn(client, "play", position(players=2), actions)) == (422, code)


def test_a_position_with_a_roll_to_come_has_no_turn(client):
    assert refusal(turn(client, "play", Game(2))) == (409, "nothing_to_hint")


def test_a_puzzles_answer_is_good_and_a_step_aside_is_not(client):
    races = [each for each in puzzles().values() if each["answer"][-1] == "end"]
    puzzle = max(races, key=lambda each: each["lead"])
    game, asked = game_of(puzzle), {"answer": puzzle["answer"], "puzzle": puzzle["id"]}
    assert judged(client, game, puzzle["answer"], **asked)["reply"]["good"]
    step = next(str(action) for action in game.legal_actions() if action.verb == "move")
    verdict = judged(client, game, [step], ["end"], **asked)["reply"]
    assert (verdict["good"], verdict["tried"]["actions"]) == (False, [step, "end"])
    assert verdict["tried"]["chance"] < verdict["answer"]["chance"]


def test_another_way_to_the_same_end_is_as_good(client):
    tried, answer = ["move 1b E8", "move 1a W"], ["move 1a W"]
    verdict = judged(client, A_WIN_AT_HAND, tried, answer=answer)["reply"]
    assert (verdict["good"], verdict["tried"]["chance"]) == (True, 1)


def test_an_unfinished_turn_is_not_judged(client):
    verdict = judged(client, A_WIN_AT_HAND, ["move 1b E8"], answer=["move 1a W"])
    assert verdict["problem"]["code"] == "turn_unfinished"
