"""What the workshop's editor shows is what is saved and played."""

import tomllib

import pytest
from playwright.sync_api import expect

from tests.browser.seating import module
from transmuta import load_rules
from transmuta.files import load_board


@pytest.fixture
def workshop(page, server):
    page.goto(f"{server.url}/#/workshop")
    expect(page.locator(".workshop-rules")).to_be_visible()
    return page


def saved(page):
    with page.expect_download() as download:
        page.locator(".workshop-bar button", has_text="Save").click()
    return download.value.path()


def test_every_shape_that_the_controls_offer_can_be_played(workshop):
    boards = workshop.evaluate(f"""async () => {{
      const {{ SIDES, evenBoard, lengthsFor, withSides }} =
        await {module("screens/workshop/even-board.js")};
      const boards = [[3, [11, 7, 3]], [3, [27, 26, 25]], [8, [4, 3, 2]]]
        .map((shape) => evenBoard(...shape));
      for (const first of [...boards]) for (const board of SIDES.map((n) => withSides(first, n))) {{
        for (const ring of [0, 1, 2]) for (const length of lengthsFor(board, ring)) {{
          boards.push(evenBoard(board.sides, board.side_lengths.with(ring, length)));
        }}
      }}
      return boards;
    }}""")
    assert {**boards[0], "name": "triangle"} == load_board("triangle").to_dict()
    assert len(boards) > 200
    for board in boards:
        assert load_rules("original", board=board).to_dict()["board"] == board


def test_a_variant_is_saved_with_its_base_its_shape_and_its_names(workshop):
    page = workshop
    page.get_by_label("Variant").select_option("quick")
    page.get_by_label("Warrior: English").fill("Knight")
    page.keyboard.press("Tab")
    page.get_by_label("Name", exact=True).fill("Hex")
    page.keyboard.press("Tab")
    field = page.locator("#option-second_gate")
    before = field.input_value()
    field.fill("")
    field.press_sequentially("500")
    page.keyboard.press("Tab")
    expect(field).to_have_value(before)
    page.get_by_label("Board", exact=True).check()
    page.get_by_label("Sides").select_option("6")
    expect(page.locator(".workshop-spring")).to_have_count(12)
    file = tomllib.loads(saved(page).read_text(encoding="utf-8"))
    assert file.pop("board")["side_lengths"] == [6, 4, 2]
    names = {"warrior": {"en": "Knight"}}
    assert file == {"format": 2, "extends": "quick", "name": "Hex", "class_names": names}

    page.get_by_role("button", name="Play").click()
    page.get_by_role("button", name="Start").click()
    expect(page.locator(".table .board")).to_be_visible()
    game = page.url
    page.goto(game.replace("#/game", "#/rules/game"))
    expect(page.locator("#rule-classes")).to_contain_text("Knight")
    page.goto(game.partition("#")[0])
    expect(page.locator(".online-games")).to_contain_text("Hex")


def test_the_list_of_springs_follows_the_board(workshop):
    page = workshop
    page.get_by_label("Board", exact=True).check()
    lists = page.locator(".workshop-spring select")
    for square in ("E8", "E9"):
        lists.nth(1).select_option(square)
    page.get_by_role("button", name="Undo").click()
    lists.nth(0).select_option("E2")
    springs = tomllib.loads(saved(page).read_text(encoding="utf-8"))["board"]["springs"]
    assert sorted(each.input_value() for each in lists.all()) == sorted(springs)


def test_a_class_takes_a_gender_and_a_plural_which_go_with_its_name(workshop):
    page = workshop
    page.get_by_label("Warrior: Español").fill("Dragón")
    page.keyboard.press("Tab")
    page.get_by_label("Gender of Dragón").select_option(label="el Dragón")
    page.get_by_label("Plural of Dragón").fill("Dragones")
    page.keyboard.press("Tab")
    words = {"es": "Dragón", "es_gender": "masculine", "es_plural": "Dragones"}
    assert tomllib.loads(saved(page).read_text(encoding="utf-8"))["class_names"] == {
        "warrior": words
    }
    told = page.evaluate(
        f"""async (warrior) => {{
          const words = await {module("base/words.js")};
          await words.loadWords("es");
          words.nameClasses({{ class_names: {{ warrior, elite: {{ es: "Lince" }} }} }});
          return ["warrior", "elite"].map((kind) => words.t(`term.option.${{kind}}_reach`));
        }}""",
        words,
    )
    assert told == ["Alcance del Dragón", "Alcance de la ficha Lince"]
