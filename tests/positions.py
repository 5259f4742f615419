"""Setting up a position, playing on from it and reading it, all in the rules' own words."""

import pytest

from transmuta import Game, IllegalAction, load_rules
from transmuta.game import staged

FIRST_WINS = ("roll 6 6", "roll 1 1")
SECOND_WINS = ("roll 1 1", "roll 6 6")
TIE = ("roll 3 4", "roll 5 2")


def position(*lines, players=3, rules="original", **options):
    """A game in the words of `transmuta.engine.staging`: player 1 has rolled two sixes."""
    return staged(load_rules(rules, **options), players, *lines)


def play(game, *actions):
    """Plays actions, each of them listed as legal or a resignation, and returns their events."""
    events = []
    for action in actions:
        assert action.startswith("resign") or action in legal(game)
        events += [event.to_dict() for event in game.play_with_events(action)]
    return events


def legal(game, start=""):
    return [text for text in map(str, game.legal_actions()) if text.startswith(start)]


def refused(game, action):
    """The code that an action is refused with. It must be unlisted, and change nothing."""
    before = game.state()
    assert action not in legal(game)
    with pytest.raises(IllegalAction) as caught:
        game.play(action)
    assert game.state() == before
    return caught.value.code


def pass_turn(game):
    """Ends the turn with every piece where it was."""
    if phase(game) == "roll":
        play(game, "roll 1 1")
    if "end" not in legal(game):
        state = game.state()
        mover = next(p for p in state["pieces"] if p["player"] == state["turn"] and p["active"])
        ring, index = mover["square"][0], int(mover["square"][1:])
        beside = f"{ring}{index - 1 if index else 1}"
        play(game, f"move {mover['id']} {beside}", f"move {mover['id']} {mover['square']}")
    return play(game, "end")


def next_turn(game, player, times=1):
    """Passes turns until one of `player` has just started, `times` times."""
    for _ in range(times):
        pass_turn(game)
        while game.state()["turn"] != player:
            pass_turn(game)


def phase(game):
    return game.state()["phase"]


def piece(game, name):
    return next(each for each in game.state()["pieces"] if each["id"] == name)


def seat(game, player):
    return game.state()["seats"][player - 1]


def orbs_of(game, name):
    return piece(game, name)["orbs"]


def spring(game, square):
    found = next(each for each in game.state()["springs"] if each["square"] == square)
    return found["colour"] * found["orbs"]


def letters(counts):
    return "".join(colour * counts[colour] for colour in "CMY")


def store(game, player):
    return letters(seat(game, player)["store"])


def offering(game, player):
    return letters(seat(game, player)["offering"])


def destinations(game, name):
    return {text.split()[2] for text in legal(game, f"move {name}")}


def types(events):
    return [event["type"] for event in events]


def event(events, kind):
    (found,) = [each for each in events if each["type"] == kind]
    return found


def after_waiting(rounds):
    """Player 1 has waited behind gate 2, and player 2 has the roll to pay it, within reach."""
    start = "eF3.t2,aF3.C.t3/aE16.C.t2,eE16.Y.t2 2.sCY/1.oMY4 1,1,1,1,1,1 30.2 roll"
    game = Game.from_position(start, "ascent")
    for _ in range(rounds):
        play(game, "roll 1 1", "move 2a E17", "move 2a E16", "end")
        play(game, "roll 1 1", "move 1a F4", "move 1a F3", "end")
    play(game, "roll 4 4")
    return game
