import json
from itertools import count
from random import Random

import pytest

from benchmarks.mistakes import INTO_DANGER
from benchmarks.standoffs import SHUT_OUT, against_a_waiter
from tests.positions import FIRST_WINS, SECOND_WINS, after_waiting, play, position
from transmuta import Game, load_rules, make_bot, parse_action
from transmuta.bots.hard.plans import after, plan_of
from transmuta.bots.hard.progress import ALLOWANCE
from transmuta.bots.match import play_game
from transmuta.coach import grading, hint, review_game, worded
from transmuta.coach.adviser import Adviser, is_complete
from transmuta.coach.grading import FAULTS
from transmuta.coach.hints import planning
from transmuta.coach.judging import judge
from transmuta.engine import is_compiled
from transmuta.game import actions_of, state_of
from transmuta.steps import finish


@pytest.fixture(scope="module")
def game():
    """`medium` beats `random`."""
    return play_game(load_rules("quick"), ["medium", "random"], 3, 200)


@pytest.fixture(scope="module")
def review(game):
    return review_game(game)


def told_chances(game):
    return Adviser().chances(state_of(game))[: game.players]


def test_chances_are_about_even_at_the_start_and_add_up():
    for players in (2, 3):
        chances = told_chances(Game(players))
        assert chances == pytest.approx([1 / players] * players, abs=0.07)
        assert sum(chances) == pytest.approx(1)


def test_two_angels_are_all_but_sure_against_one_bearer():
    lines = ("1 gates=2", "1a angel", "1b angel", "2b off", "dice none")
    assert told_chances(position(*lines, players=2))[0] > 0.95


def test_a_gate_ahead_is_worth_more_where_it_adds_to_duels():
    lines = ("1 gates=1", "1a warrior", "2a warrior", "dice none")
    quick, ascent = (position(*lines, players=2, rules=name) for name in ("quick", "ascent"))
    assert told_chances(ascent)[0] > told_chances(quick)[0] + 0.03


def test_a_hint_is_a_whole_turn_with_a_reason_in_both_languages():
    game = position("1 gates=2", "1a elite E4", "1b off", "2a E9", "2b off", players=2)
    found = hint(game)
    reason = found["reasons"][0]
    assert {"piece": "1a", "target": "2a", "count": 100}.items() <= reason["params"].items()
    english, spanish = (worded(reason, lang) for lang in ("en", "es"))
    assert english != spanish and "2a" in english and "2a" in spanish
    play(game, *found["actions"])
    assert found["chance"] == 1


def test_a_hint_picks_the_orb_to_steal():
    game = position("1a warrior", "2a collector E7 CM")
    play(game, "challenge 1a 2a", *FIRST_WINS)
    assert hint(game)["actions"] in (["steal C"], ["steal M"])


def test_a_hint_leads_the_last_player_toward_the_centre():
    alone = "b-.n1,b-/aE15.t2,eE12.t2 2/2 1,1,1,1,1,1 47.2 11:2"
    game = Game.from_position(alone, "ascent")
    found = hint(game)
    assert (found["actions"], found["chance"]) == (["move 2a F3", "end"], 1)
    assert not found["held_off"]


def test_there_is_no_hint_for_a_roll():
    with pytest.raises(ValueError):
        hint(Game())


def test_the_turns_of_a_review_are_the_whole_game(game, review):
    played = [action for turn in review["turns"] for action in turn["played"]]
    assert played == [str(action) for action in actions_of(game)]
    assert (review["winner"], review["chances"][-1]["chances"]) == (1, [1, 0])
    assert json.loads(json.dumps(review, allow_nan=False)) == review


def test_each_better_turn_could_have_been_played(game, review):
    betters = [turn["better"] for turn in review["turns"] if turn["better"]]
    assert betters
    for better in betters:
        then = Game(game.players, game.rules)
        for action in actions_of(game)[: better["at"]]:
            then.play(action)
        play(then, *better["actions"])
        assert all(worded(reason, "es") for reason in better["reasons"])


