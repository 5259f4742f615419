import json

import pytest

from tests.cli.console import transmuta
from transmuta import load_rules
from transmuta.bots.match import play_game


@pytest.fixture
def record(tmp_path):
    path = tmp_path / "game.transmuta"
    path.write_text(play_game(load_rules("quick"), ["medium", "random"], 1, 8).record(), "utf-8")
    return path


def test_the_json_has_every_turn_and_each_players_summary(record):
    review = json.loads(transmuta("review", record, "--json").stdout)
    assert [turn["player"] for turn in review["turns"]][:16] == [1, 2] * 8
    assert (review["winner"], len(review["summary"])) == (None, 2)


@pytest.mark.parametrize(("lang", "word"), [("en", "Player 2"), ("es", "Jugador 2")])
def test_the_text_is_in_the_language_asked_for(record, lang, word):
    done = transmuta("review", record, "--lang", lang)
    assert done.returncode == 0 and word in done.stdout


def test_a_bad_record_is_named(record):
    record.write_text(record.read_text("utf-8") + "fly 1a\n", "utf-8")
    done = transmuta("review", record)
    assert done.returncode == 2 and "game.transmuta, line" in done.stderr
