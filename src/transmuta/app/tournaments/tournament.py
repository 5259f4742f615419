"""A tournament as it is stored: who is in it, and who met whom in each round."""

import base64
import hashlib
import hmac
import itertools
from collections import Counter
from collections.abc import Collection, Sequence
from typing import Final, Literal

import msgspec
from msgspec import Struct

from transmuta.app.protocol.tournaments import (
    MOST_BOTS,
    MOST_ENTRANTS,
    MOST_IN_A_ROUND_ROBIN,
    MOST_SWISS_ROUNDS,
    Format,
    NewTournament,
)
from transmuta.app.refusals import Refused
from transmuta.app.tables import saved
from transmuta.app.tables.clock import TurnClock, checked_clock
from transmuta.app.tables.seats import hashed, plain
from transmuta.app.tournaments.names import likeness
from transmuta.bots import BOT_NAMES
from transmuta.engine.rules import Rules
from transmuta.files import preset_of

FORMAT: Final = 2

# Entrants by their places in the list, in seat order.
Seating = list[int]


class Entrant(Struct, omit_defaults=True):
    name: str
    bot: str | None = None
    hash: str = ""
    links: int = 0  # how many have been passed over
    opened: bool = False  # their present link
    withdrawn: bool = False
    erased: bool = False  # their chat has yet to be erased from their games


class Round(Struct):
    """Of the `byes`, `walkovers` are those of a round robin whose rivals had withdrawn."""

    games: dict[str, Seating]
    byes: list[int]
    walkovers: list[int] = []
    time_up: float | None = None
    called: bool = False  # the organiser said that its time was up


class Tournament(Struct, kw_only=True):
    """It is `unsettled` while a change to an entrant or the chat has yet to reach its games."""

    version_of_format: int = FORMAT
    id: str
    name: str
    format: Format
    rules: str
    preset: str | None
    variant: str
    players: int
    clock: int | None
    organiser: str
    entrants: list[Entrant]
    length: int  # in rounds
    schedule: list[list[Seating]] = []  # a round robin's; or a fair end to a Swiss tournament
    rounds: list[Round] = []
    status: Literal["lobby", "playing", "over"] = "lobby"
    unsettled: bool = False
    chat: bool = False
    expires: float | None = None
    minutes: int | None = None  # for each round
    hold: bool = False
    held: bool = False  # its round is over, and the next waits for the organiser
    released: int = 1  # the last round that the organiser has let begin

    @property
    def stage(self) -> str:
        """For the storage, which tells by it whether anything is due."""
        return "unsettled" if self.unsettled else "held" if self.held else self.status

    @property
    def is_slow(self) -> bool:
        return self.clock is not None and TurnClock(self.clock).is_slow

    @property
    def games_planned(self) -> int:
        """The most that it has yet to make."""
        if self.status == "over":
            return 0
        if self.format == "round_robin":
            return sum(
                len(table) > 1 for each in self.schedule[len(self.rounds) :] for table in each
            )
        tables, rest = divmod(sum(not each.withdrawn for each in self.entrants), self.players)
        return (self.length - len(self.rounds)) * (tables + (rest > 1))

    def add(self, organiser: str, name: str) -> None:
        """A round robin then needs a new schedule."""
        if self.status == "over" or len(self.rounds) >= self.length:
            raise Refused("no_round_left")
        if self.format == "round_robin":
            if self.rounds:
                raise Refused("round_robin_begun")
            self.schedule = []
        self.entrants = _entrants([name], self.format, self.entrants)
        if self.entrants[-1].bot is None:
            self.give_link(organiser, len(self.entrants) - 1)

    def call_time(self, number: int, now: float) -> None:
        if self.is_slow:
            raise Refused("slow_and_timed")
        if self.status == "playing" and number == len(self.rounds) > 0:
            last = self.rounds[-1]
            last.time_up = now if last.time_up is None else min(now, last.time_up)
            last.called = self.unsettled = True

    def rename(self, place: int, name: str) -> None:
        others = (each for at, each in enumerate(self.entrants) if at != place)
        if any(likeness(each.name) == likeness(name) for each in others):
            raise Refused("repeated_entrant", name=name)
        self.entrants[place].name, self.unsettled = name, True

    def erase(self, place: int) -> None:
        """The entrant keeps their results and their link, under a number."""
        taken = {likeness(each.name) for at, each in enumerate(self.entrants) if at != place}
        names = (f"#{number}" for number in itertools.count(place + 1))
        self.rename(place, next(name for name in names if likeness(name) not in taken))
        self.entrants[place].erased = True

    def give_link(self, organiser: str, place: int) -> None:
        """One that ends in a letter or a digit, since chats drop a last `_` or `-`."""
        entrant = self.entrants[place]
        while not self.token(organiser, place)[-1].isalnum():
            entrant.links += 1
        entrant.hash, entrant.opened = hashed(self.token(organiser, place)), False

    def note_opened(self, links: Collection[str]) -> None:
        for entrant in self.entrants:
            entrant.opened |= entrant.hash in links

    def entrant_named(self, name: str) -> int:
        for place, entrant in enumerate(self.entrants):
            if entrant.name == name:
                return place
        raise Refused("no_such_entrant")

    def check_organiser(self, secret: str) -> None:
        if not hmac.compare_digest(hashed(secret), self.organiser):
            raise Refused("not_organiser")

    def token(self, organiser: str, place: int) -> str:
        """Made from the organiser's secret, so that they can print it again though none is kept."""
        text = f"{self.id}/{place}/{self.entrants[place].links}"
        code = hmac.digest(organiser.encode(), text.encode(), hashlib.sha256)
        return base64.urlsafe_b64encode(code[:24]).decode()

    def tokens(self, organiser: str) -> dict[str, str]:
        people = (place for place, each in enumerate(self.entrants) if each.bot is None)
        return {self.entrants[place].name: self.token(organiser, place) for place in people}


