"""Hints, plans and reviews."""

from collections.abc import Generator
from functools import partial
from typing import Final

from transmuta.app import limits
from transmuta.app.calls.registry import WITH_RULES, Context, call, shared_rules
from transmuta.app.calls.replays import game_in, uploaded
from transmuta.app.ports import StoredTable
from transmuta.app.protocol.requests import Decision, HintWanted, OfTable
from transmuta.app.refusals import Refused
from transmuta.app.tables.saved import rules_json, rules_of
from transmuta.app.work.queue import Job, Lane
from transmuta.app.work.slices import Encoded, encoded
from transmuta.coach.hints import Hint, Plan, hinting, planning
from transmuta.coach.report import Review, reviewing
from transmuta.game import Game, begin, idle_of, replay

KEPT_REVIEWS: Final = 16

# Each worker's latest, by record.
_kept: Final[dict[str, Encoded[Review]]] = {}


@call("coach/hint")
async def give_hint(context: Context, wanted: HintWanted) -> Hint:
    table = await context.tables.table(wanted.id, context.visitor)
    if not table.hints_allowed:
        raise Refused("hints_off")
    game = table.game
    if table.to_act is None or game.needs_roll or wanted.position not in ("", game.position()):
        raise Refused("nothing_to_hint")
    at = (game.players, rules_json(game.rules), game.position(), idle_of(game))
    return await context.work(Job(_hint, *at))


def _hint(players: int, rules: str, position: str, idle: list[int]) -> Generator[float, None, Hint]:
    return hinting(begin(players, rules_of(rules), position, idle))


@call("coach/plans", WITH_RULES)
async def list_plans(context: Context, wanted: Decision) -> list[Plan]:
    return await context.work(Job(_plans, wanted))


def _plans(wanted: Decision) -> Generator[float, None, list[Plan]]:
    return planning(decision_at(wanted))


def decision_at(wanted: Decision) -> Game:
    game = Game.from_position(wanted.position, shared_rules(wanted.rules))
    if game.to_act is None or game.needs_roll:
        raise Refused("nothing_to_hint")
    return begin(game.players, game.rules, game.position(), wanted.idle)


@call("coach/review", limits.RECORD_BYTES, streams=True)
async def review_upload(context: Context, data: bytes) -> Encoded[Review]:
    return await context.work(Job(_of_upload, data), Lane.STUDY)


def _of_upload(data: bytes) -> Generator[float, None, Encoded[Review]]:
    return (yield from _review(replay(uploaded(data))))


@call("tables/review", streams=True)
async def review_table(context: Context, wanted: OfTable) -> Encoded[Review]:
    if not (await context.tables.table(wanted.id, context.visitor)).reviewable:
        raise Refused("review_later")
    job: Job[Encoded[Review]] = Job(_of_table)
    job.fetch = partial(context.tables.stored, wanted.id)
    return await context.work(job, Lane.STUDY)


def _of_table(stored: StoredTable) -> Generator[float, None, Encoded[Review]]:
    return (yield from _review(game_in(stored)))


def _review(game: Game) -> Generator[float, None, Encoded[Review]]:
    record = game.record()
    if record not in _kept:
        _kept[record] = encoded((yield from reviewing(game)))
        if len(_kept) > KEPT_REVIEWS:
            del _kept[next(iter(_kept))]
    return _kept[record]
