"""Over whole seeded games, the guide offers all that is legal and nothing else."""

import json
import random

import pytest

from tests.choices.playing import gestures, moments, path_to
from tests.positions import position
from transmuta import Game, load_rules
from transmuta.choices import automatic, describe
from transmuta.replay.summary import summary
from transmuta.steps import finish

VARIANTS = [
    {},
    {"board": "square", "level_edge": 1, "protector_self": True, "angel_self": False},
    {"elite_reach": "anywhere", "collector_capacity": 3, "upgrade_price": 1, "regrow": 1},
    {"outclass": False, "warrior_reach": 0, "banned": ["sacrifice", "queen"], "transmutations": 2},
    {"middle_springs": False, "upgrade_price": 2, "second_gate": 6},
    {"outclass_on_meeting": True, "upgrade_price": 1},
]


@pytest.mark.parametrize("players", [2, 3])
@pytest.mark.parametrize("variant", range(len(VARIANTS)))
def test_every_gesture_plays_and_every_legal_action_has_a_gesture(players, variant):
    game = Game(players, load_rules("quick", **VARIANTS[variant]))
    for guide in moments(game, random.Random(variant * 10 + players), whim=0.4, most=450):
        json.dumps(guide)
        legal = {str(action) for action in game.legal_actions()}
        for actions in gestures(guide):
            trial = game.copy()
            for action in actions:
                trial.play(action)
        steps = game.state()["steps_left"]
        walks = {
            f"move {piece} {square}"
            for piece, routes in guide["routes"].items()
            for square in routes
            if 0 < len(path_to(routes, square)) - 1 <= steps
        }
        assert walks | {actions[0] for actions in gestures(guide) if len(actions) == 1} == legal
        assert automatic(game, True) in [None, *game.legal_actions()]


def test_the_path_shown_is_the_path_walked():
    game = Game(3, "quick")
    walked = 0
    for guide in moments(game, random.Random(1), whim=0.1, most=300):
        for choice in guide["choices"]:
            if choice.get("cost") and choice["actions"]:
                [moved, *_] = game.copy().play_with_events(choice["actions"][0])
                shown = path_to(guide["routes"][choice["piece"]], choice["square"])
                assert moved.path == shown[: game.state()["steps_left"] + 1]
                walked += 1
    assert walked > 1000


@pytest.mark.parametrize("preset", ["quick", "original"])
@pytest.mark.parametrize("players", [2, 3])
def test_the_summary_of_a_whole_game_adds_up(preset, players):
    game = Game(players, preset)
    for _ in moments(game, random.Random(players), whim=0, most=4000):
        pass
    assert game.winner is not None
    figures = finish(summary(game))["players"]
    assert sum(f["duels_won"] for f in figures) == sum(f["duels_lost"] for f in figures) > 0
    assert all(2 <= f["mean_roll"] <= 12 and f["steps"] > 0 for f in figures)


def test_no_choice_walks_into_a_meeting_and_the_fatal_square_is_named():
    game = position("1a E7", "2a queen E10", outclass_on_meeting=True)
    guide = describe(game, 1)
    assert guide["fatal"]["1a"] == ["E10"]
    [take] = [c for c in guide["choices"] if (c["piece"], c["square"]) == ("1a", "E10")]
    assert (take["far"], take["actions"]) == (True, ["move 1a E9"])
