"""Touch, small screens, the keyboard, screen readers and both languages."""

import re
import time

import pytest
from playwright.sync_api import expect

from tests.browser.seating import expect_at, expect_logged, middle, piece, scripted, sit, square


def test_a_tap_beside_a_small_square_still_means_it(open_page, host):
    page = open_page(phone=True)
    sit(page, host, scripted("roll 2 3"))
    x, y = middle(square(page, "E10"))
    page.touchscreen.tap(x + 6, y + 18)
    expect_at(page, "1a", "E10")
    expect(page.locator(".piece-button .orb")).to_have_count(1)


def test_a_long_press_explains_and_offers_the_walk_without_the_chore(open_page, host, check_axe):
    page = open_page(phone=True)
    sit(page, host, scripted("roll 2 3"))
    x, y = middle(square(page, "E10"))
    fingers = page.context.new_cdp_session(page)
    fingers.send(
        "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]}
    )
    card = page.get_by_role("complementary", name="Explanation")
    expect(card).to_contain_text("A magenta spring, with 1 orb.")
    fingers.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    check_axe(page)
    card.get_by_role("button", name="Walk to the magenta spring").tap()
    expect_at(page, "1a", "E10")
    expect(page.locator(".piece-button .orb")).to_have_count(0)


def test_a_short_tap_that_the_page_hears_late_is_not_a_long_press(open_page, host):
    page = open_page(phone=True)
    sit(page, host, scripted("roll 2 3"))
    x, y = middle(square(page, "E10"))
    fingers = page.context.new_cdp_session(page)
    now = time.time()
    down = {"type": "touchStart", "touchPoints": [{"x": x, "y": y}], "timestamp": now}
    fingers.send("Input.dispatchTouchEvent", down)
    card = page.get_by_role("complementary", name="Explanation")
    expect(card).to_be_visible()
    up = {"type": "touchEnd", "touchPoints": [], "timestamp": now + 0.08}
    fingers.send("Input.dispatchTouchEvent", up)
    expect_at(page, "1a", "E10")
    expect(card).to_be_hidden()


@pytest.mark.parametrize(
    "size", [(320, 568), (360, 740), (740, 360), (360, 600), (820, 1180), (1280, 640)]
)
def test_the_board_and_the_choice_are_in_view_together(open_page, host, check_axe, size):
    page = open_page(phone=True, lang="es", viewport={"width": size[0], "height": size[1]})
    sit(page, host, scripted("roll 6 6", "move 1a E16", players=3))
    for part in (".board", ".status-line", ".choice >> nth=0", ".end-turn"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    check_axe(page)
    piece(page, "2a").tap(force=True)
    sheet = page.get_by_role("dialog")
    expect(sheet.get_by_role("button", name="Retar", exact=True)).to_be_in_viewport()
    expect(sheet.locator(".odds")).to_be_in_viewport(ratio=0.99)
    board, over = page.locator(".board").bounding_box(), sheet.bounding_box()
    beside = over["x"] - board["x"] - board["width"]
    assert max(beside, over["y"] - board["y"] - board["height"]) > -2


def test_the_keyboard_steers_over_the_board_and_all_is_spoken(page, host):
    sit(page, host, scripted("roll 2 3"))
    spoken = page.locator('.table > [role="log"]')
    expect(page.get_by_role("application", name="Board")).to_be_focused()
    expect(spoken).to_contain_text("Player 1, your turn")
    page.keyboard.press("b")
    for _ in range(3):
        page.keyboard.press("ArrowDown")
    expect(spoken).to_contain_text(re.compile("E10.*Take magenta.*Bearer B · 3 steps"))
    page.keyboard.press("Enter")
    expect_at(page, "1b", "E10")
    expect(spoken).to_contain_text("Bearer B takes a magenta orb.")
    page.keyboard.press("u")
    expect_at(page, "1b", "E7")


def test_every_square_in_reach_is_also_a_button(page, host, check_axe):
    sit(page, host, scripted("roll 1 2"))
    page.keyboard.press("m")
    expect(page.locator(".squares button")).to_have_count(6)
    check_axe(page)
    page.get_by_role("button", name="2 steps Player 1's gate 1").press("Enter")
    expect_at(page, "1a", "E5")


def test_the_language_switches_in_the_middle_of_a_game_and_is_kept(page, host):
    sit(page, host, scripted("roll 2 3", "move 1a E10", "take 1a M"))
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("dialog").get_by_role("button", name="Español").click()
    expect_logged(page, "Portadora A de Jugador 1 coge un orbe magenta.")
    page.reload()
    expect(page.locator("html")).to_have_attribute("lang", "es")
    expect(page.locator(".status-line")).to_contain_text("te toca")
    square(page, "I4").click(force=True)
    expect(page.locator(".toast")).to_contain_text("puerta")
