"""The games that the evaluation learns from."""

import random
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from transmuta import Rules, load_rules
from transmuta.bots.chance import Chance
from transmuta.bots.features import Inputs, describe
from transmuta.bots.hard import Hard
from transmuta.bots.network import Layers, weights_from
from transmuta.bots.planner import Planner
from transmuta.bots.player import Player
from transmuta.engine import play
from transmuta.engine.names import NONE
from transmuta.engine.state import ACTING, ROLLING, State, new_state

NODES = 60
MAX_ROUNDS = 120
SHORT = {"regrow": 2, "first_gate_each": 1, "second_gate": 3, "stun": 1, "stun_top": 1}
VARIED: dict[str, list[Any]] = {
    "middle_springs": [False],
    "regrow": [1, 2, 3, 4],
    "first_gate_each": [1, 2, 3],
    "second_gate": [2, 3, 5, 7],
    "stun": [1, 2, 3],
    "stun_top": [1, 2, 3],
    "comeback": [3, 5, 12],
    "outclass": [False],
    "level_edge": [1, 2, 3],
    "protector_self": [True],
    "elite_reach": [3, 5, 8, "anywhere"],
    "upgrade_price": [2, 4, 5],
    "angel_power": [1, 2],
    "angel_range": [2, 6],
    "angel_self": [False, True],
    "banned": [["angel"], ["protector"], ["elite"]],
}


@dataclass
class Played:
    """The start of each turn of one game. `winner` is a seat, or NONE if it was cut off."""

    inputs: NDArray[np.float16]  # turn, seat, input
    playing: NDArray[np.bool_]  # turn, seat
    lethal: NDArray[np.bool_]
    winner: int


def draw_rules(luck: random.Random) -> Rules:
    """The original rules, perhaps shortened or with tamer Angels, and often changed further."""
    options: dict[str, Any] = {**SHORT, "elite_reach": 5} if luck.random() < 0.5 else {}
    if luck.random() < 0.45:
        options |= {"stun": min(2, options.get("stun", 2)), "angel_power": 1, "angel_self": False}
    if luck.random() < 0.2:
        options["board"] = "square"
    if luck.random() < 0.45:
        options |= {name: luck.choice(VARIED[name]) for name in luck.sample(list(VARIED), 3)}
    return load_rules("original", **options)


def inputs_of(state: State) -> list[list[float]]:
    rows = [Inputs() for _ in range(3)]
    for seat in state.seats:
        if not seat.out:
            describe(state, seat, rows[seat.number])
    width = max(len(row.values) for row in rows)
    return [row.values or [0.0] * width for row in rows]


def play_one(seed: str, weights: list[Layers] | None, quick: bool = False) -> Played:
    """With no weights, `medium` plays it all.

    Otherwise `medium` plays an opening of some length, so that every class is met, and only what
    the learner plays after that is kept.
    """
    luck = random.Random(seed)
    if quick:
        state = new_state(load_rules("quick"), luck.choice([2, 2, 2, 3]))
    else:
        state = new_state(draw_rules(luck), luck.choice([2, 3]))
    openers: list[Player] = [Planner(f"{seed}/{seat}") for seat in range(3)]
    learner = None if weights is None else Hard(seed, NODES, None, weights)
    lengths = [0, 8, 12, 16] if quick else [0, 0, 6, 15, 45]
    opening = int(luck.choice(lengths) * luck.random()) if learner else 0
    dice = Chance(seed)
    inputs, playing, lethal = [], [], []
    while state.remaining > 1 and state.round() <= MAX_ROUNDS:
        learning = state.round() > opening
        if learning and (state.phase == ROLLING or (state.phase == ACTING and state.roll == NONE)):
            inputs.append(inputs_of(state))
            playing.append([not seat.out for seat in state.seats] + [False] * (3 - state.players))
            lethal.append(state.lethal)
        player = learner if learner and learning else openers[state.to_act]
        play.apply(state, dice.roll() if state.needs_roll() else player.decide(state))
    last = [seat.number for seat in state.seats if not seat.out]
    winner = last[0] if len(last) == 1 else NONE
    return Played(np.array(inputs, np.float16), np.array(playing), np.array(lethal), winner)


def play_batch(seeds: list[str], weights: dict[str, Any] | None, quick: float) -> list[Played]:
    """`quick` is the share of games on that preset, which are cheap to play."""
    layers = None if weights is None else weights_from(weights)
    games = (play_one(seed, layers, at < quick * len(seeds)) for at, seed in enumerate(seeds))
    return [game for game in games if len(game.lethal)]
