import pytest

from tests.files.saved_forms import BOARD
from tests.positions import destinations, position
from transmuta import BadFile, load_rules
from transmuta.files import board_names, rules_from_text

TEXT = BOARD.read_text("utf-8")


def test_the_triangle_and_the_square_are_shipped():
    assert board_names()[:2] == ("triangle", "square")


def test_a_board_of_format_1_is_read_and_played_on():
    game = position("1a E14", "1b E2", "1 gates=1", "dice 1 1", board=BOARD)
    assert destinations(game, "1a") == {"E12", "E13", "E0", "E1"}
    assert destinations(game, "1b") == {"E0", "E1", "E3", "E4", "I0", "I1", "I2"}


def test_a_board_alone_stands_for_the_original_rules_on_it():
    assert load_rules(BOARD) == rules_from_text(TEXT) == load_rules("original", board=BOARD)


def test_springs_are_in_board_order_whatever_their_order_in_the_file():
    moved = TEXT.replace('I0 = "C"\n', "").replace("[springs]", '[springs]\nI0 = "C"')
    assert rules_from_text(moved) == load_rules(BOARD)


@pytest.mark.parametrize(
    ("old", "new", "code", "blamed"),
    [
        ('E5 = "M"', 'I3 = "M"', "colour_without_spring", "[springs]"),
        ('E5 = "M"', 'E5 = "green"', "not_a_colour", None),
        ('E5 = "M"', 'E15 = "M"', "not_a_square", None),
        ('I0 = "C"', 'F0 = "C"', "wrong_ring", None),
        ('gate1 = ["E7", "I4"]', 'gate1 = ["I3", "I4"]', "gate_unreachable", None),
        ('gate2 = ["I7", "F2"]', 'gate2 = ["I7", "W"]', "gate_unreachable", None),
        ('gate3 = ["F2", "W"]', 'gate3 = ["F2", "F1"]', "gate_unreachable", None),
        ('gate3 = ["F2", "W"]', 'gate3 = ["F2"]', "not_a_list", None),
        ('home = "E8"', 'home = "I8"', "wrong_ring", None),
        ('home = "E8"', 'hom = "E8"', "unknown_key", None),
        ('home = "E3"', "", "missing_key", "[[players]]"),
        ('outer_altar = "E6"', 'outer_altar = "E7"', "altar_on_gate", None),
        ("sides = 3", "sides = 9", "not_a_number", None),
        ("side_lengths = [6, 4, 2]", "side_lengths = [4, 6, 2]", "rings_grow", None),
        ("side_lengths = [6, 4, 2]", "side_lengths = [28, 4, 2]", "ring_too_long", None),
        ("side_lengths = [6, 4, 2]", "side_length = [6, 4, 2]", "unknown_key", None),
        ('name = "pequeño"', 'name = ""', "not_a_name", None),
    ],
)
def test_a_board_that_cannot_be_played_is_refused_with_the_cause(old, new, code, blamed):
    text = TEXT.replace(old, new)
    with pytest.raises(BadFile) as caught:
        rules_from_text(text)
    error = caught.value
    assert (error.code, text.splitlines()[error.line - 1]) == (code, blamed or new)
    assert error.worded("es") != str(error)
    assert error.params.get("nearest") in (None, old.split()[0])


def test_a_board_has_24_springs_at_most():
    board = load_rules().to_dict()["board"]
    springs = {f"E{n}": "CMY"[n % 3] for n in range(24)}
    assert len(position(board={**board, "springs": springs}).state()["springs"]) == 24
    with pytest.raises(BadFile, match="24 springs at most"):
        load_rules(board={**board, "springs": {**springs, "I0": "C"}})


def test_a_name_may_hold_an_emoji_made_of_several():
    name = "casa \U0001f468\u200d\U0001f467"
    assert rules_from_text(TEXT.replace("pequeño", name)).board.name == name
