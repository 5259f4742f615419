"""Bots by name."""

import importlib
import inspect
import os
import sys
from typing import Any, Final, Protocol

from transmuta.bots.hard.bot import Hard
from transmuta.bots.names import is_guest, split_name
from transmuta.bots.planning.planner import Planner
from transmuta.bots.planning.styles import STYLES
from transmuta.bots.player import Player, RandomPlayer
from transmuta.engine.actions import Action
from transmuta.engine.checks import spelt, suggestion
from transmuta.game import Game

BOT_NAMES: Final = ("random", "easy", "medium", "hard")
STYLE_NAMES: Final = tuple(name for name in STYLES if name.count("-") == 1)
# Each must be above 0.
_HARD_OPTIONS: Final[dict[str, tuple[type, ...]]] = {"nodes": (int,), "seconds": (int, float)}
_HIGHEST: Final = 10**9


class Bot(Protocol):
    """Any object with this method. It must leave the game as it was."""

    def choose(self, game: Game, /) -> Action | str: ...


def make_bot(name: str, seed: int | str | None = None, **options: Any) -> Bot:
    """A bot of the ladder, one of medium's styles, or "package.module:Class".

    Such a class is given `seed=` if it takes it. The same seed makes the same choices. `options`
    go on to the bot, as do any in its name: "hard:nodes=100".
    """
    return _import_bot(name, seed, options) if is_guest(name) else built_in(name, seed, **options)


def built_in(name: str, seed: object = None, **options: Any) -> Player:
    name, named = split_name(name)
    name, options = name.lower(), named | options
    if name == "hard":
        _check_options(name, options, _HARD_OPTIONS)
        return Hard(seed, **options)
    if name == "random" or name in STYLES:
        _check_options(name, options, {})
        return RandomPlayer(seed) if name == "random" else Planner(seed, name)
    raise ValueError(
        f'there is no bot "{name}"{suggestion(name, BOT_NAMES + STYLE_NAMES)} '
        f'The bots are {", ".join(BOT_NAMES)}, or yours as "package.module:Class"'
    )


def _check_options(bot: str, options: dict[str, Any], known: dict[str, tuple[type, ...]]) -> None:
    for option, value in options.items():
        if option not in known:
            takes = " and ".join(known) or "none"
            raise ValueError(f'the bot "{bot}" has no option {spelt(option)}; it takes {takes}')
        if value is not None and (type(value) not in known[option] or not 0 < value <= _HIGHEST):
            kind = "a number" if float in known[option] else "a whole number"
            raise ValueError(
                f"{option} must be {kind} above 0, up to {_HIGHEST}, not {spelt(value)}"
            )


def _import_bot(name: str, seed: int | str | None, options: dict[str, Any]) -> Bot:
    where, named = split_name(name)
    module, _, attribute = where.partition(":")
    # A command's own folder is on the path, and the user's isn't.
    if os.getcwd() not in sys.path:
        sys.path.append(os.getcwd())
    try:
        factory = getattr(importlib.import_module(module), attribute)
        seeded = {"seed": seed} if "seed" in inspect.signature(factory).parameters else {}
        bot: Bot = factory(**seeded | named | options)
    except (Exception, SystemExit) as error:
        raise ValueError(f'the bot "{name}" can\'t be made: {error!r}') from error
    if not callable(getattr(bot, "choose", None)):
        raise ValueError(f'the bot "{name}" has no method choose(game)')
    return bot
