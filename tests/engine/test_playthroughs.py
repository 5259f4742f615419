"""Stored games, so that any change in the rules' behaviour shows.

Each is a record whose comments hold what the engine said: for each action the number of legal
actions, a checksum of their order and the events; and now and then the state. Only the stored
keys are compared, since JSON may gain keys. TRANSMUTA_UPDATE_PLAYTHROUGHS=1 writes the games that
are missing, and never changes one.
"""

import json
import os
import random
import zlib
from itertools import product
from pathlib import Path

import pytest

from tests.engine.random_games import eager
from transmuta import Game, load_rules, make_bot
from transmuta.files import board_names, preset_names, read_record

FOLDER = Path(__file__).parent / "playthroughs"
STATE_EVERY = 200


def observed(game, action):
    legal = [str(each) for each in game.legal_actions()]
    events = [event.to_dict() for event in game.play_with_events(action)]
    return {"legal": len(legal), "order": zlib.crc32("\n".join(legal).encode()), "events": events}


def played(rules, players, seed):
    """The notes on one game of `medium` bots that sometimes act on a whim; none if it drags on."""
    game, rng, bot = Game(players, rules), random.Random(seed), make_bot("medium", seed)
    notes = []
    while game.winner is None:
        if len(notes) == 1500:
            return []
        whim = game.needs_roll or rng.random() < 0.05
        action = eager(game, rng) if whim else bot.choose(game)
        notes.append((action, observed(game, action)))
        if game.winner or len(notes) % STATE_EVERY == 0:
            notes[-1][1]["state"] = game.state()
    return notes


def variety(notes):
    kinds = {(e["type"], e.get("new_class")) for _, note in notes for e in note["events"]}
    return len(kinds) - len(notes) / 200


def write_playthrough(path, rules, players):
    notes = max((played(rules, players, seed) for seed in range(40)), key=variety)
    assert notes, "no game ended"
    lines = [f"{action} # {json.dumps(note, separators=(',', ':'))}\n" for action, note in notes]
    path.write_bytes((Game(players, rules).record() + "".join(lines)).encode())


def stored_part(found, stored):
    """`found` without the keys that `stored` lacks."""
    if isinstance(found, dict) and isinstance(stored, dict):
        return {key: stored_part(found[key], stored[key]) for key in found if key in stored}
    if isinstance(found, list) and isinstance(stored, list) and len(found) == len(stored):
        return [stored_part(*pair) for pair in zip(found, stored, strict=True)]
    return found


@pytest.mark.parametrize(("preset", "board"), list(product(preset_names(), board_names())))
def test_each_preset_has_a_playthrough_on_each_board_and_has_not_changed(preset, board):
    path, rules = FOLDER / f"{preset}-{board}.transmuta", load_rules(preset, board=board)
    if os.environ.get("TRANSMUTA_UPDATE_PLAYTHROUGHS") and not path.exists():
        write_playthrough(path, rules, 3 if board == "triangle" else 2)
    assert path.exists(), "run this test with TRANSMUTA_UPDATE_PLAYTHROUGHS=1"
    assert read_record(path.read_text("utf-8")).rules == rules, "a released preset never changes"


@pytest.mark.parametrize("path", sorted(FOLDER.glob("*.transmuta")), ids=lambda path: path.stem)
def test_a_stored_game_plays_as_it_did(path):
    text = path.read_text("utf-8")
    record, lines = read_record(text), text.splitlines()
    game = Game(record.players, record.rules)
    for action, number in zip(record.actions, record.lines, strict=True):
        stored, found = json.loads(lines[number - 1].partition("#")[2]), observed(game, action)
        if "state" in stored:
            found["state"] = game.state()
        assert stored_part(found, stored) == stored, f"line {number}"
    assert game.winner is not None
