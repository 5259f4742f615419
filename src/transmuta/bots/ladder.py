"""Bots by name."""

import importlib
import inspect
import os
import sys
from typing import Final, Protocol

from transmuta.bots.hard.bot import Hard
from transmuta.bots.planning.planner import Planner
from transmuta.bots.planning.styles import STYLES
from transmuta.bots.player import Player, RandomPlayer
from transmuta.engine.actions import Action
from transmuta.engine.checks import suggestion
from transmuta.game import Game

BOT_NAMES: Final = ("random", "easy", "medium", "hard")
STYLE_NAMES: Final = tuple(name for name in STYLES if name.count("-") == 1)


class Bot(Protocol):
    """Any object with this method. It must leave the game as it was."""

    def choose(self, game: Game, /) -> Action | str: ...


def make_bot(name: str, seed: int | str | None = None) -> Bot:
    """A bot of the ladder, one of medium's styles, or "package.module:Class".

    Such a class is given `seed=` if it takes it. The same seed makes the same choices.
    """
    return _import_bot(name, seed) if ":" in name else built_in(name, seed)


def built_in(name: str, seed: object = None) -> Player:
    name = name.strip().lower()
    if name == "random":
        return RandomPlayer(seed)
    if name == "hard":
        return Hard(seed)
    if name in STYLES:
        return Planner(seed, name)
    raise ValueError(
        f'there is no bot "{name}"{suggestion(name, BOT_NAMES + STYLE_NAMES)} '
        f'The bots are {", ".join(BOT_NAMES)}, or yours as "package.module:Class"'
    )


def _import_bot(name: str, seed: int | str | None) -> Bot:
    module, _, attribute = name.strip().partition(":")
    # A command's own folder is on the path, and the user's isn't.
    if os.getcwd() not in sys.path:
        sys.path.append(os.getcwd())
    try:
        factory = getattr(importlib.import_module(module), attribute)
        takes_seed = "seed" in inspect.signature(factory).parameters
        bot: Bot = factory(seed=seed) if takes_seed else factory()
    except (Exception, SystemExit) as error:
        raise ValueError(f'the bot "{name}" can\'t be made: {error!r}') from error
    if not callable(getattr(bot, "choose", None)):
        raise ValueError(f'the bot "{name}" has no method choose(game)')
    return bot
