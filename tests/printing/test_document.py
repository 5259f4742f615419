import io
from functools import cache

import pytest
from pypdf import PdfReader
from pypdf.generic import ContentStream

from tests.files.saved_forms import SAMPLES
from tests.positions import FIRST_WINS, next_turn, piece, play, position
from transmuta import load_rules
from transmuta.engine.options import OPTIONS
from transmuta.printing.document import print_and_play
from transmuta.printing.figures import FIGURE_WIDTH, FOOT
from transmuta.printing.order import Order
from transmuta.printing.pdf import Unprintable
from transmuta.printing.small_pages import PIECE
from transmuta.printing.tiling import MARGIN, OVERLAP, SQUARE, tiling_of
from transmuta.rulebook import rulebook

ORIGINAL = load_rules("original")
VARIANT = load_rules("quick", board="square", second_gate=13, banned=["angel"])
COLOUR = Order(ORIGINAL, full=True)
INK = Order(VARIANT, lang="es", paper="letter", players=2, ink_saving=True, full=True)


def largest_rules():
    """Every number at its limit, on the board with the most squares."""
    board = ORIGINAL.board.to_dict()
    board.update(sides=8, side_lengths=[11, 10, 9], name="<b>棋盘")
    highest = {option.name: option.high for option in OPTIONS if option.type == "number"}
    return load_rules("original", board=board, **highest)


@cache
def printed(order):
    return PdfReader(io.BytesIO(print_and_play(order)))


def text_of(page):
    return " ".join(page.extract_text().split())


def millimetres(page):
    return tuple(round(float(side) * 25.4 / 72) for side in page.mediabox[2:])


def contents(reader):
    return {item.title: reader.get_destination_page_number(item) for item in reader.outline}


def forms(reader):
    found = (page["/Resources"].get("/XObject", {}) for page in reader.pages)
    return {name: objects[name].get_object() for objects in found for name in objects}.values()


def test_the_document_has_every_part():
    assert list(contents(printed(COLOUR))) == [
        *("Print and play", "Board"),
        *("Player 1: figures", "Player 2: figures", "Player 3: figures"),
        *("Orbs and markers", "Player 1", "Player 2", "Player 3", "Shared mat"),
        *("Player aid", rulebook(ORIGINAL, "en").title),
    ]


def test_the_pages_are_of_the_paper_asked_for():
    assert {millimetres(page) for page in printed(COLOUR).pages} == {(210, 297)}
    assert {millimetres(page) for page in printed(INK).pages} == {(216, 279)}


def test_the_art_is_vector_and_has_the_gradients_and_opacities_that_it_uses():
    reader = printed(COLOUR)
    kinds = {b"sh": "/Shading", b"gs": "/ExtGState"}
    used = set()
    for form in forms(reader):
        assert form["/Subtype"] == "/Form"
        for operands, operator in ContentStream(form, reader).operations:
            if operator in kinds:
                assert operands[0] in form["/Resources"][kinds[operator]]
                used.add(operator)
    assert used == set(kinds)


def test_the_ink_saving_version_is_black_on_white():
    reader = printed(INK)
    streams = [page.get_contents() for page in reader.pages]
    streams += [ContentStream(form, reader) for form in forms(reader)]
    operations = [operation for stream in streams for operation in stream.operations]
    colours = {tuple(map(float, args)) for args, name in operations if name in (b"rg", b"RG")}
    assert colours == {(0, 0, 0), (1, 1, 1)}
    assert not any(name == b"sh" for _, name in operations)


def test_every_rule_is_printed_with_the_variants_numbers():
    text = " ".join(map(text_of, printed(INK).pages))
    book = rulebook(VARIANT, "es")
    passages = [p.text for s in book.sections for rule in s.rules for p in rule.passages]
    assert [passage for passage in passages if " ".join(passage.split()) not in text] == []
    assert "13 de cualquier color; se entregan en I9" in text


def test_a_variant_is_printed_under_its_name_and_with_its_names_for_the_classes():
    rules = load_rules(SAMPLES / "format2-rules.toml")
    reader = printed(Order(rules, players=2, ink_saving=True, full=True))
    assert "Torneo de otoño" in reader.metadata.title
    assert "torneo de otoño" in text_of(reader.pages[0]).lower()
    text = " ".join(map(text_of, reader.pages))
    names = [name for name in ("Warrior", "Knight", "Elite", "Titán") if name in text]
    assert names == ["Knight", "Titán"]


