"""Seating a bot by its name, and asking a user's own, which may do anything."""

import hashlib
import traceback

from transmuta.bots.ladder import Bot, make_bot
from transmuta.bots.names import is_guest
from transmuta.engine.actions import RESIGN, Action
from transmuta.engine.notation import parse_action
from transmuta.engine.refusals import IllegalAction
from transmuta.game import Game


class BotFailure(Exception):
    """A bot crashed, was late or played illegally. `record` is the game up to that decision."""

    def __init__(self, bot: str, player: int, cause: str, record: str) -> None:
        super().__init__(bot, player, cause, record)
        self.bot = bot
        self.player = player
        self.cause = cause
        self.record = record

    def __str__(self) -> str:
        return f'the bot "{self.bot}", as player {self.player}, {self.cause}'


def seated(name: str, seed: object, player: int) -> Bot:
    """The bot for one seat of the game with this seed. A user's bot gets a whole number."""
    own = f"{seed}/{player}"
    number = int.from_bytes(hashlib.sha256(own.encode()).digest()[:4], "big")
    return make_bot(name, number if is_guest(name) else own)


class Late(Exception):
    """A bot has passed its time limit. The text says so, and where it had got to."""


def play_guest(game: Game, bot: Bot, name: str, player: int) -> None:
    """Plays one decision of a user's bot, which sees only a copy of the game."""
    try:
        choice: object = bot.choose(game.copy())
    except Late as late:
        raise BotFailure(name, player, str(late), game.record()) from None
    except (Exception, SystemExit) as error:
        cause = "crashed:\n" + "".join(traceback.format_exception(error)).rstrip()
        raise BotFailure(name, player, cause, game.record()) from None
    if not isinstance(choice, Action | str):
        raise BotFailure(name, player, f"returned {choice!r}, not an action", game.record())
    try:
        action = parse_action(choice) if isinstance(choice, str) else choice
        if action.kind == RESIGN and action.aim != player - 1:
            raise BotFailure(name, player, f'played "{action}" for a rival', game.record())
        game.play(action)
    except IllegalAction as error:
        cause = f'played "{choice}", which is illegal: {error}'
        raise BotFailure(name, player, cause, game.record()) from None
