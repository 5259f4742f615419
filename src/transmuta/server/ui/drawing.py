"""A board's geometry and picture, for the page's board component."""

from typing import Annotated, Any, Literal

from fastapi import APIRouter, Query, Response
from pydantic import BaseModel, Field

from transmuta.drawing import board_picture, geometry_of
from transmuta.drawing.markup import loop
from transmuta.files import rules_from_request

router = APIRouter()

SquareName = Annotated[str, Field(pattern=r"^([EIF][0-9]{1,3}|W)$")]
Ends = tuple[SquareName, SquareName]
SideLength = Annotated[int, Field(ge=2, le=80)]


class Places(BaseModel):
    home: SquareName
    outer_altar: SquareName
    middle_altar: SquareName
    gate1: Ends
    gate2: Ends
    gate3: Ends


class BoardShape(BaseModel):
    sides: int = Field(ge=3, le=8)
    side_lengths: tuple[SideLength, SideLength, SideLength]
    springs: dict[SquareName, Literal["C", "M", "Y"]] = Field(max_length=200)
    players: list[Places] = Field(max_length=3)


class Sketch(BaseModel):
    """Only as much as drawing needs, since the workshop shows boards that can't be played yet."""

    board: BoardShape
    middle_springs: bool = True
    first_gate_each: int = Field(3, ge=0, le=100)
    second_gate: int = Field(7, ge=0, le=100)
    players: int = Field(3, ge=2, le=3)


@router.post("/drawing")
def drawing(sketch: Sketch) -> dict[str, Any]:
    rules = sketch.model_dump()
    geometry = geometry_of(rules["board"])
    return {
        "width": geometry.width,
        "height": geometry.height,
        "squares": {
            name: {
                **_point(square.centre),
                "size": round(square.size, 1),
                "outline": loop(square.outline),
                "inward": _point(square.inward),
            }
            for name, square in geometry.squares.items()
        },
        "gates": [
            {
                **_point(gate.centre),
                "player": gate.player,
                "gate": gate.number,
                "foot": gate.foot,
                "head": gate.head,
                "bridge": [_point(point) for point in gate.bridge],
            }
            for gate in geometry.gates
            if gate.player <= sketch.players
        ],
        "picture": board_picture(rules, sketch.players, prefix="BOARD"),
    }


@router.get("/drawing/{preset}.svg")
def preset_picture(
    preset: str, players: Annotated[int, Query(ge=2, le=3)] = 3, board: str | None = None
) -> Response:
    rules = rules_from_request({"extends": preset, "board": board} if board else preset)
    picture = board_picture(rules.to_dict(), players)
    return Response(picture, media_type="image/svg+xml", headers={"Cache-Control": "max-age=3600"})


def _point(point: complex) -> dict[str, float]:
    return {"x": round(point.real, 2), "y": round(point.imag, 2)}
