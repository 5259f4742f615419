"""Every refusal: its code, its rule and its words."""

import pickle
import re

import pytest

from tests.positions import play, position
from transmuta import BadFile, Game, IllegalAction
from transmuta.assets.catalogue import LANGUAGES, messages, say
from transmuta.engine.refusals import REASONS

ROLLED = "challenge 1a 2a, roll 6 6, roll 1 1"
STEAL = ("1a warrior, 2a collector E7 CM", ROLLED)
ANGEL = ("2a E8, 3a angel E12", ROLLED)
PROTECTOR = ("2a E7, 1b protector", ROLLED)
RECRUIT = ("1 gates=2", "resign 3")

# code: (rule, position, actions that lead up, the action refused)
CASES = {
    "empty_action": ("10", "", "", ""),
    "unknown_action": ("10", "", "", "fly"),
    "bad_notation": ("10", "", "", "move"),
    "game_over": ("4.5", "", "resign 2, resign 3", "end"),
    "must_roll": ("2.3", "dice none", "", "end"),
    "must_roll_duel": ("6.3", "2a E7", "challenge 1a 2a", "end"),
    "must_give_aura": ("6.5", *ANGEL, "end"),
    "must_steal": ("6.8", *STEAL, "end"),
    "must_recruit": ("8.5", *RECRUIT, "end"),
    "no_roll_due": ("2.3", "", "", "roll 1 1"),
    "no_aura_due": ("6.5", "", "", "aura 1a pass"),
    "no_steal_due": ("6.8", "", "", "steal C"),
    "no_recruit_due": ("8.5", "", "", "recruit warrior"),
    "only_end": ("2.6", "2a down=2, 2b down=2", "move 1a E8, end", "move 2a E18"),
    "must_move": ("2.6", "", "", "end"),
    "not_your_piece": ("2.1", "", "", "move 2a E18"),
    "off_board": ("2.2", "", "", "move 1c E8"),
    "piece_down": ("2.2", "1a down=1", "", "move 1a E8"),
    "piece_tied": ("2.2", "2a E7", "challenge 1a 2a, roll 1 1, roll 1 1", "move 1a E8"),
    "no_such_square": ("1.2", "", "", "move 1a E30"),
    "already_there": ("2.4", "", "", "move 1a E7"),
    "gate_closed": ("1.5", "", "", "move 1a I3"),
    "too_far": ("2.4", "", "", "move 1a E20"),
    "no_steps": ("2.4", "", "move 1a E19", "move 1a E20"),
    "not_on_spring": ("3.3", "", "", "take 1a C"),
    "spring_empty": ("3.3", "1a E0", "", "take 1a M"),
    "hands_full": ("3.3", "1a E0 M", "", "take 1a C"),
    "nowhere_to_deposit": ("3.4", "1a C", "", "deposit 1a C"),
    "no_such_orb": ("3.6", "1a E3", "", "deposit 1a C"),
    "colour_paid": ("4.2", "1a E5 C, 1 paid=CCC", "", "deposit 1a C"),
    "not_on_altar": ("5.2", "", "", "transmute 1a warrior MY"),
    "level_3_final": ("5.3", "1a elite E3", "", "transmute 1a warrior MY"),
    "no_transmutations": ("5.3", "1a E3 left=0", "", "transmute 1a warrior MY"),
    "class_banned": ("11", "1a collector E3", "", "transmute 1a queen CMY"),
    "cannot_become": ("5.2", "1a E3", "", "transmute 1a elite CMY"),
    "carries_too_many": ("5.3", "1a collector E3 CC", "", "transmute 1a warrior MY"),
    "wrong_price": ("5.2", "1a E3", "", "transmute 1a warrior CY"),
    "wrong_upgrade_price": ("5.2", "1a warrior E3", "", "transmute 1a elite CY"),
    "offering_short": ("5.2", "1a E3", "", "transmute 1a warrior MY"),
    "own_piece": ("6.1", "", "", "challenge 1a 1b"),
    "already_challenged": ("6.1", "2a E7, 2b E7", ROLLED, "challenge 1a 2b"),
    "out_of_reach": ("6.1", "", "", "challenge 1a 2a"),
    "reach_closed": ("6.1", "2a I3", "", "challenge 1a 2a"),
    "outclassed": ("6.2", "2a elite E7", "", "challenge 1a 2a"),
    "not_a_duellist": ("6.5", *ANGEL, "aura 3a 1b +1"),
    "aura_too_far": ("6.5", *ANGEL, "aura 3a 1a +1"),
    "protector_allies": ("7.3", *PROTECTOR, "aura 1b 2a +2"),
    "protector_points": ("7.3", *PROTECTOR, "aura 1b 1a +3"),
    "angel_points": ("7.7", *ANGEL, "aura 3a 2a +4"),
    "loser_lacks": ("6.8", *STEAL, "steal Y"),
    "not_a_queen": ("7.5", "", "", "harvest 1a C"),
    "queen_weakened": ("7.5", "1a queen weakened count=3", "", "harvest 1a C"),
    "harvest_not_ready": ("7.5", "1a queen", "", "harvest 1a C"),
    "springs_empty": ("7.5", "1a queen count=3, spring E0 0, spring I0 0", "", "harvest 1a C"),
    "recruit_level": ("8.5", *RECRUIT, "recruit elite"),
    "no_such_player": ("2.1", "", "", "resign 3"),
    "already_out": ("9.1", "2 out", "", "resign 2"),
    "resign_alone": ("9.1", "2 out, 3 out", "", "resign 1"),
    "resign_later": ("9.1", *ANGEL, "resign 2"),
}


def split(text):
    return text.split(", ") if text else []


@pytest.mark.parametrize("code", sorted({*REASONS, *CASES}))
def test_each_refusal_has_its_code_its_rule_and_words_in_each_language(code):
    rule, lines, before, action = CASES[code]
    game = position(*split(lines), players=2 if code == "no_such_player" else 3, banned=["queen"])
    play(game, *split(before))
    with pytest.raises(IllegalAction) as caught:
        game.play_with_events(action)
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.code, error.rule) == (code, rule)
    worded = {lang: say(lang, "illegal." + code, **error.params) for lang in LANGUAGES}
    assert str(error) == f"{worded['en']} ({rule})"
    assert worded["en"] != worded["es"]


def test_every_refusal_has_its_words():
    assert set(messages("en", "illegal")) == {f"illegal.{code}" for code in REASONS}


def test_a_class_in_a_refused_record_is_named_in_the_readers_language():
    with pytest.raises(BadFile) as caught:
        Game.from_record(position("1a E3", "1 offering=CY").record() + "transmute 1a warrior CY\n")
    assert "Guerrera" in caught.value.worded("es")
    assert "warrior" not in caught.value.worded("es")


@pytest.mark.parametrize("area", ["illegal", "file"])
def test_a_translation_asks_for_no_parameter_that_the_english_lacks(area):
    for key, english in messages("en", area).items():
        spanish = re.sub(r"(\{[A-Z][a-z]+)_\w+", r"\1", messages("es", area)[key])
        asked = set(re.findall(r"\{\w+\}", spanish))
        assert asked <= set(re.findall(r"\{\w+\}", english)), key
