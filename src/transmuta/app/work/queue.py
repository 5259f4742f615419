"""The one queue for heavy work.

People's games go first. Otherwise addresses take turns, a slice each, and no address holds every
worker. A job whose asker stops waiting is dropped, and a job past the bounds is refused at once.
"""

import asyncio
import contextlib
import itertools
from collections import Counter, deque
from collections.abc import Awaitable, Callable, Generator, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any, Final, Generic, TypeVar, overload

from transmuta.app.ports import Clock, Worker
from transmuta.app.refusals import Refused
from transmuta.app.work import slices

Result = TypeVar("Result")


class Lane(IntEnum):
    """One address's jobs are done in this order."""

    GAME = 0  # what people at a table wait for
    PAGE = 1  # what a screen waits for, and is short
    STUDY = 2  # reviews, long replays, PDFs
    BOTS = 3  # games that bots play alone


JOBS_AN_ADDRESS: Final = {Lane.GAME: 256, Lane.PAGE: 64, Lane.STUDY: 16, Lane.BOTS: 128}
JOBS_A_LANE: Final = {Lane.GAME: 1024, Lane.PAGE: 256, Lane.STUDY: 64, Lane.BOTS: 512}
LONGEST_SECONDS: Final = 600


class Job(Generic[Result]):
    """A module's function and its arguments.

    `fetch` gives one more, to go first. It is awaited only when the job's turn comes, so that
    jobs which wait hold no memory and no database connection.
    """

    @overload
    def __init__(
        self,
        function: Callable[..., Generator[Any, None, Result]],
        *arguments: Any,
    ) -> None: ...

    @overload
    def __init__(self, function: Callable[..., Result], *arguments: Any) -> None: ...

    def __init__(
        self,
        function: Callable[..., Any],
        *arguments: Any,
    ) -> None:
        self.function = function
        self.arguments = arguments
        self.fetch: Callable[[], Awaitable[Any]] | None = None
        self.on_start: Callable[[], None] | None = None


@dataclass(eq=False)
class _Ticket:
    number: int
    address: str | None
    lane: Lane
    job: Job[Any]
    on_progress: Callable[[Any], None]
    answer: asyncio.Future[Any] = field(default_factory=asyncio.Future)
    worker: Worker | None = None  # the one that holds it, paused or running
    seconds: float = 0.0


class WorkQueue:
    def __init__(self, workers: Sequence[Worker], clock: Clock) -> None:
        self._clock = clock
        self._idle = list(workers)
        self._most_a_share = max(1, len(workers) - 1)
        self._numbers = itertools.count(1)
        self._waiting: list[_Ticket] = []
        self._admitted: Counter[tuple[str | None, Lane]] = Counter()
        self._in_lane: Counter[Lane] = Counter()
        self._running: dict[_Ticket, asyncio.Task[None]] = {}
        self._last_served: dict[str | None, int] = {}
        self._awaiting_room: deque[tuple[str | None, Lane, asyncio.Future[None]]] = deque()

    def __len__(self) -> int:
        return self._in_lane.total()

    def has_room(self, address: str | None, lane: Lane) -> bool:
        own, everyones = self._admitted[address, lane], self._in_lane[lane]
        return own < JOBS_AN_ADDRESS[lane] and everyones < JOBS_A_LANE[lane]

    async def room(self, address: str | None, lane: Lane) -> None:
        """Waits until a job would not be refused. Each that ends wakes one who waits."""
        while not self.has_room(address, lane):
            waiting = address, lane, asyncio.Future[None]()
            self._awaiting_room.append(waiting)
            try:
                await waiting[2]
            except asyncio.CancelledError:
                self._offer_room()  # It may have been woken just now.
                raise
            finally:
                self._awaiting_room.remove(waiting)

    def _offer_room(self) -> None:
        for address, lane, woken in self._awaiting_room:
            if not woken.done() and self.has_room(address, lane):
                woken.set_result(None)
                return

    async def run(
        self,
        address: str | None,
        lane: Lane,
        job: Job[Result],
        on_progress: Callable[[Any], None] = lambda _: None,
    ) -> Result:
        if not self.has_room(address, lane):
            raise Refused("overloaded")
        ticket = _Ticket(next(self._numbers), address, lane, job, on_progress)
        self._admitted[address, lane] += 1
        self._in_lane[lane] += 1
        self._waiting.append(ticket)
        self._dispatch()
        try:
            result: Result = await ticket.answer
        finally:
            # One that a worker holds goes round once more, to be dropped there.
            if ticket.worker is None and ticket in self._waiting:
                self._waiting.remove(ticket)
                self._release(ticket)
        return result

    async def close(self) -> None:
        self._idle.clear()
        for task in self._running.values():
            task.cancel()
        await asyncio.gather(*self._running.values(), return_exceptions=True)

    def _release(self, ticket: _Ticket) -> None:
        address = ticket.address
        self._in_lane[ticket.lane] -= 1
        self._admitted[address, ticket.lane] -= 1
        if not self._admitted[address, ticket.lane]:
            del self._admitted[address, ticket.lane]
        if not any(self._admitted[address, lane] for lane in Lane):
            self._last_served.pop(address, None)
        self._offer_room()

    def _dispatch(self) -> None:
        for worker in [*self._idle]:
            held = Counter(map(self._share, self._running))
            ready = [
                each
                for each in self._waiting
                if each.worker in (worker, None) and held[self._share(each)] < self._most_a_share
            ]
            if ready:
                ticket = min(ready, key=self._rank)
                self._waiting.remove(ticket)
                self._idle.remove(worker)
                self._last_served[ticket.address] = next(self._numbers)
                self._running[ticket] = asyncio.create_task(self._serve(ticket, worker))

    def _share(self, ticket: _Ticket) -> object:
        """Jobs of one share never hold all the workers."""
        return ticket.address, min(ticket.lane, Lane.STUDY)

    def _rank(self, ticket: _Ticket) -> tuple[bool, int, Lane, int]:
        served = self._last_served.get(ticket.address, 0)
        return ticket.lane != Lane.GAME, served, ticket.lane, ticket.number

    async def _serve(self, ticket: _Ticket, worker: Worker) -> None:
        started = self._clock.monotonic()
        try:
            finished = await self._advance(ticket, worker)
        except Exception as error:
            finished = True
            with contextlib.suppress(asyncio.InvalidStateError):
                ticket.answer.set_exception(error)
        ticket.seconds += self._clock.monotonic() - started
        del self._running[ticket]
        self._idle.append(worker)
        if finished:
            self._release(ticket)
        else:
            self._waiting.append(ticket)
        self._dispatch()

    async def _advance(self, ticket: _Ticket, worker: Worker) -> bool:
        """Does one slice, and returns whether the job has left the queue."""
        job, begun = ticket.job, ticket.worker is not None
        # The machine's own user may wait as long as they like.
        too_long = ticket.address is not None and ticket.seconds > LONGEST_SECONDS
        if ticket.answer.done() or too_long:
            await worker.call(slices.drop, ticket.number)
            raise Refused("too_slow")
        ticket.worker = worker
        if begun:
            done, value = await worker.call(slices.resume, ticket.number)
        else:
            if job.on_start:
                job.on_start()
            arguments = (await job.fetch(), *job.arguments) if job.fetch else job.arguments
            done, value = await worker.call(slices.begin, ticket.number, job.function, arguments)
        if ticket.answer.done():
            return done
        if done:
            ticket.answer.set_result(value)
        else:
            ticket.on_progress(value)
        return done
