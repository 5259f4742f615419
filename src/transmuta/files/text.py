"""Text as people really save it: any usual encoding, any line ending."""

import math
import os
from pathlib import Path
from typing import Final

from transmuta.files.errors import BadFile

ENCODINGS: Final = ["utf_8", "utf_16", "utf_32", "cp1252"]

# What editors add without showing it: marks, zero-width and fixed spaces, the DOS end of file, and
# a word processor's own line breaks.
_UNSEEN: Final = {
    **dict.fromkeys("\ufeff\u200b\x1a", ""),
    **dict.fromkeys("\xa0\u202f", " "),
    **dict.fromkeys("\v\f\u2028\u2029", "\n"),
}


def decode(data: bytes, file: str | None = None) -> str:
    from charset_normalizer import from_bytes

    # A short text is too little to guess from, so the library is shown one letter to weigh. It then
    # goes by the byte order mark, or else by what is valid, with UTF-8 first.
    text = from_bytes(
        data, 1, 1, threshold=math.inf, cp_isolation=ENCODINGS, language_threshold=math.inf
    ).best()
    if text is None or "\0" in str(text):
        raise BadFile("not_text", {}, file)
    return str(text)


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
        raise BadFile("too_large", {"limit": f"{limit // 1024} KiB"}, file)


def lines_of(text: str) -> list[str]:
    """The lines, numbered as an editor numbers them."""
    for unseen, plain in _UNSEEN.items():
        text = text.replace(unseen, plain)
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n").split("\n")
