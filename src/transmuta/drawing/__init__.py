"""The one geometry and picture of a board, shared by the page, the PDF and the lab's reports."""

from transmuta.drawing.artwork import art
from transmuta.drawing.geometry import Geometry, Square, geometry_of
from transmuta.drawing.palette import HEAT_SCALE
from transmuta.drawing.picture import board_picture

__all__ = ["HEAT_SCALE", "Geometry", "Square", "art", "board_picture", "geometry_of"]
