"""What holds in every game, whatever the options. TRANSMUTA_SEEDS=N plays more games."""

import json
import os
import random
from collections import Counter
from itertools import product

import pytest

from tests.engine.random_games import CLASSES, random_game
from transmuta import Game, IllegalAction, parse_action
from transmuta.assets.catalogue import LANGUAGES, say
from transmuta.engine.view import change_since
from transmuta.game import state_of

SEEDS = range(int(os.environ.get("TRANSMUTA_SEEDS", "10")))
PIECES = [player + letter for player in "123" for letter in "abc"]
SQUARES = [f"{ring}{n}" for ring, size in zip("EIF", (41, 25, 9), strict=True) for n in range(size)]
PAYMENTS = ["C", "CC", "CM", "CY", "MY", "YY", "CMY", "MMM", "CCMY"]
CANDIDATES = [
    parse_action(" ".join(words))
    for parts in [
        (["end", "roll 1 1", "roll 6 5"],),
        (["move"], PIECES, [*SQUARES, "W"]),
        (["take", "deposit", "harvest"], PIECES, "CMY"),
        (["transmute"], PIECES, ["bearer", *CLASSES], PAYMENTS),
        (["challenge"], PIECES, PIECES),
        (["aura"], PIECES, ["pass"]),
        (["aura"], PIECES, PIECES, ["-4", "-1", "+0", "+1", "+2", "+3", "+11"]),
        (["steal"], "CMY"),
        (["recruit"], ["bearer", *CLASSES]),
    ]
    for words in product(*parts)
]


def moments(seed, share):
    """Some positions of a game: more of those in which the choice is not only where to move."""
    rng = random.Random(seed)
    for game, action in random_game(seed, 700):
        rare = parse_action(str(action)).verb not in ("roll", "move", "end", "take", "deposit")
        if rng.random() < share * (8 if rare else 1):
            yield game
        game.play(action)


@pytest.mark.parametrize("seed", SEEDS)
def test_each_listed_action_plays_and_a_copy_is_independent(seed):
    for game in moments(seed, 0.03):
        before, record, actions = game.state(), game.record(), game.legal_actions()
        assert len(set(actions)) == len(actions)
        for action in actions:
            quiet, told = game.copy(), game.copy()
            quiet.play(action)
            assert told.play_with_events(str(action))
            assert quiet.state() == told.state() != before
            assert bool(quiet.legal_actions()) == (quiet.winner is None)
        assert (game.state(), game.record(), game.legal_actions()) == (before, record, actions)


@pytest.mark.parametrize("seed", SEEDS)
def test_any_other_action_says_why_in_each_language_and_changes_nothing(seed):
    for game in moments(seed, 0.015):
        before, record, listed = game.state(), game.record(), set(game.legal_actions())
        errors = {}
        for action in CANDIDATES:
            if action not in listed:
                try:
                    game.play(action)
                except IllegalAction as error:
                    errors[error.code] = error
                else:
                    pytest.fail(f"{action} is not listed, and was played")
        assert (game.state(), game.record()) == (before, record)
        for error, lang in product(errors.values(), LANGUAGES):
            assert "{" not in str(error) + say(lang, "illegal." + error.code, **error.params)


def orbs_in(state):
    """By colour, but for those in a gate 2, which keeps no colours."""
    orbs = Counter("".join(piece["orbs"] for piece in state["pieces"]))
    for spring in state["springs"]:
        orbs[spring["colour"]] += spring["orbs"]
    for seat, pool in product(state["seats"], ("gate1", "offering", "store")):
        orbs.update(seat[pool])
    return orbs


def account(orbs, event):
    match event:
        case {"type": "spring_refilled"}:
            orbs.update(event["colour"])
        case {"type": "sacrificed"}:
            orbs.update("CMY")
        case {"type": "orb_destroyed"} | {"type": "deposited", "into": "gate2"}:
            orbs.subtract(event["colour"])
        case {"type": "transmuted"}:
            orbs.subtract(event["payment"])


