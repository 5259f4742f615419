"""Who sits where, and the secrets that prove it."""

import hashlib
import secrets
import string
import unicodedata
from typing import Literal

from msgspec import Struct, field

from transmuta.app.protocol.messages import AdvanceChoices, Departure, SeatKind

Cover = Literal["clock", "vote"]

_DIRECTION_MARKS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


class Seat(Struct, frozen=True, omit_defaults=True):
    kind: SeatKind
    name: str = ""
    bot: str | None = None
    hashes: tuple[str, ...] = ()
    local: bool = False
    """Taken on the machine that runs `transmuta play`, whose user may always have it back."""
    program: bool = False
    """Played through the public routes: it is asked for every decision, and has no socket."""
    cover: Cover | None = None
    """Why a bot plays for this person."""
    leaving: bool = False
    """Has resigned, at a moment when 9.1 can't apply it yet."""
    forfeited: bool = False
    withdrawn: bool = False
    awaited: bool = False
    """Was seated by a tournament, and has yet to come to the table."""
    always_help: bool = False
    advised: bool = False
    """Was shown guidance or a hint, so that a win is counted apart."""
    advance: AdvanceChoices = field(default=AdvanceChoices(), name="standing")
    wants_stop: bool = False
    lets_in: bool = False
    """Agrees that spectators may join the chat."""
    ready: bool = True
    """False in a rematch that this person has not accepted yet."""

    @property
    def departure(self) -> Departure | None:
        return "forfeit" if self.forfeited else "withdrawn" if self.withdrawn else None

    @property
    def attended(self) -> bool:
        """Whether a person makes this seat's decisions."""
        return self.kind == "human" and self.cover is None and not self.leaving


def new_secret() -> str:
    """Letters and digits alone: chats drop a link's last `_` or `-`."""
    return "".join(secrets.choice(string.ascii_letters + string.digits) for _ in range(32))


def hashed(secret: str) -> str:
    """A fast hash will do: a secret has 190 random bits, so there is nothing to guess."""
    return hashlib.sha256(secret.encode()).hexdigest()


def hashes_of(tokens: list[str]) -> frozenset[str]:
    return frozenset(map(hashed, tokens))


def held(seats: tuple[Seat, ...], hashes: frozenset[str]) -> list[int]:
    """The players whose seats these hashed secrets open."""
    return [player for player, seat in enumerate(seats, 1) if not hashes.isdisjoint(seat.hashes)]


def plain(text: str) -> str:
    """One line, without the control characters that could disturb the text around it."""
    kept = (
        " " if unicodedata.category(letter) == "Cc" else letter
        for letter in text
        if letter not in _DIRECTION_MARKS
    )
    return " ".join("".join(kept).split())
