"""One table in the real app, with pages that come and go, on a clock that the test turns."""

import asyncio
import itertools
import json

from tests.app.hosting import Inbox
from transmuta import load_rules
from transmuta.app.app import App
from transmuta.app.calls import call_named
from transmuta.app.live.upkeep import Upkeep
from transmuta.app.ports import Clock, Host, Settings, Visitor
from transmuta.app.tables.lobby import Plan
from transmuta.app.tables.seats import Seat, hashed, hashes_of, held
from transmuta.browser.memory import MemoryStorage

TABLE = "0" * 16
DAY = 86_400
_TICK = 2.5


class TurnedClock(Clock):
    seconds = 0.0

    def monotonic(self):
        return self.seconds

    calendar = monotonic


class TimedStorage(MemoryStorage):
    """Counts uptime as a database does, but by the test's clock."""

    def __init__(self, clock):
        super().__init__()
        self.clock = clock
        self.uptime = self.counted = 0.0
        self.on_change = lambda change: None

    async def count_uptime(self, longest_gap):
        if (gap := self.clock.seconds - self.counted) <= longest_gap:
            self.uptime += gap
        self.counted = self.clock.seconds
        return self.uptime

    async def append(self, *changes):
        await super().append(*changes)
        self.on_change(changes[-1])


class InlineWorker:
    async def call(self, function, *arguments):
        return function(*arguments)


async def _all_done():
    while others := asyncio.all_tasks() - {asyncio.current_task()}:
        await asyncio.gather(*others)


def _seat(player, holder):
    if holder.startswith("bot:"):
        return Seat("bot", bot=holder[4:])
    if holder == "open":
        return Seat("open")
    return Seat("human", hashes=(hashed(Simulation.secret(player)),), program=holder == "program")


class Simulation:
    """Each method returns once the app has nothing left to do. Pages go by their players."""

    def __init__(self, *holders, start=None, clock=None):
        self._runner, self._ids = asyncio.Runner(), itertools.count()
        self.clock = TurnedClock()
        self.storage = TimedStorage(self.clock)
        self.id = TABLE
        self._start()
        seats = tuple(_seat(*each) for each in enumerate(holders, 1))
        at = start and start.position()
        rules = start.rules if start else load_rules()
        plan = Plan(rules, seats, clock=clock, origin=at, position=at)
        self._run(self.app.tables.create(plan, Visitor(), TABLE))

    def _start(self):
        self.pages = {}
        self.app = App(Settings(), self.storage, self.clock, [InlineWorker()], Host())
        self._upkeep = Upkeep(self.app.tables, self.app.tournaments)
        self._chores = [self._upkeep.tidy, self._upkeep.wake_due]
        self._run(self.app.services.uptime.start())
        self._run(self._upkeep.look_in_on_clocks())

    def second_app(self):
        """Another server on the same storage, which no page is connected to."""
        app = App(Settings(), self.storage, self.clock, [InlineWorker()], Host())
        self._run(app.services.uptime.start())
        self._chores.append(Upkeep(app.tables, app.tournaments).wake_due)
        return app

    def _run(self, work):
        async def to_the_end():
            result = await work
            await _all_done()
            return result

        return self._runner.get_loop().run_until_complete(to_the_end())

    def close(self):
        self._runner.close()

    @property
    def table(self):
        return self._run(self.app.tables.live(self.id, Visitor())).table

    def join(self, player):
        """Returns the page's greeting."""
        inbox, hello = Inbox(), json.dumps({"tokens": [self.secret(player)]})
        self.pages[player] = (
            self._run(self.app.open_session(self.id, Visitor(), inbox, hello)),
            inbox,
        )
        return inbox[0]

    @staticmethod
    def secret(player):
        return f"secret {player}".ljust(32, ".")

    def seats_of(self, player):
        return held(self.table.seats, hashes_of([self.secret(player)]))

    def look(self, *secrets):
        """The greeting of a page that comes and goes."""
        inbox, hello = Inbox(), json.dumps({"tokens": secrets})
        self._run(self.app.open_session(self.id, Visitor(), inbox, hello)).close()
        return inbox[0]

    def go_to(self, table):
        for player in [*self.pages]:
            self.leave(player)
        self.id = table

    def leave(self, player):
        self.pages.pop(player)[0].close()

    def do(self, player, do, /, **fields):
        """Returns "done", or the code of the refusal."""
        session, inbox = self.pages[player]
        command = {"do": do, "id": str(next(self._ids)), "player": player, **fields}
        self._run(session.receive(json.dumps(command)))
        (answer,) = (each for each in inbox if each.get("id") == command["id"])
        return answer["problem"]["code"] if "problem" in answer else answer["kind"]

    def play(self, player, *actions):
        return self.do(player, "play", version=self.table.version, actions=actions)

    def call(self, name, **request):
        body = json.dumps(request).encode()
        reply = self._run(call_named(name).answer(self.app.context(Visitor()), body))
        return json.loads(reply.content)

    def wait(self, seconds):
        async def ticks(until):
            while True:
                for chore in self._chores:
                    await chore()
                    await _all_done()
                if self.clock.seconds >= until:
                    return
                self.clock.seconds = min(until, self.clock.seconds + _TICK)

        self._run(ticks(self.clock.seconds + seconds))

    def wait_long(self, seconds):
        """As `wait`, for a time too long to tick through."""
        self.wait(0)
        self.storage.uptime += seconds
        self.storage.counted = self.clock.seconds = self.clock.seconds + seconds
        self.wait(0)

    def restart(self, outage=60):
        """As after `kill -9`: nothing is told, and every page is cut off."""
        self.clock.seconds += outage
        self._start()