def check_sanity(game, state):
    pieces = {piece["id"]: piece for piece in state["pieces"]}
    for piece in pieces.values():
        room = game.rules.collector_capacity if piece["class"] in ("collector", "queen") else 1
        assert len(piece["orbs"]) <= (room if piece["square"] else 0)
        assert piece["class"] not in game.rules.banned
        if piece["tied_to"]:
            rival = pieces[piece["tied_to"]]
            assert (rival["tied_to"], piece["down"]) == (piece["id"], 0)
            assert rival["owes_rematch"] != piece["owes_rematch"]
    for seat in state["seats"]:
        mine = [piece for piece in pieces.values() if piece["player"] == seat["player"]]
        assert seat["out"] == all(piece["square"] is None for piece in mine)
        assert not (seat["out"] and state["to_act"] == seat["player"])
    for spring in state["springs"]:
        assert (spring["orbs"] == 0) == (spring["refill"] is not None)
    assert state["lethal"] == any(seat["gates"][1] for seat in state["seats"])
    assert bool(game.legal_actions()) == (game.winner is None) == (game.to_act is not None)


@pytest.mark.parametrize("seed", SEEDS)
def test_orbs_are_accounted_for_there_is_always_an_action_and_the_record_replays(seed):
    orbs = None
    for game, action in random_game(seed, 1000):
        orbs = orbs_in(game.state()) if orbs is None else orbs
        for event in game.play_with_events(action):
            account(orbs, json.loads(json.dumps(event.to_dict())))
        state = game.state()
        assert orbs_in(state) == orbs
        check_sanity(game, state)
    again = Game.from_record(game.record())
    assert (again.rules, again.record()) == (game.rules, game.record())
    assert again.state() == json.loads(json.dumps(state))


def distances(game, state, piece):
    """Rule 1.5, worked out from the board's data and the visible state alone."""
    board = game.rules.to_dict()["board"]
    links = []
    for ring, length in zip("EIF", board["side_lengths"], strict=True):
        size = board["sides"] * (length - 1)
        links += [(f"{ring}{n}", f"{ring}{(n + 1) % size}") for n in range(size)]
    for seat, places in zip(state["seats"], board["players"], strict=False):
        own = seat["player"] == piece["player"]
        if own or seat["out"] or game.rules.shared_gates:
            links += [places[f"gate{n}"] for n in (1, 2, 3)[: 2 + own] if seat["gates"][n - 1]]
    links += [link[::-1] for link in links]
    found, edge, steps = {}, {piece["square"]}, 0
    while edge:
        found |= dict.fromkeys(edge, steps)
        edge, steps = {to for at, to in links if at in edge and to not in found}, steps + 1
    return found


@pytest.mark.parametrize("seed", SEEDS)
def test_the_moves_are_the_squares_within_the_steps_left_and_cost_their_distance(seed):
    for game in moments(seed, 0.05):
        state = game.state()
        costs = {
            f"move {piece['id']} {square}": steps
            for piece in state["pieces"]
            if state["phase"] == "act" and piece["player"] == state["turn"] and piece["active"]
            for square, steps in distances(game, state, piece).items()
            if 1 <= steps <= state["steps_left"]
        }
        assert {str(each) for each in game.legal_actions() if each.verb == "move"} == set(costs)
        for move in list(costs)[::5]:
            after = game.copy()
            events = after.play_with_events(move)
            assert len(events[0].path) == costs[move] + 1
            ended = any(event.type in ("won", "turn_ended") for event in events)
            assert ended or after.state()["steps_left"] == state["steps_left"] - costs[move]


@pytest.mark.parametrize("seed", SEEDS)
def test_what_changed_since_any_other_moment_gives_the_whole_state(seed):
    rng, earlier = random.Random(seed), []
    for game, action in random_game(seed, 700):
        earlier.append(game.copy())
        game.play(action)
        for other in (earlier[-1], rng.choice(earlier)):
            for now, then in ((game, other), (other, game)):
                change, old = change_since(state_of(now), state_of(then)), then.state()
                for key, value in now.state().items():
                    if key in ("pieces", "seats", "springs") and key in change:
                        for at, item in enumerate(change[key]):
                            assert value[at] == (item or old[key][at])
                    else:
                        assert value == change.get(key, old[key])


def test_what_did_not_change_is_left_out():
    game = Game(2)
    game.play("roll 1 2")
    before = game.copy()
    game.play("move 1b E8")
    changes = change_since(state_of(game), state_of(before))
    assert [piece and piece["square"] for piece in changes["pieces"]] == [None, "E8", None, None]
    assert set(changes) == {"pieces", "steps_left", "moved"}
