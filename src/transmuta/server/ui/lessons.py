"""The tutorial. The server keeps nothing: the page sends every gesture of the lesson so far."""

from typing import Annotated, Any

from fastapi import APIRouter
from pydantic import BaseModel, Field

from transmuta.teaching.attempt import Attempt, OffScript
from transmuta.teaching.lessons import BASICS, LESSONS

from ..errors import Refused

router = APIRouter()

Gesture = Annotated[list[Annotated[str, Field(max_length=60)]], Field(max_length=12)]


class Gestures(BaseModel):
    gestures: list[Gesture] = Field(max_length=20)


@router.get("/lessons")
async def list_lessons() -> list[dict[str, Any]]:
    return [
        {"name": name, "art": lesson.art, "basic": name in BASICS}
        for name, lesson in LESSONS.items()
    ]


@router.post("/lessons/{name}")
def play_lesson(name: str, played: Gestures) -> dict[str, Any]:
    if name not in LESSONS:
        raise Refused(404, "no_such_lesson", key="lesson.no_such_lesson")
    attempt = Attempt(LESSONS[name])
    try:
        for gesture in played.gestures:
            attempt.play(gesture)
    except OffScript:
        raise Refused(422, "off_script", key="lesson.off_script") from None
    return attempt.view()
