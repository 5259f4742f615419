"""A table as it is stored: a snapshot of all but the game, which is replayed from the log."""

from collections.abc import Sequence
from typing import Any, Final

from transmuta import Game, Rules
from transmuta.engine.notation import parse_action

from .clock import Clock
from .log import Entry
from .moves import stacked
from .seats import Seat
from .shown import Narrator, Shown
from .table import Table, Undo

FORMAT: Final = 1

_PLAIN: Final = (
    "preset",
    "hints",
    "status",
    "too_long",
    "played",
    "played_at",
    "chat_lines",
    "rematch",
)


def snapshot(table: Table) -> dict[str, Any]:
    """Enough to list a table without replaying it. Seats and the clock are dataclasses."""
    saved = {
        "format": FORMAT,
        "seats": table.seats,
        "clock": table.clock,
        "round": table.game.round,
        "to_act": table.to_act,
        "winner": table.game.winner,
        "can_undo": table.undo is not None,
    }
    for name in _PLAIN:
        saved[name] = getattr(table, name)
    return saved


def seats_in(saved: dict[str, Any]) -> tuple[Seat, ...]:
    if saved["format"] != FORMAT:
        raise ValueError(f"a table in format {saved['format']} needs a newer Transmuta")
    return tuple(Seat(**seat | _tuple(seat, "hashes")) for seat in saved["seats"])


def _tuple(saved: dict[str, Any], name: str) -> dict[str, Any]:
    return {name: tuple(saved[name])}


def blank(table_id: str, code: str, rules: Rules, players: int) -> Table:
    """A table before its first entry."""
    game = Game(players=players, rules=rules)
    return Table(table_id, code, (), game)


def advanced(
    table: Table, saved: dict[str, Any], entries: Sequence[Entry], detailed: int
) -> tuple[Table, list[list[Shown]]]:
    """The table after further entries, and for each entry what a page is shown of its actions.

    Only the last `detailed` actions are shown: the others are played without events.
    """
    seats = seats_in(saved)
    same_players = len(seats) == table.game.players
    game = table.game.copy() if same_players else Game(players=len(seats), rules=table.rules)
    length, undo = table.length, table.undo
    quiet = sum(len(entry.steps) for entry in entries) - detailed
    narrator = Narrator(table.game)
    shown: list[list[Shown]] = []
    for entry in entries:
        if entry.dropped:
            if undo is None:
                raise ValueError(f"version {entry.version} undoes nothing")
            game, length, undo = undo.game.copy(), undo.length, undo.earlier
        elif entry.undoable:
            undo = stacked(Undo(entry.steps[0][0], game.copy(), length, undo))
        elif entry.steps:
            undo = None
        shown.append([])
        for player, action in entry.steps:
            length, quiet = length + 1, quiet - 1
            if quiet >= 0:
                game.play(action)
            else:
                shown[-1].append(
                    narrator.play(game, player, parse_action(action), entry.version, length)
                )
    clock = saved["clock"]
    restored = Table(table.id, table.code, seats, game)
    restored.clock = Clock(**clock | _tuple(clock, "turn")) if clock else None
    restored.version = entries[-1].version if entries else table.version
    restored.length, restored.undo = length, undo if saved["can_undo"] else None
    for name in _PLAIN:
        setattr(restored, name, saved[name])
    return restored, shown
