"""Puzzles: a position and a roll, and the best turn to find. training/puzzles.py mines them."""

import json
from functools import cache
from typing import Final, TypedDict

from transmuta.assets import FOLDER

FILE: Final = FOLDER / "puzzles.json"
THEMES: Final = ("aura", "steal", "race", "lethal", "transmutation", "duel")
GRADES: Final = ("easy", "medium", "hard")
STRATEGY: Final = FOLDER / "strategy.json"


class Exercise(TypedDict):
    """The `answer` gives a chance that is `lead` above that of the `other` turn."""

    id: str
    rules: str
    position: str
    answer: list[str]
    other: list[str]
    lead: float


class Puzzle(Exercise):
    """Its other turn is the next best plan. If it isn't `upheld`, only its own link leads to it."""

    theme: str
    grade: str
    upheld: bool


class Principle(Exercise):
    """One of the strategy guide. Its other turn breaks it.

    A bot that always does so `won` this share of so many `games`, against one that is its equal.
    """

    won: float
    games: int


@cache
def principles() -> list[Principle]:
    listed: list[Principle] = json.loads(STRATEGY.read_bytes())
    return listed


@cache
def puzzles() -> dict[str, Puzzle]:
    """By id, in the order of the days that they are for."""
    listed: list[Puzzle] = json.loads(FILE.read_bytes())
    return {puzzle["id"]: puzzle for puzzle in listed}


def tolerance(puzzle: Puzzle) -> float:
    """A turn is as good as the answer if it is nearer to that than to any other plan."""
    return min(max(puzzle["lead"] / 2, 0.02), 0.04)
