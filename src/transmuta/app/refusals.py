"""Why a request is not done: a stable code, and words in the reader's language."""

from typing import Any, Final

import msgspec

from transmuta.app.protocol.messages import Problem
from transmuta.assets.catalogue import LANGUAGES
from transmuta.assets.refusals import word_refusal
from transmuta.engine.refusals import IllegalAction
from transmuta.files import BadFile

# As HTTP has them. Any other code is a 422.
_STATUSES: Final = {
    code: status
    for status, codes in {
        401: "no_token wrong_token",
        403: "wrong_seat not_your_turn wrong_host wrong_origin host_only hints_off review_later "
        "workshop_off hosts_choice not_organiser no_password wrong_password chat_off chat_private",
        404: "not_found no_such_game no_such_code no_such_lesson no_such_comparison "
        "no_such_tournament no_such_entrant",
        405: "wrong_method",
        408: "cut_short",
        409: "old_version not_started no_network cannot_listen nothing_to_hint lab_busy "
        "comparison_unfinished already_decided other_release",
        413: "too_big record_too_long",
        429: "too_fast",
        431: "headers_too_big",
        500: "damaged_game server_fault",
        501: "no_lab no_printing needs_server",
        503: "database_damaged busy overloaded too_slow too_many_tables share_used "
        "no_room_for_games disk_full storage_unavailable cannot_keep browser_full browser_storage "
        "installing",
    }.items()
    for code in codes.split()
}


class Refused(Exception):
    """Worded by the catalogue's `error.CODE`."""

    def __init__(self, code: str, /, **params: Any) -> None:
        super().__init__(code)
        self.code = code
        self.params = params


class Unavailable(Refused):
    """Storage is away or full. A write may or may not have been stored."""


class Conflict(Exception):
    """That version, or that command, is stored already. Nothing was written."""


REFUSALS: Final = (Refused, IllegalAction, BadFile)


def problem(error: Exception, lang: str) -> tuple[int, Problem]:
    """The status and the body that answer `error`."""
    if isinstance(error, IllegalAction):
        message = error.worded(lang)
        return 422, Problem(code=error.code, params=error.params, message=message, rule=error.rule)
    if isinstance(error, BadFile):
        message = error.worded(lang)
        return 422, Problem(code=error.code, params=error.params, message=message, line=error.line)
    refused = error if isinstance(error, Refused) else Refused("server_fault")
    message = word_refusal(lang, "error." + refused.code, refused.params)
    body = Problem(code=refused.code, params=refused.params, message=message)
    return _STATUSES.get(refused.code, 422), body


def malformed(error: Exception) -> Refused:
    """For what msgspec raised. It names the field, and never a value, which may be secret."""
    if not isinstance(error, msgspec.ValidationError):
        return Refused("not_json")
    cause, _, place = str(error).partition(" - at `")
    field = place.strip("`$.").removeprefix("key` in `$.").replace("[", ".").replace("]", "")
    if cause.startswith("Object "):  # a field that is missing, or that is not known
        cause, _, name = cause.partition(" `")
        field = f"{field}.{name.strip('`')}".lstrip(".")
    if not field:
        return Refused("not_json")
    if cause.startswith("Invalid "):
        cause = "it is not one of the values allowed"
    return Refused("bad_request", field=field[:80], cause=cause[:200])


def language_in(tags: str) -> str:
    """The first of ours in an Accept-Language."""
    wanted = (tag.strip()[:2].lower() for tag in tags[:200].split(","))
    return next((lang for lang in wanted if lang in LANGUAGES), "en")
