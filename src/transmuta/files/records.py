"""Records: a TOML header with the players and the full rules, then one action a line."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Final

from transmuta.engine import settings
from transmuta.engine.actions import VERBS, Action
from transmuta.engine.notation import parse_action
from transmuta.engine.refusals import IllegalAction
from transmuta.engine.rules import Rules
from transmuta.files.document import FORMAT, Document
from transmuta.files.errors import BadFile
from transmuta.files.rules_files import rules_in
from transmuta.files.text import check_size, lines_of
from transmuta.files.variants import assignments, board_lines

LARGEST: Final = 16 * 1024 * 1024
MOST_ACTIONS: Final = 250_000
MOST_LINES: Final = 4 * MOST_ACTIONS

_DIVIDER: Final = re.compile(r"\s*\[\s*actions\s*\]\s*(#.*)?", re.IGNORECASE)


@dataclass(frozen=True)
class Record:
    """A record as read, and not yet played. `lines` has each action's line number."""

    players: int
    rules: Rules
    actions: list[Action]
    lines: list[int]


def write_record(players: int, rules: Rules, actions: Iterable[Action | str]) -> str:
    options = rules.to_dict()
    del options["board"]
    lines = ["# A game of Transmuta", *assignments({"format": FORMAT, "players": players})]
    lines += ["", "[rules]", *assignments(options), *board_lines(rules.board, "rules.board")]
    return "\n".join([*lines, "", "[actions]", *map(str, actions), ""])


def read_record(text: str, file: str | None = None) -> Record:
    check_size(len(text), LARGEST, file)
    lines = lines_of(text)
    if len(lines) > MOST_LINES:
        raise BadFile("too_many_lines", {"limit": f"{MOST_LINES:,}"}, file)
    start = _divider(lines, file)
    header = Document.parse("\n".join(lines[:start]), file)
    header.check_format()
    with header.blamed():
        data = settings.table(header.data, (), ("format", "players", "rules"))
        settings.require(data, (), ("players", "rules"))
        players = settings.number(data["players"], ("players",), 2, 3)
    rules = rules_in(header, data["rules"], ("rules",))
    written = [line.partition("#")[0].strip() for line in lines]
    numbers = [index + 1 for index in range(start + 1, len(lines)) if written[index]]
    if len(numbers) > MOST_ACTIONS:
        limit = f"{MOST_ACTIONS:,}"
        raise BadFile("too_many_actions", {"limit": limit}, file, numbers[MOST_ACTIONS])
    actions = []
    for number in numbers:
        try:
            actions.append(parse_action(written[number - 1]))
        except IllegalAction as error:
            raise illegal_line(error, file, number) from None
    return Record(players, rules, actions, numbers)


def _divider(lines: list[str], file: str | None) -> int:
    for index, line in enumerate(lines):
        if _DIVIDER.fullmatch(line):
            return index
        if "=" not in line and line.strip().lower().partition(" ")[0] in VERBS:
            raise BadFile("no_actions_heading", {}, file, index + 1)
    raise BadFile("no_actions_heading", {}, file)


def illegal_line(error: IllegalAction, file: str | None, line: int) -> BadFile:
    params = {"illegal": error.code, "details": error.params, "rule": error.rule}
    return BadFile("illegal_action", params, file, line)
