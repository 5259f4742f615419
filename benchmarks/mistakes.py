"""Whether a mistake costs what the review says: python -m benchmarks.mistakes [--turns 60]

The mistakes are turns of `easy`, `medium` and random walks that the review faults, from seeded
games of two under `ascent` and `original`. Half are near lethal reach: duels are lethal, and a
rival could challenge after the turn. Both the mistake and the better turn are played out, as
training/rollouts.py says.
"""

import argparse
import random
from functools import partial
from statistics import fmean, stdev

from training.habits import stroll
from training.positions import rolled_states, turn_of
from training.rollouts import played_out
from transmuta import Game, parse_action
from transmuta.bots.ladder import built_in
from transmuta.coach.adviser import Adviser, Turn
from transmuta.coach.facts import Facts
from transmuta.coach.grading import least_fault
from transmuta.engine.state import State
from transmuta.game import state_of
from transmuta.processes import Pool
from transmuta.steps import finish

INTO_DANGER = "qE2.Y.t2,aE5.t2/b-.n1,qI10.t2.n1 0.pCM.sC/2.sM 1,1,1,1,1,1 14.2 46:10"


def is_in_reach(state: State, turn: Turn) -> bool:
    facts = Facts(state, turn)
    pairs = ((rival.number, own.number) for rival in facts.rivals for own in facts.pieces)
    return state.lethal and facts.ends and any(facts.chance_to_challenge(*pair) for pair in pairs)


def stated_cost(state: State, turn: Turn) -> tuple[float, Turn]:
    adviser = Adviser()
    best = adviser.best(state)
    most, got = (finish(adviser.weighing(state, each)) for each in (best, turn))
    return most - got, best


def costs(state: State, turn: Turn, games: int) -> tuple[float, float]:
    """As stated, and as played out."""
    stated, best = stated_cost(state, turn)
    return stated, played_out(state, best, games) - played_out(state, turn, games)


def one_mistake(number: int, games: int) -> tuple[float, float]:
    """An odd one is near lethal reach."""
    luck = random.Random(number)
    while True:
        game = Game(2, "original" if number % 8 < 2 else "ascent")
        states = [*rolled_states(game, f"mistakes/{luck.random()}")]
        states = [state for state in states if state.lethal or not number % 2]
        for state in luck.sample(states, min(len(states), 6)):
            name = luck.choice(["easy", "medium", ""])
            turn = turn_of(built_in(name, number), state) if name else stroll(state, luck)
            wanted = is_in_reach(state, turn) == bool(number % 2)
            if wanted and stated_cost(state, turn)[0] >= least_fault(state):
                return costs(state, turn, games)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=60)
    parser.add_argument("--games", type=int, default=40, help="from each of the two turns")
    options = parser.parse_args()
    with Pool() as pool:
        found = [*pool.map(partial(one_mistake, games=options.games), range(options.turns))]
    for title, some in (("elsewhere", found[::2]), ("near lethal reach", found[1::2])):
        gaps = [100 * (real - stated) for stated, real in some]
        print(
            f"{title}, {len(some)} mistakes: stated {100 * fmean(each[0] for each in some):.1f} "
            f"points, played out {100 * fmean(each[1] for each in some):.1f}; the gap is "
            f"{fmean(gaps):+.1f} ± {1.96 * stdev(gaps) / len(gaps) ** 0.5:.1f}, "
            f"and {fmean(map(abs, gaps)):.1f} in size, the rollouts' own error included"
        )
    state = state_of(Game.from_position(INTO_DANGER, "ascent"))
    stated, real = costs(state, [*map(parse_action, ("move 2b E7", "end"))], 4 * options.games)
    print(f"a Queen's walk into danger: stated {100 * stated:.1f}, played out {100 * real:.1f}")


if __name__ == "__main__":
    main()
