"""Every refusal as JSON: a stable code, its parameters, and a message in the reader's language."""

from collections.abc import Mapping, Sequence
from typing import Any, Final

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field, ValidationError
from starlette.exceptions import HTTPException

from transmuta import BadFile, IllegalAction
from transmuta.assets.catalogue import LANGUAGES, say

from .storage.failures import Unavailable
from .tables.denied import Denied

_STATUSES: Final = {
    "no_such_game": 404,
    "no_such_code": 404,
    "no_token": 401,
    "wrong_token": 401,
    "wrong_seat": 403,
    "not_your_turn": 403,
    "old_version": 409,
    "not_started": 409,
    "busy": 503,
    "too_many_tables": 503,
    "damaged_game": 500,
}
_HEADERS: Final = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "10"}}


class Problem(BaseModel):
    """The body of every error."""

    code: str = Field(description="Stable; for an illegal action, the engine's own code.")
    message: str = Field(description="In English or Spanish, by `Accept-Language`.")
    params: dict[str, Any] = Field(description="The values in the message.")
    rule: str | None = Field(None, description="For an illegal action: the rule's number.")


class Refused(Exception):
    """Worded by the catalogue's `error.CODE`, or by `key` if that is given."""

    def __init__(self, status: int, code: str, /, key: str | None = None, **params: Any) -> None:
        super().__init__(code)
        self.status = status
        self.code = code
        self.key = key or "error." + code
        self.params = params


REFUSALS: Final = (Refused, Denied, IllegalAction, BadFile, Unavailable)


def problem(error: Exception, lang: str) -> tuple[int, dict[str, Any]]:
    """The status and the body that answer `error`."""
    if isinstance(error, IllegalAction):
        message = _illegal_text(error, lang)
        body = {"code": error.code, "params": error.params, "message": message}
        return 422, {**body, "rule": error.rule}
    if isinstance(error, BadFile):
        body = {"code": error.code, "params": error.params, "message": error.worded(lang)}
        return 422, {**body, "line": error.line}
    refused = _as_refused(error)
    message = say(lang, refused.key, **refused.params)
    return refused.status, {"code": refused.code, "params": refused.params, "message": message}


def _illegal_text(error: IllegalAction, lang: str) -> str:
    params = dict(error.params)
    if "piece_class" in params:
        params["piece_class"] = say(lang, f"term.class.{params['piece_class']}")
    return f"{say(lang, 'illegal.' + error.code, **params)} ({error.rule})"


def _as_refused(error: Exception) -> Refused:
    if isinstance(error, Refused):
        return error
    if isinstance(error, Denied):
        refused = Refused(_STATUSES.get(error.code, 422), error.code)
        refused.params = error.params
        return refused
    if isinstance(error, Unavailable):
        return Refused(503, "disk_full" if error.disk_full else "storage_unavailable")
    if isinstance(error, RequestValidationError | ValidationError):
        return _invalid(error.errors())
    if isinstance(error, HTTPException) and error.status_code < 500:
        codes = {404: "not_found", 405: "wrong_method"}
        return Refused(error.status_code, codes.get(error.status_code, "not_json"))
    return Refused(500, "server_fault")


def _invalid(errors: Sequence[Any]) -> Refused:
    """Names the field and never repeats its value, which may be a secret."""
    first = errors[0]
    path = [str(part)[:40] for part in first["loc"] if part not in ("body", "query", "path")]
    if first["type"] == "json_invalid" or not (path or first["type"].startswith("union_tag")):
        return Refused(422, "not_json")
    cause = first["msg"].removeprefix("Value error, ")[:200]
    return Refused(422, "bad_request", field=".".join(path) or "do", cause=cause)


def language_of(headers: Mapping[str, str]) -> str:
    wanted = (tag.strip()[:2].lower() for tag in headers.get("accept-language", "").split(","))
    return next((lang for lang in wanted if lang in LANGUAGES), "en")


def response_to(error: Exception, headers: Mapping[str, str]) -> JSONResponse:
    status, body = problem(error, language_of(headers))
    own = error.headers if isinstance(error, HTTPException) else None
    return JSONResponse(body, status, own or _HEADERS.get(status))


def install(app: FastAPI) -> None:
    async def answer(request: Request, error: Exception) -> JSONResponse:
        return response_to(error, request.headers)

    for kind in (*REFUSALS, RequestValidationError, HTTPException, Exception):
        app.add_exception_handler(kind, answer)
