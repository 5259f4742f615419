"""What a tournament, or its organiser, does to one of its games."""

import contextlib

from transmuta.app.refusals import Refused
from transmuta.app.tables import moves
from transmuta.app.tables.amending import Amendment
from transmuta.app.tables.table import Draft
from transmuta.app.tournaments.tournament import Entrant


def follow(amendment: Amendment, entrants: list[Entrant], chat: bool) -> None:
    """Its seats' links and names, and its chat."""
    amendment.snapshot.chat_allowed = chat
    for player, entrant in enumerate(entrants, 1):
        if entrant.bot is None:
            amendment.change_seat(player, hashes=(entrant.hash,))
        amendment.rename(player, entrant.name)
        if entrant.erased:
            amendment.erase([player], entrant.name)


def enforce(draft: Draft, entrants: list[Entrant], time_up: float | None) -> None:
    """Withdrawals, and the end of the round."""
    draft.table.time_up = time_up
    for player, entrant in enumerate(entrants, 1):
        if entrant.withdrawn:
            with contextlib.suppress(Refused):  # They are out, or have won.
                moves.resign(draft, player, "withdrawn")


def award(draft: Draft, winner: int, unfinished: bool = False) -> None:
    table = draft.table
    if winner > len(table.seats):
        raise Refused("bad_request", field="winner", cause="the game has no such player")
    is_repeated = table.awarded == winner and not table.on_time
    if unfinished and table.has_ended and not is_repeated:
        raise Refused("already_decided")
    table.awarded, table.on_time, table.expires = winner, False, None
    if not table.has_ended:
        table.status = "stopped"
    draft.mark_played()
