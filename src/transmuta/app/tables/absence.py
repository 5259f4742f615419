"""The rules of absence, all in one place. docs/absence.md says the same for players.

A *person* is a human seat that is still in the game. They are *there* while any page of ours is
open on a device with their seat; a program has no page, and always counts as there. They are
*playing* unless a stand-in covers their seat.

1. A live game waits, with its clock and its stand-ins, while nobody who is playing is there.
2. A person's clock, or a rival who is playing, can seat a stand-in. The rival must first wait out
   the grace. No rival can in a slow game or a tournament.
3. When the last who are there run out of time, a stand-in finishes that one turn, unless duels
   are lethal. So no stand-in ends a game that nobody is playing.
4. Stopping takes the consent of every person, covered or not. Whoever is out has no say.
5. A slow game never waits, and running out of time forfeits it.
6. One whom a tournament has seated has the grace to come, before their live clock runs. Once its
   round's time is up, a game waits for nobody.
"""

from collections.abc import Collection
from typing import Final

from msgspec.structs import replace

from transmuta.app.protocol.messages import Proposal
from transmuta.app.refusals import Refused
from transmuta.app.tables.clock import TurnClock
from transmuta.app.tables.moves import require_playing, resign
from transmuta.app.tables.table import Draft, Table
from transmuta.game import state_of

GRACE: Final = 120.0
# The least that is on the clock when a game that waited goes on.
_AFTER_WAITING: Final = 15.0


def should_wait(table: Table, there: Collection[int] | None) -> bool:
    """`there` is None while it is not known who is connected to the other apps."""
    covered = any(table.seat(player).cover for player in table.people())
    if table.status != "playing" or table.is_slow or not table.people():
        return False
    if table.last_round is not None:
        return False
    if not (table.clock or covered):
        return False  # It waits at each person's turn anyway.
    if _finishing_a_lapsed_turn(table):
        return False
    if not table.people_playing():
        return True
    return not _attending(table, there or ()) and (there is not None or table.waiting)


def _finishing_a_lapsed_turn(table: Table) -> bool:
    if table.lapsed != table.turn or state_of(table.game).lethal:
        return False
    return table.to_act not in table.people_playing()


def _attending(table: Table, there: Collection[int]) -> list[int]:
    return [each for each in table.people_playing() if each in there or table.seat(each).program]


def review(draft: Draft) -> None:
    """Brings a table in line with these rules, after any command."""
    table = draft.table
    if table.status != "playing":
        table.waiting = False
        return
    player = table.turn[1]
    # A program can't say that it is back, so it is asked again each turn.
    if table.turn != draft.before.turn and table.seat(player).program and table.people_playing():
        draft.change_seat(player, cover=None)
    for other, seat in enumerate(table.seats, 1):
        # Whoever has just gone out has no say any more.
        if seat.wants_stop and other not in table.people() and other in draft.before.people():
            draft.change_seat(other, wants_stop=False)
    asked = any(seat.wants_stop for seat in table.seats)
    # A resignation that waits for a duel to end may give someone the game.
    leaving = any(seat.leaving for seat in table.seats)
    if asked and not leaving and all(table.seat(each).wants_stop for each in table.people()):
        table.status = "stopped"
        draft.mark_played()
    table.waiting = should_wait(table, draft.there)
    clock = table.clock
    if clock and draft.before.waiting and not table.waiting:
        table.clock = replace(
            clock, turn_left=max(clock.turn_left, min(clock.seconds, _AFTER_WAITING))
        )


def _arrivals(table: Table, there: Collection[int] | None) -> list[int]:
    seats = enumerate(table.seats if table.status == "playing" else (), 1)
    return [
        each for each, seat in seats if seat.awaited and (seat.program or each in (there or ()))
    ]


