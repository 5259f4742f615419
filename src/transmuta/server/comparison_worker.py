"""The lab's side of the workshop. These run in other processes, which alone import NumPy."""

import time
from contextlib import closing
from dataclasses import asdict
from pathlib import Path
from typing import Any, Final

import msgspec

from transmuta.app.protocol.replies import ComparisonProgress
from transmuta.app.protocol.requests import ComparisonOrder
from transmuta.assets.catalogue import LANGUAGES
from transmuta.files import rules_from_request
from transmuta.files.writing import write_whole
from transmuta.lab.series import Plan

# The files in a comparison's folder. Making `CANCEL` stops it.
PROGRESS: Final = "standing.json"
RESULTS: Final = "results.json"
GAMES: Final = "games.csv"
CANCEL: Final = "cancel"

_REFRESH_SECONDS: Final = 0.5


def _plan(order: ComparisonOrder) -> Plan:
    return Plan(("medium",) * order.players, order.games, "1")


def estimate(order: ComparisonOrder) -> float:
    from transmuta.lab.estimate import likely_seconds

    a, b = (rules_from_request(side.rules) for side in (order.a, order.b))
    return likely_seconds(_plan(order), a, b)


def starting(order: ComparisonOrder) -> ComparisonProgress:
    return {
        "status": "running",
        "played": 0,
        "planned": 0,
        "seconds_left": None,
        "names": [order.a.name, order.b.name],
        "rows": [],
        "findings": [],
    }


def conduct(order: ComparisonOrder, folder: Path) -> None:
    """Plays the comparison, and keeps its progress up to date in each language."""
    from transmuta.lab.compare import Comparison, compare
    from transmuta.lab.errors import Cancelled
    from transmuta.lab.outputs import text_file
    from transmuta.lab.runner import GamesFile, Runner
    from transmuta.lab.workers import LocalWorkers

    started = refreshed = time.monotonic()
    progress = starting(order)

    def watch(comparison: Comparison) -> None:
        nonlocal refreshed
        now, played, planned = time.monotonic(), runner.progress.played, runner.progress.planned
        progress["played"], progress["planned"] = played, planned
        if (folder / CANCEL).exists():
            raise Cancelled
        if now - refreshed > _REFRESH_SECONDS:
            if played * 20 > planned:
                progress["seconds_left"] = (now - started) * (planned - played) / played
            _publish(folder, progress, comparison.differences())
            refreshed = time.monotonic()

    a, b = ((side.name, rules_from_request(side.rules)) for side in (order.a, order.b))
    try:
        with closing(LocalWorkers()) as workers, text_file(folder / GAMES) as stream:
            runner = Runner(workers, None, GamesFile(stream))
            results = compare(runner, _plan(order), a, b, watch=watch)
    except Cancelled:
        return
    write_whole(folder / RESULTS, msgspec.json.encode(results))
    progress["status"], progress["played"] = "done", runner.progress.played
    _publish(folder, progress, results["differences"], results)


def _publish(
    folder: Path,
    progress: ComparisonProgress,
    differences: list[dict[str, Any]],
    results: dict[str, Any] | None = None,
) -> None:
    from transmuta.lab.report import outline
    from transmuta.lab.report.compare import cells
    from transmuta.lab.report.wording import Words

    shown = [each for each in differences if each["headline"] or (results and each["real"])]
    worded = {
        lang: {
            **progress,
            "names": [Words(lang).variant(name) for name in progress["names"]],
            "rows": [{"cells": cells(Words(lang), each), "real": each["real"]} for each in shown],
            "findings": [*map(asdict, outline(results, lang).findings)] if results else [],
        }
        for lang in LANGUAGES
    }
    write_whole(folder / PROGRESS, msgspec.json.encode(worded))


def report(folder: Path, lang: str, site: str) -> tuple[str, str]:
    """The page, and the content security policy that it needs."""
    from transmuta.lab.report.page import POLICY, report_html

    return report_html(msgspec.json.decode((folder / RESULTS).read_bytes()), lang, site), POLICY
