"""Records: a TOML header with the players and the full rules, then one action a line."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Final

import tomli_w

from transmuta.engine import checks
from transmuta.engine.actions import VERBS, Action
from transmuta.engine.notation import parse_action, retyped
from transmuta.engine.options import without_unplayed
from transmuta.engine.position_text import position_of
from transmuta.engine.refusals import IllegalAction
from transmuta.engine.rules import Rules
from transmuta.files.document import Document
from transmuta.files.errors import BadFile
from transmuta.files.positions import read_position
from transmuta.files.rules_files import rules_in
from transmuta.files.text import check_size, lines_of
from transmuta.files.variants import format_of

LARGEST: Final = 16 * 1024 * 1024
MOST_ACTIONS: Final = 250_000
LONGEST_NAME: Final = 40
MOST_LINES: Final = 4 * MOST_ACTIONS

_LONGEST_RETYPED: Final = 100
_DIVIDER: Final = re.compile(r"\[\s*actions\s*\]", re.IGNORECASE)


@dataclass(frozen=True)
class Record:
    """A record as read, and not yet played. `lines` has each action's line number.

    With a `position`, the game began there. `names` is empty, or has one for each player.
    """

    players: int
    rules: Rules
    actions: list[Action]
    lines: list[int]
    position: str | None = None
    names: tuple[str, ...] = ()


def write_record(
    players: int,
    rules: Rules,
    actions: Iterable[Action | str],
    position: str | None = None,
    names: Sequence[str] = (),
) -> str:
    later: dict[str, Any] = {"names": list(names)} if any(names) else {}
    later |= {"position": position} if position else {}
    version = max(2 if later else 1, format_of(rules))
    options = without_unplayed(rules.to_dict())
    header = {"format": version, "players": players, **later, "rules": options}
    lines = ["# A game of Transmuta", tomli_w.dumps(header), "[actions]", *map(str, actions), ""]
    return "\n".join(lines)


def read_record(text: str, file: str | None = None) -> Record:
    check_size(len(text), LARGEST, file)
    lines = lines_of(text)
    if len(lines) > MOST_LINES:
        raise BadFile("too_many_lines", {"limit": MOST_LINES}, file)
    written = [_written(line) for line in lines]
    start = _divider(written, file)
    header = Document.parse("\n".join(lines[:start]), file)
    header.check_format()
    with header.blamed():
        data = checks.mapping(header.data, (), ("format", "players", "rules", "names", "position"))
        checks.require(data, (), ("players", "rules"))
        players = checks.number(data["players"], ("players",), 2, 3)
        names = _names(data["names"], players) if "names" in data else ()
    rules = rules_in(header, data["rules"], ("rules",))
    position = _position(header, data["position"], rules, players) if "position" in data else None
    numbers = [index + 1 for index in range(start + 1, len(lines)) if written[index]]
    if len(numbers) > MOST_ACTIONS:
        raise BadFile("too_many_actions", {"limit": MOST_ACTIONS}, file, numbers[MOST_ACTIONS])
    actions = []
    for number in numbers:
        try:
            actions.append(parse_action(written[number - 1]))
        except IllegalAction as error:
            raise illegal_line(error, file, number) from None
    return Record(players, rules, actions, numbers, position, names)


def _names(value: object, players: int) -> tuple[str, ...]:
    names = checks.items(value, ("names",), players)
    for name in names:
        if not isinstance(name, str) or len(name) > LONGEST_NAME:
            raise checks.fault("not_a_name", ("names",), name, high=LONGEST_NAME)
    return tuple(names)


def _position(header: Document, value: object, rules: Rules, players: int) -> str:
    try:
        state = read_position(value if isinstance(value, str) else "", rules)
    except BadFile as error:
        raise header.error(error.code, ("position",), **error.params) from None
    if state.players != players:
        raise header.error("position_of_others", ("position",), players=state.players)
    return position_of(state)


def _written(line: str) -> str:
    """Without its comment. A long one is no action, and would be slow to put right."""
    text = line.partition("#")[0]
    return (retyped(text) if len(text) <= _LONGEST_RETYPED else text).strip()


def _divider(written: list[str], file: str | None) -> int:
    for index, line in enumerate(written):
        if _DIVIDER.fullmatch(line):
            return index
        if "=" not in line and line.lower().partition(" ")[0] in VERBS:
            raise BadFile("no_actions_heading", {}, file, index + 1)
    raise BadFile("no_actions_heading", {}, file)


def illegal_line(error: IllegalAction, file: str | None, line: int) -> BadFile:
    params = {"illegal": error.code, "details": error.params, "rule": error.rule}
    return BadFile("illegal_action", params, file, line)
