"""The page's files that are made from the assets. Every host offers them under `static/made/`."""

from collections.abc import Callable
from functools import cache, partial
from typing import Final

import msgspec

from transmuta.assets.catalogue import LANGUAGES, areas, messages
from transmuta.drawing.thumbnail import board_thumbnail
from transmuta.files import board_names, load_rules

# Only Python words these areas, but for the messages that begin as the second list says.
_NOT_FOR_THE_PAGE: Final = ("error", "file", "illegal", "lab", "print", "rules", "verdict")
_FOR_THE_PAGE_TOO: Final = (
    "error.too_many_entrants",
    *(
        f"print.{each}"
        for each in ("again", "answer.", "ask.", "done", "download", "intro", "title", "working")
    ),
)
_NOT_FOR_A_FIRST_GAME: Final = ("about", "lesson", "rulepage", "strategy", "workshop")


@cache
def page_files() -> dict[str, Callable[[], bytes]]:
    """What makes each one, by its name."""
    words = {
        f"{name}-{lang}.json": partial(_words, lang, name != "words")
        for name in ("words", "more-words")
        for lang in LANGUAGES
    }
    boards = {
        f"board-{board}-{players}.svg": partial(_board, board, players)
        for board in board_names()
        for players in (2, 3)
    }
    return {**words, **boards}


@cache
def _words(lang: str, later: bool) -> bytes:
    wanted = {
        key: text
        for area in areas()
        if (area in _NOT_FOR_A_FIRST_GAME) == later
        for key, text in messages(lang, area).items()
        if area not in _NOT_FOR_THE_PAGE or key.startswith(_FOR_THE_PAGE_TOO)
    }
    return msgspec.json.encode(wanted)


@cache
def _board(board: str, players: int) -> bytes:
    return board_thumbnail(load_rules(board=board).to_dict(), players).encode()
