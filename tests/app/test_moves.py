import random
from collections import Counter

import pytest

from tests.app.drafts import BOT, PERSON, PROGRAM, Desk
from tests.positions import position
from transmuta import IllegalAction, make_bot
from transmuta.app import limits
from transmuta.app.tables import absence, chat, moves
from transmuta.app.tables.log import surviving_steps
from transmuta.app.tables.table import Particulars
from transmuta.game import actions_of


def test_the_server_rolls_as_soon_as_a_roll_is_needed(dice):
    dice += [(3, 5), (2, 1)]
    desk = Desk(PERSON, PERSON)
    assert desk.table.game.state()["dice"] == [3, 5]
    assert desk.play("move 1a E8", "end") == ["move 1a E8", "end", "roll 2 1"]


def test_the_real_dice_give_every_roll():
    desk = Desk(PERSON, PERSON)
    # A given roll is missed 1,000 times running less than once in 10**12.
    rolls = Counter(desk.play(desk.step(), "end")[-1] for _ in range(1_000))
    assert set(rolls) == {f"roll {a} {b}" for a in range(1, 7) for b in range(1, 7)}


def test_several_actions_are_played_all_or_none(dice):
    desk = Desk(PERSON, PERSON)
    before = desk.table.game.state()
    with pytest.raises(IllegalAction):
        desk.play("move 1a E10", "take 1a C")
    assert desk.table.game.state() == before


def test_one_command_cannot_run_on_into_another_players_turn(dice):
    desk = Desk(PERSON, PERSON)
    actions = ["move 1a E8", "end", "move 2a E18"]
    assert desk.refused(moves.play, 1, 1, actions) == "not_one_move"
    assert desk.refused(moves.play, 1, 1, ["move 1a E8", "end", "roll 6 6"]) == "server_rolls"
    assert desk.refused(moves.play, 1, 1, ["resign 2"]) == "not_one_move"


def test_undo_takes_back_one_command_at_a_time_and_the_version_still_rises(dice):
    desk = Desk(PERSON, PERSON)
    start = desk.table.game.state()
    desk.play("move 1b E6")
    middle = desk.table.game.state()
    desk.play("move 1a E10", "take 1a M")
    desk.undo(1)
    assert desk.table.game.state() == middle
    desk.undo(1)
    assert desk.table.game.state() == start
    assert desk.table.version == 5
    assert surviving_steps(desk.entries) == [(1, "roll 6 6")]
    assert desk.refused(moves.undo, 1, 5) == "nothing_to_undo"


def test_undo_stops_at_a_roll(dice):
    dice += [(6, 6), (1, 1)]
    desk = Desk(PERSON, PERSON, position=position("1a bearer E4", "2a bearer E5", players=2))
    desk.play("move 1b E8")
    desk.play("challenge 1a 2a")
    assert desk.table.to_act == 1
    assert desk.refused(moves.undo, 1, desk.table.version) == "nothing_to_undo"


def test_undo_stops_at_anything_another_player_did(dice):
    desk = Desk(PERSON, PERSON, PERSON)
    desk.play("move 1a E8")
    assert desk.refused(moves.undo, 2, desk.table.version) == "nothing_to_undo"
    desk.do(moves.resign, 3)
    assert desk.refused(moves.undo, 1, desk.table.version) == "nothing_to_undo"


def test_chat_does_not_make_a_command_old_but_a_move_does(dice):
    desk = Desk(PERSON, PERSON)
    desk.do(chat.say, 2, "", "hurry up")
    desk.do(moves.play, 1, 1, ["move 1a E8"])
    assert desk.refused(moves.play, 1, 2, ["move 1a E9"]) == "old_version"
    assert desk.refused(moves.play, 1, 4, ["move 1a E9"]) == "old_version"


@pytest.mark.parametrize(("seat", "to_act"), [(PERSON, 1), (PROGRAM, 2)])
def test_a_turn_with_no_active_piece_passes_by_itself_except_for_a_program(dice, seat, to_act):
    game = position("2a bearer E17 down=3", "2b bearer E17 down=3", players=2)
    desk = Desk(PERSON, seat, position=game)
    desk.play("move 1a E8", "end")
    assert desk.table.to_act == to_act


