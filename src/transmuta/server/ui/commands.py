"""The commands that a page sends over its socket, each with what it does to the table."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, TypeAdapter

from ..live.hall import Hall
from ..live.room import Room
from ..live.watcher import Watcher
from ..tables import absence, chat, limits, lobby, moves
from ..tables.denied import Denied
from ..tables.seats import hashed, held
from ..tables.table import Draft
from .tables import Name, Secret, known_bot

Player = Annotated[int, Field(ge=1, le=3)]


@dataclass(frozen=True, slots=True)
class Visit:
    """One socket's place in the server."""

    hall: Hall
    room: Room
    watcher: Watcher

    def players(self, draft: Draft) -> list[int]:
        return held(draft.table.seats, self.watcher.hashes)


class Command(BaseModel):
    do: str
    id: str = Field(min_length=1, max_length=64)
    player: int = Field(ge=1, le=3)

    def apply(self, draft: Draft, visit: Visit) -> None:
        raise NotImplementedError

    async def run(self, visit: Visit) -> Any:
        def checked(draft: Draft) -> None:
            if self.player and self.player not in visit.players(draft):
                raise Denied("wrong_seat")
            self.apply(draft, visit)

        await visit.room.run(self.do, checked, (self.player, self.id))


class Play(Command):
    do: Literal["play"]
    version: int
    actions: list[str] = Field(min_length=1, max_length=limits.COMMAND_ACTIONS)

    def apply(self, draft: Draft, visit: Visit) -> None:
        moves.play(draft, self.player, self.version, self.actions)


class Undo(Command):
    do: Literal["undo"]
    version: int

    def apply(self, draft: Draft, visit: Visit) -> None:
        moves.undo(draft, self.player, self.version)


class Resign(Command):
    do: Literal["resign"]

    def apply(self, draft: Draft, visit: Visit) -> None:
        moves.resign(draft, self.player)


class AlwaysHelp(Command):
    do: Literal["always_help"]
    on: bool

    def apply(self, draft: Draft, visit: Visit) -> None:
        moves.set_always_help(draft, self.player, self.on)


class Say(Command):
    do: Literal["chat"]
    player: int = Field(ge=0, le=3)
    name: Name = ""
    text: str = Field(max_length=limits.CHAT_LENGTH)

    def apply(self, draft: Draft, visit: Visit) -> None:
        chat.say(draft, self.player, self.name, self.text)


class Stop(Command):
    do: Literal["stop"]
    agree: bool

    def apply(self, draft: Draft, visit: Visit) -> None:
        absence.vote_to_stop(draft, visit.players(draft), self.agree)


class Cover(Command):
    do: Literal["cover"]
    target: Player

    def apply(self, draft: Draft, visit: Visit) -> None:
        absence.cover(draft, self.target, visit.room.audience.everywhere()[0])


class Back(Command):
    do: Literal["back"]

    def apply(self, draft: Draft, visit: Visit) -> None:
        for player in visit.players(draft):
            absence.come_back(draft, player)


class _NewSecret(Command):
    """The page makes the secret and keeps it first, so a lost reply can't lose the seat."""

    player: int = Field(0, ge=0, le=0)
    secret: Secret

    async def run(self, visit: Visit) -> Any:
        if len(visit.watcher.hashes) < 2 * limits.SEAT_SECRETS:
            visit.watcher.hashes |= {hashed(self.secret)}
        await super().run(visit)


class Sit(_NewSecret):
    do: Literal["sit"]
    name: Name

    def apply(self, draft: Draft, visit: Visit) -> None:
        lobby.sit(draft, self.name, hashed(self.secret), visit.watcher.local)


class Reclaim(_NewSecret):
    do: Literal["reclaim"]
    target: Player

    def apply(self, draft: Draft, visit: Visit) -> None:
        seats = draft.table.seats
        if not (visit.watcher.local and self.target <= len(seats) and seats[self.target - 1].local):
            raise Denied("wrong_seat")
        lobby.reclaim(draft, self.target, hashed(self.secret))


class Stand(Command):
    do: Literal["stand"]

    def apply(self, draft: Draft, visit: Visit) -> None:
        lobby.stand(draft, self.player)


class Rename(Command):
    do: Literal["rename"]
    name: Name

    def apply(self, draft: Draft, visit: Visit) -> None:
        lobby.rename(draft, self.player, self.name)


class SeatBot(Command):
    do: Literal["seat_bot"]
    target: Player
    bot: str

    def apply(self, draft: Draft, visit: Visit) -> None:
        lobby.seat_bot(draft, self.target, known_bot(self.bot))


class RemoveSeat(Command):
    do: Literal["remove_seat"]
    target: Player

    def apply(self, draft: Draft, visit: Visit) -> None:
        lobby.remove_seat(draft, self.target)


class Accept(Command):
    do: Literal["accept"]

    def apply(self, draft: Draft, visit: Visit) -> None:
        lobby.accept(draft, visit.players(draft))


class Rematch(Command):
    do: Literal["rematch"]
    player: int = Field(ge=0, le=3)

    def apply(self, draft: Draft, visit: Visit) -> None:
        if not self.player and any(seat.kind != "bot" for seat in draft.table.seats):
            raise Denied("wrong_seat")
        lobby.offer_rematch(draft)

    async def run(self, visit: Visit) -> Any:
        """The new id is saved first, so whoever asks next finishes what a crash cut short."""
        await super().run(visit)
        table = visit.room.table
        if table.rematch is None:
            raise Denied("not_finished")
        plan = lobby.rematch_plan(table, held(table.seats, visit.watcher.hashes))
        following = await visit.hall.create(plan, table.rematch)
        return {"id": following.id, "status": following.status}


COMMANDS: TypeAdapter[Command] = TypeAdapter(
    Annotated[
        Play
        | Undo
        | Resign
        | AlwaysHelp
        | Say
        | Stop
        | Cover
        | Back
        | Sit
        | Reclaim
        | Stand
        | Rename
        | SeatBot
        | RemoveSeat
        | Accept
        | Rematch,
        Field(discriminator="do"),
    ]
)
