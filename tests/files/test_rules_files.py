import random
import shutil

import pytest

from tests.engine.random_games import random_rules
from tests.files.saved_forms import BOARD, FORMS, RULES
from transmuta import BadFile, load_rules
from transmuta.files import (
    differences,
    preset_names,
    preset_of,
    rules_from_request,
    rules_from_text,
    rules_to_toml,
)


def test_a_rules_file_of_format_1_is_read():
    changed = differences(load_rules(RULES), load_rules("original"))
    assert changed.pop("board")["name"] == "pequeño"
    assert changed == {"stun": 1, "elite_reach": 5, "protector_self": True, "banned": ["angel"]}


@pytest.mark.parametrize("form", FORMS)
def test_rules_and_boards_read_the_same_however_they_were_saved(form, tmp_path):
    for sample in (RULES, BOARD):
        (tmp_path / sample.name).write_bytes(FORMS[form](sample.read_text("utf-8")))
    assert load_rules(tmp_path / RULES.name) == load_rules(RULES)


def test_a_file_may_leave_out_its_format_and_what_it_extends():
    assert rules_from_text("stun = 2") == load_rules("original", stun=2)


@pytest.mark.parametrize("text", ["", "\ufeff\r\n", "# stun = 1"])
def test_an_empty_file_does_not_pass_for_the_original_rules(text):
    with pytest.raises(BadFile, match="it is empty"):
        rules_from_text(text)


def test_a_file_extends_a_preset_or_a_file_beside_it_and_options_come_last(tmp_path):
    (tmp_path / "base.toml").write_text('extends = "Quick"\nstun = 7\ncomeback = 2')
    (tmp_path / "mine.toml").write_text('extends = "base.toml"\nstun = 8\nangel_power = 1')
    rules = load_rules(str(tmp_path / "mine.toml"), angel_power=9)
    assert rules == load_rules("quick", stun=8, comeback=2, angel_power=9)


@pytest.mark.parametrize("name", preset_names())
def test_a_preset_is_known_by_its_values(name):
    assert preset_of(load_rules(name.upper())) == name
    assert preset_of(load_rules(name, comeback=77)) is None


@pytest.mark.parametrize("seed", range(10))
def test_written_rules_read_back_the_same(seed):
    rules = random_rules(random.Random(seed))
    for each in (rules, rules.replace(board=load_rules(BOARD).board)):
        assert rules_from_text(rules_to_toml(each)) == each
        assert rules_from_text(rules_to_toml(each, in_full=True)) == each
        assert rules_from_request(each.to_dict()) == each


@pytest.mark.parametrize(
    ("line", "code", "cause"),
    [
        ("stunn = 1", "unknown_key", 'did you mean "stun"?'),
        ("Elite-Reach = 1", "unknown_key", 'did you mean "elite_reach"?'),
        (
            "second_gate = 0",
            "not_a_number",
            "Gate 2: orbs (second_gate) must be a whole number from 1 to 36, not 0",
        ),
        ("stun = 1.5", "not_a_number", "not 1.5"),
        ("outclass = 1", "not_a_switch", "at once (outclass) must be true or false"),
        ('elite_reach = "far"', "not_a_reach", '"anywhere" or a whole number'),
        ("elite_reach = anywhere", "not_toml", 'any text in "quotes"'),
        ("stun: 1", "not_toml", "write name = value"),
        ('banned = ["angel"', "not_toml", "can't be read"),
        ("REGROW = 4", "repeated_line", "already set"),
        ('"REGROW" = 4', "repeated_key", "given twice"),
        ('extends = "quik"', "unknown_preset", 'did you mean "quick"?'),
        ('extends = "gone.toml"', "named_file_missing", "gone.toml"),
        ('extends = "mine.toml"', "extends_loop", "in a circle"),
        ('board = "sqare"', "unknown_board", 'did you mean "square"?'),
        ("format = 4", "newer_format", "format 4"),
        ("# " + "x" * 2000, "line_too_long", "2000 characters"),
    ],
    ids=lambda value: value[:20],
)
def test_wrong_rules_name_the_file_the_line_and_the_cause(line, code, cause, tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text(f"# mine\nregrow = 2\n{line}\n")
    with pytest.raises(BadFile) as caught:
        load_rules(path)
    error = caught.value
    assert (error.code, error.file) == (code, str(path))
    assert error.line == 3 or code == "repeated_key"
    assert cause in str(error)
    assert error.worded("es") != str(error)


def test_a_fault_in_a_named_board_is_blamed_on_the_boards_file(tmp_path):
    shutil.copy(RULES, tmp_path)
    (tmp_path / BOARD.name).write_bytes(BOARD.read_bytes().replace(b"sides = 3", b"sides = 2"))
    with pytest.raises(BadFile) as caught:
        load_rules(tmp_path / RULES.name)
    assert (caught.value.file, caught.value.line) == (str(tmp_path / BOARD.name), 3)


def test_a_missing_file_or_a_folder_is_named(tmp_path):
    with pytest.raises(BadFile, match=r"gone\.toml: there is no such file"):
        load_rules(tmp_path / "gone.toml")
    with pytest.raises(BadFile, match="can't be read"):
        load_rules(tmp_path)


def test_a_request_or_an_upload_never_names_a_path():
    for request in (str(RULES), {"extends": str(RULES)}, {"board": str(BOARD)}):
        with pytest.raises(BadFile, match=r"there is no (preset|board)"):
            rules_from_request(request)
    with pytest.raises(BadFile, match="there is no preset"):
        rules_from_text(f"extends = '{RULES}'")


@pytest.mark.parametrize("request_", [None, 3, [], {"extends": {}}, {"board": 3}, {"board": {}}])
def test_a_request_of_the_wrong_shape_is_refused(request_):
    with pytest.raises(BadFile):
        rules_from_request(request_)


def test_rules_past_the_limits_of_size_or_depth_are_refused():
    assert rules_from_text("stun = 3".ljust(65_536, "\n")) == load_rules()
    with pytest.raises(BadFile, match="limit of 64 KiB"):
        rules_from_text("\n" * 65_537)
    with pytest.raises(BadFile, match="nested too deeply"):
        rules_from_text("banned = " + "[\n" * 20_000)
