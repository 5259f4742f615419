"""The ladder of bots, and matches between them."""

from transmuta.bots.hard.estimate import win_chances
from transmuta.bots.ladder import BOT_NAMES, Bot, make_bot

__all__ = ["BOT_NAMES", "Bot", "make_bot", "win_chances"]
