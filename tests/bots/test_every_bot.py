"""What holds for every built-in bot."""

import copy
import pickle
import random

import pytest

from tests.engine.random_games import random_rules
from tests.positions import FIRST_WINS, play, position
from transmuta import Game, make_bot
from transmuta.bots import BOT_NAMES
from transmuta.bots.hard.bot import Hard
from transmuta.bots.ladder import STYLE_NAMES


def bot_for(name, seed):
    return Hard(seed, 100) if name == "hard" else make_bot(name, seed)


def play_on(game, bot, dice, actions):
    for _ in range(actions):
        if game.winner is None:
            game.play(dice.choice(game.legal_actions()) if game.needs_roll else bot.choose(game))
    return game


@pytest.mark.parametrize("name", BOT_NAMES + STYLE_NAMES)
@pytest.mark.parametrize("seed", range(3))
def test_it_chooses_legal_actions_under_any_options_and_leaves_the_game_alone(name, seed):
    rng = random.Random(f"{name}{seed}")
    game, bot = Game(rng.choice([2, 3]), random_rules(rng)), bot_for(name, seed)
    while game.winner is None and game.round <= 25:
        before = game.state()
        action = bot.choose(game)
        assert action in game.legal_actions()
        assert game.state() == before
        game.play(action)


@pytest.mark.parametrize("name", BOT_NAMES)
def test_the_same_seed_plays_the_same_game(name):
    first, second = (play_on(Game(), bot_for(name, 5), random.Random(1), 120) for _ in range(2))
    assert first.record() == second.record()


@pytest.mark.parametrize("name", BOT_NAMES)
@pytest.mark.parametrize("twin_of", [copy.deepcopy, lambda bot: pickle.loads(pickle.dumps(bot))])
def test_a_copy_of_a_bot_goes_on_as_the_bot_does(name, twin_of):
    bot = bot_for(name, 5)
    game = play_on(Game(), bot, random.Random(1), 41)
    twin = twin_of(bot)
    ours, theirs = (play_on(game.copy(), each, random.Random(2), 60) for each in (bot, twin))
    assert ours.record() == theirs.record()


@pytest.mark.parametrize("name", ["easy", "medium", "hard"])
def test_the_last_survivor_walks_straight_to_the_centre(name):
    game = position("1 gates=2", "1a F0", "2a F0", "2b off", "dice 2 2", players=2)
    play(game, "challenge 1a 2a", *FIRST_WINS)
    assert str(bot_for(name, 1).choose(game)) == "move 1a W"


@pytest.mark.parametrize("name", BOT_NAMES)
def test_a_finished_game_has_nothing_to_choose(name):
    game = Game(2)
    game.play("resign 1")
    with pytest.raises(ValueError, match="over"):
        make_bot(name).choose(game)


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("meduim", 'did you mean "medium"'),
        ("no_such_module:Bot", "can't be made"),
        ("fractions:Fraction", "has no method choose"),
    ],
)
def test_a_wrong_name_is_explained(name, message):
    with pytest.raises(ValueError, match=message):
        make_bot(name)
