"""The tools for searching, each against a search by brute force. TRANSMUTA_SEEDS=N tries more."""

import os
import random

import pytest

from tests.engine.random_games import random_game, random_rules
from tests.positions import legal, orbs_of, phase, piece, play, position
from transmuta import Game, IllegalAction, load_rules
from transmuta.choices.threats import ranges
from transmuta.engine import play as engine
from transmuta.engine.actions import roll_of
from transmuta.game import staged, state_of

SEEDS = range(int(os.environ.get("TRANSMUTA_SEEDS", "6")))


def after(game, actions):
    game = game.copy()
    for action in actions:
        game.play(action)
    return game


def every_ending(game):
    """Through `play` and `position` alone."""
    turn, found, seen, open_ = state_of(game).turn, set(), set(), [game]
    while open_:
        here = open_.pop()
        for action in here.legal_actions():
            there = after(here, [action])
            text = there.position()
            if action.verb == "challenge" or state_of(there).turn != turn or phase(there) != "act":
                found.add(text)
            elif text not in seen:
                seen.add(text)
                open_.append(there)
    return found


def check_turns(game):
    before = game.position()
    positions = [after(game, turn).position() for turn in game.turns()]
    assert sorted(positions) == sorted(every_ending(game))
    assert game.position() == before


@pytest.mark.parametrize("seed", SEEDS)
def test_there_is_one_turn_for_each_position_that_a_turn_can_lead_to(seed):
    rng, checked = random.Random(seed), 0
    for game, action in random_game(seed, 500):
        state = state_of(game)
        held = sum(sum(seat["store"].values()) for seat in game.state()["seats"])
        if phase(game) == "act" and state.steps <= 4 and held < 5 and rng.random() < 0.08:
            check_turns(game)
            checked += 1
        game.play(action)
    assert checked


@pytest.mark.parametrize(
    "game",
    [
        position("1 gates=2", "2 out", "3 out", "1a F2", "dice 2 2"),
        position("1a E4 C", "1 paid=CCMMMYYY", "1b E3 M", "1 offering=Y", "2a E6", "dice 1 2"),
        position("1 gates=1", "1a E0", "1b I0", "dice 1 1", regrow=1),
        position(
            *("1 gates=2", "1a queen E4", "1b E8", "2a E5", "2b off", "3a E6", "3b angel E9"),
            "dice 1 2",
            outclass_on_meeting=True,
        ),
    ],
    ids=["the win", "a gate and a class", "springs that refill at once", "meetings"],
)
def test_turns_in_rare_positions(game):
    check_turns(game)


def test_any_other_decision_has_one_turn_for_each_action():
    game = position("1a angel E16", "2a warrior E17")
    for action in ("challenge 1a 2a", "roll 1 1", "roll 1 2"):
        game.play(action)
        assert game.turns() == [(each,) for each in game.legal_actions()]
    assert after(position("1 gates=2", "2 out", "3 out", "1a F3"), ["move 1a W"]).turns() == []


def fewest_steps(game, most):
    """For each challenge that player 1 could make, found through the engine's legal actions."""
    game = after(game, [roll_of(most)])
    found, seen = {}, set()
    queues = [[] for _ in range(most)] + [[game]]
    for left in range(most, -1, -1):
        while queues[left]:
            here = queues[left].pop()
            mark = here.position().rpartition(":")[0]
            if mark in seen:
                continue
            seen.add(mark)
            state = state_of(here)
            for action in engine.legal_actions(state):
                if action.verb == "challenge":
                    found.setdefault((action.piece, action.target), most - left)
                elif action.verb != "end":
                    there = after(here, [action])
                    if there.to_act == 1 and phase(there) == "act":
                        queues[state_of(there).steps].append(there)
    return found


def near_to_buying(rng):
    """Player 1 is about to roll, with a gate or a class nearly paid for."""
    rules = random_rules(rng).replace(board=load_rules().board, first_gate_each=1, second_gate=2)
    gates = rng.randrange(2)
    near = ["E0", "E2", "E3", "E4", "E5", "E6", "E10"] + ["I0", "I1", "I6", "I7", "I9"] * gates
    far = ["E0", "E3", "E5", "E8", "E11", "E27", "I3", "I4", "I7", "I10", "F3", "F5"]
    classes = ["bearer", "bearer", "collector", "warrior", "protector", "queen count=9"]

    def orbs(most):
        return "".join(rng.choices("CMY", k=rng.randint(0, most)))

    paid = orbs(1) if gates else "".join(rng.sample("CMY", rng.randint(1, 2)))
    lines = [f"1 gates={gates} paid={paid} offering={orbs(2)} store={orbs(2)}", "2 gates=2"]
    lines += [f"1{each} {rng.choice(classes)} {rng.choice(near)} {orbs(1)}" for each in "ab"]
    lines += [f"2{each} {rng.choice([*classes, 'angel'])} {rng.choice(far)}" for each in "ab"]
    return staged(rules.replace(shared_gates=rng.random() < 0.2), 2, *lines, "dice none")


