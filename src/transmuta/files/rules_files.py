"""From a preset's name, a rules file or a request to `Rules`."""

import os
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, Final

from transmuta.engine import checks
from transmuta.engine.board import Board
from transmuta.engine.labels import check_distinct
from transmuta.engine.notation import retyped
from transmuta.engine.rules import KEYS, Rules
from transmuta.files import shipped
from transmuta.files.document import Document

DEEPEST_EXTENDS: Final = 8

_KEYS: Final = (*KEYS, "extends", "format")
_BOARD_KEYS: Final = frozenset({"sides", "side_lengths"})


def load_rules(
    name_or_path: str | os.PathLike[str] | Rules = "original", /, **options: Any
) -> Rules:
    """A preset or a rules file, with `options` changed. `BadFile` names what is wrong."""
    given = Document(options, folder=Path())
    rules = name_or_path if isinstance(name_or_path, Rules) else _named(name_or_path, given, (), 0)
    if not options:
        return rules
    with given.blamed():
        check_distinct(options)
        return _changed(rules, checks.mapping(options, (), KEYS), given, ())


def rules_from_request(value: object) -> Rules:
    """A preset's name, or an object shaped like a rules file. It can't name a path."""
    return rules_in(Document({}), value, ())


def rules_from_text(text: str) -> Rules:
    """The text of an uploaded rules file or board. It can't name a path."""
    return _whole(Document.parse(text), 0)


def rules_in(document: Document, value: object, path: checks.Path, depth: int = 0) -> Rules:
    """The rules that `value`, found at `path` in `document`, stands for."""
    if isinstance(value, str):
        return _named(value, document, path, depth)
    if not isinstance(value, Mapping):
        raise document.error("not_a_table", path, key="rules", value=checks.spelt(value))
    with document.blamed(path):
        options = checks.mapping(value, (), _KEYS)
        Document({"format": options.pop("format", 1)}, document.file).check_format()
        base = _named(options.pop("extends", shipped.ORIGINAL), document, (*path, "extends"), depth)
        return _changed(base, options, document, path)


def _whole(document: Document, depth: int) -> Rules:
    if not document.data:  # what a failed save leaves must not pass for the original rules
        raise document.error("empty", ())
    document.check_format()
    if _BOARD_KEYS & document.data.keys():  # a board alone stands for the original rules on it
        return _preset(shipped.ORIGINAL).replace(board=shipped.board_in(document))
    if document.data.get("format") != 2:  # in which release 1.1 saved any names
        with document.blamed():
            check_distinct(document.data)
    return rules_in(document, document.data, (), depth)


@cache
def _preset(name: str) -> Rules:
    document = shipped.opened("presets", name)
    if name != shipped.ORIGINAL:
        return _whole(document, 0)
    values = {key: value for key, value in document.data.items() if key != "format"}
    return Rules({**values, "board": shipped.load_board(values["board"])})


def _named(name: object, document: Document, path: checks.Path, depth: int) -> Rules:
    found = _find(name, shipped.preset_names(), "unknown_preset", document, path)
    if isinstance(found, str):
        return _preset(found)
    if depth >= DEEPEST_EXTENDS:
        raise document.error("extends_loop", path, limit=DEEPEST_EXTENDS)
    return _whole(Document.open(found), depth + 1)


def _changed(base: Rules, options: dict[str, Any], document: Document, path: checks.Path) -> Rules:
    board = options.get("board", base.board)
    if not isinstance(board, Board | Mapping):
        found = _find(board, shipped.board_names(), "unknown_board", document, (*path, "board"))
        if isinstance(found, str):
            board = shipped.load_board(found)
        else:
            board = shipped.board_in(Document.open(found))
    return base.replace(**{**options, "board": board})


def _find(
    name: object, names: tuple[str, ...], code: str, document: Document, path: checks.Path
) -> str | Path:
    """One of the shipped `names`, or else a file, if the document may name one."""
    if isinstance(name, str) and (meant := retyped(name[:100]).strip().lower()) in names:
        return meant
    if isinstance(name, str | os.PathLike) and document.folder is not None:
        file = document.folder / os.path.expanduser(name)
        if file.suffix or len(Path(name).parts) > 1 or os.path.isfile(file):
            if path and not os.path.exists(file):
                raise document.error("named_file_missing", path, name=str(file))
            return file
    nearest = checks.nearest(name if isinstance(name, str) else "", names)
    value = checks.spelt(name)
    raise document.error(code, path, value=value, nearest=nearest, names=", ".join(names))
