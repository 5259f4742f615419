"""The coach: guidance, hints, plans and graded turns, all from one adviser."""

from transmuta.coach.hints import hint
from transmuta.coach.reasons import worded
from transmuta.coach.report import review_game

__all__ = ["hint", "review_game", "worded"]
