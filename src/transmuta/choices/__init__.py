"""What the page needs to know of the rules: a player's choices, their odds, and advice."""

from transmuta.choices.automatic import automatic
from transmuta.choices.guide import describe

__all__ = ["automatic", "describe"]
