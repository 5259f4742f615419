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

_PLACEHOLDER: Final = re.compile(r"\{(\w+)\}")
_CLASS: Final = "term.class."
_renamed: Final[ContextVar[Mapping[str, str] | None]] = ContextVar("renamed", default=None)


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

    `{Warrior}` is that class's name. A variant may change it to anything, so a message is worded
    to need neither its plural, its gender nor a choice between "a" and "an".
    """
    message = messages(lang, key.partition(".")[0])[key]
    if not isinstance(message, str):
        message = message.get(plural_category(lang, params["count"]), message["other"])
    renamed = _renamed.get() or {}
    if key.startswith(_CLASS):
        return renamed.get(key.removeprefix(_CLASS), message)

    def value(found: re.Match[str]) -> str:
        name = found[1]
        return say(lang, _CLASS + name.lower()) if name[0].isupper() else str(params[name])

    return _PLACEHOLDER.sub(value, message)


@contextmanager
def classes_named(names: Mapping[str, str]) -> Iterator[None]:
    """Within this, messages call each of these classes by a variant's own name for it."""
    before = _renamed.set(names)
    try:
        yield
    finally:
        _renamed.reset(before)
