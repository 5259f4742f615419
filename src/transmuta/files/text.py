"""Text as people really save it: any usual encoding, any line ending."""

import codecs
import os
from pathlib import Path
from typing import Final

from transmuta.files.errors import BadFile

_MARKS: Final = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# What editors add without showing it: marks, zero-width and fixed spaces, the DOS end of file.
_UNSEEN: Final = {"\ufeff": "", "\u200b": "", "\x1a": "", "\xa0": " ", "\u202f": " "}


def decode(data: bytes, file: str | None = None) -> str:
    """UTF-8, UTF-16 or UTF-32, with or without a mark; failing those, Windows-1252."""
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    if encoding is None and b"\0" in data[:2]:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    for attempt in [encoding] if encoding else ["utf-8", "cp1252"]:
        try:
            text = data.decode(attempt)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text
    raise BadFile("not_text", {}, file)


def read_text(path: str | os.PathLike[str], limit: int) -> str:
    """The text of a file, of which no more than `limit` bytes are ever read."""
    file = os.fspath(path)
    try:
        with Path(path).open("rb") as stream:
            data = stream.read(limit + 1)
    except FileNotFoundError:
        raise BadFile("not_found", {}, file) from None
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        raise BadFile("unreadable", {"cause": cause}, file) from None
    check_size(len(data), limit, file)
    return decode(data, file)


def check_size(size: int, limit: int, file: str | None) -> None:
    if size > limit:
        raise BadFile("too_large", {"limit": f"{limit // 1024:,} KiB"}, file)


def lines_of(text: str) -> list[str]:
    """The lines, numbered as an editor numbers them."""
    for unseen, plain in _UNSEEN.items():
        text = text.replace(unseen, plain)
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n").split("\n")
