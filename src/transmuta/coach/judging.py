"""Whether one way to play a turn is as good as another."""

from collections.abc import Generator, Sequence
from typing import TypedDict

from transmuta.coach.adviser import Adviser
from transmuta.coach.hints import Plan, Shown, shown
from transmuta.coach.reasons import reasons_for
from transmuta.engine.notation import parse_action
from transmuta.game import Game, state_of
from transmuta.steps import part_of


class Verdict(TypedDict):
    """The reasons of a turn say how it beats the `other`. A turn that isn't good has a `reply`."""

    good: bool
    tried: Plan
    answer: Plan
    other: Plan | None
    reply: Shown | None


def judge(
    game: Game,
    tried: Sequence[str],
    answer: Sequence[str],
    other: Sequence[str],
    tolerance: float,
) -> Generator[float, None, Verdict]:
    """`other` is the next best plan, or the turn that was faulted, if there is one.

    It yields the share that is done, and raises `IllegalAction` if a turn can't be played.
    """
    start, adviser = state_of(game), Adviser()
    beaten = [parse_action(text) for text in other]
    plans: dict[tuple[str, ...], Plan] = {}
    turns = [*dict.fromkeys(tuple(each) for each in (other, answer, tried) if each)]
    for index, texts in enumerate(turns):
        turn = [parse_action(text) for text in texts]
        seen = shown(game, turn)
        chance = yield from part_of(adviser.weighing(start, turn), index, len(turns))
        reasons = reasons_for(start, turn, beaten) if beaten else []
        plans[texts] = {**seen, "chance": chance, "reasons": reasons}
    own, best = plans[tuple(tried)], plans[tuple(answer)]
    good = best["chance"] - own["chance"] < tolerance
    played = game.copy()
    for text in tried:
        played.play(text)
    reply = [] if good else adviser.answer(state_of(played))
    return {
        "good": good,
        "tried": own,
        "answer": best,
        "other": plans.get(tuple(other)),
        "reply": shown(played, reply) if reply else None,
    }
