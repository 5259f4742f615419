"""The rules of docs/absence.md, one by one."""

from tests.app.drafts import BOT, PERSON, Desk
from tests.app.simulation import TABLE
from tests.positions import position
from transmuta.app import limits
from transmuta.app.tables import absence, moves


def running(desk):
    clock = desk.table.clock
    return clock.player, clock.deadline - desk.now


def test_a_clock_covers_a_whole_turn_however_many_commands_it_takes(dice):
    desk = Desk(PERSON, PERSON, clock=60)
    desk.now = 25
    desk.play("move 1a E8")
    desk.undo(1)
    assert running(desk) == (1, 35)
    desk.play("move 1a E8", "end")
    assert running(desk) == (2, 60)


def test_a_decision_out_of_turn_has_its_own_time_and_the_turn_waits(dice):
    dice += [(3, 4), (3, 3)]
    game = position("1a bearer E4", "2a bearer E5", "2b protector E6", players=2)
    desk = Desk(PERSON, PERSON, position=game, clock=60)
    desk.now = 20
    desk.play("challenge 1a 2a")
    assert running(desk) == (2, 60)
    desk.now = 80
    desk.do(absence.time_out)
    assert desk.table.bot_to_act == "medium"
    desk.now = 85
    desk.bot("aura 2b pass")
    assert running(desk) == (1, 40)


def test_a_bot_plays_from_when_the_clock_runs_out_until_the_player_is_back(dice):
    desk = Desk(PERSON, PERSON, clock=60)
    desk.now = 59
    assert desk.refused(absence.time_out) == "old_version"
    desk.now = 60
    desk.do(absence.time_out)
    assert desk.refused(absence.time_out) == "old_version"
    desk.bot("move 1a E8", "end")
    desk.play("move 2a E18", "end")
    assert desk.table.bot_to_act == "medium"
    desk.do(absence.come_back, 1)
    assert (desk.table.bot_to_act, running(desk)) == (None, (1, 60))


def test_coming_back_without_having_left_gains_no_time(dice):
    desk = Desk(PERSON, PERSON, clock=60)
    desk.now = 50
    desk.do(absence.come_back, 1)
    assert running(desk) == (1, 10)


def test_with_nobody_else_waiting_a_clock_costs_one_turn_at_a_time(dice):
    desk = Desk(PERSON, BOT, clock=60)
    desk.now = 60
    desk.do(absence.time_out)
    desk.bot("move 1a E8", "end")
    assert desk.table.clock.player is None
    desk.bot("move 2a E18", "end")
    assert (desk.table.bot_to_act, desk.table.waiting) == (None, True)
    desk.do(absence.come_back, 1)
    assert (desk.table.bot_to_act, running(desk)) == (None, (1, 60))


def test_a_game_stops_only_when_all_its_people_agree(dice):  # 9.2
    desk = Desk(PERSON, PERSON, BOT, clock=60)
    desk.do(absence.vote_to_stop, [1], True)
    desk.do(absence.vote_to_stop, [2], False)
    desk.do(absence.vote_to_stop, [2], True)
    assert desk.table.status == "playing"
    desk.do(absence.vote_to_stop, [1], True)
    table = desk.table
    assert (table.status, table.game.winner, table.clock.player) == ("stopped", None, None)


def test_a_player_who_is_out_need_not_agree_to_stop(dice):
    desk = Desk(PERSON, PERSON, PERSON)
    desk.do(moves.resign, 3)
    desk.do(absence.vote_to_stop, [1, 2], True)
    assert desk.table.status == "stopped"


def covered(sim):
    return [player for player, seat in enumerate(sim.table.seats, 1) if seat.cover]


def test_a_clock_stands_still_while_nobody_is_there(simulate):
    sim = simulate("person", "person", clock=60, there=[1, 2])
    sim.wait(20)
    sim.leave(1)
    sim.leave(2)
    sim.wait(600)
    assert (sim.table.length, covered(sim)) == (1, [])
    sim.join(1)
    assert sim.table.clock.deadline - sim.storage.uptime == 40


def test_a_clock_stands_still_if_nobody_returns_after_a_crash(simulate):
    sim = simulate("person", "person", clock=60, there=[1, 2])
    sim.wait(20)
    sim.restart()
    sim.wait(600)
    sim.join(1)
    assert sim.table.clock.deadline - sim.storage.uptime == 40


def test_a_spectator_does_not_keep_a_clock_running(simulate):
    sim = simulate("person", "person", clock=60, there=[0])
    sim.wait(600)
    assert (sim.table.length, sim.table.waiting) == (1, True)


def test_a_page_left_open_costs_each_of_its_seats_one_turn_at_most(simulate):
    sim = simulate("person", "person", clock=30, there=[1, 2])
    sim.wait(600)
    assert (sim.table.turn, sim.table.waiting) == ((2, 1), True)


def test_a_stand_in_plays_no_lethal_turn_for_the_last_one_there(simulate):
    start = position("1 gates=2", "1a elite F0", "2a collector F1", "2b off", players=2)
    sim = simulate("person", "bot:easy", start=start, clock=30, there=[1])
    sim.wait(600)
    assert (sim.table.length, sim.table.waiting) == (0, True)