def test_a_turn_tried_again_is_judged_as_the_review_judged_it(game, review):
    verdicts = set()
    for turn in (turn for turn in review["turns"] if turn["better"]):
        better, then = turn["better"], Game(game.players, game.rules)
        for action in actions_of(game)[: better["at"]]:
            then.play(action)
        rest = actions_of(game)[better["at"] :]
        start = state_of(then)
        played = next(
            rest[:n] for n in count(1) if is_complete(start, after(start, rest[:n]), rest[n - 1])
        )
        texts = [action.text for action in played]
        verdict = finish(judge(then, texts, better["actions"], texts, grading.least_fault(start)))
        assert texts == better["instead"]
        assert verdict["answer"]["reasons"] == better["reasons"]
        verdicts.add((better["fault"], verdict["good"]))
    assert verdicts == {(True, False), (False, True)}


@pytest.mark.parametrize("players", [2, 3])
def test_a_hinted_turn_is_never_faulted(players, monkeypatch):
    """Even if the least loss were a fault."""
    monkeypatch.setitem(grading.GRADES, "inaccuracy", 1e-9)
    start = play_game(load_rules("ascent"), ["medium"] * players, 4, 9)
    game, dice = Game.from_position(start.position(), "ascent"), Random(players)
    while game.to_act and game.round < start.round + 4:
        if game.needs_roll:
            game.roll(dice)
        else:
            play(game, *hint(Game.from_position(game.position(), "ascent"))["actions"])
    grades = [turn["grade"] for turn in review_game(game)["turns"]]
    assert len(grades) > 4 and set(grades) == {"best"}


@pytest.mark.skipif(not is_compiled(), reason="whole games of search take minutes in plain Python")
def test_the_review_faults_no_turn_of_hard_and_the_hint_is_its_turn():
    game = play_game(load_rules("ascent"), ["hard", "medium"], 5, 200)
    turns = [turn for turn in review_game(game)["turns"] if turn["player"] == 1]
    assert len(turns) > 10 and {turn["grade"] for turn in turns} == {"best"}


@pytest.mark.skipif(not is_compiled(), reason="whole games of search take minutes in plain Python")
def test_nor_does_it_fault_hard_for_paying_a_gate_within_reach_of_a_holdout():
    *_, game = against_a_waiter(SHUT_OUT, "ascent", 0, make_bot("hard"))
    turns = [turn for turn in review_game(game)["turns"] if turn["player"] == 2]
    assert game.winner and {turn["grade"] for turn in turns} == {"best"}


@pytest.mark.parametrize(("rounds", "goes_in"), [(6, False), (7, True)])
def test_a_hint_stops_waiting_once_the_rival_has_held_out(rounds, goes_in):
    found = hint(after_waiting(rounds))
    assert any(action.startswith("deposit") for action in found["actions"]) == goes_in
    assert (found["chance"] < 0.3) == found["held_off"] == goes_in


@pytest.mark.skipif(not is_compiled(), reason="whole games of search take minutes in plain Python")
@pytest.mark.parametrize(
    "options",
    [{}, {"banned": ["queen", "elite", "angel"]}, {"transmutations": 1, "board": "square"}],
)
def test_guidance_that_is_asked_for_anew_after_every_action_ends_the_game_and_is_seldom_faulted(
    options,
):
    """As if the page were reloaded each time."""
    game, dice, easy = Game(2, load_rules("ascent", **options)), Random(1), make_bot("easy", 1)
    while game.to_act and game.round < 100:
        if game.needs_roll:
            game.roll(dice)
        else:
            game.play(hint(game)["actions"][0] if game.to_act == 1 else easy.choose(game))
    grades = [turn["grade"] for turn in review_game(game)["turns"] if turn["player"] == 1]
    assert game.winner is not None and sum(grade in FAULTS for grade in grades) < 0.05 * len(grades)


def test_the_plans_begin_with_the_hint_and_differ_in_what_they_do():
    game = position("1a E4 C", "1b E9", "2a E8 M", "dice 3 3", players=2, rules="ascent")
    first, second, third = plans = finish(planning(game))
    assert (first["actions"], first["chance"]) == (hint(game)["actions"], hint(game)["chance"])
    assert first["chance"] + ALLOWANCE >= second["chance"] >= third["chance"]
    turns = [[*map(parse_action, plan["actions"])] for plan in plans]
    assert len({plan_of(state_of(game), turn) for turn in turns}) == 3


def test_a_faulted_turn_comes_with_the_rivals_best_answer():
    game = Game.from_position(INTO_DANGER, "ascent")
    play(game, "move 2b E7", "end")
    turn = review_game(game)["turns"][0]
    assert (turn["grade"], turn["reply"]["at"]) == ("blunder", 2)
    assert turn["reply"]["actions"][-1] in ("challenge 1a 2b", "challenge 1b 2b")
    left = review_game(game)["chances"][-1]["chances"][1]
    assert left == pytest.approx(turn["better"]["chance"] - turn["loss"])
    play(game, *turn["reply"]["actions"])
    safer = [each for each in turn["better"]["reasons"] if each["key"] == "reason.safer"]
    assert safer[0]["params"]["other"] == 100


