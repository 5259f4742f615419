"""What a page sends to a table that it has open: a `Hello`, and then commands."""

from typing import Annotated

from msgspec import Meta, Struct

from transmuta.app import limits
from transmuta.app.protocol.messages import AdvanceChoices
from transmuta.app.protocol.requests import BotName, Name, Secrets

Player = Annotated[int, Meta(ge=1, le=3)]
# 0 stands for someone who has no seat.
Anyone = Annotated[int, Meta(ge=0, le=3)]
Secret = Annotated[str, Meta(min_length=32, max_length=64)]


class Hello(Struct):
    """The seats' secrets come this way, so that they are in no address and no log.

    A page also gives its language, and the `release` that it is part of.
    """

    tokens: Secrets = []
    lang: str | None = None
    release: str | None = None


class Envelope(Struct):
    """As much of any message as its refusal needs."""

    id: str | None = None
    lang: str = "en"


class Ping(Struct, tag_field="do", tag="ping"):
    pass


class Command(Struct, tag_field="do", kw_only=True):
    """One whose `id` the player has used before is answered, and does nothing."""

    id: Annotated[str, Meta(min_length=1, max_length=64)]
    player: Player
    lang: str = "en"


class Play(Command, tag="play", kw_only=True):
    version: int
    actions: Annotated[list[str], Meta(min_length=1, max_length=limits.COMMAND_ACTIONS)]


class Undo(Command, tag="undo", kw_only=True):
    version: int


class Resign(Command, tag="resign"):
    pass


class AlwaysHelp(Command, tag="always_help", kw_only=True):
    on: bool


class Advised(Command, tag="advised"):
    pass


class Say(Command, tag="chat", kw_only=True):
    player: Anyone
    text: Annotated[str, Meta(max_length=limits.CHAT_LENGTH)]
    name: Name = ""


class LetIn(Command, tag="let_in", kw_only=True):
    """Whether spectators may join the chat, for this page's players."""

    agree: bool


class Choose(Command, tag="choose", kw_only=True):
    choices: AdvanceChoices


class Stop(Command, tag="stop", kw_only=True):
    agree: bool


class Cover(Command, tag="cover", kw_only=True):
    target: Player


class Back(Command, tag="back"):
    pass


class WithNewSecret(Command, kw_only=True):
    """The page makes the secret and keeps it first, so a lost reply can't lose the seat."""

    player: Annotated[int, Meta(ge=0, le=0)] = 0
    secret: Secret


class Sit(WithNewSecret, tag="sit", kw_only=True):
    name: Name


class Reclaim(WithNewSecret, tag="reclaim", kw_only=True):
    target: Player


class Stand(Command, tag="stand"):
    pass


class Rename(Command, tag="rename", kw_only=True):
    name: Name


class Arrange(Command, kw_only=True):
    """A change to a lobby's seat, by someone who has a seat there or by its host."""

    player: Anyone
    target: Player


class SeatBot(Arrange, tag="seat_bot", kw_only=True):
    bot: BotName


class RemoveSeat(Arrange, tag="remove_seat"):
    pass


class FreeSeat(Arrange, tag="free_seat"):
    pass


class Accept(Command, tag="accept"):
    pass


class Rematch(Command, tag="rematch", kw_only=True):
    player: Anyone


AnyCommand = (
    Play
    | Undo
    | Resign
    | AlwaysHelp
    | Advised
    | Say
    | LetIn
    | Choose
    | Stop
    | Cover
    | Back
    | Sit
    | Reclaim
    | Stand
    | Rename
    | SeatBot
    | RemoveSeat
    | FreeSeat
    | Accept
    | Rematch
)
