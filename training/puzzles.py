"""Mines puzzles from seeded games between bots: python -m training.puzzles --out FILE

A position is a puzzle if the adviser's turn leads the best of every other plan by LEAD, when every
turn is listed, and rollouts put it ahead of the next plan too. It is easy if `medium` finds that
plan, medium if a shallow `hard` does, and hard if neither does.

With --recheck, it keeps the puzzles that there are, renews their answers, and marks those that are
no longer upheld. Those that it mines are then added.
"""

import argparse
import hashlib
import json
import random
from collections import Counter, defaultdict
from itertools import zip_longest
from pathlib import Path

from training.positions import rolled_states, turn_of
from training.rollouts import played_out
from transmuta import Game, load_rules, parse_action
from transmuta.bots.hard.bot import Hard
from transmuta.bots.hard.lines import Line
from transmuta.bots.hard.network import Network
from transmuta.bots.hard.plans import after, is_closed, plan_of
from transmuta.bots.hard.search import Search
from transmuta.bots.ladder import built_in
from transmuta.coach.adviser import Adviser, Turn
from transmuta.engine import odds
from transmuta.engine.actions import CHALLENGE, Action
from transmuta.engine.position_text import position_of
from transmuta.engine.state import State
from transmuta.files.writing import write_whole
from transmuta.game import state_of
from transmuta.processes import Pool
from transmuta.puzzles import GRADES, THEMES, Puzzle, puzzles
from transmuta.steps import finish

LEAD = 0.05
# A puzzle that people may know is kept on a smaller lead.
LEAD_TO_STAY = 0.03
ALL_TURNS = 9_000  # nodes
PLANS_WEIGHED = 5
TURNS_A_PLAN = 2
ROLLOUTS = 16
ROUNDS = 6
A_GAME = 3
SHALLOW = 40  # nodes


def plans_from(state: State, nodes: int) -> list[list[Line]]:
    """The best plan first, and each with its best turn first."""
    plans: dict[str, list[Line]] = defaultdict(list)
    for line in Search(Network()).survey(state, nodes):
        if is_closed(line.actions):
            plans[plan_of(state, line.actions)].append(line)
    return list(plans.values())


def ranked(state: State) -> list[tuple[float, Turn]]:
    """The adviser's turn, and then the best of each other plan, with their chances."""
    adviser = Adviser()

    def weighed(turn: Turn) -> tuple[float, Turn]:
        return finish(adviser.weighing(state, turn)), turn

    best = adviser.best(state)
    others = [
        max((weighed(line.actions) for line in plan[:TURNS_A_PLAN]), key=lambda each: each[0])
        for plan in plans_from(state, ALL_TURNS)[:PLANS_WEIGHED]
        if plan_of(state, plan[0].actions) != plan_of(state, best)
    ]
    return [weighed(best), *sorted(others, key=lambda each: -each[0])]


def holds_when_played(state: State, best: Turn, other: Turn) -> bool:
    return played_out(state, best, ROLLOUTS, ROUNDS) > played_out(state, other, ROLLOUTS, ROUNDS)


def texts(turn: Turn) -> list[str]:
    return [action.text for action in turn]


def theme_of(start: State, best: list[Action], others: list[list[Action]]) -> str | None:
    """None for a turn that only fetches or walks."""
    turns_lethal = [after(start, turn).lethal and not start.lethal for turn in (best, *others)]
    if any(turns_lethal) and not all(turns_lethal):
        return "lethal"
    if best[-1].kind == CHALLENGE:
        state = after(start, best[:-1])
        piece, rival = state.pieces[best[-1].actor], state.pieces[best[-1].aim]
        if odds.backing(state, piece, rival) > odds.backing(
            start, start.pieces[piece.number], rival
        ):
            return "aura"
        return "duel" if state.lethal else "steal" if rival.orbs else None
    verbs = {action.verb for action in best}
    if "transmute" in verbs:
        return "transmutation"
    before, now = start.seats[start.current], after(start, best).seats[start.current]
    return "race" if (now.gates, now.paid) != (before.gates, before.paid) else None


