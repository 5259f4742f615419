"""What the page needs to know of the rules: a player's choices, their odds, and advice."""

from transmuta.guide.automatic_decisions import automatic
from transmuta.guide.description import describe

__all__ = ["automatic", "describe"]
