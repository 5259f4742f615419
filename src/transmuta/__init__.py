"""Transmuta, a dice board game for 2-3 players. The names in `__all__` are the public interface."""

from transmuta.bots import Bot, make_bot, win_chances
from transmuta.engine.actions import Action
from transmuta.engine.events import Event
from transmuta.engine.notation import parse_action
from transmuta.engine.refusals import IllegalAction
from transmuta.engine.rules import Rules
from transmuta.engine.shapes import GameState
from transmuta.files import BadFile, load_rules
from transmuta.game import Game
from transmuta.game.game import DuelOutcome
from transmuta.game.queries import DuelOdds

__version__ = "1.2.0"
__all__ = [
    "Action",
    "BadFile",
    "Bot",
    "DuelOdds",
    "DuelOutcome",
    "Event",
    "Game",
    "GameState",
    "IllegalAction",
    "Rules",
    "load_rules",
    "make_bot",
    "parse_action",
    "win_chances",
]
