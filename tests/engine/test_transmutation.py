"""Section 5."""

from itertools import combinations_with_replacement

import pytest

from tests.positions import legal, offering, orbs_of, piece, play, position, refused

PRICES = [
    ("collector", "CY"),
    ("warrior", "MY"),
    ("protector", "CM"),
    ("sacrifice", "CC"),
    ("sacrifice", "MM"),
    ("sacrifice", "YY"),
]
UPGRADES = [("collector", "queen"), ("warrior", "elite"), ("protector", "angel")]
RICH = "1 offering=" + "CMY" * 12


def test_deposits_at_any_altar_go_to_one_offering():  # 5.1
    game = position("1a E3 C", "1b I13 M")
    play(game, "deposit 1a C", "deposit 1b M")
    assert (offering(game, 1), offering(game, 3)) == ("CM", "")


def test_the_offering_pays_for_transmutations_only():  # 5.1
    assert refused(position("1a E5", RICH), "deposit 1a C") == "no_such_orb"


@pytest.mark.parametrize(("name", "price"), PRICES)
def test_a_bearer_pays_two_orbs_for_a_level_2_class(name, price):  # 5.2
    game = position("1a E3", f"1 offering={price}")
    assert legal(game, "transmute") == [f"transmute 1a {name} {price}"]
    play(game, f"transmute 1a {name} {price}")
    assert (piece(game, "1a")["class"], piece(game, "1a")["level"]) == (name, 2)
    assert offering(game, 1) == ""


@pytest.mark.parametrize(("old", "new"), UPGRADES)
@pytest.mark.parametrize("price", [1, 3, 9])
def test_level_3_costs_any_three_orbs(old, new, price):  # 5.2
    game = position(f"1a {old} E3", RICH, upgrade_price=price)
    payments = ["".join(each) for each in combinations_with_replacement("CMY", price)]
    assert sorted(legal(game, f"transmute 1a {new}")) == [
        f"transmute 1a {new} {p}" for p in payments
    ]
    assert refused(game, f"transmute 1a {new} CM") == "wrong_upgrade_price"
    play(game, f"transmute 1a {new} {'Y' * price}")
    assert (piece(game, "1a")["level"], offering(game, 1).count("Y")) == (3, 12 - price)


def test_a_piece_transmutes_on_an_altar_and_from_the_offering_alone():  # 5.2
    assert refused(position("1a E4", RICH), "transmute 1a warrior MY") == "not_on_altar"
    game = position("1a E3 M", "1 offering=Y store=MY")
    assert refused(game, "transmute 1a warrior MY") == "offering_short"


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("bearer", "warrior CY", "wrong_price"),
        ("bearer", "warrior MMY", "wrong_price"),
        ("bearer", "sacrifice CM", "wrong_price"),
        ("bearer", "sacrifice CCC", "wrong_price"),
        ("bearer", "elite CMY", "cannot_become"),
        ("warrior", "queen CMY", "cannot_become"),
        ("warrior", "warrior MY", "cannot_become"),
        ("warrior", "bearer CC", "cannot_become"),
        ("sacrifice", "sacrifice CC", "cannot_become"),
        *[("sacrifice", f"{new} CMY", "cannot_become") for _, new in UPGRADES],
    ],
)
def test_only_the_changes_and_prices_of_the_table_are_allowed(old, new, code):  # 5.2
    assert refused(position(f"1a {old} E3", RICH), f"transmute 1a {new}") == code


def test_a_level_2_piece_may_change_class_and_then_upgrade():  # 5.3
    game = position("1a E3", RICH)
    play(game, "transmute 1a warrior MY", "transmute 1a protector CM", "transmute 1a angel CMY")
    assert (piece(game, "1a")["class"], piece(game, "1a")["transmutations_left"]) == ("angel", 0)


def test_a_piece_that_spends_its_three_transmutations_at_level_2_stays_there():  # 5.3
    game = position("1a E3", RICH)
    play(game, "transmute 1a warrior MY", "transmute 1a protector CM", "transmute 1a warrior MY")
    assert refused(game, "transmute 1a elite CMY") == "no_transmutations"


def test_transmutations_sets_how_many_a_piece_has():  # 5.3
    game = position("1a E3", "1b E3", RICH, transmutations=1)
    play(game, "transmute 1a warrior MY", "transmute 1b warrior MY")
    assert legal(game, "transmute") == []


def test_a_piece_with_two_orbs_can_upgrade_but_not_change_class():  # 5.3
    game = position("1a collector E3 CM", RICH)
    assert refused(game, "transmute 1a warrior MY") == "carries_too_many"
    play(game, "transmute 1a queen CCC")
    assert orbs_of(game, "1a") == "CM"


def test_a_piece_keeps_the_orb_that_it_carries():  # 5.3
    game = position("1a collector E3 C", RICH)
    play(game, "transmute 1a warrior MY")
    assert orbs_of(game, "1a") == "C"


@pytest.mark.parametrize("words", ["elite", "elite weakened"])
def test_level_3_is_final_also_while_weakened(words):  # 5.3
    game = position(f"1a {words} E3", RICH)
    assert legal(game, "transmute") == []
    assert refused(game, "transmute 1a protector CM") == "level_3_final"


def test_nobody_may_transmute_into_a_banned_class():  # 11
    game = position("1a E3", "1b warrior E3", RICH, banned=["sacrifice", "elite"])
    assert {text.split()[2] for text in legal(game, "transmute")} == {
        "collector",
        "warrior",
        "protector",
    }
    assert refused(game, "transmute 1a sacrifice CC") == "class_banned"
    assert refused(game, "transmute 1b elite CCC") == "class_banned"
