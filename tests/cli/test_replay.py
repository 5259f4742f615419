import json

from tests.cli.console import transmuta
from tests.files.saved_forms import RECORD


def test_replay_prints_how_the_game_stands():
    done = transmuta("replay", RECORD)
    assert (done.returncode, done.stderr) == (0, "")
    assert "Player 1 won in round 2." in done.stdout
    assert "1a warrior on E1" in done.stdout


def test_replay_json_has_the_winner_the_round_and_the_number_of_actions():
    facts = json.loads(transmuta("replay", RECORD, "--json").stdout)
    assert (facts["winner"], facts["round"], facts["actions"]) == (1, 2, 20)


def test_an_unfinished_game_says_who_is_to_act(tmp_path):
    path = tmp_path / "game.transmuta"
    path.write_bytes(RECORD.read_bytes().replace(b"resign 2", b""))
    assert "Unfinished: round 2, player 2 to act." in transmuta("replay", path).stdout


def test_a_wrong_record_exits_2_with_the_file_the_line_and_the_cause(tmp_path):
    path = tmp_path / "game.transmuta"
    path.write_text('players = 2\nrules = "original"\n[actions]\nroll 1 3\nmove 1a E14\n')
    done = transmuta("replay", path, "--json")
    assert (done.returncode, done.stdout) == (2, "")
    cause = "1a is 7 steps from E14 and you have 4 left (2.4)"
    assert done.stderr == f"Error: {path}, line 5: {cause}\n"


def test_a_missing_record_exits_2(tmp_path):
    done = transmuta("replay", tmp_path / "gone.transmuta")
    assert done.returncode == 2
    assert "gone.transmuta: there is no such file" in done.stderr
