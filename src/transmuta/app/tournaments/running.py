"""The tournaments of one app. Each change is one write of the next version, so it happens once."""

import asyncio
import contextlib
from collections.abc import Callable
from functools import partial
from typing import Any, Final, TypeVar
from weakref import WeakValueDictionary

import msgspec

from transmuta.app import keeping, limits
from transmuta.app.live.live_table import LiveTable
from transmuta.app.live.tables import Tables, is_table_id
from transmuta.app.ports import (
    ListedRow,
    NewGames,
    StoredTournament,
    TournamentRow,
    TournamentStorage,
    Visitor,
)
from transmuta.app.protocol.tournaments import Settlement
from transmuta.app.refusals import Conflict, Refused
from transmuta.app.tables import saved
from transmuta.app.tables.amending import Amendment
from transmuta.app.tournaments import rounds, rulings
from transmuta.app.tournaments.readings import Reading, Readings, reading_of
from transmuta.app.tournaments.tournament import Seating, Tournament, tournament_in
from transmuta.app.work.queue import Job, Lane

# All pairing is one address's work, so that it never holds every worker.
_PAIRER: Final = Visitor("tournaments")
_NOBODY: Final = Visitor()
_NO_GAMES: Final = NewGames([], "")

Result = TypeVar("Result")


