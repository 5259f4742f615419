"""Long work is written as a generator, so that it can be paused. This runs it straight through."""

from collections.abc import Callable, Generator
from typing import TypeVar

Progress = TypeVar("Progress")
Result = TypeVar("Result")


def finish(
    work: Generator[Progress, None, Result],
    on_progress: Callable[[Progress], object] = lambda _: None,
) -> Result:
    while True:
        try:
            on_progress(next(work))
        except StopIteration as finished:
            result: Result = finished.value
            return result


def part_of(
    work: Generator[float, None, Result], index: int, count: int
) -> Generator[float, None, Result]:
    """Yields the share done of a whole, of which `work` is one of `count` equal parts."""
    while True:
        try:
            share = next(work)
        except StopIteration as finished:
            result: Result = finished.value
            return result
        yield (index + share) / count
