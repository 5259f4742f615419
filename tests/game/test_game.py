import copy
import pickle

import pytest

import transmuta
from tests.engine.random_games import random_game
from tests.files.saved_forms import RULES
from tests.positions import play, position
from transmuta import Game, load_rules, parse_action

CLONES = [copy.copy, copy.deepcopy, lambda thing: pickle.loads(pickle.dumps(thing))]


def test_the_public_names_are_these():
    names = "Action BadFile Bot Event Game IllegalAction Rules load_rules make_bot parse_action"
    assert set(transmuta.__all__) >= set(names.split())
    assert all(hasattr(transmuta, name) for name in transmuta.__all__)


def test_a_game_is_made_from_a_preset_a_path_or_rules():
    assert (Game().players, Game().rules) == (3, load_rules("original"))
    for rules in (RULES, str(RULES), load_rules(RULES)):
        game = Game(players=2, rules=rules)
        assert (game.players, game.rules) == (2, load_rules(RULES))


@pytest.mark.parametrize("players", [0, 1, 4, True])
def test_a_game_has_two_or_three_players(players):
    with pytest.raises(ValueError, match="players must be 2 or 3"):
        Game(players)


@pytest.mark.parametrize("action", [None, 3, b"end"])
def test_an_action_is_an_action_or_a_text(action):
    with pytest.raises(TypeError, match="str"):
        Game().play(action)


def test_changing_what_a_game_returns_does_not_change_the_game():
    for game in (Game(), position()):
        actions, state = list(game.legal_actions()), copy.deepcopy(game.state())
        game.legal_actions().clear()
        game.state()["seats"][0]["store"]["C"] = 5
        assert (game.legal_actions(), game.state()) == (actions, state)


def test_events_belong_to_the_call_that_asked_for_them():
    game = Game()
    events = game.play_with_events("roll 1 2")
    game.play("move 1a E8")
    assert [(event.type, event.player, event.dice) for event in events] == [("rolled", 1, [1, 2])]


def test_events_show_and_compare_by_what_they_say():
    first, same, other = (Game().play_with_events(f"roll 1 {die}") for die in (2, 2, 3))
    assert repr(first) == "[Rolled(player=1, dice=[1, 2])]"
    assert first == same != other


def test_copies_keep_their_own_histories():
    game = Game()
    game.play("roll 1 2")
    twin = game.copy()
    game.play("move 1a E8")
    twin.play("move 1b E6")
    assert game.record().endswith("[actions]\nroll 1 2\nmove 1a E8\n")
    assert twin.record().endswith("[actions]\nroll 1 2\nmove 1b E6\n")


@pytest.mark.parametrize("clone", CLONES)
def test_rules_actions_and_events_survive_copying_and_pickling(clone):
    actions = [parse_action(text) for text in ("end", "aura 3a 1a -3", "transmute 1a elite CCY")]
    for thing in (load_rules(), load_rules(RULES), *actions):
        assert (clone(thing), hash(clone(thing))) == (thing, hash(thing))
    events = position("1a elite", "2a E7 C").play_with_events("challenge 1a 2a")
    assert clone(events) == events


@pytest.mark.parametrize("clone", CLONES)
def test_a_game_survives_copying_and_pickling_in_every_phase(clone):
    game = position("1a warrior", "1b protector", "2a collector E7 CM", "2b off", "1 gates=2")
    actions = "challenge 1a 2a,roll 6 6,roll 1 1,aura 1b 1a +2,steal M,recruit warrior"
    for action in [*actions.split(","), "recruit warrior", "resign 3"]:
        twin, before = clone(game), game.state()
        events = play(twin, action)
        assert game.state() == before
        assert (play(game, action), game.state()) == (events, twin.state())
    assert clone(game).winner == 1


@pytest.mark.parametrize("seed", range(4))
def test_a_copy_holds_everything_that_decides_what_comes_next(seed):
    twin = None
    for game, action in random_game(seed, 500):
        twin = (twin or game).copy()
        assert twin.play_with_events(action) == game.play_with_events(action)
    assert (twin.state(), twin.record()) == (game.state(), game.record())


def test_a_game_of_200_000_actions_can_be_copied_pickled_recorded_and_dropped():
    game = Game(2)
    there = ["roll 1 1", "move 1a E8", "end", "roll 1 1", "move 2a E18", "end"]
    back = [text.replace("8", "7") for text in there]
    for action in (there + back) * 16_667:
        game.play(action)
    twins = [clone(game) for clone in CLONES] + [Game.from_record(game.record())]
    assert [twin.state() for twin in twins] == [game.state()] * 4
    assert twins[2].record() == game.record()
    del game, twins  # freeing a long history must not overflow the stack


def test_a_copy_keeps_its_own_past_when_the_original_plays_on():
    game = Game(2)
    game.play("roll 1 2")
    twin = game.copy()
    game.play("move 1a E8")
    twins_twin = twin.copy()
    twin.play("move 1b E6")
    past = [each.record().partition("[actions]\n")[2] for each in (twin.copy(), twins_twin)]
    assert past == ["roll 1 2\nmove 1b E6\n", "roll 1 2\n"]


def test_a_set_up_game_has_a_record_that_replays():
    game = position("1a warrior E3")
    game.play("move 1a E4")
    assert Game.from_record(game.record()).state() == game.state()
