"""Checking the values that people write for rules and boards."""

from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from typing import Any

from transmuta.assets.refusals import word_refusal


class BadSetting(ValueError):
    """A wrong option or board. `path` is the keys and list positions that lead to the value."""

    def __init__(self, code: str, path: tuple[str | int, ...], params: dict[str, Any]) -> None:
        super().__init__(code, path, params)
        self.code = code
        self.path = path
        key = ".".join(str(part + 1) if isinstance(part, int) else part for part in path)
        self.params = {"key": key, **params}

    def __str__(self) -> str:
        return word_refusal("en", "file." + self.code, self.params)


Path = tuple[str | int, ...]


def fault(code: str, path: Path, value: object = None, **params: object) -> BadSetting:
    return BadSetting(code, path, {"value": spelt(value), **params})


def spelt(value: object) -> str:
    """A short, printable form of a value, spelt as in a TOML file."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int) and value.bit_length() > 64:
        return "…"
    if isinstance(value, Mapping):
        return "{…}"
    if isinstance(value, list | tuple):
        items = ["[…]" if isinstance(item, list | tuple) else spelt(item) for item in value[:5]]
        return "[" + ", ".join(items) + (", …]" if len(value) > 5 else "]")
    text = printable(str(value))
    return f'"{text}"' if isinstance(value, str) else text


def printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else "?" for letter in text[:40])


def nearest(word: str, names: Sequence[str]) -> str:
    """Nothing, if no name is near."""
    word = word[:40].lower()
    begun = [name for name in names if len(word) > 3 and name.startswith(word)]
    return next(iter(get_close_matches(word, names, n=1, cutoff=0.7) or begun), "")


def suggestion(word: str, names: Sequence[str]) -> str:
    """To follow a sentence in English."""
    near = nearest(word, names)
    return f'; did you mean "{near}"?' if near else "."


def mapping(value: object, path: Path, names: Sequence[str]) -> dict[str, Any]:
    """`value` with its keys in lower case, each of them one of `names`."""
    if not isinstance(value, Mapping):
        raise fault("not_a_table", path, value)
    found: dict[str, Any] = {}
    for written, item in value.items():
        key = str(written).strip().lower()
        if key not in names:
            raise fault("unknown_key", (*path, printable(key)), nearest=nearest(key, names))
        if key in found:
            raise fault("repeated_key", (*path, key))
        found[key] = item
    return found


def require(found: Mapping[str, Any], path: Path, names: Sequence[str]) -> None:
    for name in names:
        if name not in found:
            raise fault("missing_key", (*path, name))


def number(value: Any, path: Path, low: int, high: int, code: str = "not_a_number") -> int:
    # __index__ lets NumPy's integers in.
    if isinstance(value, bool) or not hasattr(value, "__index__") or not low <= value <= high:
        raise fault(code, path, value, low=low, high=high)
    return int(value)


def items(value: object, path: Path, length: int) -> list[Any]:
    if not isinstance(value, list | tuple) or len(value) != length:
        raise fault("not_a_list", path, value, length=length)
    return list(value)