def test_each_piece_has_a_two_sided_figure_for_every_class_in_play():
    reader = printed(INK)
    text = text_of(reader.pages[contents(reader)["Jugador 2: figuras"]])
    assert [text.count(word) for word in ("2a", "2b", "2c")] == [14, 14, 0]
    assert (text.count("Protectora"), text.count("Ángel")) == (4, 0)


def test_the_mat_starts_a_down_marker_where_the_engine_starts_its_count():
    game = position("1a elite E4", "1b elite E4", "2a E5", "2b queen E5", "3a sacrifice count=2")
    play(game, "challenge 1a 2a", "challenge 1b 2b", *FIRST_WINS)
    low, top = piece(game, "2a")["down"], piece(game, "2b")["down"]
    next_turn(game, 3)
    rest = piece(game, "3a")["down"]
    reader = printed(COLOUR)
    mat = text_of(reader.pages[contents(reader)["Shared mat"]])
    assert f"on {low} on its track ({top} for a level 3)" in mat
    assert f"pays out and is down, from {rest}" in mat


def test_a_square_holds_two_figures():
    assert FIGURE_WIDTH <= SQUARE
    assert 2 * (1.8 * FOOT) <= SQUARE


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("rules", [ORIGINAL, VARIANT, largest_rules()], ids=["a", "b", "largest"])
@pytest.mark.parametrize("full", [False, True])
def test_the_tiles_cover_the_board_inside_the_papers_margins(rules, paper, full):
    tiling = tiling_of(Order(rules, paper=paper, full=full))
    across, down = tiling.step
    assert across * tiling.columns + OVERLAP == pytest.approx(tiling.width)
    assert down * tiling.rows + OVERLAP == pytest.approx(tiling.height)
    assert across + OVERLAP <= tiling.paper[0] - 2 * MARGIN
    assert down + OVERLAP <= tiling.paper[1] - 2 * MARGIN


def test_the_largest_rules_print_with_the_board_on_one_sheet():
    reader = printed(Order(largest_rules(), ink_saving=True, one_sheet=True, full=True))
    pages = contents(reader)
    assert pages["Player 1: figures"] - pages["Board"] == 1
    assert min(millimetres(reader.pages[pages["Board"]])) > 700
    assert "× 36" in text_of(reader.pages[pages["Player 1"]])


@pytest.mark.parametrize(
    "order",
    [Order(ORIGINAL), Order(largest_rules(), "es", "letter", ink_saving=True)],
    ids=["original", "largest"],
)
def test_the_usual_kit_is_six_pages_with_nothing_to_glue(order):
    reader = printed(order)
    text = " ".join(map(text_of, reader.pages))
    assert len(reader.pages) == 6
    assert not any(word in text for word in ("glue", "pega", "péga", "fold", "dobla"))
    assert order.say("print.aid.turn.walk") in text_of(reader.pages[0])
    assert order.say("print.small.short.how") in text
    tight = order.say("print.small.make.tight") in text
    assert tight == (tiling_of(order).square < PIECE) == (order.rules != ORIGINAL)


@pytest.mark.parametrize("full", [False, True])
def test_only_the_summary_and_the_rules_speak_of_a_banned_class(full):
    rules = load_rules("original", banned=["sacrifice", "queen"])
    reader = printed(Order(rules, players=2, ink_saving=True, full=full))
    pages = contents(reader)
    parts = reader.pages[pages["Board"] : pages["Player aid"] if full else None]
    text = " ".join(map(text_of, parts))
    assert [word for word in ("Sacrifice", "Queen", "Store", "Player 3") if word in text] == []
    assert "not in play: Sacrifice, Queen" in text_of(reader.pages[pages["Player aid"]])


def test_a_name_is_printed_whole_or_refused():
    names = {"queen": "Łucja ♠", "warrior": "½ Þór → Ω"}
    reader = printed(Order(load_rules("original", class_names=names), players=2, ink_saving=True))
    for name in names.values():
        assert text_of(reader.pages[contents(reader)["Pieces"]]).count(name) == 4
        assert name in text_of(reader.pages[0])
    with pytest.raises(Unprintable, match="棋"):
        print_and_play(Order(load_rules("original", class_names={"queen": "棋"})))
