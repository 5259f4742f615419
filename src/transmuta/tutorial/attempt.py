"""A learner's way through one lesson, on the real engine."""

import re
from typing import TypedDict

from transmuta.choices import describe
from transmuta.choices.shapes import Choice, Guide
from transmuta.choices.walks import errand
from transmuta.coach.practice import TurnView, turn_view
from transmuta.engine.names import PIECES, SQUARE_NUMBERS
from transmuta.engine.notation import parse_action
from transmuta.game import Game, staged, state_of
from transmuta.replay.frames import frame_of
from transmuta.replay.shapes import Frame
from transmuta.tutorial.lessons import Lesson, Step

LEARNER = 1


class StepView(TypedDict):
    """`solution` is empty if the step only explains. `accepts` is a pattern for what will do."""

    name: str
    index: int
    count: int
    done: bool
    solution: list[str]
    accepts: str
    squares: list[str]
    pieces: list[str]


class LessonView(TurnView):
    """It is `fresh` if its frames don't lead to it from the one before."""

    fresh: bool
    step: StepView


class OffScript(Exception):
    """The gesture is not the one that the step asks for."""


class Attempt:
    game: Game
    _frames: list[Frame]
    _fresh: bool

    def __init__(self, lesson: Lesson) -> None:
        self.lesson = lesson
        self.index = 0
        self._stage()

    @property
    def step(self) -> Step:
        return self.lesson.steps[self.index]

    @property
    def done(self) -> bool:
        return self.index == len(self.lesson.steps) - 1

    @property
    def pattern(self) -> str:
        return self.step.accepts or self.step.solution.replace("+", r"\+")

    def accepts(self, actions: list[str]) -> bool:
        return not self.done and re.fullmatch(self.pattern, "; ".join(actions)) is not None

    def play(self, actions: list[str]) -> None:
        """Plays a gesture, which is empty to go on from an explanation, and the script after it."""
        if not self.accepts(actions):
            raise OffScript
        game = self.game.copy()
        played = [parse_action(text) for text in (*actions, *_parts(self.step.then))]
        frames = [frame_of(game, action, number) for number, action in enumerate(played, 1)]
        self.game, self._frames, self._fresh = game, frames, False
        self.index += 1
        if self.step.scene:
            self._stage()

    def view(self) -> LessonView:
        """What the table shows now, after the last gesture."""
        marks = self.step.marks.split()
        guide = None if self.game.winner else self._guide()
        return {
            **turn_view(self.game, LEARNER, guide, self._frames),
            "fresh": self._fresh,
            "step": {
                "name": self.step.name,
                "index": self.index,
                "count": len(self.lesson.steps),
                "done": self.done,
                "solution": _parts(self.step.solution),
                "accepts": self.pattern,
                "squares": [mark for mark in marks if mark not in PIECES],
                "pieces": [mark for mark in marks if mark in PIECES],
            },
        }

    def _stage(self) -> None:
        self.game = staged(self.lesson.rules, self.lesson.players, *_parts(self.step.scene))
        self._frames = []
        self._fresh = True

    def _guide(self) -> Guide:
        """The usual guide, with only the choices that the step is about."""
        guide = describe(self.game, LEARNER)
        words = self.step.solution.split()
        piece = words[1] if len(words) > 1 else None

        def wanted(choice: Choice) -> bool:
            if choice["kind"] == "altar" and words[:1] == ["transmute"]:
                return choice["piece"] == piece and not choice["cost"]
            # Many far targets begin with the same walk.
            aimed = not choice.get("far") or choice["square"] in self.step.marks.split()
            return aimed and bool(choice["actions"]) and self.accepts(choice["actions"])

        choices = [choice.copy() for choice in guide["choices"] if wanted(choice)]
        for choice in choices:
            choice.pop("minor", None)  # all that the step speaks of has a button
        if not choices and len(words) == 3 and words[0] == "move":
            # A plain walk has no button in a game; here the keyboard needs one.
            state = state_of(self.game)
            walker = state.pieces[PIECES.index(words[1])]
            choices = [errand(state, walker, "walk", SQUARE_NUMBERS[words[2]], [])]
        routes = guide["routes"]
        if not self.step.learner_selects and words != ["end"]:
            routes = {name: routes[name] for name in routes if name == piece}
        return {
            **guide,
            "choices": choices,
            "routes": routes,
            "can_end": words == ["end"],
            "idle": False,
        }


def _parts(script: str) -> list[str]:
    return script.split("; ") if script else []
