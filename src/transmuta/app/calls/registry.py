"""A call is a function of a `Context` and a request. Its annotations declare both its messages."""

import hmac
import inspect
import unicodedata
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, Final, TypeVar

import msgspec

from transmuta.app.live.services import Services
from transmuta.app.live.tables import Tables
from transmuta.app.ports import Visitor
from transmuta.app.protocol.decoding import decode
from transmuta.app.protocol.replies import JSON, Download
from transmuta.app.protocol.requests import WantedRules
from transmuta.app.rates import Activity, Rates
from transmuta.app.refusals import Refused
from transmuta.app.tables import saved
from transmuta.app.work.queue import Job, Lane
from transmuta.app.work.slices import Encoded, encoded
from transmuta.engine.rules import Rules
from transmuta.files import rules_from_request

if TYPE_CHECKING:
    from transmuta.app.tournaments.running import Tournaments

# The most that a request may hold, in bytes.
SMALL: Final = 4 * 1024
WITH_RULES: Final = 16 * 1024
# Past this size, going through a record is long work.
_LONG_RECORD: Final = 64 * 1024

Handler = TypeVar("Handler", bound=Callable[..., Awaitable[Any]])
Result = TypeVar("Result")


@dataclass(frozen=True)
class Context:
    """Who asks, and all that a call may use."""

    visitor: Visitor
    services: Services
    tables: Tables
    get_tournaments: Callable[[], "Tournaments"]
    rates: Rates
    on_progress: Callable[[float], None]

    @property
    def tournaments(self) -> "Tournaments":
        return self.get_tournaments()

    def spend(self, activity: Activity) -> None:
        self.rates.spend(self.visitor, activity)

    def check_password(self, given: str) -> None:
        """For making a table or a tournament. Only wrong guesses count against an address."""
        wanted = self.services.settings.password
        if wanted is None:
            return
        if not given:
            raise Refused("no_password")
        self.spend("code")
        if not hmac.compare_digest(_as_typed(given), _as_typed(wanted)):
            raise Refused("wrong_password")
        self.rates.spend(self.visitor, "code", -1)

    @property
    def has_workshop(self) -> bool:
        return self.visitor.local or self.services.settings.workshop

    async def work(self, job: Job[Result], lane: Lane = Lane.PAGE) -> Result:
        return await self.services.work.run(self.visitor.address, lane, job, self._report)

    def _report(self, progress: object) -> None:
        if isinstance(progress, float):
            self.on_progress(progress)


def _as_typed(password: str) -> bytes:
    """Keyboards write an accent in two ways, and phones add a space after a word."""
    return unicodedata.normalize("NFC", password.strip()).encode(errors="replace")


def lane_for(record: bytes | str) -> Lane:
    return Lane.STUDY if len(record) > _LONG_RECORD else Lane.PAGE


def shared_rules(wanted: WantedRules) -> Rules:
    return saved.rules_of(saved.rules_json(rules_from_request(wanted)))


@dataclass(frozen=True)
class Call:
    """A request of `bytes` is a file as it is. One that `streams` tells its progress.

    A `local` one is for the machine's own user alone.
    """

    name: str
    handler: Callable[[Context, Any], Awaitable[Any]]
    limit: int
    streams: bool
    local: bool

    @cached_property
    def request(self) -> Any:
        return [*inspect.signature(self.handler).parameters.values()][1].annotation

    @property
    def reply(self) -> Any:
        return inspect.signature(self.handler).return_annotation

    @cached_property
    def _decoder(self) -> msgspec.json.Decoder[Any]:
        return msgspec.json.Decoder(self.request)

    def check_visitor(self, visitor: Visitor) -> None:
        if self.local and not visitor.local:
            raise Refused("host_only")

    async def answer(self, context: Context, body: bytes) -> Download:
        """The reply; or one of `refusals.REFUSALS`. To drop the work, cancel this."""
        self.check_visitor(context.visitor)
        if len(body) > self.limit:
            raise Refused("too_big", limit=self.limit // 1024)
        request = body if self.request is bytes else decode(self._decoder, body or b"{}")
        reply = await self.handler(context, request)
        if isinstance(reply, Download):
            return reply
        answer = reply if isinstance(reply, Encoded) else encoded(reply)
        return Download(answer.data, JSON, answer.zipped)


CALLS: Final[dict[str, Call]] = {}


def call(
    name: str, limit: int = SMALL, *, streams: bool = False, local: bool = False
) -> Callable[[Handler], Handler]:
    def register(handler: Handler) -> Handler:
        CALLS[name] = Call(name, handler, limit, streams, local)
        return handler

    return register
