import pytest

from tests.app.simulation import DAY, TABLE
from tests.positions import position

CLOSE_DUEL = [(3, 4), (3, 3)]


def played(sim):
    return [line["action"] for line in sim.join(0)["log"]]


@pytest.mark.parametrize("days", [1, 3, 7])
def test_time_runs_with_nobody_there_and_running_out_forfeits(simulate, days):
    sim = simulate("person", "person", clock=days * DAY)
    sim.wait_long(days * DAY - 1)
    assert sim.table.status == "playing"
    sim.wait(1)
    assert (sim.table.winner, played(sim)[-1]) == (2, "resign 1")
    assert [seat["departure"] for seat in sim.join(1)["company"]["seats"]] == ["forfeit", None]


def test_of_three_the_other_two_play_on_with_a_whole_day(simulate):
    sim = simulate("person", "person", "person", clock=DAY)
    sim.wait_long(DAY)
    clock = sim.join(2)["stamp"]["clock"]
    assert (sim.table.is_out(1), clock["player"], clock["left"]) == (True, 2, DAY)


def test_time_with_no_server_up_is_not_counted(simulate):
    sim = simulate("person", "person", clock=DAY)
    sim.wait_long(DAY - 600)
    sim.restart(outage=30 * DAY)
    sim.wait(100)
    assert sim.join(1)["stamp"]["clock"]["left"] == 500


def test_no_rival_can_seat_a_stand_in(simulate):
    sim = simulate("person", "person", clock=DAY, there=[2])
    sim.wait(600)
    assert sim.do(2, "cover", target=1) == "no_stand_ins"


def test_a_program_that_is_left_alone_and_runs_out_of_time_is_walked_to_its_win(simulate):
    start = position("1 gates=2", "2 out", "2a off", "2b off", players=2)
    sim = simulate("program", "person", start=start, clock=DAY)
    assert sim.table.status == "playing"
    sim.wait_long(DAY)
    assert sim.table.winner == 1


@pytest.mark.parametrize(
    ("choices", "aura"), [({}, "aura 2b 2a +2"), ({"own_aura": "pass"}, "aura 2b pass")]
)
def test_an_aura_in_ones_own_duel_follows_the_standing_choice(simulate, dice, choices, aura):
    start = position("1a bearer E4", "2a bearer E5", "2b protector E6", players=2)
    sim = simulate("person", "person", start=start, clock=DAY, there=[1, 2])
    sim.do(2, "choose", choices=choices)
    sim.restart()
    sim.join(1)
    dice += CLOSE_DUEL
    sim.play(1, "challenge 1a 2a")
    assert (played(sim)[3], sim.table.to_act) == (aura, 1)


def test_only_a_seats_holder_is_told_its_standing_choices(simulate):
    sim = simulate("person", "person", clock=DAY, there=[1, 2])
    sim.do(2, "choose", choices={"steal": "M"})
    sim.join(0)
    for player, (_, inbox) in sim.pages.items():
        seats = [seat for each in inbox if "company" in each for seat in each["company"]["seats"]]
        assert {seat["player"] for seat in seats if seat["advance"]} == {player} - {0}
    assert sim.join(2)["company"]["seats"][1]["advance"]["steal"] == "M"


@pytest.mark.parametrize(
    ("side", "auras"),
    [
        ("pass", ["aura 3a pass"]),
        ("challenger", ["aura 3a 1a +3", "aura 3a 2a -3"]),
        ("defender", ["aura 3a 2a +3", "aura 3a 1a -3"]),
    ],
)
def test_an_aura_in_a_duel_of_others_follows_the_standing_choice(simulate, dice, side, auras):
    start = position("1a bearer E4", "2a bearer E5", "3a angel E6")
    sim = simulate("person", "person", "person", start=start, clock=DAY, there=[1, 3])
    sim.do(3, "choose", choices={"others_aura": side})
    dice += CLOSE_DUEL
    sim.play(1, "challenge 1a 2a")
    assert played(sim)[3] in auras
    assert sim.table.to_act == 1


@pytest.mark.parametrize(("wanted", "taken"), [("C", "C"), ("M", "M"), ("Y", "CM"), ("auto", "CM")])
def test_a_steal_out_of_turn_takes_the_colour_chosen_if_it_is_there(simulate, dice, wanted, taken):
    start = position("1a collector E4 CM", "2a warrior E5", players=2)
    sim = simulate("person", "person", start=start, clock=DAY, there=[1, 2])
    sim.do(2, "choose", choices={"steal": wanted})
    dice += [(1, 1), (6, 6)]
    sim.play(1, "challenge 1a 2a")
    verb, colour = played(sim)[3].split()
    assert (verb, colour in taken, sim.table.to_act) == ("steal", True, 1)


@pytest.mark.parametrize("kind", ["collector", "warrior", "protector", "sacrifice"])
def test_a_recruit_is_asked_for_in_ones_own_turn_and_chosen_beforehand_in_a_rivals(
    simulate, dice, kind
):
    start = position("1 gates=2", "1a elite E4", "3a collector E5", "3b off")
    sim = simulate("person", "person", "person", start=start, clock=DAY, there=[1, 2])
    sim.do(2, "choose", choices={"recruit": kind})
    dice += [(6, 6), (1, 1)]
    sim.play(1, "challenge 1a 3a")
    assert sim.play(1, "recruit collector") == "done"
    assert (played(sim)[-1], sim.table.to_act) == (f"recruit {kind}", 1)


def test_a_live_game_asks_for_what_a_slow_one_decides(simulate, dice):
    start = position("1a bearer E4", "2a bearer E5", "2b protector E6", players=2)
    sim = simulate("person", "person", start=start, clock=3600, there=[1])
    dice += CLOSE_DUEL
    sim.play(1, "challenge 1a 2a")
    assert sim.table.to_act == 2


def test_what_was_missed_comes_with_the_position_that_it_began_from(simulate):
    sim = simulate("person", "person", clock=DAY, there=[1, 2])
    sim.play(1, "move 1a E8", "end")
    seen = sim.table
    sim.play(2, "move 2a E18", "end")
    missed = sim.call("tables/missed", id=TABLE, since=seen.length)
    assert missed["opening"] == seen.game.state()
    assert [frame["action"] for frame in missed["frames"]] == ["move 2a E18", "end", "roll 6 6"]
