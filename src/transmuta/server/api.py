"""The public routes, for outside programs. docs/http.md describes them."""

import time
from typing import Annotated, Any, Final

from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.responses import PlainTextResponse
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import BaseModel, ConfigDict, Field, field_validator

from transmuta import Rules
from transmuta.bots import BOT_NAMES
from transmuta.files import rules_from_request

from .access import is_local
from .errors import Problem
from .live.hall import Hall
from .live.saves import rules_json, rules_of
from .rates import spend
from .tables import moves
from .tables.denied import Denied
from .tables.lobby import Plan
from .tables.seats import Seat, hashed, held, new_secret
from .tables.table import Status, Table

LONG_POLL: Final = 30.0
SEAT_NAMES: Final = ("human", "open", *(f"bot:{name}" for name in BOT_NAMES))

router = APIRouter(
    prefix="/api", responses={"4XX": {"model": Problem}, "5XX": {"model": Problem}}, tags=["games"]
)
_bearer = HTTPBearer(auto_error=False, description="The secret of a seat.")


class NewGame(BaseModel):
    model_config = ConfigDict(extra="forbid")

    rules: str | dict[str, Any] = Field(
        "original", description="A preset's name, or options, which may have `extends`."
    )
    seats: list[str] = Field(
        min_length=2,
        max_length=3,
        examples=[["human", "human", "bot:easy"]],
        json_schema_extra={"items": {"type": "string", "enum": list(SEAT_NAMES)}},
    )

    @field_validator("seats")
    @classmethod
    def _known(cls, seats: list[str]) -> list[str]:
        if not set(seats) <= set(SEAT_NAMES):
            raise ValueError(f"a seat is one of {', '.join(SEAT_NAMES)}")
        return seats


class Created(BaseModel):
    id: str
    tokens: dict[str, str] = Field(description="The secret of each human seat, by player number.")
    code: str = Field(description="With it a guest takes an open seat, at `/#/join/CODE`.")


class GameNow(BaseModel):
    id: str
    version: int = Field(description="Rises, by one or more, whenever the game changes.")
    status: Status
    to_act: int | None = Field(description="Who must decide; null unless the game is playing.")
    winner: int | None
    legal: list[str] = Field(description="The actions of `to_act`, in notation.")
    state: dict[str, Any] = Field(description="As `Game.state()`.")


class Command(BaseModel):
    model_config = ConfigDict(extra="forbid")

    id: str = Field(min_length=1, max_length=1000, description="Any text that is new for the seat.")
    version: int = Field(strict=True, description="The version that the action was chosen for.")
    action: str = Field(examples=["move 1a E3"])


class Health(BaseModel):
    status: str = "ok"
    service: str = "transmuta"


def hall_of(request: Request) -> Hall:
    hall: Hall = request.app.state.hall
    return hall


async def requested_rules(hall: Hall, rules: str | dict[str, Any]) -> Rules:
    return await hall.saves.read(lambda: rules_of(rules_json(rules_from_request(rules))))


def _now(table: Table) -> GameNow:
    legal = table.game.legal_actions() if table.status == "playing" else []
    return GameNow(
        id=table.id,
        version=table.played,
        status=table.status,
        to_act=table.to_act,
        winner=table.game.winner,
        legal=[str(action) for action in legal],
        state=table.game.state(),
    )


@router.get("/health", tags=["service"])
async def health(request: Request) -> Health:
    """200 when the server is ready and its database answers."""
    hall = hall_of(request)
    await hall.saves.read(hall.store.ping)
    return Health()


@router.post("/games", status_code=201)
async def create_game(wanted: NewGame, request: Request) -> Created:
    """Makes a game. It starts at once, or as soon as guests have taken its open seats."""
    spend(request, "table")
    hall = hall_of(request)
    tokens, seats = {}, []
    for player, name in enumerate(wanted.seats, 1):
        if name == "human":
            secret = tokens[str(player)] = new_secret()
            local = is_local(request)
            seats.append(Seat("human", hashes=(hashed(secret),), local=local, program=True))
        else:
            seats.append(
                Seat("open") if name == "open" else Seat("bot", bot=name.partition(":")[2])
            )
    table = await hall.create(Plan(await requested_rules(hall, wanted.rules), tuple(seats)))
    return Created(id=table.id, tokens=tokens, code=table.code)


@router.get("/games/{id}")
async def read_game(
    id: str,
    request: Request,
    after: Annotated[
        int | None, Query(description="Waits until the version is past this, or half a minute.")
    ] = None,
) -> GameNow:
    """How the game stands."""
    hall = hall_of(request)
    room = await hall.current(id)
    until = time.monotonic() + LONG_POLL
    while after is not None and room.table.played <= after and not hall.closing:
        if room.gone:
            raise Denied("no_such_game")
        if time.monotonic() >= until:
            break
        await room.changed(until - time.monotonic())
    return _now(room.table)


@router.post("/games/{id}/actions")
async def play_action(
    id: str,
    command: Command,
    request: Request,
    credentials: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)],
) -> GameNow:
    """Plays one action, and any roll that follows. The same `id` again plays nothing."""
    room = await hall_of(request).room(id)
    if credentials is None:
        raise Denied("no_token")
    hashes = frozenset({hashed(credentials.credentials)})
    players = held(room.table.seats, hashes) or held((await room.refresh()).seats, hashes)
    if not players:
        raise Denied("wrong_token")
    player = players[0]
    table = await room.run(
        "play",
        lambda draft: moves.play_one(draft, player, command.version, command.action),
        (player, command.id),
    )
    return _now(table)


@router.get("/games/{id}/record", response_class=PlainTextResponse)
async def read_record(id: str, request: Request) -> Response:
    """The game's record, with its rules in full."""
    record = await hall_of(request).record(id)
    download = f'attachment; filename="{id}.transmuta"'
    return PlainTextResponse(record, headers={"Content-Disposition": download})
