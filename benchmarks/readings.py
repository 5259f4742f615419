"""What each other reading of the book changes: python -m benchmarks.readings

The lab compares `original` with it, over paired games of three `medium` bots. The figures go to
assets/readings.json, for the rules page; renew docs/rules.md after it.
"""

import json
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from transmuta import load_rules
from transmuta.lab.checkpoint import Checkpoint
from transmuta.lab.compare import Comparison
from transmuta.lab.runner import Runner
from transmuta.lab.series import Plan
from transmuta.lab.workers import LocalWorkers
from transmuta.rulebook.readings import MEASURED, MEASURES, READINGS

PLAN = Plan(("medium",) * 3, games=1000, seed="readings", brief=True)
OUT = Path(__file__).parents[1] / "src/transmuta/assets" / MEASURED.name


def measured(runner: Runner, option: str) -> dict[str, object]:
    other = load_rules("original", **{option: READINGS[option].other})
    comparison = Comparison(PLAN, load_rules("original"), other)
    comparison.play(runner)
    return {
        each["measure"]: {
            "ours": each["a"]["value"],
            "other": each["b"]["value"],
            "real": each["real"],
        }
        for each in comparison.differences()
        if each["measure"] in MEASURES
    }


def main() -> None:
    with closing(LocalWorkers()) as workers, TemporaryDirectory() as folder:
        kept = Checkpoint(Path(folder, "games"))  # so that `original` is played only once
        found = {option: measured(Runner(workers, kept), option) for option in READINGS}
        kept.close(finished=True)
    text = json.dumps({"games": PLAN.games, "readings": found}, indent=2) + "\n"
    OUT.write_bytes(text.encode())
    print(text)


if __name__ == "__main__":
    main()
