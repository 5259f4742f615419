from collections import Counter

import pytest

from tests.positions import TIE, play, position
from transmuta import load_rules, make_bot
from transmuta.bots.match import Match, play_game
from transmuta.engine import is_compiled
from transmuta.engine.classes import CLASSES
from transmuta.game import actions_of

GAMES = 300 if is_compiled() else 30


def turn_of(game, name="medium"):
    """Its actions up to the end of the turn, or a challenge."""
    bot, actions = make_bot(name, 1), []
    while not actions or actions[-1].split()[0] not in ("end", "challenge"):
        actions.append(str(bot.choose(game)))
        game.play(actions[-1])
    return actions


def test_it_fetches_the_colour_that_its_gate_still_needs():
    game = position("1 paid=CCCMMM", "1a E16", "1b E9", "dice 2 2")
    assert turn_of(game, "medium-rush") == ["move 1a E20", "take 1a Y", "end"]


def test_it_pays_its_gate_from_the_store():
    game = position("1 store=CMY", "1a E5", first_gate_each=1)
    turn_of(game, "medium-rush")
    assert game.state()["seats"][0]["gates"][0]


def test_it_takes_an_even_lethal_duel_rather_than_stand_off():
    game = position("1 gates=2", "1a elite E4", "1b off", "2a elite E9", "2b off", players=2)
    assert turn_of(game)[-1] == "challenge 1a 2a"


def test_it_keeps_out_of_a_lethal_duel_with_two_angels():
    lines = ("1 gates=2", "1a elite E4", "1b off", "2a angel E20", "2b angel E20")
    assert turn_of(position(*lines, players=2))[-1] == "end"


@pytest.mark.parametrize(("player", "victim"), [(1, "2a"), (2, "3a"), (3, "1a")])
def test_of_equal_targets_it_picks_the_next_players(player, victim):
    lines = [line for each in "123" for line in (f"{each}a elite E4", f"{each}b off")]
    game = position("1 gates=2", *lines, f"turn {player}")
    assert turn_of(game)[-1] == f"challenge {player}a {victim}"


def test_it_gives_its_aura_to_its_own_side():
    game = position("2a E7", "1b protector")
    play(game, "challenge 1a 2a", *TIE)
    assert str(make_bot("medium").choose(game)) == "aura 1b 1a +2"


def classes_made(rules):
    games = [play_game(rules, ["medium"] * 3, seed, 200) for seed in range(8)]
    actions = [str(action).split() for game in games for action in actions_of(game)]
    return Counter(words[2] for words in actions if words[0] == "transmute")


def test_it_uses_every_class_that_the_rules_allow():
    assert set(classes_made(load_rules("original"))) == set(CLASSES[1:])
    banned = load_rules("original", banned=["protector", "elite"])
    assert set(classes_made(banned)) == {"collector", "warrior", "sacrifice", "queen"}


@pytest.mark.parametrize("players", [2, 3])
def test_99_per_cent_of_its_games_end_within_200_rounds(players):
    match = Match(load_rules("original"), ("medium",) * players, 1, 200, players)
    assert sum(each.player is not None for each in match.outcomes(GAMES)) >= 0.99 * GAMES


@pytest.mark.parametrize("bots", [("easy", "random"), ("medium", "easy")])
def test_each_step_of_the_ladder_wins_70_per_cent_against_the_one_below(bots):
    match = Match(load_rules("original"), bots, 1, 200, players=2)
    assert sum(each.entrant == 0 for each in match.outcomes(GAMES)) >= 0.7 * GAMES


@pytest.mark.parametrize("name", ["easy", "medium", "hard:nodes=100"])
def test_no_bot_stops_its_level_1_where_it_would_lose_a_meeting(name):
    lines = ("1a E5 C", "1b E7 C", "1 offering=M", "2a queen E3", "2b queen E5", "dice 2 2")
    game = position(*lines, players=2, outclass_on_meeting=True)
    turn_of(game, name)
    assert [each["down"] for each in game.state()["pieces"][:2]] == [0, 0]


@pytest.mark.parametrize("name", ["medium", "hard:nodes=100"])
def test_a_level_3_beats_two_level_1s_in_one_turn_by_meeting_one(name):
    lines = ("1 gates=2", "1a queen E4", "1b off", "2a E6", "2b E8", "dice 2 3")
    game = position(*lines, players=2, outclass_on_meeting=True)
    while game.to_act == 1 and game.round == 1 and not game.winner:
        turn_of(game, name)
    assert game.state()["seats"][1]["out"]
