"""What the page needs to know of the rules: a player's goal, their choices, and the odds."""

from transmuta.choices.automatic import automatic
from transmuta.choices.guide import describe

__all__ = ["automatic", "describe"]
