import hashlib
from collections import Counter

import pytest

from tests.positions import position
from training.principles import PRINCIPLES
from training.puzzles import LEAD_TO_STAY, chosen, theme_of
from transmuta import Game, parse_action
from transmuta.assets.catalogue import LANGUAGES, say
from transmuta.bots.hard.plans import plan_of
from transmuta.bots.match import interval
from transmuta.coach import hint
from transmuta.coach.adviser import Adviser, is_complete
from transmuta.coach.grading import least_fault
from transmuta.engine import is_compiled
from transmuta.game import state_of
from transmuta.puzzles import GRADES, THEMES, principles, puzzles, tolerance
from transmuta.steps import finish

ALL = list(puzzles().values())
UPHELD = [each for each in ALL if each["upheld"]]


def turn(*texts):
    return [parse_action(text) for text in texts]


def test_there_are_200_with_every_theme_and_grade():
    assert len(UPHELD) >= 200
    assert {each["theme"] for each in UPHELD} == set(THEMES)
    assert {each["grade"] for each in UPHELD} == set(GRADES)


def test_an_id_stands_for_its_position_so_that_links_and_scores_outlive_new_mining():
    for puzzle in ALL:
        source = f"{puzzle['rules']} {puzzle['position']}".encode()
        assert hashlib.sha256(source).hexdigest().startswith(puzzle["id"])


@pytest.mark.parametrize("which", ["answer", "other"])
def test_each_answer_is_one_whole_legal_turn_from_a_possible_position(which):
    for puzzle in ALL + principles():
        start = Game.from_position(puzzle["position"], puzzle["rules"])
        game, complete = start.copy(), []
        for action in turn(*puzzle[which]):
            game.play(action)
            complete.append(is_complete(state_of(start), state_of(game), action))
        assert complete.index(True) == len(complete) - 1, puzzle["id"]


@pytest.mark.skipif(not is_compiled(), reason="so many searches take an hour in plain Python")
def test_every_answer_that_is_offered_is_the_hint_and_leads_as_it_says():
    """After a change to the search or its weights, training/README.md says how to renew them."""
    for puzzle in UPHELD + principles():
        game = Game.from_position(puzzle["position"], puzzle["rules"])
        found, other = hint(game), Adviser().weighing(state_of(game), turn(*puzzle["other"]))
        assert found["actions"] == puzzle["answer"], puzzle["id"]
        assert found["chance"] - finish(other) == pytest.approx(puzzle["lead"], abs=1e-4)
    assert all(each["lead"] >= LEAD_TO_STAY and tolerance(each) < each["lead"] for each in UPHELD)


@pytest.mark.parametrize("principle", principles(), ids=lambda each: each["id"])
def test_a_principle_is_followed_by_its_answer_and_costs_games_when_ignored(principle):
    name, games = principle["id"], principle["games"]
    start = state_of(Game.from_position(principle["position"], principle["rules"]))
    follows = [PRINCIPLES[name](start, turn(*principle[each])) for each in ("answer", "other")]
    assert follows == [True, False] and principle["lead"] > least_fault(start)
    assert interval(principle["won"] * games, games)[1] < 0.5
    parts = ("title", "text", "ignored")
    assert all(say(lang, f"strategy.{name}.{part}") for lang in LANGUAGES for part in parts)


@pytest.mark.parametrize("theme", THEMES)
def test_an_answer_is_clearly_better_than_taking_one_step(theme):
    puzzle = next(each for each in UPHELD if each["theme"] == theme)
    game = Game.from_position(puzzle["position"], puzzle["rules"])
    step = next(each for each in game.legal_actions() if each.verb == "move")
    answer, idle = (
        finish(Adviser().weighing(state_of(game), actions))
        for actions in (turn(*puzzle["answer"]), [step, *turn("end")])
    )
    assert answer - idle > tolerance(puzzle)


def test_turns_that_differ_only_in_where_they_end_are_one_plan():
    start = state_of(position("1a E9"))
    near, far, idle = (
        plan_of(start, turn("move 1a E10", *rest, "end"))
        for rest in (["take 1a M"], ["take 1a M", "move 1b E3"], [])
    )
    assert near == far != idle


@pytest.mark.parametrize(
    ("lines", "actions", "theme"),
    [
        (["1a E4 C"], ["move 1a E5", "deposit 1a C", "end"], "race"),
        (["1a E3", "1 offering=MY"], ["transmute 1a warrior MY"], "transmutation"),
        (["2a E8 C"], ["challenge 1a 2a"], "steal"),
        (["2a E8", "1b protector E2"], ["move 1b E6", "challenge 1a 2a"], "aura"),
        (["1 gates=1 paid=CCCCCC", "1a I9 C"], ["deposit 1a C"], "lethal"),
        ([], ["move 1a E10", "take 1a M", "end"], None),
    ],
)
def test_a_theme_says_what_the_turn_is_about(lines, actions, theme):
    idle = turn("move 1b E8", "end")
    assert theme_of(state_of(position(*lines)), turn(*actions), [idle]) == theme


def test_a_small_choice_has_one_of_each_kind_before_a_second_of_any():
    kinds = {(each["theme"], each["grade"]) for each in ALL}
    kept = chosen(ALL + ALL, len(kinds), 1)
    assert Counter((each["theme"], each["grade"]) for each in kept) == Counter(kinds)
