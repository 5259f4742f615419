"""The pages that have one table open, and what each of them is sent."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Final

from msgspec.json import encode

from transmuta.app.live import views
from transmuta.app.live.history import History
from transmuta.app.live.uptime import Uptime
from transmuta.app.ports import Clock, Outbox, Presence, Visitor
from transmuta.app.protocol.messages import Company, Greeting, Stamp, Update
from transmuta.app.refusals import Refused
from transmuta.app.tables.saved import Told
from transmuta.app.tables.seats import held
from transmuta.app.tables.table import Table
from transmuta.choices.guide import describe
from transmuta.choices.shapes import Guide

SPECTATORS: Final = 200
SPECTATORS_AN_ADDRESS: Final = 100
SEAT_TABS: Final = 20
PRESENCE_SECONDS: Final = 15.0
"""How long another app's word on who is connected holds, unless it is repeated."""
_HEARD_FROM_ALL: Final = PRESENCE_SECONDS / 3 + 1


@dataclass(eq=False, slots=True)
class Viewer:
    """One page, with the hashes of the secrets that it has shown and the seats that they open."""

    outbox: Outbox
    visitor: Visitor
    hashes: frozenset[str]
    mine: list[int] = field(default_factory=list)


class Viewers:
    def __init__(self, clock: Clock, uptime: Uptime, history: History) -> None:
        self.all: set[Viewer] = set()
        self.recounted = False
        """Spectators came or went. Telling everyone of each would cost their number squared."""
        self._clock = clock
        self._uptime = uptime
        self._history = history
        self._began = clock.monotonic()
        self._seen: dict[int, float] = {}
        self._elsewhere: dict[str, tuple[Presence, float]] = {}

    def here(self) -> Presence:
        players = {player for viewer in self.all for player in viewer.mine}
        return sorted(players), sum(not viewer.mine for viewer in self.all)

    def everywhere(self) -> Presence:
        parts = [self.here(), *(presence for presence, _ in self._elsewhere.values())]
        players = {player for connected, _ in parts for player in connected}
        return sorted(players), sum(spectators for _, spectators in parts)

    def _company(self, table: Table, viewer: Viewer) -> Company:
        away = [self.away(player) for player in range(1, len(table.seats) + 1)]
        return views.company(table, viewer.mine, away, self.everywhere()[1], self._uptime.now())

    def _stamp(self, table: Table) -> Stamp:
        return views.stamp(table, self._uptime.now(), self._clock.calendar())

    def note_who_is_there(self) -> None:
        self._seen |= dict.fromkeys(self.everywhere()[0], self._clock.monotonic())

    def away(self, player: int) -> float:
        """Seconds since the player left, as far as this app knows; 0 while they are there."""
        if player in self.everywhere()[0]:
            return 0.0
        return max(1e-3, self._clock.monotonic() - self._seen.get(player, self._began))

    def there(self, shared: bool) -> list[int] | None:
        """None if nobody is known to be, while other apps may have yet to say who is."""
        players = self.everywhere()[0]
        unsure = shared and self._clock.monotonic() - self._began < _HEARD_FROM_ALL
        return None if unsure and not players else players

    def hear(self, sender: str, presence: Presence) -> bool:
        """Notes who is connected to another app. Returns whether that is news."""
        self.note_who_is_there()
        before = self._elsewhere.get(sender)
        self._elsewhere[sender] = (presence, self._clock.monotonic() + PRESENCE_SECONDS)
        return before is None or before[0] != presence

    def forget_the_silent(self) -> bool:
        now = self._clock.monotonic()
        silent = [sender for sender, (_, until) in self._elsewhere.items() if until < now]
        for sender in silent:
            self.note_who_is_there()
            del self._elsewhere[sender]
        return bool(silent)

    def admit(self, viewer: Viewer, table: Table) -> None:
        viewer.mine = held(table.seats, viewer.hashes)
        if not viewer.mine:
            self._check_room_to_watch(viewer.visitor.address)
        elif sum(each.mine == viewer.mine for each in self.all) >= SEAT_TABS:
            raise Refused("too_many_tabs", limit=SEAT_TABS)
        self.all.add(viewer)
        self._greet(viewer, table)

    def _check_room_to_watch(self, address: str | None) -> None:
        if self.everywhere()[1] >= SPECTATORS:
            raise Refused("too_many_spectators", limit=SPECTATORS)
        neighbours = (not each.mine and each.visitor.address == address for each in self.all)
        if address is not None and sum(neighbours) >= SPECTATORS_AN_ADDRESS:
            raise Refused("too_many_spectators", limit=SPECTATORS_AN_ADDRESS)

    def _greet(self, viewer: Viewer, table: Table) -> None:
        local = viewer.visitor.local
        greeting: Greeting = {
            "kind": "greeting",
            "id": table.id,
            "code": table.code,
            "rules": table.rules.to_dict(),
            "preset": table.preset,
            "tournament": table.tournament,
            "resumed": table.resumed,
            "follows": table.follows,
            "host": table.is_host(viewer.hashes),
            "company": self._company(table, viewer),
            "stamp": self._stamp(table),
            "mine": viewer.mine,
            "yours": [player for player, seat in enumerate(table.seats, 1) if seat.local and local],
            "state": table.game.state(),
            "position": table.game.position(),
            "guide": _guide(table) if table.to_act in viewer.mine else None,
            "log": self._history.log(),
            "chat": self._history.chat(table, bool(viewer.mine)),
        }
        viewer.outbox.post(encode(greeting))

    def tell(self, before: Table, table: Table, told: Sequence[Told]) -> None:
        self._history.add(told, table)
        if not self.all:
            return
        frames = [frame for each in told for frame in each.frames]
        respoken = any(entry.respoken for entry, _ in told)
        reseated = respoken or _company_of(before) != _company_of(table)
        # Who may read what, or what was said, may have changed.
        whole_chat = respoken or _listeners_of(before) != _listeners_of(table)
        if reseated:
            for viewer in self.all:
                viewer.mine = held(table.seats, viewer.hashes)
        if len(told) > 1 and len(frames) != table.length - before.length:
            # An undo among them, or too many: the actions can't be shown one by one.
            for viewer in self.all:
                self._greet(viewer, table)
            return
        update: Update = {"kind": "update", "stamp": self._stamp(table), "guide": None}
        if frames and before.game.players == table.game.players:
            update["frames"] = frames
        else:
            update["state"], update["position"] = table.game.state(), table.game.position()
        if any(entry.dropped for entry, _ in told):
            update["undone"] = True
        said = [entry for entry, _ in told if entry.chat]

        def update_for(viewer: Viewer) -> Update:
            own: Update = {
                **update,
                "guide": _guide(table) if table.to_act in viewer.mine else None,
            }
            if reseated:
                own["mine"], own["company"] = viewer.mine, self._company(table, viewer)
            if whole_chat or (len(told) > 1 and said):
                own["chat"] = self._history.chat(table, bool(viewer.mine))
            elif said and said[0].chat and (viewer.mine or said[0].aloud):
                own["said"] = [said[0].chat]
            return own

        self._post(self.all, update_for)

    @staticmethod
    def _post(viewers: Iterable[Viewer], update_for: Callable[[Viewer], Update]) -> None:
        """Viewers with the same seats share one message."""
        messages: dict[tuple[int, ...], bytes] = {}
        for viewer in viewers:
            key = tuple(viewer.mine)
            if key not in messages:
                messages[key] = encode(update_for(viewer))
            viewer.outbox.post(messages[key])

    def tell_fault(self, fault: str) -> None:
        """Only the machine's own user is shown what went wrong in their code."""
        for viewer in self.all:
            if viewer.visitor.local:
                viewer.outbox.post(encode(Update(kind="update", bot_fault=fault)))

    def tell_presence(self, table: Table, but: Viewer | None = None) -> None:
        self.recounted = False
        others = (viewer for viewer in self.all if viewer is not but)
        self._post(others, lambda each: Update(kind="update", company=self._company(table, each)))


def _company_of(table: Table) -> tuple[object, ...]:
    # A program's grace counts from when it was asked.
    asked = table.to_act if any(seat.program for seat in table.seats) else None
    expiry = None if table.tournament else table.expires
    facts = table.status, table.rematch, table.waiting, table.awarded, table.talk, expiry
    return *facts, table.last_round, table.on_time, table.seats, asked


def _listeners_of(table: Table) -> tuple[object, ...]:
    return table.talk, [seat.hashes for seat in table.seats]


def _guide(table: Table) -> Guide | None:
    player = table.to_act
    return None if player is None or table.bot_to_act else describe(table.game, player)
