"""Asking a bot for its move. A table always gets one."""

import asyncio
import logging
import secrets
from collections.abc import Callable
from typing import Final

from transmuta.app.limits import BOT_RUN
from transmuta.app.live import guests
from transmuta.app.ports import Host
from transmuta.app.refusals import Refused
from transmuta.app.tables.saved import rules_json, rules_of
from transmuta.app.tables.table import STAND_IN, Table
from transmuta.app.work.queue import Job, Lane, WorkQueue
from transmuta.bots import BOT_NAMES, Bot, make_bot
from transmuta.game import Game, begin, idle_of

SEARCHERS: Final = ("hard",)
GUEST_PATIENCE: Final = 30.0

log = logging.getLogger("transmuta.bots")


def _bot(name: str, seed: str) -> Bot:
    # A bot is made anew for each run, so one seed would have `random` repeat itself.
    return make_bot(name, secrets.randbits(32) if name == "random" else seed)


def decide(name: str, game: Game, seed: str) -> list[str]:
    """A bot's actions, up to the next roll or another player's decision. Plays them on `game`."""
    bot = _bot(name, seed)
    player = game.to_act
    chosen: list[str] = []
    while game.to_act == player and not game.needs_roll and len(chosen) < BOT_RUN:
        action = bot.choose(game)
        game.play(action)
        chosen.append(str(action))
    return chosen


def decide_at(
    name: str, players: int, rules: str, position: str, seed: str, idle: list[int]
) -> list[str]:
    return decide(name, begin(players, rules_of(rules), position, idle), seed)


class Bots:
    def __init__(self, work: WorkQueue, host: Host, guests: tuple[str, ...]) -> None:
        self._work = work
        self._host = host
        self._guests = guests
        self.names = (*BOT_NAMES, *guests)

    def known(self, name: str | None) -> str:
        if name is None or name not in self.names:
            raise Refused("no_such_bot", bots=", ".join(self.names))
        return name

    async def choose(
        self, name: str, table: Table, address: str | None, on_fault: Callable[[str], None]
    ) -> list[str]:
        """A bot that fails or is late gives way to `medium`, and that to any legal action.

        A game of bots alone has nobody waiting, so it takes its turn behind all other work.
        """
        game = table.game
        # The seed picks a bot's aims, so a seat keeps one all game. The dice never see it.
        seed = f"{table.id}/{table.to_act}"
        # A stored game can name a class, but only the command line loads one.
        if name not in self.names:
            on_fault(f'The bot "{name}" is not offered now; start Transmuta with --bot {name}.')
            name = STAND_IN
        attended = bool(table.people_playing())
        arguments = (
            name,
            game.players,
            rules_json(game.rules),
            game.position(),
            seed,
            idle_of(game),
        )
        job = Job(decide_at, *arguments)
        # It waits here: as a table that is due and not at work, it would hide the clocks behind it.
        if not attended:
            await self._work.room(address, Lane.BOTS)
        try:
            if name in self._guests:
                return await self._host.call_apart(GUEST_PATIENCE, guests.decide_at, *arguments)
            if not attended:
                return await self._work.run(address, Lane.BOTS, job)
            if name not in SEARCHERS:  # These take microseconds.
                return decide(name, game.copy(), seed)
            async with asyncio.timeout(self._host.bot_patience) as wait:
                # Once begun, it takes as long as this machine needs, so it is the same bot on all.
                job.on_start = lambda: wait.reschedule(None)
                return await self._work.run(address, Lane.GAME, job)
        except Exception as error:
            if name not in self._guests:
                self._note(name, error)
            else:
                fault = guests.fault(name, error, game.position(), GUEST_PATIENCE)
                log.warning("%s", fault)
                on_fault(fault)
        try:
            return decide(STAND_IN, game.copy(), seed)
        except Exception as error:
            self._note(STAND_IN, error)
        return [str(secrets.choice(game.legal_actions()))]

    def _note(self, name: str, error: Exception) -> None:
        self._host.count_fallback()
        log.warning("the bot %s failed: %r", name, error)