def puzzle_at(state: State, preset: str, taken: set[str]) -> Puzzle | None:
    glance = [plan[0] for plan in plans_from(state, 1200)]
    if len(glance) < 3 or glance[0].score - glance[1].score < LEAD * 0.8:
        return None
    hunch = theme_of(state, glance[0].actions, [line.actions for line in glance[1:]])
    if hunch is None or hunch in taken or not 0.2 < glance[0].score < 0.95:
        return None
    (chance, best), *others = ranked(state)
    theme = theme_of(state, best, [turn for _, turn in others])
    if theme is None or not others or chance - others[0][0] < LEAD or len(best) < 2:
        return None
    if not holds_when_played(state, best, others[0][1]):
        return None
    solvers = built_in("medium", 0), Hard(0, SHALLOW)
    solved = [plan_of(state, turn_of(bot, state)) == plan_of(state, best) for bot in solvers]
    position = position_of(state)
    return {
        "id": hashlib.sha256(f"{preset} {position}".encode()).hexdigest()[:8],
        "theme": theme,
        "grade": GRADES[[*solved, True].index(True)],
        "rules": preset,
        "position": position,
        "answer": texts(best),
        "other": texts(others[0][1]),
        "lead": round(chance - others[0][0], 4),
        "upheld": True,
    }


def rechecked(puzzle: Puzzle) -> Puzzle:
    """Whether or not it is upheld, its answer is the best turn that is now known."""
    state = state_of(Game.from_position(puzzle["position"], puzzle["rules"]))
    turns = ranked(state)
    (chance, best), (second, other), *_ = sorted(turns, key=lambda each: -each[0])
    was = plan_of(state, [parse_action(text) for text in puzzle["answer"]])
    clear = best is turns[0][1] and plan_of(state, best) == was and chance - second >= LEAD_TO_STAY
    return {
        **puzzle,
        "answer": texts(best),
        "other": texts(other),
        "lead": round(chance - second, 4),
        "upheld": puzzle["upheld"] and clear and holds_when_played(state, best, other),
    }


def mine(seed: str) -> list[Puzzle]:
    """A few from one game, each of another theme."""
    luck, found = random.Random(seed), list[Puzzle]()
    preset = luck.choice(["ascent", "ascent", "original"])
    states = list(rolled_states(Game(luck.choice([2, 2, 3]), load_rules(preset)), seed))
    for state in luck.sample(states, min(len(states), 60)):
        if puzzle := puzzle_at(state, preset, {each["theme"] for each in found}):
            found.append(puzzle)
        if len(found) == A_GAME:
            break
    return found


def chosen(found: list[Puzzle], count: int, seed: int) -> list[Puzzle]:
    """As even a spread of themes and grades as there is, in a shuffled order."""
    unique = {puzzle["id"]: puzzle for puzzle in found}.values()
    kinds = [
        [p for p in unique if (p["theme"], p["grade"]) == (t, g)] for t in THEMES for g in GRADES
    ]
    kept = [puzzle for layer in zip_longest(*kinds) for puzzle in layer if puzzle][:count]
    return random.Random(seed).sample(kept, len(kept))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--count", type=int, default=366)
    parser.add_argument("--recheck", action="store_true")
    options = parser.parse_args()
    seeds = [f"puzzles/{options.seed}/{number}" for number in range(options.games)]
    with Pool() as pool:
        kept = [*pool.map(rechecked, puzzles().values())] if options.recheck else []
        found = [puzzle for some in pool.map(mine, seeds) for puzzle in some]
    known = {puzzle["id"] for puzzle in kept}
    kept += chosen([each for each in found if each["id"] not in known], options.count, options.seed)
    write_whole(options.out, ("[\n" + ",\n".join(map(json.dumps, kept)) + "\n]\n").encode())
    kinds = Counter((each["theme"], each["grade"]) for each in kept if each["upheld"])
    print(f"{kinds.total()} of {len(kept)} upheld: {kinds}")


if __name__ == "__main__":
    main()
