"""The places where the rulebook can be read in two ways, each of which is an option.

The rules page, the workshop and the docs are all made from this list. What each one changes is
measured by `python -m benchmarks.readings`.
"""

import json
from dataclasses import dataclass
from functools import cache
from typing import Any, Final, NamedTuple

from transmuta.assets import FOLDER
from transmuta.assets.catalogue import say
from transmuta.files import load_rules, plain_values
from transmuta.rulebook.values import listed

MEASURED: Final = FOLDER / "readings.json"
# The lab's measures, each with what turns it into a whole number for a reader.
MEASURES: Final = {"rounds": 1, "duels": 1, "idle": 100, "race": 100}


class Reading(NamedTuple):
    """`original` has our answer. `quote` is the book's own Spanish."""

    other: bool | int | str
    quote: str


READINGS: Final = {
    "board": Reading("square", "11 casillas por cara"),
    "middle_springs": Reading(False, "en las esquinas del mapa"),
    "first_gate_each": Reading(1, "3 orbes de cada color (C, M, Y)"),
    "shared_gates": Reading(True, "se deberán abrir las puertas"),
    "outclass_on_meeting": Reading(True, "Si se encuentra con cualquier ficha lvl 3"),
    "level_edge": Reading(1, "prioridad al tirar los dados"),
    "protector_self": Reading(True, "cualquier ficha aliada"),
    "auras_pass_gates": Reading(True, "casillas a la redonda"),
}


@dataclass(frozen=True)
class Answer:
    value: bool | int | str
    label: str


@dataclass(frozen=True)
class Doubt:
    """A reading in words. Our answer is the first, and `effect` is that of the other."""

    option: str
    question: str
    quote: str
    reason: str
    answers: tuple[Answer, ...]
    effect: str


@cache
def _measured() -> dict[str, Any]:
    found: dict[str, Any] = json.loads(MEASURED.read_bytes())
    return found


def doubts(lang: str) -> tuple[Doubt, ...]:
    ours = plain_values(load_rules())
    return tuple(
        Doubt(
            option,
            say(lang, "rulepage.question." + option),
            reading.quote,
            say(lang, "rulepage.doubt." + option),
            tuple(
                Answer(value, say(lang, f"rulepage.answer.{option}.{str(value).lower()}"))
                for value in (ours[option], reading.other)
            ),
            _effect(lang, _measured()["readings"][option]),
        )
        for option, reading in READINGS.items()
    )


def method(lang: str) -> str:
    return say(lang, "rulepage.method", games=_measured()["games"])


def _effect(lang: str, found: dict[str, Any]) -> str:
    changes = []
    for measure, scale in MEASURES.items():
        ours, other = (round(scale * found[measure][side]) for side in ("ours", "other"))
        if found[measure]["real"] and ours != other:
            changes.append(say(lang, "rulepage.change." + measure, ours=ours, other=other))
    if not changes:
        return say(lang, "rulepage.no_effect")
    return say(lang, "rulepage.effect", changes=listed(lang, changes))
