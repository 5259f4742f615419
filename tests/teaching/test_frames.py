import json

import pytest

from transmuta import BadFile, Game, load_rules
from transmuta.bots.match import play_game
from transmuta.files import read_record
from transmuta.teaching.frames import frames


def changed(state, changes):
    state = dict(state)
    for key, value in changes.items():
        if isinstance(state[key], list) and isinstance(value, dict):
            value = [item | value.get(str(index), {}) for index, item in enumerate(state[key])]
        state[key] = value
    return state


@pytest.mark.parametrize("seed", range(4))
def test_the_changes_rebuild_every_state(seed):
    record = read_record(play_game(load_rules("quick"), ["medium"] * 3, seed, 60).record())
    replay = json.loads(json.dumps(frames(record)))
    game, state = Game(3, record.rules), replay["opening"]
    assert len(replay["entries"]) > 100
    for entry in replay["entries"]:
        game.play(entry["action"])
        state = changed(state, entry["changes"])
        assert state == game.state()


def test_an_illegal_action_names_its_line():
    text = Game(2).record() + "roll 1 1\nend\n"
    with pytest.raises(BadFile) as caught:
        frames(read_record(text))
    assert caught.value.line == len(text.splitlines())
