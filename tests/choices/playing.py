"""Plays games through the guide's gestures, as a person at the page would."""

from transmuta import make_bot
from transmuta.choices import describe


def gestures(guide):
    payments = [p for altar in guide["altars"].values() for c in altar for p in c["payments"]]
    found = [each["actions"] for each in guide["choices"] + payments if each["actions"]]
    return found + [["end"]] * guide["can_end"]


def path_to(routes, square):
    return [*path_to(routes, routes[square]), square] if square else []


def moments(game, dice, whim, most):
    """Plays as `medium` does, but for a share `whim` of the guide's gestures."""
    bots = [make_bot("medium", dice.randrange(1000)) for _ in range(game.players)]
    for _ in range(most):
        if game.winner:
            return
        if game.needs_roll:
            game.play(dice.choice(game.legal_actions()))
            continue
        guide = describe(game, game.to_act)
        yield guide
        whims = gestures(guide) if dice.random() < whim else []
        for action in dice.choice(whims) if whims else [bots[game.to_act - 1].choose(game)]:
            game.play(action)
