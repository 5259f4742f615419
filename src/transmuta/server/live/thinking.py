"""Bots think off the event loop: the quick ones in a thread, `hard` in other processes."""

import asyncio
import logging
import multiprocessing
import os
import secrets
import signal
import threading
from concurrent.futures import Executor, ProcessPoolExecutor, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Final

from transmuta import Game, make_bot
from transmuta.bots import Bot
from transmuta.bots.hard import Hard

from ..metrics import Metrics

SEARCHERS: Final = ("hard",)
DEADLINE: Final = 1.0
"""Seconds after which `hard` settles for the best that it has found."""
PATIENCE: Final = 5.0
"""Seconds that a table waits for a searcher, queueing included, before `medium` decides."""
_LONGEST_RUN: Final = 100

log = logging.getLogger("transmuta.bots")


def _bot(name: str, seed: str) -> Bot:
    if name == "hard":
        return Hard(seed, seconds=DEADLINE)
    # A bot is made anew for each run, so one seed would have `random` repeat itself.
    return make_bot(name, secrets.randbits(32) if name == "random" else seed)


def decide(name: str, game: Game, seed: str) -> list[str]:
    """A bot's actions, up to the next roll or another player's decision. Plays them on `game`."""
    bot = _bot(name, seed)
    player = game.to_act
    chosen: list[str] = []
    while game.to_act == player and not game.needs_roll and len(chosen) < _LONGEST_RUN:
        action = bot.choose(game)
        game.play(action)
        chosen.append(str(action))
    return chosen


class Thinking:
    def __init__(self, metrics: Metrics) -> None:
        self._metrics = metrics
        self._thread = ThreadPoolExecutor(1, "transmuta-bots")
        self._processes: ProcessPoolExecutor | None = None

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)
        if self._processes is not None:
            self._processes.shutdown(cancel_futures=True)

    async def choose(self, name: str, game: Game, seed: str) -> list[str]:
        """Always answers: a bot that fails gives way to `medium`, and that to any legal action.

        `seed` picks a bot's aims, so a seat keeps one for the whole game. The dice never see it.
        """
        for bot in dict.fromkeys((name, "medium")):
            try:
                return await self._ask(bot, game.copy(), seed)
            except Exception as error:
                self._metrics.fallbacks.inc()
                log.warning("the bot %s failed: %r", bot, error)
        return [str(secrets.choice(game.legal_actions()))]

    async def _ask(self, name: str, game: Game, seed: str) -> list[str]:
        loop = asyncio.get_running_loop()
        if name not in SEARCHERS:
            return await loop.run_in_executor(self._thread, decide, name, game, seed)
        pool = self._searchers()
        try:
            async with asyncio.timeout(PATIENCE):
                return await loop.run_in_executor(pool, decide, name, game, seed)
        except BrokenProcessPool:
            if pool is self._processes:
                self._processes = None
            raise

    def _searchers(self) -> Executor:
        if self._processes is None:
            workers = min(4, max(1, (os.cpu_count() or 2) - 1))
            spawn = multiprocessing.get_context("spawn")
            self._processes = ProcessPoolExecutor(workers, spawn, _follow_the_server)
        return self._processes


def _follow_the_server() -> None:
    """A worker leaves Ctrl-C to the server, and ends with it even if that is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    parent = multiprocessing.parent_process()

    def wait() -> None:
        if parent is not None:
            parent.join()
            os._exit(0)

    threading.Thread(target=wait, daemon=True).start()