def test_a_stand_in_for_the_last_one_there_stops_where_duels_turn_lethal(dice):
    game = position("1 gates=1 paid=CMYCMY", "1a collector I9 C", players=2)
    desk = Desk(PERSON, BOT, position=game, clock=60)
    desk.now = 60
    desk.do(absence.time_out)
    assert desk.bot("deposit 1a C", "move 1b E8", "end") == ["deposit 1a C"]
    assert desk.table.waiting


def test_running_out_of_time_in_an_absent_rivals_turn_leaves_their_clock_stopped(simulate, dice):
    dice += [(3, 4), (3, 3)]
    start = position("1a bearer E4", "2a bearer E5", "2b protector E6", players=2)
    sim = simulate("person", "person", start=start, clock=60, there=[1, 2])
    sim.play(1, "challenge 1a 2a")
    sim.leave(1)
    sim.wait(600)
    assert (covered(sim), sim.table.to_act, sim.table.waiting) == ([2], 1, True)


def test_a_rival_can_seat_a_stand_in_after_two_minutes_and_not_before(simulate):
    sim = simulate("person", "person", "bot:easy", there=[1, 2])
    sim.wait(300)
    assert [sim.do(2, "cover", target=seat) for seat in (1, 3)] == ["still_here"] * 2
    sim.leave(1)
    sim.wait(119)
    assert sim.do(2, "cover", target=1) == "in_grace"
    sim.wait(1)
    assert sim.do(2, "cover", target=1) == "done"
    assert sim.table.turn[1] == 2


def test_a_reload_starts_the_grace_anew(simulate):
    sim = simulate("person", "person", there=[2])
    sim.wait(100)
    sim.join(1)
    sim.leave(1)
    sim.wait(100)
    assert sim.do(2, "cover", target=1) == "in_grace"


def test_a_program_has_two_minutes_to_act_and_is_asked_again_next_turn(simulate):
    sim = simulate("program", "person", there=[2])
    sim.wait(115)
    assert sim.do(2, "cover", target=1) == "in_grace"
    sim.wait(10)
    assert sim.do(2, "cover", target=1) == "done"
    sim.play(2, "move 2a E18", "end")
    assert (sim.table.to_act, covered(sim)) == (1, [])


def test_programs_that_have_died_leave_their_game_unfinished(simulate):
    sim = simulate("program", "program", clock=5)
    sim.wait(600)
    assert (sim.table.turn, sim.table.waiting) == ((2, 1), True)


def test_a_stand_in_gives_no_consent(simulate):
    sim = simulate("person", "person", there=[2])
    sim.wait(120)
    sim.do(2, "cover", target=1)
    sim.do(2, "stop", agree=True)
    assert (covered(sim), sim.table.status) == ([1], "playing")


def test_a_player_who_is_out_seats_no_stand_in_and_vetoes_no_stop(simulate):
    sim = simulate("person", "person", "person", there=[1, 3])
    sim.do(3, "resign")
    sim.do(1, "stop", agree=True)
    sim.wait(120)
    assert sim.do(3, "cover", target=2) == sim.do(3, "stop", agree=False) == "not_playing"
    assert sim.table.seat(1).wants_stop


def test_what_a_stand_in_played_is_marked_in_the_log_and_the_replay_after_a_restart(simulate):
    sim = simulate("person", "person", clock=30, there=[2])
    sim.wait(35)
    theirs = list(range(2, sim.table.length))
    sim.play(2, "move 2a E18")
    before = sim.join(1)["log"]
    sim.restart()
    for lines in (before, sim.join(1)["log"], sim.call("tables/replay", id=TABLE)["frames"]):
        assert [line["n"] for line in lines if line.get("stand_in")] == theirs != []


def test_nobody_can_stop_a_game_by_filling_its_log(simulate, monkeypatch):
    monkeypatch.setattr(limits, "SPARE_COMMANDS", 10)
    monkeypatch.setattr(limits, "LOG_ENTRIES", 30)
    sim = simulate("person", "person", "person", there=[1, 2, 3])
    sim.do(3, "resign")
    for turn in range(30):
        answers = {
            sim.do(3, "back"),
            sim.do(3, "always_help", on=bool(turn % 2)),
            sim.do(2, "stop", agree=bool(turn % 2)),
        }
    assert (answers, sim.table.status) == ({"too_many_commands"}, "playing")
    assert sim.play(1, "move 1a E8") == sim.do(2, "resign") == "done"
    assert sim.table.winner == 1


def test_a_resignation_during_a_duel_is_no_consent_to_stop(dice):
    dice += [(3, 4), (3, 3)]
    game = position("1a bearer E4", "2a bearer E5", "2b protector E6", players=2)
    desk = Desk(PERSON, PERSON, position=game)
    desk.do(absence.vote_to_stop, [1], True)
    desk.play("challenge 1a 2a")
    desk.do(moves.resign, 2)
    desk.bot("aura 2b pass")
    assert (desk.table.status, desk.table.winner) == ("over", 1)


def test_an_app_with_nothing_to_time_keeps_up_with_the_others_clock(simulate):
    sim = simulate("program", "person", there=[2])
    sim.storage.shared = True
    idle = sim.second_app()
    sim.wait(60)
    assert idle.services.uptime.now() == sim.app.services.uptime.now() == 60
