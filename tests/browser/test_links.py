"""Links as chats and mail filters leave them, and links that hold a position."""

import base64
import itertools
import re
import zlib
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.browser.seating import call, module, scripted, sit, store, stored_game
from tests.server.pages import EASY, HUMAN, OPEN, Page, make_table
from transmuta import Game, load_rules

TAILS = [".", ")", ").", ",", "!", "%22", "%3E", "%E2%80%A6", "]", "*", "/", "/.", "?utm_id=a/b"]
ROUTE = f"""async (hash) => {{
  history.replaceState(null, "", hash);
  return (await {module("base/address.js")}).route();
}}"""


def packed(text):
    return base64.urlsafe_b64encode(zlib.compress(text.encode())).decode().rstrip("=")


def visit_about(page, server):
    page.goto(f"{server.url}/#/about")
    expect(page.locator(".about")).to_be_visible()


def test_what_follows_a_link_is_no_part_of_it(page, server):
    visit_about(page, server)
    for path in ("game/0123456789abcdef", "join/seat/01/a_b-,c_", "rules/6.4", "puzzles"):
        for tail in TAILS:
            assert page.evaluate(ROUTE, f"#/{path}{tail}") == path.split("/"), tail
        assert page.evaluate(ROUTE, f"#{quote(f'/{path}', safe='')}.") == path.split("/")
    assert page.evaluate(ROUTE, "#/.") == ["start"]
    assert page.evaluate(ROUTE, "#/game/ab" + "." * 500_000 + "x") == ["game", "ab"]


def test_a_record_opens_though_its_link_lost_its_last_letter(page, server):
    record = scripted("roll 1 2").record()
    links = (packed(f"{record}# {number**3}\n") for number in itertools.count())
    for last in "_-":
        link = next(each for each in links if each.endswith(last))
        visit_about(page, server)
        page.goto(f"{server.url}/#/replay/record/{link[:-1]}).")
        expect(page.locator(".replay .board")).to_be_visible()
    page.goto(f"{server.url}/#/replay/record/{link[:-2]}{'.' * 80_000}x/at/1")
    expect(page.get_by_role("alert")).to_contain_text("damaged")


@pytest.mark.parametrize("late", ["setAddress", "redirect"])
def test_a_screen_cannot_take_back_an_address_that_has_just_changed(page, server, late):
    visit_about(page, server)
    page.evaluate(f"""async () => {{
      const address = await {module("base/address.js")};
      location.hash = "/gallery";
      address.{late}(document.querySelector(".screen"), "/about");
    }}""")
    expect(page.locator(".gallery")).to_be_visible()
    expect(page).to_have_url(f"{server.url}/#/gallery")


def test_a_seat_opens_though_its_secret_lost_its_last_letter(page, server):
    table, _ = make_table(server, HUMAN, OPEN)
    with Page(server, table) as guest:
        guest.do("sit", player=0, name="Bo", secret="s" * 31 + "_")
    page.goto(f"{server.url}/#/join/seat/{table}/{'s' * 31}.")
    expect(page).to_have_url(re.compile(f"/(game|lobby)/{table}$"))
    tokens = page.evaluate(f"JSON.parse(localStorage['transmuta.table.{table}']).tokens")
    assert [2] in call(page, "tables/seats", {"id": table, "tokens": tokens})


def copy_position(page):
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Copy the position").click()
    return page.get_by_role("textbox", name="Copy the position").input_value().partition("#")[2]


def test_a_position_goes_with_its_rules_and_its_bots(open_page, server):
    game = Game(3, load_rules("quick", board="square"))
    game.play("roll 2 3")
    sit(first := open_page(), server, game, bots={3: "hard"})
    path = copy_position(first)

    page = open_page()
    page.goto(f"{server.url}/#{path}")
    page.get_by_role("button", name="Play from here").click()
    for player, holder in ((1, "human"), (2, "human"), (3, "hard")):
        expect(page.get_by_role("dialog").get_by_label(f"Player {player}")).to_have_value(holder)

    page.goto(f"{server.url}/#/")
    page.get_by_text("More options").click()
    page.get_by_label("Start from a copied position").fill(f"https://example.org/#{path}.")
    page.locator(".new-game .play").click()
    expect(page.locator(".table .board")).to_be_visible()
    started = stored_game(page)
    assert (started.position(), started.rules) == (game.position(), game.rules)


def test_a_shared_game_names_its_rules_and_its_bot(page, server):
    table = store(page, server, {"seats": [HUMAN, EASY], "rules": "ascent"})
    record = call(page, "tables/record", {"id": table["id"]})["text"]
    page.goto(f"{server.url}/#/replay/record/{packed(record)}")
    expect(page.get_by_role("heading", level=1)).to_contain_text("Ascent")
    page.get_by_role("button", name="Play from here").click()
    expect(page.get_by_role("dialog").get_by_label("Player 2")).to_have_value("easy")
