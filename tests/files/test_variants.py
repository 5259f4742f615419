"""A variant's own names, the preset that it is saved as a change to, and its errors' words."""

import tomllib

import pytest

from tests.files.saved_forms import FORMS, SAMPLES
from transmuta import BadFile, Game, load_rules
from transmuta.files import preset_names, rules_from_text, rules_to_toml

NAMED = SAMPLES / "format2-rules.toml"


def refusal(**options):
    with pytest.raises(BadFile) as caught:
        load_rules(**options)
    return caught.value


def test_a_rules_file_of_format_2_has_names():
    rules = load_rules(NAMED)
    assert rules.name == "Torneo de otoño"
    assert rules.class_names_in("en") == {"warrior": "Knight", "elite": "Titán"}
    assert rules.class_names_in("es") == {"warrior": "Caballero", "elite": "Titán"}
    assert rules.replace(name="", class_names={}) == load_rules(
        "quick", stun=2, banned=["protector"]
    )


@pytest.mark.parametrize("form", sorted(FORMS.keys() - {"upper", "lower"}))
def test_names_read_the_same_however_they_were_saved(form, tmp_path):
    (tmp_path / "named.toml").write_bytes(FORMS[form](NAMED.read_text("utf-8")))
    assert load_rules(tmp_path / "named.toml") == load_rules(NAMED)


def test_names_survive_a_saved_file_and_a_record_which_are_then_of_format_2():
    rules = load_rules(NAMED)
    saved, record = rules_to_toml(rules), Game(2, rules).record()
    assert rules_from_text(saved) == Game.from_record(record).rules == rules
    assert "format = 2\n" in saved and "format = 2\n" in record


@pytest.mark.parametrize("preset", preset_names())
def test_one_change_to_a_preset_is_saved_as_one(preset):
    saved = rules_to_toml(load_rules(preset, comeback=5))
    version = 2 if preset == "ascent" else 1
    assert saved == f'format = {version}\nextends = "{preset}"\ncomeback = 5\n'


@pytest.mark.parametrize("name", ["x" * 61, "a\x00b", 3, "a" + "\u0301" * 30_000], ids=range(4))
def test_a_name_is_short_and_visible(name):
    codes = refusal(name=name).code, refusal(class_names={"angel": {"en": name}}).code
    assert codes == ("not_a_name", "not_a_name")


def test_a_wrong_place_is_named_in_words_in_both_languages():
    board = load_rules().to_dict()["board"]
    board["players"][0]["outer_altar"] = "I1"
    error = refusal(board=board)
    assert error.worded("en").startswith("player 1's outer altar: ")
    assert error.worded("es").startswith("el altar exterior del jugador 1: ")


def test_a_wrong_class_name_is_named_in_words_in_both_languages():
    error = refusal(class_names={"warrior": {"es": 3}})
    assert error.worded("en").startswith("the new name for Warrior must be")
    assert error.worded("es").startswith("el nuevo nombre de Guerrera")


def test_what_cannot_be_changed_is_said_so():
    error = refusal(players=4)
    assert "two or three" in error.worded("en") and "dos o tres" in error.worded("es")
    assert "did you mean" not in str(error)


def test_only_a_near_name_is_suggested():
    assert str(refusal(flavour=1)) == '"flavour" is not known here.'
    assert str(refusal(outclas=True)).endswith('did you mean "outclass"?')


@pytest.mark.parametrize("names", [{"warrior": "Sage", "angel": "sage"}, {"warrior": "Queen"}])
def test_two_classes_cannot_share_a_name(names):
    assert refusal(class_names=names).code == "shared_name"


def test_a_file_of_release_1_1_with_a_shared_name_opens_with_them_told_apart():
    text = '[class_names]\nwarrior = "Sage"\nangel = "Sage"\n'
    with pytest.raises(BadFile, match=r"line 3.*Sage.*Warrior"):
        rules_from_text(text)
    rules = rules_from_text("format = 2\n" + text)
    assert rules.class_names_in("en") == {"warrior": "Sage", "angel": "Sage 8"}
    assert Game.from_record(Game(2, rules).record()).rules == rules


def test_the_samples_of_format_3_open_and_are_written_as_they_were():
    rules_file, record = SAMPLES / "format3-rules.toml", SAMPLES / "format3.transmuta"
    rules, game = load_rules(rules_file), Game.from_record(record.read_bytes())
    assert (rules.shared_gates, rules.outclass_on_meeting, rules.auras_pass_gates) == (True,) * 3
    assert (game.rules, game.winner, game.round) == (rules, 1, 18)
    assert rules_to_toml(rules) == rules_file.read_text("utf-8")
    assert game.record() == record.read_text("utf-8")


def test_a_plural_and_a_gender_are_kept_in_format_3():
    words = {"es": "Dragón", "es_plural": "Dragones", "es_gender": "masculine"}
    rules = load_rules(class_names={"warrior": {**words, "es_gender": " Masculine"}})
    file = tomllib.loads(rules_to_toml(rules))
    assert (file["format"], file["class_names"]) == (3, {"warrior": words})
    assert rules.class_names_in("es") == {"warrior": "Dragón"}
    assert Game.from_record(Game(2, rules).record()).rules.to_dict() == rules.to_dict()


@pytest.mark.parametrize(
    ("words", "code"),
    [
        ({"es": "Dragón", "es_gender": "el"}, "not_a_gender"),
        ({"en_plural": "Elves"}, "grammar_alone"),
    ],
)
def test_a_wrong_gender_or_a_plural_of_no_name_is_refused(words, code):
    assert refusal(class_names={"warrior": words}).code == code
