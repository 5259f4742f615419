"""The games that the evaluation learns from."""

import random
from dataclasses import dataclass
from typing import Any

import numpy as np

from training.habits import HABITS, Habit, stroll
from training.model import Array, Positions
from transmuta import Rules, load_rules
from transmuta.bots.chance import Chance
from transmuta.bots.hard.bot import Hard
from transmuta.bots.hard.features import describe
from transmuta.bots.hard.inputs import Inputs
from transmuta.bots.hard.network import Chances, Layers, Network, weights_from
from transmuta.bots.hard.progress import impatience
from transmuta.bots.hard.rule_features import describe_rules
from transmuta.bots.hard.search import Search
from transmuta.bots.planning.planner import Planner
from transmuta.bots.player import Player
from transmuta.engine import play
from transmuta.engine.actions import END_TURN
from transmuta.engine.names import NONE
from transmuta.engine.state import ACTING, ROLLING, State, new_state

NODES = 60
MAX_ROUNDS = 120
PLAYERS = [2, 2, 2, 3]
ENDINGS = 3
LETHAL_ROUNDS = 16
HABIT_ROUNDS = 7
# The share of turns that go anywhere at all, before duels are lethal and after.
STROLLS = (0.03, 0.08)
# Long games give more turns, so they are drawn less often.
PRESETS = {"ascent": 10, "quick": 2, "original": 5, "balanced": 1}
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
    """Turns in order. `outcomes` has what each led to, by the search or by the game's result.

    The dice of its duels are averaged out of that. The next turn `follows` from it, unless the
    search's choice wasn't played, or the game is over.
    """

    turns: Positions
    outcomes: Array  # turn, seat
    follows: Array  # turn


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


def _starts_turn(state: State) -> bool:
    return state.phase == ROLLING or (state.phase == ACTING and state.roll == NONE)


def _without_idling(state: State) -> State:
    """The network doesn't see who has idled, so what it learns mustn't depend on that."""
    state = state.copy()
    for seat in state.seats:
        seat.idle = 0
    return state


def turn_starts(state: State, players: list[Player], dice: Chance, last_round: int) -> list[State]:
    """Plays on until one player is left or `last_round` is over. Gives each turn's start."""
    starts = []
    while state.remaining > 1 and state.round() <= last_round:
        if _starts_turn(state):
            starts.append(state.copy())
        action = dice.roll() if state.needs_roll() else players[state.to_act].decide(state)
        play.apply(state, action)
    return starts


def by_medium(seed: str, varied: float) -> Played | None:
    """A game to start from, in which each turn leads to the result."""
    luck = random.Random(seed)
    state = new_state(draw_rules(luck, varied), luck.choice(PLAYERS))
    starts = turn_starts(state, _planners(seed, luck), Chance(seed), MAX_ROUNDS)
    if state.remaining > 1:
        return None
    result = np.tile(Network().chances(state), (len(starts), 1)).astype(np.float32)
    return Played(positions_of(starts), result, np.zeros(len(starts), bool))


def _planners(seed: str, luck: random.Random) -> list[Player]:
    styles = luck.choices(["medium", "medium-latestart"], [9, 1], k=3)
    return [Planner(f"{seed}/{at}", style) for at, style in enumerate(styles)]


class _SelfPlay:
    """`medium` plays an opening of some length, so that every class is met, and `hard` the rest.

    Lethal turns are few and matter most, so that phase is played several times over. In some of
    those, a player begins by waiting, fleeing or lying in ambush.
    """

    def __init__(self, seed: str, weights: list[Layers]) -> None:
        self.seed, self.luck, self.dice = seed, random.Random(seed), Chance(seed)
        self.bot, self.search = Hard(seed, NODES, None, weights), Search(Network(weights))
        self.starts: list[State] = []
        self.outcomes: list[Chances] = []
        self.follows: list[bool] = []

    def run(self, varied: float) -> Played | None:
        luck = self.luck
        state = new_state(draw_rules(luck, varied), luck.choice(PLAYERS))
        usual: int = 12 + 2 * (3 * state.rules.first_gate_each + state.rules.second_gate)
        opening = int(luck.choice([0, 0, 8, usual, usual]) * luck.random())
        turn_starts(state, _planners(self.seed, luck), self.dice, opening)
        while state.remaining > 1 and not state.lethal and state.round() <= 2 * usual:
            self._turn(state, None)
        for ending in range(ENDINGS if state.lethal else 0):
            self._ending(state.copy(), luck.choice(HABITS) if ending else None)
        if not self.starts:
            return None
        self.follows[-1] = False
        outcomes = np.array(self.outcomes, np.float32)
        return Played(positions_of(self.starts), outcomes, np.array(self.follows))

    def _ending(self, state: State, habit: Habit | None) -> None:
        seat, first = self.luck.randrange(state.players), state.round()
        until = first + self.luck.randrange(HABIT_ROUNDS)
        while state.remaining > 1 and state.round() < first + LETHAL_ROUNDS:
            self._turn(state, habit if state.current == seat and state.round() < until else None)
        if self.follows:
            self.follows[-1] = False

    def _turn(self, state: State, habit: Habit | None) -> None:
        """From one roll for movement, or turn with none, to the next."""
        self.starts.append(state.copy())
        turn = state.turn
        if state.phase == ROLLING:
            play.apply(state, self.dice.roll())
            line = self.bot.lines_for(_without_idling(state), NODES)[0]
            actions = line.actions
            if self.luck.random() < STROLLS[state.lethal]:
                habit = stroll
            if habit:
                actions = habit(state, self.luck)
            elif impatience(state) > 1:
                actions = self.bot.lines_for(state, NODES)[0].actions
        else:
            actions = [END_TURN]
            ended = state.copy()
            play.apply(ended, END_TURN)
            line = self.search.outlook(ended, state.current, 0)
            line.actions = actions
        self.outcomes.append(line.chances)
        self.follows.append(actions == line.actions)
        for action in actions:
            play.apply(state, action)
        while state.remaining > 1 and (state.turn == turn or not _starts_turn(state)):
            play.apply(state, self.dice.roll() if state.needs_roll() else self.bot.decide(state))


def play_batch(seeds: list[str], weights: dict[str, Any] | None, varied: float) -> list[Played]:
    """With no weights, `medium` plays it all."""
    if weights is None:
        return [game for seed in seeds if (game := by_medium(seed, varied))]
    layers = weights_from(weights)
    return [game for seed in seeds if (game := _SelfPlay(seed, layers).run(varied))]
