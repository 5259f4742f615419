"""A reason is true of the better turn, and not of the turn that was played."""

import random
from collections import Counter
from itertools import count

import pytest

from tests.positions import position
from training.habits import stroll
from training.positions import rolled_states, turn_of
from transmuta import Game, load_rules, parse_action
from transmuta.assets.catalogue import LANGUAGES
from transmuta.bots.ladder import built_in
from transmuta.coach.adviser import Adviser
from transmuta.coach.facts import turns_to_walk
from transmuta.coach.grading import least_fault
from transmuta.coach.reasons import reasons_for, worded
from transmuta.engine import is_compiled
from transmuta.engine.position_text import position_of
from transmuta.game import state_of
from transmuta.steps import finish

FAULTED_TURNS = 3000
RULES = [
    load_rules("ascent"),
    load_rules("ascent", outclass_on_meeting=True, shared_gates=True),
    load_rules("original", first_gate_each=1),
]


def faulted_turns():
    """Each start, with the better turn and the one played, by the hasty adviser."""
    adviser = Adviser(100)
    for seed in count():
        luck, rules = random.Random(seed), RULES[seed % len(RULES)]
        for state in rolled_states(Game(luck.choice([2, 2, 3]), rules), f"reasons/{seed}"):
            best = adviser.best(state)
            most = finish(adviser.weighing(state, best))
            bots = [turn_of(built_in(name, seed), state) for name in ("easy", "medium")]
            walk = [] if rules.outclass_on_meeting else [stroll(state, luck)]
            for played in bots + walk:
                if most - finish(adviser.weighing(state, played)) >= least_fault(state):
                    yield state, best, played


class Seen:
    """A turn, by the public interface alone."""

    def __init__(self, state, turn):
        self.game = Game.from_position(position_of(state), state.rules)
        self.player, self.last = self.game.to_act, turn[-1]
        for action in turn[:-1]:
            self.game.play(action)
        self.state = self.game.state()
        self.pieces = {piece["id"]: piece for piece in self.state["pieces"]}
        self.seat = self.state["seats"][self.player - 1]

    def figure(self, key, params):
        """What a reason's `count` or `other` should be; None where that isn't worked out here."""
        piece, target, game = params.get("piece"), params.get("target"), self.game
        if key in ("safer", "threat"):
            pair = (target, piece) if key == "safer" else (piece, target)
            if any(self.pieces[name]["tied_to"] for name in pair):
                return None  # The public chance is 0, since another duel comes first.
            there = all(self.pieces[name]["square"] for name in pair)
            return pytest.approx(100 * game.challenge_chance(*pair) if there else 0, abs=0.5)
        if key in ("duel", "better_duel"):
            fights = self.last.verb == "challenge"
            win = game.duel_odds(self.last.piece, self.last.target)[0] if fights else 0
            return pytest.approx(100 * win, abs=1)
        if key == "rises":
            return LEVELS[self.pieces[piece]["class"]]
        if key == "gate_nearer":
            return self.seat["paying"]["owed"]
        return None


LEVELS = {"bearer": 1, "queen": 3, "elite": 3, "angel": 3} | dict.fromkeys(
    ("collector", "warrior", "protector", "sacrifice"), 2
)


@pytest.mark.skipif(not is_compiled(), reason="so many searches take an hour in plain Python")
def test_no_reason_is_as_true_of_the_turn_that_was_played():
    given, checked, silent = Counter(), 0, 0
    for _, (state, best, played) in zip(range(FAULTED_TURNS), faulted_turns(), strict=False):
        reasons, swapped = reasons_for(state, best, played), reasons_for(state, played, best)
        assert reasons_for(state, played, played) == []
        silent += not reasons
        for reason in reasons:
            key, params = reason["key"].removeprefix("reason."), reason["params"]
            given[key] += 1
            assert reason not in swapped and all(worded(reason, lang) for lang in LANGUAGES)
            assert "other" not in params or params["other"] != params["count"]
            ours, theirs = (Seen(state, turn).figure(key, params) for turn in (best, played))
            if ours is not None:
                checked += 1
                assert params["count"] == ours and params.get("other", 0) == theirs, reason
    assert checked > 1000 and len(given) > 15, given
    assert silent < 0.05 * FAULTED_TURNS


def why(game, better, played):
    turns = ([parse_action(text) for text in turn.split("; ")] for turn in (better, played))
    return [worded(reason, "en") for reason in reasons_for(state_of(game), *turns)]


def test_an_orb_that_both_turns_offer_is_no_reason():
    game = position("1a E3 C", "dice 3 3", players=2)
    told = why(game, "deposit 1a C; move 1a E1; end", "deposit 1a C; move 1a E5; end")
    assert told[0] == "Your next orb is then 1 step away, not 3."


def test_a_duel_is_compared_by_its_odds():
    game = position("1a E7", "1b protector E2", "2a E8", players=2)
    told = why(game, "move 1b E6; challenge 1a 2a", "challenge 1a 2a")
    assert told == ["This challenge, by 1a to 2a, wins 66% of the time, not 44%."]


def test_a_gate_is_told_in_turns_and_in_each_languages_numbers():
    game = position("1a E16 C", "dice 3 3", players=2)
    turns = ([parse_action(f"move 1a {square}"), parse_action("end")] for square in ("E10", "E20"))
    reason = next(each for each in reasons_for(state_of(game), *turns) if "turns" in each["key"])
    assert [worded(reason, lang) for lang in LANGUAGES] == [
        "An orb then reaches your gate in 1.2 turns on average, not 2.6.",
        "Un orbe llegará a tu puerta en 1,2 turnos de media, no en 2,6.",
    ]


@pytest.mark.parametrize("steps", [0, 2, 7, 13, 30])
def test_the_turns_to_walk_are_those_of_real_dice(steps):
    dice, rolls, walks = random.Random(steps), 0, 4000
    for _ in range(walks):
        left = max(1, steps)
        while left > 0:
            rolls, left = rolls + 1, left - dice.randint(1, 6) - dice.randint(1, 6)
    assert turns_to_walk(steps) == pytest.approx(rolls / walks, abs=0.04)
