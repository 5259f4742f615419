"""Trains a linear policy with masked REINFORCE, and saves it as policy.npy to enter a match.

python examples/train.py
transmuta match --bots examples.train:Policy,random --rules examples/tiny.toml
"""

import argparse
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from transmuta import Action, Game
from transmuta.adapters.gymnasium import TransmutaEnv
from transmuta.adapters.spaces import Spaces

RULES = Path(__file__).with_name("tiny.toml")
SAVED = Path("policy.npy")
RATE = 0.01
DISCOUNT = 0.9

Floats = NDArray[np.float32]
Numbers = NDArray[np.intp]

SPACES = Spaces(2, RULES)
# An action's score is the sum of two rows of weights: its own, and one that its verb shares.
VERBS = [SPACES.to_action(number, 1).verb for number in range(SPACES.actions)]
VERB_ROWS = SPACES.actions + np.unique(VERBS, return_inverse=True)[1]


def chances(weights: Floats, seen: Floats, legal: Numbers) -> Floats:
    """A softmax over the legal actions alone: that is the masking."""
    scores = (weights[legal] + weights[VERB_ROWS[legal]]) @ seen
    odds: Floats = np.exp(scores - scores.max())
    odds /= odds.sum()
    return odds


def learn_from_a_game(env: TransmutaEnv, weights: Floats, rng: np.random.Generator) -> None:
    """The last row of `weights` learns the expected return, which is the baseline."""
    observation, _ = env.reset(seed=int(rng.integers(2**31)))
    steps, done = [], False
    while not done:
        seen, legal = np.sign(observation), np.flatnonzero(env.action_masks())
        odds = chances(weights, seen, legal)
        choice = rng.choice(len(legal), p=odds)
        observation, reward, terminated, truncated, _ = env.step(legal[choice])
        steps.append((seen, legal, (np.arange(len(legal)) == choice) - odds, reward))
        done = terminated or truncated
    gain = 0.0
    for seen, legal, slope, reward in reversed(steps):
        gain = reward + DISCOUNT * gain
        step = RATE * (gain - weights[-1] @ seen) * seen
        weights[-1] += step / 10
        weights[legal] += np.outer(slope, step) * 2
        by_verb = np.bincount(VERB_ROWS[legal] - SPACES.actions, slope, len(set(VERBS)))
        weights[SPACES.actions : -1] += np.outer(by_verb, step) / 2


class Policy:
    """The saved policy, as a bot."""

    def __init__(self, seed: int | None = None) -> None:
        self.weights = np.load(SAVED)
        self.rng = np.random.default_rng(seed)

    def choose(self, game: Game) -> Action:
        assert game.to_act is not None
        legal = np.array(SPACES.legal_numbers(game))
        odds = chances(self.weights, np.sign(SPACES.observation(game, game.to_act)), legal)
        return SPACES.to_action(self.rng.choice(legal, p=odds), game.to_act)


def main() -> None:
    parser = argparse.ArgumentParser(description="Train a policy against the random bot.")
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    env = TransmutaEnv(["random"], RULES, max_rounds=80, shaping=6.0)
    weights = np.zeros((VERB_ROWS.max() + 2, SPACES.size), np.float32)
    rng = np.random.default_rng(options.seed)
    won = 0
    for number in range(1, options.games + 1):
        learn_from_a_game(env, weights, rng)
        won += env.game.winner == env.player
        if number % 50 == 0:
            print(f"{number} games: won {won} of the last 50")
            won = 0
    np.save(SAVED, weights)
    print(f"Saved {SAVED}")


if __name__ == "__main__":
    main()
