"""Seeded games under random options, played so that they reach the rare corners of the rules."""

import random

from transmuta import Game, load_rules, make_bot
from transmuta.engine.options import OPTIONS
from transmuta.files import board_names

CLASSES = ["collector", "warrior", "protector", "sacrifice", "queen", "elite", "angel"]


def random_rules(rng):
    """Mostly small numbers, so that games get somewhere, and now and then a limit."""
    options = {"board": rng.choice(board_names()), "banned": rng.sample(CLASSES, rng.randrange(3))}
    for option in OPTIONS:
        if option.type == "switch":
            options[option.name] = rng.random() < 0.5
        elif option.type == "reach" and rng.random() < 0.5:
            options[option.name] = "anywhere"
        elif option.type in ("number", "reach"):
            small = rng.randint(option.low, min(option.low + 3, option.high))
            options[option.name] = option.high if rng.random() < 0.04 else small
    return load_rules(**options)


def eager(game, rng):
    """A random action, with a taste for doing something and for the squares where it can."""
    actions = game.legal_actions()
    deeds = [action for action in actions if action.verb not in ("move", "end")]
    if deeds and rng.random() < 0.8:
        return rng.choice(deeds)
    board = game.rules.to_dict()["board"]
    places = board["players"][game.to_act - 1]
    aims = {*board["springs"], "W", places["outer_altar"], *places["gate1"], *places["gate2"]}
    aimed = [action for action in actions if str(action).split()[-1] in aims]
    return rng.choice(aimed if aimed and rng.random() < 0.8 else actions)


def random_game(seed, most_actions):
    """Yields a game and its next action, which the caller plays; odd seeds are led by a bot."""
    rng = random.Random(seed)
    game = Game(rng.choice([2, 3, 3]), random_rules(rng))
    bot = make_bot("medium", seed) if seed % 2 else None
    for _ in range(most_actions):
        if game.winner is not None:
            return
        state = game.state()
        still_in = [seat["player"] for seat in state["seats"] if not seat["out"]]
        if state["phase"] in ("roll", "act") and len(still_in) > 1 and rng.random() < 0.001:
            yield game, f"resign {rng.choice(still_in)}"
        elif game.needs_roll:
            yield game, rng.choice(game.legal_actions())
        else:
            yield game, bot.choose(game) if bot and rng.random() < 0.9 else eager(game, rng)
