import json

from tests.cli.console import transmuta
from tests.files.saved_forms import RULES
from transmuta import load_rules
from transmuta.engine.options import OPTION_NAMES
from transmuta.files import rules_from_text


def test_rules_prints_every_value_as_a_rules_file():
    done = transmuta("rules", RULES)
    assert (done.returncode, done.stderr) == (0, "")
    assert all(name in done.stdout for name in OPTION_NAMES)
    assert rules_from_text(done.stdout) == load_rules(RULES)


def test_rules_json_has_one_key_for_each_option():
    values = json.loads(transmuta("rules", "original", "--json").stdout)
    assert list(values) == list(OPTION_NAMES)
    assert (values["board"], values["stun"], values["elite_reach"]) == ("triangle", 3, "anywhere")


def test_a_misspelt_option_exits_2_with_the_nearest_name(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text('extends = "quick"\nsecond_gaet = 2\n')
    done = transmuta("rules", path)
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr.startswith(f"Error: {path}, line 2: ")
    assert 'did you mean "second_gate"?' in done.stderr


def test_redirected_output_keeps_every_letter_whatever_the_systems_code_page():
    done = transmuta("rules", RULES, PYTHONIOENCODING="cp1251")
    assert (done.returncode, 'name = "pequeño"' in done.stdout) == (0, True)


def test_with_a_language_each_option_is_explained_and_it_is_still_the_same_file():
    done = transmuta("rules", "ascent", "--lang", "es")
    assert "# Turnos inutilizada (6.9). Los turnos que pierde" in done.stdout
    assert done.stdout.count("\n# ") == len(OPTION_NAMES)
    assert rules_from_text(done.stdout) == load_rules("ascent")


def test_with_a_language_a_mistake_is_told_in_it(tmp_path):
    (tmp_path / "mine.toml").write_text("second_gaet = 2\n")
    done = transmuta("rules", tmp_path / "mine.toml", "--lang", "es")
    assert (done.returncode, "línea 1" in done.stderr) == (2, True)
