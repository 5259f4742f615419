import json
import re
from dataclasses import asdict
from pathlib import Path

import pytest

from transmuta import load_rules, parse_action
from transmuta.assets.catalogue import LANGUAGES, classes_named, messages, say
from transmuta.engine.actions import VERBS
from transmuta.engine.classes import CLASSES
from transmuta.engine.options import OPTIONS
from transmuta.files import board_names, preset_names
from transmuta.rulebook import rulebook
from transmuta.rulebook.book import quoted
from transmuta.rulebook.grids import NOTATION
from transmuta.rulebook.markdown import document
from transmuta.rulebook.outline import OUTLINE
from transmuta.rulebook.readings import READINGS

ROOT = Path(__file__).parents[2]
ORIGINAL = load_rules("original")
RULES_IN_SECTION = {1: 5, 2: 6, 3: 6, 4: 5, 5: 3, 6: 10, 7: 7, 8: 5, 9: 2}


def passages(rules, lang):
    book = rulebook(rules, lang)
    return [each for section in book.sections for rule in section.rules for each in rule.passages]


def other_values(option):
    value = getattr(ORIGINAL, option.name)
    others = {
        "board": ["square"],
        "switch": [not value],
        "classes": [["angel"], ["warrior", "sacrifice"]],
    }
    return [each for each in others.get(option.type, {option.low, option.high}) if each != value]


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("board", board_names())
@pytest.mark.parametrize("preset", preset_names())
def test_every_numbered_rule_is_there_and_fully_worded(preset, board, lang):
    book = rulebook(load_rules(preset, board=board), lang, reference=True)
    for section, count in RULES_IN_SECTION.items():
        for index in range(1, count + 1):
            assert book.rule(f"{section}.{index}").passages
    assert not re.search(r"\{\w+\}", json.dumps(asdict(book)))


def test_every_rule_that_the_engine_cites_is_in_the_book():
    sources = (ROOT / "src/transmuta/engine").glob("*.py")
    cited = {n for path in sources for n in re.findall(r'"(\d+\.\d+)"', path.read_text("utf-8"))}
    assert len(cited) > 20
    assert cited | {option.rule for option in OPTIONS} <= set(OUTLINE)


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("option", OPTIONS, ids=lambda option: option.name)
def test_the_text_follows_every_option_and_marks_the_change(option, lang):
    original = passages(ORIGINAL, lang)
    for value in other_values(option):
        variant = passages(load_rules("original", **{option.name: value}), lang)
        changed = [each for each in variant if each not in original]
        assert changed, f"no rule tells of {option.name} = {value}"
        assert {each.source for each in changed} == {"variant"}
        if option.type in ("number", "reach") and value > 1:
            assert any(str(value) in each.text for each in changed)


def test_the_original_has_only_the_book_and_rulings():
    assert {each.source for each in passages(ORIGINAL, "en")} == {"book", "ruling"}


def test_one_turn_is_not_plural():
    text = rulebook(load_rules("original", stun=1), "es").rule("6.9").passages[0].text
    assert "durante 1 turno;" in text


def test_both_languages_quote_the_same_figures_and_no_passage_is_left_over():
    parts = [part for parts in OUTLINE.values() for part in parts]
    for part in parts:
        assert sorted(quoted(part, "en")) == sorted(quoted(part, "es"))
    worded = {key for key in messages("en", "rules") if key.startswith("rules.text.")}
    assert worded == {"rules.text." + part.name for part in parts}


def test_a_banned_class_takes_its_level_3_with_it():
    cards = rulebook(load_rules("original", banned=["warrior"]), "en").classes
    assert {"warrior", "elite"}.isdisjoint(card.key for card in cards)
    assert len(cards) == 6


def test_the_notation_has_a_true_example_of_every_action():
    assert [str(parse_action(text)) for text, _ in NOTATION] == [text for text, _ in NOTATION]
    assert {text.split()[0] for text, _ in NOTATION} == set(VERBS)


def test_the_docs_have_the_same_rules():
    stale = "run: python -m transmuta.rulebook.markdown > docs/rules.md"
    assert (ROOT / "docs/rules.md").read_text("utf-8") == document(), stale


@pytest.mark.parametrize(("lang", "corners"), [("en", "corners"), ("es", "esquinas")])
def test_springs_are_said_to_be_at_the_corners_only_where_they_are(lang, corners):
    board = ORIGINAL.to_dict()["board"] | {"springs": {"E1": "C", "E10": "M", "E20": "Y"}}
    usual, moved = (
        rulebook(rules, lang).rule("3.1").passages[0]
        for rules in (ORIGINAL, load_rules(board=board))
    )
    assert (usual.source, corners in usual.text) == ("book", True)
    assert (moved.source, corners in moved.text) == ("variant", False)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_banned_class_is_marked_and_so_is_its_level_3(lang):
    book, usual = rulebook(load_rules(banned=["warrior"]), lang), rulebook(ORIGINAL, lang)
    numbers = [f"7.{number}" for number in range(1, 8)]
    assert [n for n in numbers if book.rule(n).title != usual.rule(n).title] == ["7.2", "7.6"]
    assert book.rule("7.6").passages[0].source == "variant"