def duel_with_an_aura_due(dice, *seats):
    dice += [(3, 4), (3, 3)]
    game = position("1a bearer E4", "2a bearer E5", "2b protector E6", players=len(seats))
    desk = Desk(*seats, position=game)
    desk.play("challenge 1a 2a")
    assert (desk.table.to_act, desk.table.game.state()["phase"]) == (2, "aura")
    return desk


def test_always_help_gives_the_aura_unasked(dice):
    desk = duel_with_an_aura_due(dice, PERSON, PERSON)
    assert desk.do(moves.set_always_help, 2, True) == ["aura 2b 2a +2"]


def test_a_resignation_in_a_duel_waits_while_a_bot_decides_for_the_leaver(dice):  # 9.1
    desk = duel_with_an_aura_due(dice, PERSON, PERSON, PERSON)
    assert desk.do(moves.resign, 2) == []
    assert desk.table.bot_to_act == "medium"
    assert desk.bot("aura 2b pass") == ["aura 2b pass", "resign 2"]
    assert desk.table.is_out(2)
    assert desk.refused(moves.resign, 2) == "cannot_resign"


def test_when_both_players_resign_in_a_duel_the_second_one_wins(dice):  # 9.1
    desk = duel_with_an_aura_due(dice, PERSON, PERSON)
    desk.do(moves.resign, 1)
    desk.do(moves.resign, 2)
    desk.bot("aura 2b pass")
    assert (desk.table.status, desk.table.game.winner) == ("over", 2)


def test_a_bots_choice_for_an_older_game_is_dropped(dice):
    desk = Desk(BOT, PERSON, PERSON)
    played = desk.table.played
    desk.do(moves.resign, 3)
    assert desk.refused(moves.play_for_bot, played, ["move 1a E8"]) == "old_version"


def test_a_game_is_stopped_at_the_limit_of_its_length(dice):
    desk = Desk(PERSON, PERSON)
    desk.table.length += limits.GAME_ACTIONS - 9
    for _ in range(3):
        desk.play(desk.step(), "end")
    assert (desk.table.status, desk.table.too_long, desk.table.to_act) == ("stopped", True, None)
    assert desk.refused(moves.play, 2, desk.table.version, ["end"]) == "finished"


def undo_lengths(table):
    undo, lengths = table.undo, []
    while undo:
        lengths.append((undo.player, undo.length, undo.game.state()))
        undo = undo.earlier
    return lengths


@pytest.mark.parametrize("seed", range(6))
def test_a_table_comes_back_from_its_log_as_it_was(dice, seed):
    chance, bot = random.Random(seed), make_bot("medium", seed=seed)
    dice += [(chance.randint(1, 6), chance.randint(1, 6)) for _ in range(600)]
    desk = Desk(PERSON, BOT, PERSON, rules="quick", clock=30)
    for count in range(500):
        table, luck = desk.table, chance.random()
        if table.status != "playing":
            break
        desk.now += 1
        if table.bot_to_act:
            desk.bot(str(bot.choose(table.game)))
        elif table.undo and luck < 0.2:
            desk.undo(table.undo.player)
        elif luck < 0.25:
            desk.do(moves.set_always_help, table.to_act, chance.random() < 0.5)
        elif luck < 0.28:
            desk.do(absence.come_back, 1)
        else:
            desk.play(str(bot.choose(table.game)))
        if count % 10 == 0:
            table, back = desk.table, desk.reloaded()
            for name in Particulars.__struct_fields__:
                assert getattr(back, name) == getattr(table, name)
            assert (back.game.state(), back.length) == (table.game.state(), table.length)
            assert undo_lengths(back) == undo_lengths(table)
    standing = [action for _, action in surviving_steps(desk.entries)]
    assert standing == [str(action) for action in actions_of(desk.table.game)]