@pytest.mark.parametrize("seed", SEEDS)
def test_the_chance_of_a_challenge_is_that_of_the_fewest_steps_to_it(seed):
    most = int(os.environ.get("TRANSMUTA_STEPS", "4"))
    rolls = [one + other for one in range(1, 7) for other in range(1, 7)]
    rng = random.Random(seed)
    for game in (near_to_buying(rng) for _ in range(3)):
        found, shown = fewest_steps(game, most), ranges(game)
        for pair in ((mine, theirs) for mine in ("1a", "1b") for theirs in ("2a", "2b")):
            chance = game.challenge_chance(*pair)
            rolls_enough = sum(roll >= found.get(pair, most + 1) for roll in rolls)
            assert chance == rolls_enough / 36 if pair in found else chance <= rolls_enough / 36
            assert shown[pair[0]]["chances"][pair[1]] == chance


def test_a_gate_that_is_paid_on_the_way_counts():
    text = "qI5.M.t2.n1,aE25.t3.d1.w/eE0.t2,eE18.C.t2 2.oY.sC/0.pMY 1,1,1,1,r1,1 24.1 13:0"
    game = Game.from_position(text, "ascent")
    assert game.challenge_chance("2b", "1a") == 35 / 36
    assert "I5" in ranges(game)["2b"]["threat"]
    play(game, "end", "roll 1 2", "move 2b E15", "deposit 2b C", "challenge 2b 1a")


def test_a_class_that_is_bought_on_the_way_counts():
    lines = ("2a E14 M", "1a queen E10")
    assert position("2a E14", "1a queen E10", "2b E17 down=3").challenge_chance("2a", "1a") == 0
    assert position(*lines).challenge_chance("2a", "1a") == 15 / 36  # 2b fetches the yellow
    assert position(*lines, "2 offering=Y").challenge_chance("2a", "1a") == 1


def test_the_next_turn_finds_the_timers_run():
    lines = ("1 gates=2", "1a E16")
    assert position(*lines, "2a down=1").challenge_chance("2a", "1a") == 1
    assert position(*lines, "2a down=2").challenge_chance("2a", "1a") == 0
    assert position(*lines, "2a off count=7").challenge_chance("2a", "1a") == 1
    assert position(*lines, "2a off count=6").challenge_chance("2a", "1a") == 0
    assert position(*lines, "2a sacrifice count=2").challenge_chance("2a", "1a") == 0
    assert position(*lines, "2a down=1").challenge_chance("1a", "2a") == 1
    assert position(*lines, "2a down=1", "dice none").challenge_chance("1a", "2a") == 0


def test_a_tied_piece_has_another_duel_first_but_is_shown_as_a_danger():
    game = position("1a E16", "1b E16", "2b E18")
    play(game, "challenge 1a 2a", "roll 1 2", "roll 2 1")
    assert game.challenge_chance("1a", "2b") == game.challenge_chance("2a", "1b") == 0
    assert game.challenge_chance("1b", "2b") == 1
    shown = ranges(game)
    assert (shown["1a"]["chances"]["2b"], shown["2a"]["chances"]["1b"]) == (1, 0)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_duels_outcomes_have_its_odds_and_end_as_they_say(seed):
    for game, action in random_game(seed, 400):
        for challenge in (each for each in game.legal_actions() if each.verb == "challenge"):
            pair = challenge.piece, challenge.target
            outcomes = game.duel_outcomes(*pair)
            assert [each.chance for each in outcomes] == list(game.duel_odds(*pair))
            for (chance, then), winner in zip(outcomes, (pair[0], None, pair[1]), strict=True):
                replayed = game.copy()
                added = then.record().removeprefix(game.record()).splitlines()
                results = [e["winner"] for e in play(replayed, *added) if e["type"] == "duel_ended"]
                assert results == ([winner] if chance else [])
        game.play(action)


def test_a_duels_outcomes_stop_at_the_winners_choice_of_orb():
    game = position("1a warrior E16", "2a collector E17 CM", "3a angel E18")
    win, tie, loss = game.duel_outcomes("1a", "2a")
    assert legal(win.game) == ["steal C", "steal M"]
    assert piece(tie.game, "1a")["tied_to"] == "2a"
    assert (piece(loss.game, "1a")["down"], orbs_of(loss.game, "2a")) == (4, "CM")
    with pytest.raises(IllegalAction, match="1b"):
        game.duel_outcomes("1b", "2a")


def test_a_seeded_roll_repeats_and_is_drawn_only_when_one_is_due():
    game, dice, twin = Game(2), random.Random(3), random.Random(3)
    assert game.roll(dice).dice == (twin.randint(1, 6), twin.randint(1, 6))
    with pytest.raises(IllegalAction):
        game.roll(dice)
    assert dice.getstate() == twin.getstate()