class Tournaments:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._services = tables.services
        self._advancing: dict[str, asyncio.Task[None]] = {}
        self._readings = Readings()
        self._rewriting = WeakValueDictionary[str, asyncio.Lock]()
        self._unnoted: dict[str, set[str]] = {}

    @property
    def _storage(self) -> TournamentStorage:
        storage = self._services.host.tournaments
        if storage is None:
            raise Refused("needs_server")
        return storage

    async def stored(self, name: str) -> StoredTournament:
        storage = self._storage
        stored = await storage.load_tournament(name) if is_table_id(name) else None
        if stored is None:
            raise Refused("no_such_tournament")
        return stored

    async def study(
        self, name: str, visitor: Visitor, job: Job[Result], lane: Lane = Lane.PAGE
    ) -> Result:
        """Runs a job whose first argument is the tournament as it is stored."""
        job.fetch = partial(self.stored, name)
        return await self._services.work.run(visitor.address, lane, job)

    async def read(self, name: str, visitor: Visitor) -> Reading:
        """As it stands, with any round that is due."""

        async def make() -> Reading:
            if name in await self._storage.tournaments_due():
                with contextlib.suppress(Refused):  # It can be read as it stands.
                    await self.advance(name)
            return await self.study(name, visitor, Job(reading_of, await self._edition(name)))

        return await self._readings.at_least(name, await self._edition(name), make)

    async def await_change(self, name: str, seen: int) -> None:
        """Or half a minute, or the app's end."""
        clock, edition = self._services.clock, await self._edition(name)
        until = clock.monotonic() + limits.LONG_POLL
        while edition == seen and clock.monotonic() < until and not self._tables.closing:
            edition = await self._readings.edition_soon(name, partial(self._edition, name))

    async def _edition(self, name: str) -> int:
        storage = self._storage
        edition = await storage.edition_of(name) if is_table_id(name) else None
        if edition is None:
            self._readings.forget(name)
            raise Refused("no_such_tournament")
        return edition

    async def listed(self, limit: int | None) -> list[ListedRow]:
        return await self._storage.tournaments_listed(limit)

    async def _save(
        self,
        version: int,
        tournament: Tournament,
        new: NewGames = _NO_GAMES,
        maker: Visitor = _NOBODY,
    ) -> None:
        body, planned = msgspec.json.encode(tournament).decode(), tournament.games_planned
        row = TournamentRow(
            tournament.id, version, body, tournament.stage, planned, tournament.expires
        )
        room = keeping.room_for(maker, self._services.settings)
        await self._storage.save_tournament(row, new, room)

    async def create(self, tournament: Tournament, visitor: Visitor) -> None:
        services, days = self._services, keeping.UNPLAYED_TOURNAMENT_DAYS
        tournament.expires = keeping.expiry(services.settings, services.clock.calendar(), days)
        job = Job(rounds.scheduled, tournament)
        await self._save(
            1, await services.work.run(visitor.address, Lane.STUDY, job), maker=visitor
        )
        # It is made, and its secrets must reach its maker. Upkeep tries again.
        with contextlib.suppress(Refused):
            await self.advance(tournament.id)

    async def check_organiser(self, name: str, secret: str) -> None:
        tournament_in((await self.stored(name)).body).check_organiser(secret)

    async def delete(self, name: str) -> None:
        """With its games. It is not read, so a damaged one can be deleted."""
        await self._edition(name)
        self._tables.drop(await self._storage.delete_tournament(name))
        self._readings.forget(name)

    async def change(self, name: str, secret: str, change: Callable[[Tournament], None]) -> None:
        """Something that the organiser does."""

        def checked(tournament: Tournament) -> None:
            tournament.check_organiser(secret)
            change(tournament)

        await self.amend(name, checked)

    async def erase(self, name: str, hashes: frozenset[str]) -> None:
        """The entrants whose secrets these are."""

        def erase(tournament: Tournament) -> None:
            places = [at for at, each in enumerate(tournament.entrants) if each.hash in hashes]
            if not places:
                raise Refused("wrong_seat")
            for place in places:
                tournament.erase(place)

        await self.amend(name, erase)

    async def amend(self, name: str, change: Callable[[Tournament], None]) -> None:
        """Returns once the change has reached its games."""
        async with self._rewriting.setdefault(name, asyncio.Lock()):
            await self._rewrite(name, change)
        # One that is under way began before this change.
        for _ in range(1 + (name in self._advancing)):
            await self.advance(name)

    async def _rewrite(self, name: str, change: Callable[[Tournament], None]) -> None:
        for _ in range(limits.ATTEMPTS):
            stored = await self.stored(name)
            tournament = tournament_in(stored.body)
            change(tournament)
            if tournament.format == "round_robin" and not tournament.schedule:
                job = Job(rounds.scheduled, tournament)
                tournament = await self._services.work.run(_PAIRER.address, Lane.STUDY, job)
            with contextlib.suppress(Conflict):
                return await self._save(stored.version + 1, tournament)
        raise Refused("busy")

    async def note_opened(self, name: str, link: str) -> None:
        """`link` is a hash. A class opens its links at once, so those that wait share a write."""
        self._unnoted.setdefault(name, set()).add(link)
        async with self._rewriting.setdefault(name, asyncio.Lock()):
            if links := self._unnoted.pop(name, None):
                await self._rewrite(name, partial(Tournament.note_opened, links=links))

    async def seated(self, reading: Reading, visitor: Visitor) -> list[str]:
        """The people who are connected to a game that is going on."""
        tournament, seated = reading.tournament, list[str]()
        for game, seating in tournament.rounds[-1].games.items() if tournament.rounds else ():
            live = self._tables.in_memory.get(game)
            if live is None and self._services.storage.shared:
                # Only a table that is in memory hears who is connected to the other apps.
                with contextlib.suppress(Refused):
                    live = await self._tables.live(game, visitor)
            if live is not None and not live.table.has_ended:
                live.used = self._services.clock.monotonic()
                seated += (
                    tournament.entrants[entrant].name
                    for player, entrant in enumerate(seating, 1)
                    if not live.viewers.away(player) or live.table.seat(player).program
                )
        return seated

    async def settle(self, wanted: Settlement, visitor: Visitor) -> None:
        name, game, winner = wanted.id, wanted.game, wanted.winner
        stored = await self.stored(name)
        tournament = tournament_in(stored.body)
        tournament.check_organiser(wanted.secret)
        if game not in stored.games:
            raise Refused("no_such_game")
        if live := await self._unless_damaged(game, visitor):
            await live.run(
                "settle", partial(rulings.award, winner=winner, unfinished=wanted.unfinished)
            )
        else:
            await self._settle_damaged(tournament, game, winner)
        await self.advance(name)

    async def _unless_damaged(self, game: str, visitor: Visitor) -> LiveTable | None:
        try:
            return await self._tables.current(game, visitor)
        except Refused as refusal:
            if refusal.code != "damaged_game":
                raise
            return None

    async def _settle_damaged(self, tournament: Tournament, game: str, winner: int) -> None:
        """Its log is kept as it is. Its snapshot may be what is damaged, so it gets a new one."""
        (seating,) = (each.games[game] for each in tournament.rounds if game in each.games)
        draft = rounds.opened(tournament, game, seating, self._services.uptime.now())
        rulings.award(draft, winner)
        version = (await self._tables.stored(game)).version + 1
        change = saved.change_of(draft)._replace(
            version=version, kind="settle", body="{}", due=None
        )
        try:
            await self._services.storage.append(change)
        except Conflict:
            raise Refused("busy") from None

    async def advance_due(self) -> None:
        due = await self._storage.tournaments_due()
        for outcome in await asyncio.gather(*map(self.advance, due), return_exceptions=True):
            if isinstance(outcome, BaseException) and not isinstance(outcome, Refused):
                raise outcome

    async def advance(self, name: str) -> None:
        """Does whatever is due. It goes on though whoever asked has gone."""
        if name not in self._advancing:
            task = self._advancing[name] = asyncio.create_task(self._advance(name))
            task.add_done_callback(lambda _: self._advancing.pop(name))
            task.add_done_callback(lambda _: task.cancelled() or task.exception())
        await asyncio.shield(self._advancing[name])

    async def _advance(self, name: str) -> None:
        for _ in range(limits.ATTEMPTS):
            # Another app was first, or a new game's code is taken.
            with contextlib.suppress(Conflict):
                await self._tell_games(await self.stored(name))
                job: Job[Any] = Job(rounds.following, self._services.uptime.now())
                if following := await self.study(name, _PAIRER, job):
                    await self._save(*following)
                return

    async def _tell_games(self, stored: StoredTournament) -> None:
        """Brings every game, finished ones too, in line with the entrants, chat and time."""
        tournament = tournament_in(stored.body)
        if not tournament.unsettled:
            return
        for round_ in tournament.rounds:
            games = [each for each in round_.games.items() if each[0] in stored.games]
            await asyncio.gather(
                *(
                    self._tell(tournament, game, seating, stored.games[game])
                    for game, seating in games
                )
            )
        tournament.unsettled = False
        for entrant in tournament.entrants:
            entrant.erased = False
        await self._save(stored.version + 1, tournament)

    async def _tell(
        self, tournament: Tournament, game: str, seating: Seating, snapshot: str
    ) -> None:
        entrants = [tournament.entrants[place] for place in seating]
        follow = partial(rulings.follow, entrants=entrants, chat=tournament.chat)
        try:
            follow(amendment := Amendment(snapshot))
            if amendment.changes_anything or any(each.erased for each in entrants):
                await self._tables.amend(game, follow)
            time_up = tournament.rounds[-1].time_up
            leaving = any(each.withdrawn for each in entrants)
            table = amendment.snapshot
            if not table.has_ended and (leaving or table.time_up != time_up):
                live = await self._tables.current(game, Visitor(tournament.id))
                await live.run(
                    "organiser", partial(rulings.enforce, entrants=entrants, time_up=time_up)
                )
        except Refused as refusal:
            if refusal.code not in ("damaged_game", "no_such_game"):
                raise

    async def close(self) -> None:
        tasks = [*self._advancing.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, self._readings.close(), return_exceptions=True)
