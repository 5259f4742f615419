"""The words of the page, the reports and the PDF: one JSON file for each language and area."""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from typing import Any, Final

from transmuta.assets import FOLDER

LANGUAGES: Final = ("en", "es")

# A text, or its forms by CLDR plural category, chosen by the `count` parameter.
Message = str | dict[str, str]

# A rules file's `class_names`.
ClassNames = Mapping[str, Mapping[str, str]]

_PLACEHOLDER: Final = re.compile(r"\{(\w+)\}")
_CLASS: Final = "term.class."
_renamed: Final[ContextVar[ClassNames | None]] = ContextVar("renamed", default=None)


def _by_babel(lang: str, count: Any) -> str:
    from babel import Locale

    return Locale(lang).plural_form(count)


# In a browser, its own Intl takes Babel's place, and saves the download.
plural_category: Callable[[str, Any], str] = _by_babel


@cache
def areas() -> list[str]:
    return sorted(path.stem for path in (FOLDER / "words" / "en").glob("*.json"))


@cache
def messages(lang: str, area: str) -> dict[str, Message]:
    """The messages whose keys start with `area.`; a `KeyError` if there is no such file."""
    if lang not in LANGUAGES or area not in areas():
        raise KeyError(f"{lang}/{area}")
    found: dict[str, Message] = json.loads((FOLDER / "words" / lang / f"{area}.json").read_bytes())
    return found


def say(lang: str, key: str, /, **params: object) -> str:
    """The message `key`, with each `{name}` filled in from `params`.

    `{Warrior}` is that class's name, which a variant may change to anything. `{Warrior_the}`,
    `_The`, `_a`, `_A`, `_of` and `_plural` are phrases that agree with it. Where a variant gives no
    gender or plural, they are worded to need neither.
    """
    message = messages(lang, key.partition(".")[0])[key]
    if not isinstance(message, str):
        message = message.get(plural_category(lang, params["count"]), message["other"])
    if key.startswith(_CLASS):
        return _own_words(key.removeprefix(_CLASS)).get(lang, message)

    def value(found: re.Match[str]) -> str:
        name = found[1]
        return _phrase(lang, *name.split("_")) if name[0].isupper() else str(params[name])

    return _PLACEHOLDER.sub(value, message)


def _own_words(kind: str) -> Mapping[str, str]:
    return (_renamed.get() or {}).get(kind, {})


def _phrase(lang: str, kind: str, form: str = "") -> str:
    kind, own = kind.lower(), _own_words(kind.lower())
    name, part = say(lang, _CLASS + kind), "plural" if form == "plural" else "gender"
    if not form:
        return name
    usual = None if lang in own else say(lang, f"grammar.{part}.{kind}")
    given = own.get(f"{lang}_{part}", usual)
    if form == "plural":
        return given or say(lang, "grammar.plural.unknown", name=name)
    phrase = say(lang, f"grammar.{form.lower()}.{given or 'unknown'}", name=name)
    return phrase[0].upper() + phrase[1:] if form[0].isupper() else phrase


@contextmanager
def classes_named(names: ClassNames) -> Iterator[None]:
    """Within this, messages call each of these classes by a variant's own name for it."""
    before = _renamed.set(names)
    try:
        yield
    finally:
        _renamed.reset(before)
