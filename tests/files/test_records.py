import pickle

import pytest

from tests.files.saved_forms import FORMS, RECORD, RULES
from tests.positions import piece
from transmuta import BadFile, Game, load_rules
from transmuta.files import read_record, records, rules_to_toml
from transmuta.game import open_record

TEXT = RECORD.read_text("utf-8")
SHORT = 'players = 2\nrules = "original"\n[actions]\n'


def test_a_record_of_format_1_is_read():
    game = open_record(RECORD)
    assert (game.players, game.rules, game.winner, game.round) == (2, load_rules(RULES), 1, 2)
    assert piece(game, "1a")["class"] == "warrior"


def test_a_record_holds_its_format_and_every_value():
    lines = Game(2, "quick").record().splitlines()
    assert {"format = 1", "players = 2", "[rules.board]"} <= set(lines)
    names = {line.partition(" = ")[0] for line in lines}
    # Release 1.1 knows none of these, and so opens a record only if it names none.
    readings = {"shared_gates", "outclass_on_meeting", "auras_pass_gates"}
    assert set(load_rules().to_dict()) - names == {"board", *readings}
    assert "quick" not in "".join(lines)


def test_a_board_with_an_awkward_name_survives_a_record():
    board = {**load_rules().to_dict()["board"], "name": 'a "b" # \\ “c” 😀'}
    game = Game(2, load_rules(board=board))
    assert Game.from_record(game.record()).rules == game.rules


def test_a_record_written_by_hand_may_name_a_preset():
    assert Game.from_record(SHORT + "roll 1 2").state()["steps_left"] == 3


@pytest.mark.parametrize("form", FORMS)
def test_a_record_reads_the_same_however_it_was_saved(form, tmp_path):
    path = tmp_path / "game.transmuta"
    path.write_bytes(FORMS[form](TEXT))
    clean = open_record(RECORD).record()
    assert open_record(path).record() == Game.from_record(path.read_bytes()).record() == clean


@pytest.mark.parametrize("form", ["crlf", "cr", "notepad-utf16"])
@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("move 1a E5", "move 1a I5", "I5 is behind a gate that is closed to 1a (1.5)"),
        ("take 1a M", "tkae 1a M", '"tkae" is not an action'),
        ("roll 1 2", "roll 1 7", 'write it like "roll 3 5"'),
        ("players = 2", "players = 4", "players must be a whole number from 2 to 3, not 4"),
        ("players = 2", "player = 2", 'did you mean "players"?'),
        ("format = 1", "format = 4", "update Transmuta"),
        ("stun = 1", "stun = 0", "Turns down (stun) must be a whole number from 1 to"),
        ("stun = 1", "stun 1", "`stun 1` can't be read"),
        ('home = "E8"', 'home = "E80"', 'player 2\'s home: this board has no square "E80"'),
    ],
)
def test_a_wrong_record_names_the_file_the_line_and_the_cause(old, new, cause, form, tmp_path):
    path, line = tmp_path / "game.transmuta", TEXT.splitlines().index(old) + 1
    path.write_bytes(FORMS[form](TEXT.replace(old, new, 1)))
    with pytest.raises(BadFile) as caught:
        open_record(path)
    error = pickle.loads(pickle.dumps(caught.value))
    assert str(error).startswith(f"{path}, line {line}: ")
    assert cause in str(error)
    assert error.worded("es").startswith(f"{path}, línea {line}: ")


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("", "no_actions_heading"),
        ("roll 1 2\n", "no_actions_heading"),
        (TEXT.replace("[actions]", ""), "no_actions_heading"),
        ("[actions]\n", "missing_key"),
        (TEXT + "end\n", "illegal_action"),
        (SHORT.replace('"original"', "3"), "not_a_table"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not_text"),
    ],
    ids=range(7),
)
def test_what_is_not_a_record_is_refused(text, code):
    with pytest.raises(BadFile) as caught:
        Game.from_record(text)
    assert caught.value.code == code


@pytest.mark.parametrize("header", ["rules = '{}'", "rules.extends = '{}'", "rules.board = '{}'"])
def test_a_record_never_names_another_file(header, tmp_path):
    path = tmp_path / "game.transmuta"
    path.write_text(f"players = 2\n{header.format(RULES)}\n[actions]\n", "utf-8")
    with pytest.raises(BadFile, match=r"there is no (preset|board)"):
        open_record(path)


def test_a_record_may_have_250_000_actions():
    assert len(read_record(SHORT + "end\n" * 250_000).actions) == 250_000
    with pytest.raises(BadFile, match=r"line 250004: .* limit of 250000 actions"):
        read_record(SHORT + "end\n" * 250_001)


def test_a_record_past_the_limits_of_size_or_lines_is_refused(tmp_path):
    with pytest.raises(BadFile, match="limit of 1000000 lines"):
        read_record(SHORT + "\n" * records.MOST_LINES)
    path = tmp_path / "huge.transmuta"
    with path.open("wb") as stream:
        stream.truncate(records.LARGEST + 1)
    with pytest.raises(BadFile, match="limit of 16384 KiB"):
        open_record(path)


def test_a_game_with_an_added_rule_is_written_in_format_2():
    ascent = load_rules("ascent")
    switched_off = ascent.replace(gate_edge=0)
    for text in (Game(2, ascent).record(), rules_to_toml(ascent), rules_to_toml(switched_off)):
        assert "format = 2" in text.splitlines()


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("[actions]", "\u200e[actions]\u2060"),
        ("[actions]", "\uff3bactions\uff3d"),
        ("[actions]", "[actions]\n\u200e"),
        ("original", "\u200eoriginal"),
    ],
)
def test_unseen_marks_and_wide_letters_do_no_harm_anywhere(old, new):
    text = SHORT + "roll 1 2\n"
    assert Game.from_record(text.replace(old, new)).record() == Game.from_record(text).record()
