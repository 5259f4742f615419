"""The rules in words, for a preset, a variant or a table."""

from dataclasses import asdict
from typing import Any, Literal

from fastapi import APIRouter, Request
from pydantic import BaseModel

from transmuta.files import plain_values, preset_names, preset_of, rules_from_request
from transmuta.game import Game
from transmuta.teaching import rulebook

from ..api import hall_of

router = APIRouter()


class Wanted(BaseModel):
    rules: str | dict[str, Any]
    lang: Literal["en", "es"]


@router.post("/rulebook")
def read_rulebook(wanted: Wanted) -> dict[str, Any]:
    rules = rules_from_request(wanted.rules)
    return {
        "book": asdict(rulebook(rules, wanted.lang, reference=True)),
        "rules": rules.to_dict(),
        "values": plain_values(rules),
        "opening": Game(3, rules).state(),
        "preset": preset_of(rules),
        "presets": preset_names(),
    }


@router.get("/rulebook/tables/{table_id}")
async def read_table_rules(table_id: str, request: Request) -> dict[str, Any]:
    return plain_values((await hall_of(request).table(table_id)).rules)
