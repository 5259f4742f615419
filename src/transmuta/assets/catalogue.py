"""The words of the page, the reports and the PDF: one JSON file for each language and area."""

import json
import re
from functools import cache
from typing import Final

from transmuta.assets import FOLDER

LANGUAGES: Final = ("en", "es")

# A text, or its "one" and "other" forms, chosen by the `count` parameter.
Message = str | dict[str, str]

_PLACEHOLDER: Final = re.compile(r"\{(\w+)\}")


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
    """The message `key`, with each `{name}` filled in from `params`."""
    message = messages(lang, key.partition(".")[0])[key]
    if not isinstance(message, str):
        message = message["one" if params["count"] == 1 else "other"]
    return _PLACEHOLDER.sub(lambda found: str(params[found[1]]), message)
