"""Measures the strategy guide, and finds its positions: python -m training.strategy --out FILE

For each principle, the lab plays a bot that ignores it against the same bot that may follow it.
Its position is the first of some seeded games in which the adviser follows it, and is well ahead of
the best turn that doesn't.
"""

import argparse
import json
from contextlib import closing
from itertools import count
from pathlib import Path

from training.positions import rolled_states
from training.principles import NODES, PRINCIPLES
from training.puzzles import holds_when_played, texts
from transmuta import Game, load_rules
from transmuta.bots.hard.network import Network
from transmuta.bots.hard.plans import plan_of
from transmuta.bots.hard.search import Search
from transmuta.coach.adviser import Adviser, Turn
from transmuta.coach.reasons import reasons_for
from transmuta.engine.actions import CHALLENGE
from transmuta.engine.names import NONE
from transmuta.engine.position_text import position_of
from transmuta.engine.state import State
from transmuta.files.writing import write_whole
from transmuta.lab.runner import Runner
from transmuta.lab.series import Plan
from transmuta.lab.workers import LocalWorkers
from transmuta.processes import Pool
from transmuta.puzzles import Exercise, Principle
from transmuta.steps import finish

# Auras decide the rulebook's game, and count for little in the short one.
RULES = dict.fromkeys(PRINCIPLES, "ascent") | {"together": "original"}
# A few steps are worth little, but the review faults a turn from two points on.
LEADS = dict.fromkeys(PRINCIPLES, 0.03) | {"steps": 0.021}
LONGEST_TURN = 5  # actions
# In the other principles' positions, a duel would hide the point.
DUELS = ("top", "rob", "strike", "together")
# The reason that a principle's position must give first.
REASONS = {
    "steps": ("to_orb", "to_pay", "to_transmute", "to_pay_turns", "to_transmute_turns"),
    "transmute": ("rises",),
    "top": ("rises",),
    "gates": ("opens_ahead",),
    "rob": ("duel",),
    "strike": ("duel",),
    "distance": ("safer",),
    "together": ("backed", "better_duel"),
}


def _ignores(name: str, state: State, best: Turn, turn: Turn) -> bool:
    # For steps, it is the same errand with no walk after it.
    comparable = name != "steps" or plan_of(state, turn) == plan_of(state, best)
    return comparable and not PRINCIPLES[name](state, turn)


def _exercise_at(name: str, state: State) -> Exercise | None:
    if not all(piece.active() or piece.square == NONE for piece in state.pieces):
        return None
    first, *rest = Search(Network()).survey(state, 150)
    if not PRINCIPLES[name](state, first.actions) or not 0.3 < first.score < 0.85:
        return None
    second = next(
        (line for line in rest if _ignores(name, state, first.actions, line.actions)), None
    )
    if second is None or first.score - second.score < LEADS[name]:
        return None
    adviser = Adviser()
    best, *tried = adviser.tried(state)
    others = [turn for turn in tried if _ignores(name, state, best, turn)][:4]
    if not PRINCIPLES[name](state, best) or len(best) > LONGEST_TURN or not others:
        return None
    turns = [best, *others]
    chance, *chances = (finish(adviser.weighing(state, turn)) for turn in turns)
    other = turns[1 + chances.index(max(chances))]
    told = [each["key"].removeprefix("reason.") for each in reasons_for(state, best, other)]
    if chance - max(chances) < LEADS[name] or not told or told[0] not in REASONS[name]:
        return None
    if name == "transmute" and PRINCIPLES["top"](state, best):
        return None
    if name not in DUELS and best[-1].kind == CHALLENGE:
        return None
    if not holds_when_played(state, best, other):
        return None
    return {
        "id": name,
        "rules": RULES[name],
        "position": position_of(state),
        "answer": texts(best),
        "other": texts(other),
        "lead": round(chance - max(chances), 4),
    }


def exercise_for(name: str) -> Exercise:
    games = (rolled_states(Game(2, RULES[name]), f"strategy/{name}/{number}") for number in count())
    return next(found for game in games for state in game if (found := _exercise_at(name, state)))


def share_won(runner: Runner, name: str, games: int) -> float:
    """By the bot that ignores it, from both seats. An unfinished game is not won."""
    bot = f"training.principles:Ignoring:principle={name}"
    plan = Plan((bot, f"hard:nodes={NODES}"), games, "strategy", brief=True)
    (tally,) = runner.tally([plan.main(load_rules(RULES[name]))])
    return round(tally.estimates()[f"bot_wins/{bot}"].value, 3)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--games", type=int, default=600)
    options = parser.parse_args()
    with Pool() as pool:
        exercises = [*pool.map(exercise_for, PRINCIPLES)]
    with closing(LocalWorkers()) as workers:
        found: list[Principle] = [
            {
                **each,
                "won": share_won(Runner(workers), each["id"], options.games),
                "games": options.games,
            }
            for each in exercises
        ]
    write_whole(options.out, ("[\n" + ",\n".join(map(json.dumps, found)) + "\n]\n").encode())


if __name__ == "__main__":
    main()
