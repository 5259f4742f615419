"""What runs inside a worker. A job that is a generator can be paused wherever it yields."""

import time
from collections.abc import Callable, Generator
from dataclasses import dataclass
from typing import Any, Final, Generic, NamedTuple, TypeVar

import msgspec

from transmuta.app.refusals import Refused

SLICE_SECONDS: Final = 0.04

Reply = TypeVar("Reply")

_paused: Final[dict[int, Generator[Any, None, Any]]] = {}


@dataclass(frozen=True)
class Encoded(Generic[Reply]):
    """A reply that is JSON already, so that a large one costs the event loop nothing.

    One that is kept for many readers is `zipped` once too.
    """

    data: bytes
    zipped: bytes | None = None


def encoded(reply: Reply) -> Encoded[Reply]:
    return Encoded(msgspec.json.encode(reply))


class Slice(NamedTuple):
    """The job's result if it is `done`, or else the last thing that it yielded."""

    done: bool
    value: Any


def begin(job: int, function: Callable[..., Any], arguments: tuple[Any, ...]) -> Slice:
    result = function(*arguments)
    if not isinstance(result, Generator):
        return Slice(True, result)
    _paused[job] = result
    return resume(job)


def resume(job: int) -> Slice:
    if job not in _paused:  # This worker has taken the place of one that died.
        raise Refused("overloaded")
    work, until = _paused.pop(job), time.monotonic() + SLICE_SECONDS
    try:
        progress = next(work)
        while time.monotonic() < until:
            progress = next(work)
    except StopIteration as finished:
        return Slice(True, finished.value)
    _paused[job] = work
    return Slice(False, progress)


def drop(job: int) -> None:
    _paused.pop(job, None)
