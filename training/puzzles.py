"""Mines puzzles from seeded games between bots: python -m training.puzzles --out FILE

A *plan* is what a turn does apart from where it leaves the pieces: the orbs that it takes and pays,
its transmutation, and its challenge with the points behind it. A turn is a puzzle if its plan leads
every other by LEAD, when every turn is listed and the best of each plan get a deep reply.

It is easy if `medium` finds that plan, medium if a shallow `hard` does, and hard if neither does.
"""

import argparse
import hashlib
import json
import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from pathlib import Path

from transmuta import Game, load_rules
from transmuta.bots.chance import Chance
from transmuta.bots.hard.bot import Hard
from transmuta.bots.hard.network import Network
from transmuta.bots.hard.search import Line, Search
from transmuta.bots.ladder import built_in
from transmuta.bots.player import Player
from transmuta.coach.judging import is_complete, worth
from transmuta.coach.reasons import reason_for
from transmuta.engine import odds, play
from transmuta.engine.actions import CHALLENGE, END, MOVE, Action
from transmuta.engine.position_text import position_of
from transmuta.engine.state import ACTING, State
from transmuta.files.writing import write_whole
from transmuta.game import state_of
from transmuta.processes import Pool
from transmuta.puzzles import GRADES, REPLY_NODES, THEMES, Puzzle

LEAD = 0.05
ALL_TURNS = 30_000  # nodes
PLANS_WEIGHED = 8
TURNS_A_PLAN = 4
A_GAME = 3
SHALLOW = 40  # nodes

Plan = tuple[object, ...]


def plan_of(start: State, actions: Sequence[Action]) -> Plan:
    state, deeds = start.copy(), []
    for action in actions:
        if action.kind == CHALLENGE:
            piece, rival = state.pieces[action.actor], state.pieces[action.aim]
            deeds.append(f"challenge {action.target} {odds.backed_chances(state, piece, rival)}")
        elif action.kind not in (MOVE, END):
            at_altar = state.rules.board.is_altar[state.pieces[action.actor].square]
            deeds.append(f"{action.verb} {action.colour} {action.piece_class} {at_altar}")
        play.apply(state, action)
    return tuple(sorted(deeds))


def plans_from(state: State, nodes: int, keep: int) -> list[list[Line]]:
    """The best plan first, and each with its best turn first."""
    plans: dict[Plan, list[Line]] = defaultdict(list)
    for line in Search(Network()).lines(state, nodes, keep, True):
        plans[plan_of(state, line.actions)].append(line)
    return list(plans.values())


def after(start: State, actions: Sequence[Action]) -> State:
    state = start.copy()
    for action in actions:
        play.apply(state, action)
    return state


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


def finds(bot: Player, start: State, plan: Plan) -> bool:
    state, actions = start.copy(), list[Action]()
    while not actions or not is_complete(start, state, actions[-1]):
        actions.append(bot.decide(state))
        play.apply(state, actions[-1])
    return plan_of(start, actions) == plan


def puzzle_at(state: State, preset: str, taken: set[str]) -> Puzzle | None:
    glance = plans_from(state, 1200, 400)
    if len(glance) < 3 or glance[0][0].score - glance[1][0].score < LEAD * 0.8:
        return None
    hunch = theme_of(state, glance[0][0].actions, [plan[0].actions for plan in glance[1:]])
    if hunch is None or hunch in taken or not 0.2 < glance[0][0].score < 0.95:
        return None
    weighed = [
        max(
            (
                (worth(state, line.actions, REPLY_NODES), line.actions)
                for line in plan[:TURNS_A_PLAN]
            ),
            key=lambda each: each[0],
        )
        for plan in plans_from(state, ALL_TURNS, 3000)[:PLANS_WEIGHED]
    ]
    (chance, best), *others = sorted(weighed, key=lambda each: -each[0])
    theme = theme_of(state, best, [turn for _, turn in others])
    if theme is None or not others or chance - others[0][0] < LEAD or len(best) < 2:
        return None
    solvers = built_in("medium", 0), Hard(0, SHALLOW)
    solved = [finds(bot, state, plan_of(state, best)) for bot in solvers]
    position = position_of(state)
    return {
        "id": hashlib.sha256(f"{preset} {position}".encode()).hexdigest()[:8],
        "theme": theme,
        "grade": GRADES[[*solved, True].index(True)],
        "rules": preset,
        "position": position,
        "answer": [action.text for action in best],
        "lead": round(chance - others[0][0], 4),
        "runner_up": reason_for(state, others[0][1]),
    }


def rolled_states(game: Game, seed: str) -> Iterator[State]:
    luck, dice, state = random.Random(seed), Chance(seed), state_of(game)
    bots = [
        Hard(0, 100) if luck.random() < 0.5 else built_in("medium", f"{seed}/{n}") for n in range(3)
    ]
    while state.remaining > 1 and game.round < 80:
        rolls = game.needs_roll
        game.play(dice.roll() if rolls else bots[state.to_act].decide(state))
        if (
            rolls
            and state.phase == ACTING
            and not state.moved
            and state.steps
            and state.remaining > 1
        ):
            yield state.copy()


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
    options = parser.parse_args()
    seeds = [f"puzzles/{options.seed}/{number}" for number in range(options.games)]
    with Pool() as pool:
        found = [puzzle for some in pool.map(mine, seeds) for puzzle in some]
    kept = chosen(found, options.count, options.seed)
    write_whole(options.out, ("[\n" + ",\n".join(map(json.dumps, kept)) + "\n]\n").encode())
    print(len(found), "found; kept", Counter((each["theme"], each["grade"]) for each in kept))


if __name__ == "__main__":
    main()
