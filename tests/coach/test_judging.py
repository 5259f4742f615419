import pytest

from tests.positions import FIRST_WINS, play, position
from transmuta import IllegalAction, parse_action
from transmuta.coach.adviser import is_complete
from transmuta.coach.judging import judge
from transmuta.game import state_of
from transmuta.steps import finish

STRIKE = ["move 1a E8", "challenge 1a 2a"]


def verdict(tried, tolerance=0.04):
    """One step more, and a Queen takes the last rival piece with no dice (6.2)."""
    lines = ("1 gates=2", "1a queen E6", "1b off", "2a E9", "2b off")
    game = position(*lines, players=2, rules="ascent", comeback=1)
    before = game.position()
    found = finish(judge(game, tried, STRIKE, tried, tolerance))
    assert game.position() == before
    return found


def test_another_way_to_the_same_end_is_as_good_as_the_answer():
    found = verdict(["move 1a E10", "challenge 1a 2a"])
    assert (found["good"], found["tried"]["chance"]) == (True, 1)
    assert found["tried"]["events"][0]["path"][-1] == "E10"


def test_a_turn_is_good_only_if_it_gives_away_less_than_the_tolerance():
    away = ["move 1a E24", "end"]
    found = verdict(away, 0.001)
    loss = found["answer"]["chance"] - found["tried"]["chance"]
    assert (found["good"], found["answer"]["reasons"][0]["key"]) == (False, "reason.duel")
    assert found["reply"]["actions"][0].startswith("roll")
    assert verdict(away, loss + 0.001)["good"]


def test_a_verdict_tells_its_progress_between_the_outcomes_of_a_duel():
    game, told = position("2a E8", players=2), []
    finish(judge(game, ["move 1a E6", "end"], ["challenge 1a 2a"], [], 0.04), told.append)
    assert len(told) > 3 and told == sorted(set(told)) and told[-1] == 0.5


def test_an_illegal_turn_is_not_judged():
    with pytest.raises(IllegalAction):
        verdict(["challenge 1a 2a"])


def completes(game, text):
    after = game.copy()
    after.play(text)
    return is_complete(state_of(game), state_of(after), parse_action(text))


def test_a_turn_is_complete_at_its_end_or_a_challenge_and_any_other_choice_at_once():
    game = position("1a warrior", "2a collector E8 CM")
    play(game, "move 1b E6")
    found = [completes(game, text) for text in ("move 1b E5", "end", "challenge 1a 2a")]
    assert found == [False, True, True]
    play(game, "challenge 1a 2a", *FIRST_WINS)
    assert completes(game, "steal C")
