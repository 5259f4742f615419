"""The messages of the public routes. docs/http.md describes them."""

from typing import Annotated, Final, TypedDict

from msgspec import Meta, Struct

from transmuta.app.protocol.messages import Status
from transmuta.app.protocol.requests import Name, Password, Seconds, WantedRules
from transmuta.app.refusals import Refused
from transmuta.bots import BOT_NAMES
from transmuta.engine.shapes import GameState

SEAT_NAMES: Final = ["human", "open", *(f"bot:{name}" for name in BOT_NAMES)]
SeatName = Annotated[str, Meta(extra_json_schema={"enum": SEAT_NAMES})]


class NewGame(Struct, forbid_unknown_fields=True):
    """`rules` is a preset's name, or options, which may have `extends`.

    `names` has one for each seat, and `clock` is the seconds for a turn. `password` is the
    club's, on a server that has one.
    """

    seats: Annotated[list[SeatName], Meta(min_length=2, max_length=3)]
    rules: WantedRules = "original"
    names: Annotated[list[Name | None], Meta(max_length=3)] | None = None
    clock: Seconds | None = None
    password: Password = ""

    def __post_init__(self) -> None:
        if self.names is not None and len(self.names) != len(self.seats):
            raise Refused("bad_request", field="names", cause="give one name for each seat")
        if not set(self.seats) <= set(SEAT_NAMES):
            raise Refused(
                "bad_request", field="seats", cause=f"a seat is one of {', '.join(SEAT_NAMES)}"
            )


class Created(TypedDict):
    """`tokens` has each human seat's secret. With the `code`, a guest takes an open seat."""

    id: str
    tokens: dict[str, str]
    code: str


class GameNow(TypedDict):
    """`version` rises whenever the game changes. `legal` has the actions of `to_act`."""

    id: str
    version: int
    status: Status
    to_act: int | None
    winner: int | None
    names: list[str]
    legal: list[str]
    state: GameState


class Command(Struct, forbid_unknown_fields=True):
    """`id` is any text that is new for the seat, and `version` the one that it was chosen for."""

    id: Annotated[str, Meta(min_length=1, max_length=1000)]
    version: int
    action: str


class Health(TypedDict):
    status: str
    service: str
