"""A user's own bot at a table. It runs in a process of its own, and so holds up its game alone."""

from functools import lru_cache

from transmuta.app.limits import BOT_RUN
from transmuta.app.tables.saved import rules_of
from transmuta.bots import Bot
from transmuta.bots.guests import play_guest, seated
from transmuta.game import actions_of, begin


@lru_cache(maxsize=16)
def _bot(name: str, seed: str) -> Bot:
    return seated(name, seed, 0)


def decide_at(
    name: str, players: int, rules: str, position: str, seed: str, idle: list[int]
) -> list[str]:
    game = begin(players, rules_of(rules), position, idle)
    player = game.to_act or 0
    for _ in range(BOT_RUN):
        if game.to_act == player and not game.needs_roll:
            play_guest(game, _bot(name, seed), name, player)
    return [action.text for action in actions_of(game)]


def fault(name: str, error: Exception, position: str, patience: float) -> str:
    """For the bot's author."""
    cause = str(error) or f'the bot "{name}" gave no answer in {patience:g} seconds'
    return f"{cause}\nIt was asked at this position, and medium played for it:\n{position}"
