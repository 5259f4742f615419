"""A game that has only as long as its tournament's round. docs/tournaments.md has these rules.

When the time is up, the round of play is finished, so that everyone has had as many turns. The
game then goes to whoever is ahead, and its record stays unfinished.
"""

from typing import Final

from transmuta.app.protocol.messages import OnTimeTally
from transmuta.app.refusals import Refused
from transmuta.app.tables.clock import TurnClock
from transmuta.app.tables.table import Draft, Table
from transmuta.engine import bags
from transmuta.engine.names import NONE
from transmuta.game import state_of

# The most seconds for each of the last turns, so that nobody can keep the room waiting.
LAST_TURN: Final = 60


def pending(table: Table) -> float | None:
    """When the time will be up, if the game has yet to take note of that."""
    return table.time_up if table.status == "playing" and table.last_round is None else None


def is_due(table: Table, now: float) -> bool:
    time_up = pending(table)
    return time_up is not None and now >= time_up


def require_due(draft: Draft) -> None:
    """Changes nothing itself: it is there for the `review` that follows."""
    if not is_due(draft.table, draft.now):
        raise Refused("old_version", version=draft.table.played)


def review(draft: Draft) -> None:
    table = draft.table
    if is_due(table, draft.now):
        table.last_round = draft.before.game.round
        table.clock = TurnClock(min(table.clock.seconds if table.clock else LAST_TURN, LAST_TURN))


def tallies(table: Table) -> list[OnTimeTally]:
    state = state_of(table.game)
    return [
        {
            "pieces": sum(piece.square != NONE for piece in state.pieces[seat.first : seat.stop]),
            "gates": seat.gates,
            "paid": bags.size(seat.paid),
            "absent": holder.awaited,
        }
        for seat, holder in zip(state.seats, table.seats, strict=True)
    ]


def decide(draft: Draft) -> bool:
    """Ends the game if its last turns are over, or if fewer than two came to play them."""
    table = draft.table
    state = state_of(table.game)
    # The last one left has won by the rules, and is walked to the centre unless it is a program.
    walks_home = state.remaining == 1 and not table.seat(state.current + 1).program
    if table.last_round is None or walks_home:
        return False
    scores = {
        player: (tally["pieces"], tally["gates"], tally["paid"])
        for player, tally in enumerate(tallies(table), 1)
        if not (tally["absent"] or table.is_out(player) or table.seat(player).leaving)
    }
    if table.game.round <= table.last_round and len(scores) > 1:
        return False
    ahead = [player for player, score in scores.items() if score == max(scores.values())]
    table.status, table.on_time = "stopped", True
    table.awarded = ahead[0] if len(ahead) == 1 else 0
    draft.mark_played()
    return True
