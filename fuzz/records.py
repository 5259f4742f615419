"""Fuzzes the reader of records, and replaying whatever it reads."""

from fuzz import notation, rules
from fuzz.harness import check_worded, run
from transmuta import BadFile, Game, load_rules
from transmuta.bots.match import play_game

SHORT = 'players = 3\nrules = "original"\n[actions]\nroll 3 5\nmove 1a E0  # far\nresign 2\n'
SEEDS = [
    SHORT.encode(),
    SHORT.encode("utf-16"),
    play_game(load_rules("quick"), ["medium"] * 2, seed=0, max_rounds=6).record().encode(),
]
WORDS = [*notation.WORDS, *rules.WORDS, "[actions]", "[rules]", "players", "\r", "\n"]


def check(data):
    try:
        game = Game.from_record(data)
    except BadFile as error:
        check_worded(error)
        return
    again = Game.from_record(game.record().encode())
    assert (again.rules, again.state()) == (game.rules, game.state())


if __name__ == "__main__":
    run(check, SEEDS, WORDS)
