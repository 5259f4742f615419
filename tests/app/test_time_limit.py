"""A tournament's game against the time of its round, and the clock of one who has yet to come."""

import pytest

from tests.app.drafts import PERSON, Desk
from tests.positions import position
from transmuta.app.tables import absence, moves, saved, time_limit
from transmuta.app.tables.seats import Seat
from transmuta.game import state_of

AWAITED = Seat("human", awaited=True)
TIME_UP = 600


def timed(*seats, there=(1, 2, 3), **options):
    desk = Desk(*seats or (PERSON, PERSON), tournament="t", time_up=TIME_UP, **options)
    desk.there = there
    return desk


def run_out(desk):
    desk.now = TIME_UP
    desk.do(time_limit.require_due)


def test_a_game_is_due_when_its_time_is_up_and_no_sooner():
    desk = timed()
    assert desk.changes[-1].due == TIME_UP
    desk.now = TIME_UP - 1
    assert desk.refused(time_limit.require_due) == "old_version"


@pytest.mark.parametrize("players", [2, 3])
@pytest.mark.parametrize("turns_before", [0, 1])
def test_the_round_of_play_is_finished_and_the_record_stays_unfinished(players, turns_before):
    desk = timed(*[PERSON] * players)
    for _ in range(turns_before):
        desk.play(desk.step(), "end")
    run_out(desk)
    for _ in range(players - turns_before - 1):
        desk.play(desk.step(), "end")
        assert desk.table.status == "playing"
    assert desk.play(desk.step(), "end")[-1] == "end"
    table = desk.reloaded()
    assert (table.status, table.on_time, table.winner) == ("stopped", True, None)
    assert (table.game.winner, desk.changes[-1].due) == (None, None)
    assert desk.changes[-1].news_for == "t"


def test_a_move_that_comes_before_anyone_noticed_the_time_gains_no_further_round():
    desk = timed()
    desk.play(desk.step(), "end")
    desk.now = TIME_UP
    desk.play(desk.step(), "end")
    assert desk.table.on_time


@pytest.mark.parametrize(
    ("first", "second", "winner"),
    [
        ((2, 0, 0), (1, 1, 2), 1),
        ((2, 0, 2), (2, 1, 0), 2),
        ((2, 1, 2), (2, 1, 1), 1),
        ((2, 1, 1), (2, 1, 1), None),
    ],
)
def test_pieces_count_first_and_then_gates_and_then_orbs_paid(first, second, winner):
    game = position(players=2)
    state = state_of(game)
    for seat, (pieces, gates, paid) in zip(state.seats, (first, second), strict=True):
        seat.gates, seat.paid = gates, paid
        if pieces == 1:
            state.pieces[seat.first + 1].square = -1
    desk = timed(position=game)
    run_out(desk)
    desk.play(desk.step(), "end")
    desk.play(desk.step(), "end")
    counted = [(t["pieces"], t["gates"], t["paid"]) for t in time_limit.tallies(desk.table)]
    assert (counted, desk.table.winner) == ([first, second], winner)


def test_a_resignation_in_the_last_turns_is_a_plain_win():
    desk = timed()
    run_out(desk)
    desk.play(desk.step(), "end")
    desk.do(moves.resign, 2)
    assert (desk.table.status, desk.table.on_time, desk.table.winner) == ("over", False, 1)


def test_a_last_turn_has_a_minute_and_then_a_stand_in_though_nobody_is_there():
    desk = timed(there=())
    run_out(desk)
    assert desk.changes[-1].due == TIME_UP + time_limit.LAST_TURN
    for _ in range(2):
        desk.now += time_limit.LAST_TURN
        desk.do(absence.time_out)
        assert desk.table.bot_to_act
        desk.bot(desk.step(), "end")
    assert desk.table.on_time


@pytest.mark.parametrize(("there", "winner"), [((), None), ((1,), 1), ((2,), 2)])
def test_nobody_waits_for_one_who_never_came_and_they_cannot_win(there, winner):
    desk = timed(AWAITED, AWAITED, there=there)
    run_out(desk)
    assert (desk.table.on_time, desk.table.winner) == (True, winner)


def test_the_clock_of_one_who_has_yet_to_come_waits_out_the_grace():
    desk = timed(AWAITED, AWAITED, there=[2], clock=30)
    desk.do(absence.note_presence)
    assert desk.changes[-1].news_for == "t"
    desk.now = absence.GRACE + 29
    assert desk.refused(absence.time_out) == "old_version"
    desk.now += 1
    desk.do(absence.time_out)
    assert desk.table.seat(1).cover


def test_whoever_comes_has_one_whole_turn_from_then():
    desk = timed(AWAITED, PERSON, there=[2], clock=30)
    desk.now, desk.there = 100, [1, 2]
    desk.do(absence.note_presence)
    assert desk.changes[-1].due == 130
    assert not saved.snapshot_in(desk.changes[-1].snapshot).seats[0].awaited
