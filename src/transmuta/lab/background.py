"""A comparison that runs in a thread, for the workshop to watch and cancel."""

import logging
import threading
import time
from contextlib import closing
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Final

from transmuta.engine.rules import Rules
from transmuta.lab.batches import Job, play_batch
from transmuta.lab.bench import Bench, GamesFile, Progress
from transmuta.lab.compare import Comparison, compare
from transmuta.lab.errors import Cancelled
from transmuta.lab.figures import Figures
from transmuta.lab.outputs import replacing
from transmuta.lab.series import Plan
from transmuta.lab.workers import LocalWorkers, cores

REFRESH_SECONDS: Final = 0.5
START_SECONDS: Final = 2.0
SAMPLE_SECONDS: Final = 0.02

_log: Final = logging.getLogger(__name__)


class Background:
    """`status` goes from "running" to "done", "cancelled" or "failed"."""

    def __init__(self, plan: Plan, a: tuple[str, Rules], b: tuple[str, Rules], games: Path) -> None:
        self.status = "running"
        self.progress = Progress()
        self.differences: list[Figures] = []
        self.figures: Figures | None = None
        self.names = a[0], b[0]
        self.games_path = games
        self._cancel = threading.Event()
        self._started = time.monotonic()
        self._refreshed = 0.0
        self._thread = threading.Thread(target=self._run, args=(plan, a, b), daemon=True)
        self._thread.start()

    def cancel(self) -> None:
        """Returns once the workers are gone."""
        self._cancel.set()
        self._thread.join()

    def seconds_left(self) -> float | None:
        played, planned = self.progress.played, self.progress.planned
        spent = time.monotonic() - self._started
        return spent * (planned - played) / played if played * 20 > planned else None

    def _run(self, plan: Plan, a: tuple[str, Rules], b: tuple[str, Rules]) -> None:
        try:
            with closing(LocalWorkers()) as workers, replacing(self.games_path) as stream:
                bench = Bench(workers, None, GamesFile(stream), self.progress, self._cancel)
                figures = compare(bench, plan, a, b, watch=self._refresh)
            self.figures, self.differences = figures, figures["differences"]
            self.status = "done"
        except Cancelled:
            self.status = "cancelled"
        except Exception:
            _log.exception("A comparison failed")
            self.status = "failed"

    def _refresh(self, comparison: Comparison) -> None:
        if time.monotonic() - self._refreshed > REFRESH_SECONDS:
            self.differences = comparison.differences()
            self._refreshed = time.monotonic()


def likely_seconds(plan: Plan, a: Rules, b: Rules) -> float:
    """From the time that a few games of each series take on this machine."""
    sample = replace(plan, games=1)
    work = sum(
        series.games * _seconds_a_game(sample, rules)[series.name]
        for rules in (a, b)
        for series in plan.suite(rules)
    )
    return START_SECONDS + work / cores()


@lru_cache(maxsize=64)
def _seconds_a_game(plan: Plan, rules: Rules) -> dict[str, float]:
    found = {}
    for series in plan.suite(rules):
        start, games = time.perf_counter(), 0
        while (spent := time.perf_counter() - start) < SAMPLE_SECONDS or not games:
            play_batch(Job(series, games, games + 1))
            games += 1
        found[series.name] = spent / games
    return found