def note_arrivals(draft: Draft) -> None:
    table = draft.table
    for player in _arrivals(table, draft.there):
        draft.change_seat(player, awaited=False)
        if table.clock and not table.is_slow and table.to_act == player:
            table.clock = TurnClock(table.clock.seconds)


def wind_clock(draft: Draft) -> None:
    table = draft.table
    if table.clock is None:
        return
    player = None if table.waiting or table.bot_to_act else table.to_act
    clock = table.clock.wound(table.turn, player, draft.now)
    has_grace = not table.is_slow and table.last_round is None
    if has_grace and clock is not table.clock and player and table.seat(player).awaited:
        clock = replace(clock, deadline=clock.deadline + GRACE)
    table.clock = clock


def is_unnoted(table: Table, there: Collection[int] | None) -> bool:
    """Whether who is there would change the table."""
    return should_wait(table, there) != table.waiting or bool(_arrivals(table, there))


def note_presence(draft: Draft) -> None:
    """Changes nothing itself: it is there for the `review` that follows."""
    if not is_unnoted(draft.table, draft.there):
        raise Refused("old_version", version=draft.table.played)


def time_out(draft: Draft) -> None:
    table = draft.table
    clock = table.clock
    if clock is None or clock.player is None or not clock.has_run_out(draft.now):
        raise Refused("old_version", version=table.played)
    if table.is_slow:
        _forfeit(draft, clock.player)
        return
    if table.last_round is None and not _attending(table, draft.there or ()):
        raise Refused("old_version", version=table.played)
    draft.change_seat(clock.player, cover="clock")
    if not _attending(table, draft.there or ()):
        table.lapsed = table.turn


def _forfeit(draft: Draft, player: int) -> None:
    if state_of(draft.table.game).remaining == 1:
        # A program with no rival left can't lose, so it is walked to the centre as a person is.
        draft.change_seat(player, program=False)
    else:
        resign(draft, player, "forfeit")


def grace_left(table: Table, target: int, away: float, now: float) -> float | None:
    """Seconds until rivals may seat a stand-in for one who has been `away`; None if they can't."""
    if table.status != "playing" or table.is_slow or table.tournament:
        return None
    if target not in table.people_playing():
        return None
    if table.seat(target).program:
        return max(0.0, GRACE - (now - table.played_at)) if table.to_act == target else None
    return max(0.0, GRACE - away) if away else None


def cover(draft: Draft, askers: Collection[int], target: int, away: float) -> None:
    table = draft.table
    require_playing(table)
    if table.is_slow or table.tournament:
        raise Refused("no_stand_ins")
    if not set(askers) & set(table.people_playing()) - {target}:
        raise Refused("not_playing")
    left = grace_left(table, target, away, draft.now)
    if left is None:
        raise Refused("still_here")
    if left:
        raise Refused("in_grace", seconds=round(left))
    draft.change_seat(target, cover="vote")


def come_back(draft: Draft, player: int) -> None:
    table = draft.table
    if table.seat(player).cover and table.clock is not None and table.turn[1] == player:
        table.clock = TurnClock(table.clock.seconds)
    draft.change_seat(player, cover=None)


def vote_to_stop(draft: Draft, players: Collection[int], agree: bool) -> None:
    """9.2. A refusal ends the proposal. With only bots left, whoever had a seat may stop them."""
    table = draft.table
    require_playing(table)
    if table.tournament:
        raise Refused("organiser_settles")
    voters = [each for each in players if each in table.people() or not table.people()]
    if not voters:
        raise Refused("not_playing")
    proposed = any(seat.wants_stop for seat in table.seats)
    if agree and not proposed:
        table.proposal = Proposal(voters[0], table.version)
    elif proposed and not agree:
        made = table.proposal or Proposal(0, table.version)
        ender = made.by if made.by in voters else voters[0]
        table.proposal = replace(made, ended_by=ender, round=table.game.round)
    for player in voters if agree else range(1, len(table.seats) + 1):
        draft.change_seat(player, wants_stop=agree)
