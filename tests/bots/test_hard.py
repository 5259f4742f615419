import pickle

import pytest

from benchmarks.standoffs import SHUT_OUT, against_a_waiter, exposures
from tests.bots.test_medium import turn_of
from tests.positions import position
from transmuta import Game, load_rules, make_bot
from transmuta.bots.chance import Chance
from transmuta.bots.hard.bot import Hard
from transmuta.bots.hard.holdouts import at_the_gate
from transmuta.bots.hard.network import Network
from transmuta.bots.hard.plans import after
from transmuta.bots.hard.progress import ALLOWANCE
from transmuta.bots.hard.search import Search
from transmuta.bots.ladder import built_in
from transmuta.bots.match import Match
from transmuta.bots.playout import play_out
from transmuta.engine import is_compiled
from transmuta.engine.names import RING
from transmuta.engine.position_text import position_of
from transmuta.engine.state import new_state
from transmuta.game import begin, idle_of, state_of


def test_it_walks_up_to_a_sure_win_rather_than_roll_from_afar():
    game = position("1 gates=2", "1a elite E4", "1b off", "2a E9", "2b off", players=2)
    turn_of(game, "hard")
    assert game.state()["seats"][1]["out"]


def test_it_brings_its_angel_along_before_a_lethal_duel():
    lines = ("1 gates=2", "1a elite E4", "1b angel E12", "2a queen E4", "2b off", "dice 3 3")
    game = position(*lines, players=2)
    assert turn_of(game, "hard")[-1].startswith("challenge")
    assert int(game.state()["pieces"][1]["square"][1:]) <= 8


def test_its_choice_comes_from_the_position_and_never_from_its_seed_or_the_dice():
    game = Game(2)
    game.play("roll 3 4")
    assert len({make_bot("hard", seed).choose(game) for seed in range(2)}) == 1


def test_its_budget_is_a_count_of_nodes():
    game = position("1a collector E2", "1b warrior E12", "1 store=CMY")
    spent = []
    for nodes in (100, 100, 1500):
        search = Search(Network())
        search.ranked(state_of(game), nodes)
        spent.append(search.nodes)
    assert spent[0] == spent[1] < spent[2] < 2 * 1500


def test_with_no_time_left_it_still_plays():
    game = position("1a collector E2")
    assert Hard(1, 10**9, 0.0).choose(game) in game.legal_actions()


def test_however_urgent_it_gives_up_a_point_of_chance_at_most():
    game = Game.from_position(SHUT_OUT.replace("33.1", "33.2"), "ascent")
    search = Search(Network())
    search.urgency = 100.0
    lines = search.survey(state_of(game), 100)
    most = max(line.chances[1] for line in lines)
    assert lines[0].chances[1] < most - 0.1
    assert search.ranked(state_of(game), 100)[0].chances[1] >= most - ALLOWANCE


def test_it_pays_its_way_in_to_a_rival_who_only_waits():
    bot = Hard(0, 100)
    for game in against_a_waiter(SHUT_OUT, "ascent", 0, bot):
        assert bot.search.given_up <= ALLOWANCE, game.position()
    assert game.winner is not None


BEFORE_GATE_2 = "eF3.t2,aF3.C.t3/aE15.C.t2,eE15.Y.t2 2.sCY/1.oMY4 1,1,1,1,1,1 38.2 44:8"
HIDING = BEFORE_GATE_2.replace("aF3.C.t3", "b-.n7")


def lines_after(position, idle, nodes=200):
    return Hard().lines_for(state_of(begin(2, load_rules("ascent"), position, [idle])), nodes)


def goes_in(line):
    return any(piece.square >= RING for piece in line.ends[0].pieces[3:5])


@pytest.mark.parametrize(("position", "patience"), [(BEFORE_GATE_2, 6), (HIDING, 24)])
def test_it_goes_within_reach_only_once_a_rival_has_held_out(position, patience):
    for idle in range(patience + 3):
        lines = lines_after(position, idle)
        assert goes_in(lines[0]) == (idle > patience)
        assert max(line.chances[1] for line in lines) - lines[0].chances[1] <= ALLOWANCE


def test_against_a_holdout_keeping_away_is_worth_no_more_than_standing_at_the_gate():
    at_gate = [
        BEFORE_GATE_2.replace(piece + "E15", piece + "I15").replace("38.2 44:8", "39.1 roll")
        for piece in "ae"
    ]
    most = max(
        Network().chances(state_of(Game.from_position(each, "ascent")))[1] for each in at_gate
    )
    staying = [line for line in lines_after(BEFORE_GATE_2, 7) if not goes_in(line)]
    assert max(line.chances[1] for line in staying) == pytest.approx(most, abs=0.05)
    assert lines_after(BEFORE_GATE_2, 6)[0].chances[1] > most + 0.1


