"""The runner hands batches to workers, and gives their rows back in the order asked for.

That order never depends on the workers, so no figure does either.
"""

import csv
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, Final, TextIO

import numpy as np

from transmuta.choices.pace import minutes
from transmuta.lab.batches import Batch, Job, jobs_of, play_batch, record_of
from transmuta.lab.checkpoint import Checkpoint
from transmuta.lab.errors import Cancelled, StudyFailed
from transmuta.lab.measure import COLUMNS
from transmuta.lab.samples import Rows, Samples, rows_of
from transmuta.lab.series import Series
from transmuta.lab.tally import Tally
from transmuta.lab.workers import Pending, Workers

QUEUED_FOR_EACH_WORKER: Final = 4
PATIENCE_SECONDS: Final = 0.1


@dataclass
class Progress:
    """Counts games. A study adds to `planned` before it plays them."""

    planned: int = 0
    played: int = 0
    resumed: int = 0
    kept: int = 0
    changed: Callable[[], None] = lambda: None


class GamesFile:
    """A CSV file with one row for each game."""

    def __init__(self, stream: TextIO) -> None:
        self._writer = csv.writer(stream)
        self._writer.writerow(["variant", "series", "game", "seed", "bots", "minutes", *COLUMNS])

    def write(self, variant: str, job: Job, rows: Rows) -> None:
        series = job.series
        decisions, turns = COLUMNS.index("decisions"), COLUMNS.index("turns")
        for game, row in enumerate(rows.tolist(), job.start):
            length = round(minutes(row[decisions], row[turns]), 1)
            who = [series.name, game, series.seed_of(game), " ".join(series.lineup(game))]
            self._writer.writerow([variant, *who, length, *row])


@dataclass
class Runner:
    workers: Workers
    checkpoint: Checkpoint | None = None
    games_file: GamesFile | None = None
    progress: Progress = field(default_factory=Progress)
    cancel: threading.Event = field(default_factory=threading.Event)

    def expect(self, series: Iterable[Series]) -> None:
        self.progress.planned += sum(each.games for each in series)

    def tally(self, series: Sequence[Series], variants: Sequence[str] | None = None) -> list[Tally]:
        """Plays each series. Its games go to the CSV file if it has a name in `variants`."""
        tallies = [Tally(each) for each in series]
        order = ((at, job) for at, each in enumerate(series) for job in jobs_of(each))
        for at, job, batch in self.play(order):
            self.add(tallies[at], job, batch, variants[at] if variants else None)
        return tallies

    def add(self, tally: Tally, job: Job, batch: Batch, variant: str | None) -> Samples:
        """Adds a batch to its tally and to the CSV file, and returns its samples."""
        rows = rows_of(batch)
        if self.games_file and variant is not None:
            self.games_file.write(variant, job, rows)
        return tally.add(job.start, rows, np.frombuffer(batch.stops, np.intc))

    def play(self, jobs: Iterable[tuple[int, Job]]) -> Iterator[tuple[int, Job, Batch]]:
        """Each job's batch, with the number that the job came with."""
        depth = QUEUED_FOR_EACH_WORKER * self.workers.count()
        queue: deque[tuple[int, Job, Batch | Pending]] = deque()
        for number, job in jobs:
            kept = self.checkpoint.get(job) if self.checkpoint else None
            queue.append((number, job, kept or self._submit(play_batch, job)))
            if len(queue) > depth:
                yield self._finish(*queue.popleft())
        while queue:
            yield self._finish(*queue.popleft())

    def records(self, series: Series, games: Iterable[int]) -> list[str]:
        pending = [self._submit(record_of, series, game) for game in games]
        return [self._wait(each) for each in pending]

    def _finish(self, number: int, job: Job, work: Batch | Pending) -> tuple[int, Job, Batch]:
        if isinstance(work, Batch):
            batch = work
            self.progress.resumed += job.stop - job.start
        else:
            batch = self._wait(work)
            if self.checkpoint and self.checkpoint.put(job, batch):
                self.progress.kept += job.stop - job.start
        self.progress.played += job.stop - job.start
        self.progress.changed()
        return number, job, batch

    def _submit(self, task: Callable[..., Any], *arguments: Any) -> Pending:
        try:
            return self.workers.submit(task, *arguments)
        except self.workers.failures as error:
            raise StudyFailed(f"the workers were lost: {error}") from error

    def _wait(self, pending: Pending) -> Any:
        while not self.cancel.is_set():
            try:
                return pending.result(PATIENCE_SECONDS)
            except TimeoutError:
                continue
            except self.workers.failures as error:
                raise StudyFailed(f"the workers were lost: {error}") from error
        raise Cancelled
