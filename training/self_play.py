"""The games that the evaluation learns from."""

import random
from dataclasses import dataclass
from typing import Any

import numpy as np

from training.model import Positions
from transmuta import Rules, load_rules
from transmuta.bots.chance import Chance
from transmuta.bots.hard.bot import Hard
from transmuta.bots.hard.features import describe
from transmuta.bots.hard.inputs import Inputs
from transmuta.bots.hard.network import Layers, weights_from
from transmuta.bots.hard.rule_features import describe_rules
from transmuta.bots.planning.planner import Planner
from transmuta.bots.player import Player
from transmuta.engine import play
from transmuta.engine.names import NONE
from transmuta.engine.state import ACTING, ROLLING, State, new_state

NODES = 60
MAX_ROUNDS = 120
# Long games give more turns, so they are drawn less often.
PRESETS = {"ascent": 10, "quick": 4, "original": 2, "balanced": 2}
VARIED: dict[str, list[Any]] = {
    "board": ["square"],
    "middle_springs": [False],
    "regrow": [1, 2, 3, 4],
    "first_gate_each": [1, 2, 3],
    "second_gate": [2, 3, 4, 5, 6, 7],
    "stun": [1, 2, 3],
    "stun_top": [1, 2, 3],
    "comeback": [3, 5, 12],
    "outclass": [False],
    "level_edge": [1, 2, 3],
    "gate_edge": [0, 1, 2, 3],
    "challenger_edge": [0, 1, 2],
    "warrior_edge": [0, 1, 2, 3],
    "protector_self": [True],
    "protector_bonus": [1, 3],
    "elite_reach": [3, 5, 8, "anywhere"],
    "upgrade_price": [2, 3, 4],
    "sacrifice_wait": [3, 4, 5, 6],
    "queen_every": [1, 2, 3],
    "angel_power": [1, 2, 3],
    "angel_range": [2, 6],
    "angel_self": [False, True],
    "banned": [["angel"], ["protector"], ["elite"]],
}


@dataclass
class Played:
    """One game. `winner` is a seat, or NONE if it was cut off."""

    turns: Positions
    winner: int


def draw_rules(luck: random.Random, varied: float) -> Rules:
    """A preset, in a share of games with three options changed."""
    (preset,) = luck.choices(list(PRESETS), list(PRESETS.values()))
    changed = luck.sample(list(VARIED), 3) if luck.random() < varied else []
    return load_rules(preset, **{name: luck.choice(VARIED[name]) for name in changed})


def inputs_of(state: State) -> list[list[float]]:
    rows = [Inputs() for _ in range(3)]
    for seat in state.seats:
        if not seat.out:
            describe(state, seat, rows[seat.number])
    width = max(len(row.values) for row in rows)
    return [row.values or [0.0] * width for row in rows]


def positions_of(states: list[State]) -> Positions:
    rules = Inputs()
    describe_rules(states[0].rules, rules)
    absent = [False] * (3 - states[0].players)
    return Positions(
        np.tile(np.array(rules.values, np.float16), (len(states), 1)),
        np.array([inputs_of(state) for state in states], np.float16),
        np.array([[not seat.out for seat in state.seats] + absent for state in states]),
        np.array([state.lethal for state in states]),
    )


def turn_starts(state: State, players: list[Player], dice: Chance, last_round: int) -> list[State]:
    """Plays on until one player is left or `last_round` is over. Gives each turn's start."""
    starts = []
    while state.remaining > 1 and state.round() <= last_round:
        if state.phase == ROLLING or (state.phase == ACTING and state.roll == NONE):
            starts.append(state.copy())
        action = dice.roll() if state.needs_roll() else players[state.to_act].decide(state)
        play.apply(state, action)
    return starts


def played(starts: list[State], end: State) -> Played | None:
    left = [seat.number for seat in end.seats if not seat.out]
    return Played(positions_of(starts), left[0] if len(left) == 1 else NONE) if starts else None


def play_one(seed: str, weights: list[Layers] | None, varied: float = 0.3) -> Played | None:
    """With no weights, `medium` plays it all.

    Otherwise `medium` plays an opening of some length, so that every class is met, and only what
    the learner plays after that is kept. Some openings waste turns, so that it knows their cost.
    """
    luck, dice = random.Random(seed), Chance(seed)
    state = new_state(draw_rules(luck, varied), luck.choice([2, 2, 2, 3, 3]))
    styles = luck.choices(["medium", "medium-latestart"], [9, 1], k=3)
    players: list[Player] = [Planner(f"{seed}/{at}", style) for at, style in enumerate(styles)]
    if weights is not None:
        usual: int = 12 + 2 * (3 * state.rules.first_gate_each + state.rules.second_gate)
        turn_starts(state, players, dice, int(luck.choice([0, 0, 8, 12, usual]) * luck.random()))
        players = [Hard(seed, NODES, None, weights)] * 3
    return played(turn_starts(state, players, dice, MAX_ROUNDS), state)


def play_batch(seeds: list[str], weights: dict[str, Any] | None, varied: float) -> list[Played]:
    layers = None if weights is None else weights_from(weights)
    return [game for seed in seeds if (game := play_one(seed, layers, varied))]