def tournament_in(body: str) -> Tournament:
    with saved.reading():
        tournament = msgspec.json.decode(body, type=Tournament)
        if tournament.version_of_format > FORMAT:
            raise ValueError("this tournament needs a newer Transmuta")
    if tournament.version_of_format == 1:
        # Its finished games may hold links that were replaced, and names that those gave.
        tournament.version_of_format, tournament.unsettled = FORMAT, True
    return tournament


def founded(name: str, wanted: NewTournament, rules: Rules, organiser: str) -> Tournament:
    """A round robin has no schedule yet."""
    entrants, count = _entrants(wanted.entrants, wanted.format), len(wanted.entrants)
    if count < wanted.players:
        raise Refused("too_few_entrants", players=wanted.players)
    if wanted.format == "round_robin" and wanted.rounds is not None:
        raise Refused("bad_request", field="rounds", cause="a round robin sets its own")
    tournament = Tournament(
        id=name,
        name=plain(wanted.name),
        format=wanted.format,
        rules=saved.rules_json(rules),
        preset=preset_of(rules),
        variant=rules.name,
        players=wanted.players,
        clock=checked_clock(wanted.clock),
        chat=wanted.chat,
        minutes=wanted.minutes,
        hold=wanted.hold,
        organiser=hashed(organiser),
        entrants=entrants,
        length=wanted.rounds or min((count - 1).bit_length(), MOST_SWISS_ROUNDS),
    )
    if tournament.minutes and tournament.is_slow:
        raise Refused("slow_and_timed")
    for place, entrant in enumerate(entrants):
        if entrant.bot is None:
            tournament.give_link(organiser, place)
    return tournament


def _entrants(names: list[str], format: Format, earlier: Sequence[Entrant] = ()) -> list[Entrant]:
    entrants, bots = [*earlier], Counter(each.bot for each in earlier if each.bot)
    for name in map(plain, names):
        if not name:
            raise Refused("bad_request", field="entrants", cause="a name is empty")
        bot = name[4:].strip().lower() if name.lower().startswith("bot:") else None
        if bot is not None:
            if bot not in BOT_NAMES:
                raise Refused("no_such_bot", bots=", ".join(BOT_NAMES))
            bots[bot] += 1
            name = f"bot:{bot}" + (f" {bots[bot]}" if bots[bot] > 1 else "")
        entrants.append(Entrant(name, bot))
    if format == "round_robin" and len(entrants) > MOST_IN_A_ROUND_ROBIN:
        raise Refused("round_robin_too_big", limit=MOST_IN_A_ROUND_ROBIN)
    if len(entrants) > MOST_ENTRANTS:
        raise Refused("too_many_entrants", limit=MOST_ENTRANTS)
    if bots.total() > MOST_BOTS:
        raise Refused("too_many_bots", limit=MOST_BOTS)
    alike = Counter(likeness(entrant.name) for entrant in entrants)
    for entrant in entrants:
        if alike[likeness(entrant.name)] > 1:
            raise Refused("repeated_entrant", name=entrant.name)
    return entrants
