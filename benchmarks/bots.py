"""The bots' strength and speed: python -m benchmarks.bots [PART ...]

The parts are ladder, presets, plans, coaching and designs.
Intervals are Wilson's at 95%, which duplicate dice make a little cautious. Times are processor
times. All the parts take about two hours on two cores.
"""

import argparse
import statistics
from pathlib import Path

from benchmarks.contests import Contest
from transmuta import load_rules
from transmuta.bots.match import play_game
from transmuta.bots.planning.styles import WASTED_TURNS
from transmuta.coach import review_game
from transmuta.coach.grading import FAULTS
from transmuta.engine import is_compiled
from transmuta.files import preset_names
from transmuta.processes import Pool

ASCENT = load_rules("ascent")
SMALL_BUDGET = 100
PLANS = ("rush", "level2", "refusing", "bold", "collector", "warrior", "protector", "sacrifice")
VARIANTS = {
    "ascent on the square": load_rules("ascent", board="square"),
    "quick, gate_edge = 1, level_edge = 1": load_rules("quick", gate_edge=1, level_edge=1),
    "original, gate_edge = 4, no Angels": load_rules("original", gate_edge=4, banned=["angel"]),
}


def ladder(options: argparse.Namespace) -> None:
    for name in ("original", "ascent"):
        for bot, rival in (("easy", "random"), ("medium", "easy")):
            for players in (2, 3):
                contest = Contest(load_rules(name), bot, rival, players)
                contest.run(f"{name}: {bot} against {players - 1} {rival}", options.games)


def presets(options: argparse.Namespace) -> None:
    tables = [("ascent", 3), *((name, 2) for name in preset_names())]
    for name, players in tables:
        contest = Contest(load_rules(name), players=players, nodes=options.nodes)
        contest.run(f"{name}: hard against {players - 1} medium", options.games)


def plans(options: argparse.Namespace) -> None:
    """Plans and rules that training never saw."""
    for plan in PLANS:
        contest = Contest(ASCENT, rival=f"medium-{plan}", nodes=SMALL_BUDGET)
        contest.run(f"ascent: hard on {SMALL_BUDGET} nodes against {plan}", options.games)
    for title, rules in VARIANTS.items():
        Contest(rules, nodes=SMALL_BUDGET).run(f"{title}, {SMALL_BUDGET} nodes", options.games)


def faulted_turns(seed: int) -> list[bool]:
    """Whether the coach faults each of the five turns in which a bot only wanders."""
    player = 1 + seed % 2
    bots = ["medium-latestart" if seat == player else "medium" for seat in (1, 2)]
    turns = review_game(play_game(ASCENT, bots, f"aimless/{seed}", WASTED_TURNS))["turns"]
    return [
        turn["grade"] in FAULTS
        for turn in turns
        if turn["player"] == player and any(text.startswith("move") for text in turn["played"])
    ]


def coaching(options: argparse.Namespace) -> None:
    """The interval is over games, since the turns of one are alike."""
    with Pool() as pool:
        games = list(pool.map(faulted_turns, range(max(2, options.games // 5)), chunk=5))
    shares = [statistics.fmean(turns) for turns in games]
    share, reach = statistics.fmean(shares), 1.96 * statistics.stdev(shares) / len(shares) ** 0.5
    print(
        f"ascent: aimless early turns graded an inaccuracy or worse: {share:.1%} "
        f"({share - reach:.1%} to {share + reach:.1%}) of {sum(map(len, games))}"
    )


def designs(options: argparse.Namespace) -> None:
    nodes = options.nodes or SMALL_BUDGET
    for weights in (None, *options.weights):
        contest = Contest(ASCENT, nodes=nodes, weights=weights)
        contest.run(f"{weights or 'the shipped weights'}, {nodes} nodes", options.games)


def main() -> None:
    parts = {part.__name__: part for part in (ladder, presets, plans, coaching, designs)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help="all, if none is named")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--weights", type=Path, nargs="+", default=[], help="more designs")
    parser.add_argument("--nodes", type=int, help="a turn, for the presets and designs")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(parts):
        parser.error(f"there is no part {min(unknown)}; they are {', '.join(parts)}")
    print("Engine:", "compiled" if is_compiled() else "plain Python")
    for name in options.parts or parts:
        parts[name](options)


if __name__ == "__main__":
    main()
