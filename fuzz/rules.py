"""Fuzzes the readers of rules and boards: as an uploaded file, and as a request's JSON."""

import json

from fuzz.harness import check_worded, run
from transmuta import BadFile, Game, load_rules
from transmuta.assets import FOLDER
from transmuta.bots.match import play_game
from transmuta.engine.options import OPTION_NAMES
from transmuta.files import decode, rules_from_request, rules_from_text, rules_to_toml

SEEDS = [
    *(path.read_bytes() for path in sorted(FOLDER.glob("*/*.toml"))),
    json.dumps(load_rules(banned=["angel"]).to_dict()).encode(),
    b'{"extends": "quick", "board": "square", "stun": 2}',
    rules_to_toml(load_rules(stun=1, board="square")).encode("utf-16"),
    b"board = {sides = 3, side_lengths = [4, 3, 2], springs.E0 = 'C', players = [{}, {}, {}]}",
]
WORDS = [
    *OPTION_NAMES,
    *("extends", "format", "true", "null", "nan", "inf", "1e9", "0x10", "1979-05-27", "07:32:00"),
    *('"""', "'''", "[[", "]]", "{}", "[]", " = ", "\\u0000", "\\ud800", "“", "”", "İ", "\ufeff"),
]


def read(data):
    text = decode(data)
    try:
        request = json.loads(text)
    except (ValueError, RecursionError):
        return rules_from_text(text)
    return rules_from_request(request)


def check(data):
    try:
        rules = read(data)
    except BadFile as error:
        check_worded(error)
        return
    assert rules_from_text(decode(rules_to_toml(rules).encode())) == rules
    game = play_game(rules, ["medium", "random", "medium"], seed=0, max_rounds=2)
    assert Game.from_record(game.record()).state() == game.state()


if __name__ == "__main__":
    run(check, SEEDS, WORDS)
