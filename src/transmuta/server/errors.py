"""Refusals as HTTP responses."""

from typing import Final

import msgspec
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from transmuta.app.protocol.replies import JSON
from transmuta.app.refusals import REFUSALS, Refused, language_in, problem

_HEADERS: Final = {
    401: {"WWW-Authenticate": "Bearer"},
    503: {"Retry-After": "1"},
}


def response_to(error: Exception, lang: str) -> Response:
    headers = None
    if isinstance(error, RequestValidationError):
        first = error.errors()[0]
        error = Refused("bad_request", field=first["loc"][-1], cause=first["msg"])
    elif isinstance(error, HTTPException):
        headers = error.headers
        error = Refused("wrong_method" if error.status_code == 405 else "not_found")
    status, body = problem(error, lang)
    if status == 429:
        headers = {"Retry-After": str(body["params"]["seconds"])}
    return Response(msgspec.json.encode(body), status, headers or _HEADERS.get(status), JSON)


def answer_errors(routes: FastAPI) -> None:
    async def answer(request: Request, error: Exception) -> Response:
        return response_to(error, language_in(request.headers.get("accept-language", "")))

    for kind in (*REFUSALS, RequestValidationError, HTTPException, Exception):
        routes.add_exception_handler(kind, answer)