def test_the_warriors_charge_is_void_without_warriors():
    book = rulebook(load_rules("ascent", banned=["warrior"]), "en")
    assert book.rule("6.13").passages[0] == book.rule("7.2").passages[0]
    assert "Warrior" not in " ".join(book.summary)
    assert "Warrior" in " ".join(rulebook(load_rules("ascent"), "en").summary)


@pytest.mark.parametrize(("lang", "old"), [("en", "Warrior"), ("es", "Guerrer")])
def test_a_renamed_class_has_its_new_name_throughout(lang, old):
    rules = load_rules("ascent", name="Mine", class_names={"warrior": "Zorro", "elite": "Lince"})
    book = rulebook(rules, lang, reference=True)
    assert "Mine" in book.title and book.rule("7.2").title == "Zorro"
    assert old not in str(book)
    assert "Lince" in book.summary[-1]
    assert old in str(rulebook(ORIGINAL, lang))


def test_the_spanish_summary_gives_the_books_word_for_an_altar():
    assert any("casilla de transmutación" in line for line in rulebook(ORIGINAL, "es").summary)


def test_under_the_books_mark_the_spanish_has_none_of_our_words():
    ours = re.compile("portadora|altar|ofrenda|manantial|salida|anillo|aura|mortal", re.IGNORECASE)
    book = [each.text for each in passages(ORIGINAL, "es") if each.source == "book"]
    assert [text for text in book if ours.search(text)] == []
    assert all(word in " ".join(book) for word in ("mejora", "punto de reaparición", "consigna"))


def test_each_ruling_names_an_option_that_changes_the_rules_or_is_fixed():
    rulings = [each for each in passages(ORIGINAL, "en") if each.source == "ruling"]
    assert all(each.fixed != bool(each.options) for each in rulings)
    named = {option for each in rulings for option in each.options}
    assert set(READINGS) - {"first_gate_each"} <= named <= {option.name for option in OPTIONS}


@pytest.mark.parametrize("lang", LANGUAGES)
def test_each_reading_has_our_answer_another_and_what_that_changes(lang):
    doubts = rulebook(ORIGINAL, lang).doubts
    assert {option.name for option in OPTIONS if option.reading} <= {d.option for d in doubts}
    for doubt in doubts:
        ours, other = (load_rules(**{doubt.option: each.value}) for each in doubt.answers)
        assert ours == ORIGINAL != other
    cheaper = next(doubt for doubt in doubts if doubt.option == "first_gate_each")
    then, now = map(int, re.findall(r"\d+", cheaper.effect)[:2])
    assert then < now


@pytest.mark.parametrize(
    ("lang", "wrong"),
    [("en", r"\b[Aa]n? Odd|Odd\ds"), ("es", r"\b([Ee]l|[Ll]as?|[Uu]na?|del) Odd|Odd\de?s")],
)
def test_no_sentence_needs_the_plural_the_gender_or_the_article_of_a_class(lang, wrong):
    names = {kind: f"Odd{number}" for number, kind in enumerate(CLASSES)}
    text = str(rulebook(load_rules("ascent", class_names=names), lang, reference=True))
    usual = "|".join(say(lang, "term.class." + kind).split()[0] for kind in CLASSES)
    assert all(name in text for name in names.values())
    assert re.findall(f"{wrong}|{usual}", text) == []


@pytest.mark.parametrize(
    ("words", "title", "orbs"),
    [
        ({"es": "Dragón"}, "La carga de la ficha Dragón", "Orbes de fichas Dragón"),
        (
            {"es": "Dragón", "es_gender": "masculine", "es_plural": "Dragones"},
            "La carga del Dragón",
            "Orbes de Dragones",
        ),
        ({"es": "Bruja", "es_gender": "feminine"}, "La carga de la Bruja", "Orbes de fichas Bruja"),
        ({"en": "Archer"}, "La carga de la Guerrera", "Orbes de Reinas Recolectoras"),
    ],
)
def test_a_sentence_agrees_with_the_gender_and_the_plural_that_are_given(words, title, orbs):
    rules = load_rules("ascent", class_names={"warrior": words})
    assert title in str(rulebook(rules, "es", reference=True))
    with classes_named({"queen": words}):
        assert say("es", "lab.orbs.harvested") == orbs