def test_random_play_gives_away_more_than_planned_play(review):
    medium, random = review["summary"]
    assert random["lost"] > medium["lost"] >= 0


def test_luck_is_only_passed_between_players(review):
    assert sum(each["luck"] for each in review["summary"]) == pytest.approx(0, abs=1e-6)
    assert 0 <= review["luck_share"] <= 1


def test_the_dice_of_a_lethal_duel_are_counted_as_luck():
    rules = load_rules("quick", banned=["protector"], outclass=False, second_gate=1)
    game = Game(2, rules)
    for action in actions_of(play_game(rules, ["medium-rush"] * 2, 1, 200)):
        game.play(action)
        if action.verb == "challenge" and game.state()["lethal"]:
            break
    seat, lucks = game.to_act - 1, []
    for rolls in (FIRST_WINS, SECOND_WINS):
        fought = game.copy()
        play(fought, *rolls)
        lucks.append(review_game(fought)["summary"][seat]["luck"])
    assert lucks[0] > lucks[1] + 0.2


def test_progress_rises_and_stays_within_its_total():
    told = []
    review_game(play_game(load_rules("quick"), ["easy"] * 2, 1, 2), told.append)
    assert told == [done / 5 for done in range(4)]


def resigned(player):
    """Player 1 is well ahead, and has just rolled."""
    game = Game(2, "ascent")
    for action in actions_of(play_game(game.rules, ["medium", "random"], 1, 8)):
        game.play(action)
    game.play(f"resign {player}")
    return review_game(game)


@pytest.mark.parametrize("player", [1, 2])
def test_resigning_gives_away_all_the_chance_that_was_left(player):
    review = resigned(player)
    turn, chance = review["turns"][-1], review["chances"][-2]["chances"][player - 1]
    assert (turn["player"], turn["played"][-1]) == (player, f"resign {player}")
    assert turn["resigned_at"] == pytest.approx(chance, abs=0.05)
    assert turn["loss"] == pytest.approx(turn["resigned_at"])
    assert [each["resigned_at"] for each in review["turns"][:-1]].count(None) == len(
        review["turns"]
    ) - 1


def test_resigning_a_won_game_is_a_blunder_and_a_turning_point():
    review = resigned(1)
    turn, point = review["turns"][-1], review["turning_points"][-1]
    assert (turn["grade"], turn["better"]["reasons"][0]["key"]) == ("blunder", "reason.play_on")
    assert (review["turns"][point["turn"]], point["player"], point["cause"]) == (turn, 2, "play")


@pytest.mark.parametrize(
    ("bots", "seed"), [(("easy", "medium"), 2), (("medium-latestart", "easy", "medium"), 5)]
)
def test_no_part_of_a_review_contradicts_another(bots, seed):
    review = review_game(play_game(load_rules("ascent"), bots, seed, 40))
    causes = {point["cause"] for point in review["turning_points"]}
    assert causes and 0.01 < review["luck_share"] < 0.99
    for point in review["turning_points"]:
        turn = review["turns"][point["turn"]]
        if point["cause"] == "play":
            assert turn["grade"] in FAULTS and turn["better"] and turn["player"] != point["player"]
    for row in review["summary"]:
        own = [turn for turn in review["turns"] if turn["player"] == row["player"]]
        assert row["lost"] == pytest.approx(sum(turn["loss"] for turn in own))


@pytest.mark.skipif(not is_compiled(), reason="enough games would take ten minutes")
@pytest.mark.parametrize(("thorough", "played"), [(True, 6), (False, 40)])
def test_aimless_early_turns_are_faulted_under_ascent(thorough, played, monkeypatch):
    """Also by the shallow search that a very long game gets."""
    if not thorough:
        monkeypatch.setattr(grading, "_LONG_GAME", 0)
    games = [
        play_game(load_rules("ascent"), ["medium-latestart", "medium"], n, 5) for n in range(played)
    ]
    grades = [t["grade"] for game in games for t in review_game(game)["turns"] if t["player"] == 1]
    assert sum(grade in FAULTS for grade in grades) >= 0.7 * len(grades)
