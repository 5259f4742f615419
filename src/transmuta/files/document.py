"""A TOML document that forgives letter case, and knows the line of each value."""

import re
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Final, Self

from transmuta.engine import checks
from transmuta.engine.checks import BadSetting
from transmuta.engine.notation import retyped
from transmuta.files.errors import BadFile
from transmuta.files.text import check_size, lines_of, read_text

# The newest format that is read. A file is written in the oldest that can hold it.
FORMAT: Final = 3
LARGEST: Final = 64 * 1024
LONGEST_LINE: Final = 2000
DEEPEST_KEY: Final = 8

_TOKEN: Final = re.compile(r"""("(?:[^"\\]|\\.)*"|'[^']*')|(#.*)|[^"'#]+|.""")
_CURLY: Final = str.maketrans("“”„‘’", '"""\'\'')
_STRAY: Final = _CURLY | str.maketrans("«»‟‚‹›", "\"\"\"'''")
_HEADER: Final = re.compile(r"(\[\[?)([^\[\],]+)\]\]?$")
_POSITION: Final = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)")


@dataclass
class Document:
    """`folder` is where its paths start from; with none, it may not name a path."""

    data: dict[str, Any]
    file: str | None = None
    folder: Path | None = None
    lines: list[str] = field(default_factory=list)

    @classmethod
    def open(cls, path: Path) -> Self:
        return cls.parse(read_text(path, LARGEST), str(path), path.parent)

    @classmethod
    def parse(cls, text: str, file: str | None = None, folder: Path | None = None) -> Self:
        check_size(len(text), LARGEST, file)
        written = lines_of(text)
        lines = [_plain(line, file, number) for number, line in enumerate(written, 1)]
        try:
            return cls(tomllib.loads("\n".join(lines)), file, folder, lines)
        except tomllib.TOMLDecodeError as error:
            found = _POSITION.search(str(error))
            last = len("\n".join(lines).rstrip().split("\n"))
            number = int(found[1]) if found and found[1] else last
            params = {"text": checks.printable(written[number - 1].strip())}
            cause = _POSITION.sub("", str(error))[:80]
            if "overwrite" in cause or "twice" in cause:
                raise BadFile("repeated_line", params, file, number) from None
            raise BadFile("not_toml", {**params, "cause": cause}, file, number) from None
        except RecursionError:
            raise BadFile("too_deep", {}, file) from None

    @contextmanager
    def blamed(self, under: checks.Path = (), skip: int = 0) -> Iterator[None]:
        """Turns a `BadSetting` into a `BadFile` at its line.

        The setting's path, less its first `skip` keys, lies `under` this path in the document.
        """
        try:
            yield
        except BadSetting as error:
            raise self.error(error.code, (*under, *error.path[skip:]), **error.params) from None

    def error(self, code: str, path: checks.Path, /, **params: Any) -> BadFile:
        return BadFile(code, params, self.file, self._line_of(path))

    def check_format(self) -> None:
        """Done first, since a newer format may have keys that this release doesn't know."""
        with self.blamed():
            version = checks.number(self.data.get("format", FORMAT), ("format",), 1, 9999)
        if version > FORMAT:
            raise self.error("newer_format", ("format",), found=version, known=FORMAT)

    def _line_of(self, path: checks.Path) -> int | None:
        known: dict[checks.Path, int] = {}
        section: checks.Path = ()
        repeats: dict[checks.Path, int] = {}
        for number, line in enumerate(self.lines, 1):
            if header := _HEADER.match(line):
                section = _keys(header[2])
                known.setdefault(section, number)
                if header[1] == "[[":
                    repeats[section] = repeats.get(section, -1) + 1
                    section = (*section, repeats[section])
                known.setdefault(section, number)
            elif "=" in line:
                known.setdefault((*section, *_keys(line.partition("=")[0])), number)
        wanted = tuple(part.lower() if isinstance(part, str) else part for part in path)
        starts = (wanted[:length] for length in range(len(wanted), 0, -1))
        return next((known[start] for start in starts if start in known), None)


def _keys(dotted: str) -> checks.Path:
    return tuple(key.strip(" \t\"'").lower()[:40] for key in dotted.split("."))


def _plain(line: str, file: str | None, number: int) -> str:
    """The line without its comment, in lower case outside its quotes."""
    if len(line) > LONGEST_LINE:
        raise BadFile("line_too_long", {"limit": LONGEST_LINE}, file, number)
    if '"' not in line.partition("#")[0]:
        line = line.translate(_CURLY)
    if not line.isascii():
        parts = _TOKEN.finditer(line)
        line = "".join(part[1] or retyped(part[0]).translate(_STRAY) for part in parts)
    tokens = [found for found in _TOKEN.finditer(line) if not found[2]]
    # The time and memory that a dotted key takes grow with the square of its length.
    bare = "".join(found[0] for found in tokens if not found[1])
    if any(part.count(".") >= DEEPEST_KEY for part in re.split("[=,]", bare)):
        raise BadFile("too_deep", {}, file, number)
    return "".join(found[1] or found[0].lower() for found in tokens).strip()
