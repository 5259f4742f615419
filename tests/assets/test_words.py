"""The catalogues hold every message that the code uses, in every language, and no other."""

import re
from functools import cache

import pytest

from transmuta.assets import FOLDER
from transmuta.assets.catalogue import LANGUAGES, areas, messages
from transmuta.puzzles import principles

SOURCES = {".py", ".js", ".html", ".j2", ".jinja", ".toml"}
# The whole of a literal, or its start up to a variable: "area.key", `area.${key}`, f"area.{key}".
LITERAL = re.compile(r"""["'`]([a-z_]+\.[\w.]*)(?:["'`]|\$?\{)""")
CALL = re.compile(r"""\b(?:t|say)\(\s*(?:[\w.]+,\s*)?["']([a-z_]+\.[\w.]*\w)["']""")


@cache
def code():
    files = [path for path in FOLDER.parent.rglob("*") if path.suffix in SOURCES]
    return "\n".join(p.read_text(encoding="utf-8") for p in files if "vendor" not in p.parts)


def placeholders(message):
    texts = [message] if isinstance(message, str) else message.values()
    names = {name for text in texts for name in re.findall(r"\{(\w+)\}", text)} - {"count"}
    return {name.split("_")[0] if name[0].isupper() else name for name in names}


def test_every_language_has_the_same_areas():
    for lang in LANGUAGES:
        assert sorted(path.stem for path in (FOLDER / "words" / lang).glob("*.json")) == areas()


@pytest.mark.parametrize("area", areas())
def test_every_language_has_the_same_messages_with_the_same_values(area):
    english, *others = [messages(lang, area) for lang in LANGUAGES]
    assert all(key.startswith(f"{area}.") for key in english)
    for other in others:
        assert {k: placeholders(m) for k, m in other.items()} == {
            k: placeholders(m) for k, m in english.items()
        }
    for catalogue in (english, *others):
        for key, message in catalogue.items():
            assert message, key
            assert isinstance(message, str) or set(message) == {"one", "other"}, key


def test_no_message_is_missing():
    known = {key for area in areas() for key in messages("en", area)}
    asked = set(CALL.findall(code()))
    prefixes = {
        each
        for each in LITERAL.findall(code())
        if each[-1] == "." and each.split(".")[0] in areas()
    }
    assert len(asked) > 100
    assert sorted(asked - known) == []
    assert [p for p in prefixes if not any(key.startswith(p) for key in known)] == []


@pytest.mark.parametrize("area", areas())
def test_no_message_is_unused(area):
    """A key built from a prefix counts as used only if its next word is in the code too."""
    literals = set(LITERAL.findall(code()))
    words = set(re.findall(r"\w+", code())) | {path.stem for path in FOLDER.rglob("*.toml")}
    words |= {each["id"] for each in principles()}
    prefixes = [each for each in literals if each.startswith(f"{area}.") and each[-1] == "."]

    def used(key):
        return key in literals or any(
            key.startswith(prefix) and key.removeprefix(prefix).split(".")[0] in words
            for prefix in prefixes
        )

    assert [key for key in messages("en", area) if not used(key)] == []
