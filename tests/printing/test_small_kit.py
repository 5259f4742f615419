"""Lays out the states of 1,000 games with the small kit's parts alone."""

import random
from collections import Counter
from itertools import product

import pytest

from transmuta import Game, load_rules, make_bot
from transmuta.files import preset_names
from transmuta.printing.kit import BUNDLE, TRACK, classes_of, letters_of
from transmuta.printing.order import Order
from transmuta.printing.small_kit import highest_on_track, small_markers_of

KITS = list(product(preset_names(), (2, 3)))
GAMES = 1000
MOST_ROUNDS = 300


def supply(order):
    """Each part, as `needs` names it. A tie takes a pair of markers."""
    parts = Counter()
    for marker, count in small_markers_of(order).items():
        colour = marker.art[-1] if marker.kind == "orb" else ""
        parts[marker.kind, colour + marker.text if marker.kind != "rematch" else ""] += count
    parts["orb", "any"] = sum(parts["orb", colour] for colour in "CMY")
    return parts


def needs(state, order, cards):
    """Five orbs of a heap are one large orb, and gate 2's small orbs are of any colour."""
    parts, waits = Counter(), []
    for piece in state["pieces"]:
        letter = piece["id"][1]
        # Its own card, and one on the used pile for each transmutation.
        used = order.rules.transmutations - (piece["transmutations_left"] or 0)
        assert not piece["square"] or used < cards
        for colour in piece["orbs"]:
            parts["orb", colour] += 1
        away = piece["down"] or piece["returns_in"]
        timer = piece["harvest_in"] if piece["sacrifice_in"] is None else piece["sacrifice_in"]
        parts["away", letter] += bool(away)
        parts["timer", letter] += timer is not None
        parts["weakened", ""] += piece["weakened"]
        parts["rematch", ""] += piece["owes_rematch"]
        waits += [away or 0, timer or 0]
    heaps, anyhow = [], 0
    for seat in state["seats"]:
        first, second, _ = seat["gates"]
        parts["open", ""] += first + second
        heaps += [*seat["offering"].items(), *seat["store"].items()]
        heaps += [] if first else seat["gate1"].items()
        anyhow += 0 if second else seat["gate2"]
    for spring in state["springs"]:
        heaps.append((spring["colour"], spring["orbs"]))
        parts["spring", spring["square"]] += bool(spring["refill"])
    for colour, count in heaps:
        parts["orb", colour] += count % BUNDLE
        parts["orb", f"{colour}×{BUNDLE}"] += count // BUNDLE
    parts["orb", "any"] = anyhow + sum(parts["orb", colour] for colour in "CMY")
    assert max(waits) <= highest_on_track(order) < TRACK
    return parts


def most_needed(order, games):
    most, cards, letters = Counter(), len(classes_of(order)), set()
    for seed in range(games):
        dice, game = random.Random(seed), Game(order.players, order.rules)
        bots = [make_bot(dice.choice(["easy", "medium"]), seed=seed) for _ in range(order.players)]
        while game.winner is None and game.round < MOST_ROUNDS:
            if game.needs_roll:
                game.roll(dice)
                continue
            action = bots[game.to_act - 1].choose(game)
            # A walk changes no part, and whatever a roll does stands until the next action.
            if not str(action).startswith(("move", "aura")):
                most |= needs(game.state(), order, cards)
            game.play(action)
        most |= needs(state := game.state(), order, cards)
        letters |= {piece["id"][1] for piece in state["pieces"]}
    assert letters == set(letters_of(order))
    return most


@pytest.mark.parametrize(("preset", "players"), KITS)
def test_no_part_runs_out(preset, players):
    order = Order(load_rules(preset), players=players)
    most = most_needed(order, GAMES // len(KITS))
    assert most - supply(order) == Counter()
    assert {kind for kind, _ in +most} >= {"orb", "open", "spring", "away", "timer", "rematch"}
