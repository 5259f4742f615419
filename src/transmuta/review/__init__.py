"""The coach: hints, chances to win and graded turns, all from the search of `hard`."""

from transmuta.review.chances import win_chances
from transmuta.review.grading import review_game
from transmuta.review.hints import hint
from transmuta.review.reasons import worded

__all__ = ["hint", "review_game", "win_chances", "worded"]