def test_no_gate_is_in_the_way_of_a_holdout_who_can_be_reached():
    state = state_of(Game.from_position(BEFORE_GATE_2.replace("/1.oMY4", "/2.oMY4"), "ascent"))
    assert at_the_gate(state, state.seats[1]) == []


def test_a_holdout_in_the_middle_ring_is_behind_gate_1():
    state = state_of(Game.from_position(SHUT_OUT.replace("F3", "I4"), "ascent"))
    found = at_the_gate(state, state.seats[1])
    assert [position_of(each).split()[0].split("/")[1] for each in found] == [
        "aE15.C.t2,eE19.t2",
        "aE17.C.t2,eE15.t2",
    ]
    assert [each.seats[1].gates for each in found] == [0, 0]


def test_who_has_waited_is_known_to_a_game_that_was_sent_to_another_process():
    game = begin(2, load_rules("ascent"), BEFORE_GATE_2, [7, 3])
    game.play("move 2a E16")
    game.play("end")
    assert idle_of(pickle.loads(pickle.dumps(game.copy()))) == [7, 4]


def test_after_a_duel_it_gives_up_no_more_in_that_turn():
    state = state_of(Game.from_position(BEFORE_GATE_2, "ascent"))
    state.pieces[state.seats[1].first].challenged = True
    bot = Hard()
    bot.lines_for(state, 200)
    assert (bot.search.allowance, bot.search.given_up) == (0, 0)


@pytest.mark.parametrize(("removed", "allowed"), [("b-", 0), ("b-.n1", ALLOWANCE)])
def test_nor_does_it_after_a_duel_that_removed_its_challenger(removed, allowed):
    game = Game.from_position(BEFORE_GATE_2.replace("aE15.C.t2", removed), "ascent")
    bot = Hard()
    bot.lines_for(state_of(game), 200)
    assert bot.search.allowance == allowed


def test_however_long_it_has_waited_it_still_weighs_a_risk():
    start = "eF3.t2,aF3.C.t3/b-.n1,eE17.Y.t2 2.sCY/2.oMY4 1,1,1,1,1,1 44.2 65:11"
    lines = lines_after(start, 50, 400)
    assert lines[0].chances[1] >= max(line.chances[1] for line in lines) - ALLOWANCE


@pytest.mark.parametrize("bot", ["hard:nodes=100", "medium"])
def test_however_long_it_has_waited_it_keeps_away_from_a_stronger_pair(bot):
    assert max(exposures(0, make_bot(bot, 0))) < 0.5


@pytest.mark.skipif(not is_compiled(), reason="whole games of search take minutes in plain Python")
@pytest.mark.parametrize("reading", ["shared_gates", "outclass_on_meeting", "auras_pass_gates"])
def test_it_beats_medium_under_each_reading(reading):
    match = Match(load_rules("ascent", **{reading: True}), ("hard:nodes=60", "medium"), 0, 200, 2)
    assert sum(outcome.entrant == 0 for outcome in match.outcomes(40)) > 20


@pytest.mark.skipif(not is_compiled(), reason="whole games of search take minutes in plain Python")
def test_it_beats_medium_even_on_a_hundredth_of_its_budget():
    won = 0
    for number in range(60):
        players = [built_in("medium", number)] * 2
        players[number % 2] = Hard(number, 60)
        state = new_state(load_rules("original"), 2)
        play_out(state, players, Chance(number), 200)
        won += state.winner == number % 2
    assert won >= 0.7 * 60


def test_it_can_end_a_turn_with_both_pieces_moved_and_its_aura_still_in_range():
    lines = ("1 gates=2", "1a angel E7", "1b angel E7", "2a angel E20", "2b off", "dice 6 6")
    state = state_of(position(*lines, players=2))
    ends = [after(state, line.actions).pieces for line in Search(Network()).survey(state, 1000)]
    assert (13, 13) in {(pieces[0].square, pieces[1].square) for pieces in ends}


def test_every_line_of_a_search_is_legal_also_after_a_duel_that_needs_no_dice():
    game = position("1a queen E7", "1b collector E9", "2a E8 C", "dice 3 3", players=2)
    for line in Search(Network()).survey(state_of(game), 1500):
        trial = game.copy()
        for action in line.actions:
            trial.play(action)
        assert line.actions[-1].verb in ("end", "challenge")


def test_it_never_buys_a_class_only_to_change_it_in_the_same_turn():
    game = position("1a E3", "1 offering=CCMMYY", "dice 1 1", players=2, rules="ascent")
    lines = Search(Network()).survey(state_of(game), 3000)
    bought = {
        tuple(each.piece_class for each in line.actions if each.piece_class) for line in lines
    }
    assert {each[1] for each in bought if len(each) > 1} == {"queen", "elite", "angel"}
