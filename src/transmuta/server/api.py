"""The public routes, for outside programs. docs/http.md describes them."""

from typing import Annotated, Any

import msgspec
from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.responses import PlainTextResponse
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from transmuta.app import programs
from transmuta.app.calls import tournaments
from transmuta.app.limits import BODY_BYTES
from transmuta.app.protocol.decoding import decode_shallow
from transmuta.app.protocol.public import Command, Created, GameNow, Health, NewGame
from transmuta.app.protocol.replies import JSON, Download
from transmuta.app.protocol.tournaments import (
    CreatedTournament,
    NewTournament,
    TournamentNow,
)
from transmuta.app.refusals import Refused
from transmuta.server.exchange import Asked
from transmuta.server.openapi import described

router = APIRouter(prefix="/api")
_bearer = HTTPBearer(auto_error=False, description="The secret of a seat, or of an organiser.")
Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)]


def as_json(reply: Any, status: int = 200) -> Response:
    return Response(msgspec.json.encode(reply), status, media_type=JSON)


@router.get("/health", tags=["service"], **described(Health))
async def health(request: Request) -> Response:
    """200 when the server is ready, and its database answers and is not damaged."""
    await request.app.state.storage.check_health()
    return as_json(Health(status="ok", service="transmuta"))


@router.post("/games", tags=["games"], **described(Created, NewGame, status=201))
async def create_game(exchange: Asked) -> Response:
    """Makes a game. It starts at once, or as soon as guests have taken its open seats."""
    wanted = decode_shallow(NewGame, await exchange.body(BODY_BYTES))
    return as_json(await programs.create_game(exchange.context, wanted), 201)


@router.get("/games/{id}", tags=["games"], **described(GameNow))
async def read_game(
    id: str,
    exchange: Asked,
    after: Annotated[
        int | None, Query(description="Waits until the version is past this, or half a minute.")
    ] = None,
) -> Response:
    """How the game stands."""
    return as_json(await exchange.while_wanted(programs.read_game(exchange.context, id, after)))


@router.post("/games/{id}/actions", tags=["games"], **described(GameNow, Command))
async def play_action(id: str, exchange: Asked, bearer: Bearer) -> Response:
    """Plays one action, and any roll that follows. The same `id` again plays nothing."""
    command = decode_shallow(Command, await exchange.body(BODY_BYTES))
    token = bearer.credentials if bearer else None
    return as_json(await programs.play_action(exchange.context, id, token, command))


@router.get(
    "/games/{id}/record", tags=["games"], response_class=PlainTextResponse, **described(None)
)
async def read_record(id: str, exchange: Asked) -> Response:
    """The game's record, with its rules in full."""
    record = await exchange.while_wanted(programs.read_record(exchange.context, id))
    response = exchange.respond(record)
    response.headers["Content-Disposition"] = f'attachment; filename="{id}.transmuta"'
    return response


@router.post(
    "/tournaments", tags=["tournaments"], **described(CreatedTournament, NewTournament, 201)
)
async def create_tournament(exchange: Asked) -> Response:
    """Makes a tournament. An entrant's token plays their seat in each of their games."""
    wanted = decode_shallow(NewTournament, await exchange.body(BODY_BYTES))
    return as_json(await tournaments.create_tournament(exchange.context, wanted), 201)


@router.get("/tournaments/{id}", tags=["tournaments"], **described(TournamentNow))
async def read_tournament(id: str, exchange: Asked) -> Response:
    """Its standings, best first, and its games so far. With `If-None-Match`, 304 if unchanged."""
    reading = await exchange.context.tournaments.read(id, exchange.context.visitor)
    tag = f'W/"{reading.edition}"'
    if tag in exchange.request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers={"ETag": tag})
    response = exchange.respond(Download(reading.view.data, JSON, reading.view.zipped))
    response.headers["ETag"] = tag
    return response


@router.delete("/tournaments/{id}", tags=["tournaments"], **described(None, status=204))
async def delete_tournament(id: str, exchange: Asked, bearer: Bearer) -> Response:
    """Deletes it for good, with its games. It takes the organiser's secret."""
    if bearer is None:
        raise Refused("no_token")
    await exchange.context.tournaments.check_organiser(id, bearer.credentials)
    await exchange.context.tournaments.delete(id)
    return Response(status_code=204)
