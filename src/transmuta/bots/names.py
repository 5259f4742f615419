"""A bot's name, which may end in options: `hard:nodes=100`, `mybot:Greedy:depth=2:style=bold`."""

import json
import re
from typing import Any, Final

_BEFORE_AN_OPTION: Final = re.compile(r":(?=\s*\w+\s*=)")


def split_name(name: str) -> tuple[str, dict[str, Any]]:
    """The bot, and its options. A value is read as JSON if it can be, and is otherwise text."""
    bot, *options = _BEFORE_AN_OPTION.split(name)
    pairs = [option.partition("=") for option in options]
    return bot.strip(), {key.strip(): _value(text.strip()) for key, _, text in pairs}


def _value(text: str) -> Any:
    try:
        return json.loads(text.lower() if text in ("True", "False") else text)
    except ValueError:
        return text


def is_guest(name: str) -> bool:
    """Whether it is a user's own, as "package.module:Class"."""
    return ":" in split_name(name)[0]


def is_hard(name: str) -> bool:
    return split_name(name)[0].lower() == "hard"
