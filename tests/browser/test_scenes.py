"""The big moments, and what the board and the page say of a game."""

import math

from playwright.sync_api import expect

from tests.browser import positions
from tests.browser.scenes import hold_scenes
from tests.browser.seating import call, choice, module, reached, scripted, sit
from tests.positions import play, position
from transmuta import Game, load_rules


def test_a_lethal_duel_fills_the_screen_with_its_odds_and_a_tap_skips_it(page, host):
    sit(page, host, reached(positions.lethal_duel))
    choice(page, "challenge").click()
    odds = page.locator("dialog .odds b").all_inner_texts()
    hold_scenes(page)
    page.locator("dialog .primary").click()
    scene = page.locator('.scene[data-scene="duel_started"]')
    expect(scene.locator(".scene-fighter")).to_have_count(2)
    assert scene.bounding_box() == {"x": 0, "y": 0, **page.viewport_size}
    assert len(odds) == 3
    assert sorted(scene.locator(".odds b").all_inner_texts()) == sorted(odds)
    scene.click(position={"x": 20, "y": 20})
    expect(scene).to_be_hidden()


def test_a_lethal_scene_says_who_chooses_an_aura_and_for_which_piece(page, server):
    # No roll puts so strong an aura out of the question.
    rules = load_rules("original", angel_power=10)
    game = position("1 gates=2", "1a warrior E14", "2a angel E15", players=2, angel_power=10)
    sit(page, server, Game.from_position(game.position(), rules))
    page.locator('[data-actions="challenge 1a 2a"]').click()
    page.locator("dialog .primary").click()
    expect(page.locator(".scene-giver b")).to_have_text("Player 2, choose the aura of your Angel.")
    expect(page.locator(".scene .odds")).to_contain_text("Player 2")


def test_an_aura_keeps_a_lead_that_is_held_and_the_duel_hides_no_square(open_page, server):
    page = open_page(viewport={"width": 1366, "height": 650})
    game = position("1a angel E14", "2a angel E15", players=2)
    play(game, "challenge 1a 2a", "roll 4 4", "roll 3 4")
    sit(page, server, Game.from_position(game.position()))
    expect(page.locator(".choice[data-kind] b")).to_have_text(
        ["Keep the lead", "Draw level", "Fall behind"]
    )
    duel, board = (page.locator(part).bounding_box() for part in (".duel", ".board-stage"))
    assert duel["x"] + duel["width"] <= board["x"]


def test_the_dice_page_says_who_rolls(page, host):
    table = sit(page, host, scripted("roll 2 3"))
    page.goto(f"{host.url}/#/dice/{table}")
    site = page.locator("html").get_attribute("data-host") == "browser"
    expect(page.locator(".rolls-lead")).to_contain_text("Your browser" if site else "The server")


def test_a_transmutation_is_a_still_under_reduced_motion(page, server):
    sit(page, server, reached(positions.transmutation))
    choice(page, "altar").click()
    hold_scenes(page)
    page.locator("dialog .primary").first.click()
    scene = page.locator('.scene[data-scene="transmuted"]')
    expect(scene.locator(".figure")).to_be_visible()
    lengths = "(s) => s.getAnimations({subtree: true}).map((a) => a.effect.getTiming().duration)"
    assert scene.evaluate(lengths) == []
    page.emulate_media(reduced_motion="no-preference")
    assert max(scene.evaluate(lengths), default=0) > 100


def test_no_crowd_is_drawn_on_another_ring(page, server):
    page.goto(f"{server.url}/#/about")
    expect(page.locator(".about")).to_be_visible()
    drawing = call(page, "drawing", scripted().rules.to_dict())
    squares = drawing["squares"]
    arrange = f"""async ([drawing, pieces]) =>
      Object.fromEntries((await {module("board/crowd.js")}).arrange(drawing, pieces))"""
    for first in range(30):
        places = [f"E{first}"] * 3 + [f"E{(first + 1) % 30}"] * (first % 3)
        pieces = [{"id": str(n), "square": square} for n, square in enumerate(places)]
        for spot in page.evaluate(arrange, [drawing, pieces]).values():
            away = {
                n: math.dist((spot["x"], spot["y"]), (s["x"], s["y"])) for n, s in squares.items()
            }
            assert min(away, key=away.get)[0] == "E", places


def test_a_translated_page_stays_up_to_date(page, server):
    sit(page, server, scripted("roll 2 3"))
    # As a browser does it: each text gives way to an element of the translator's.
    page.evaluate("""() => {
      const texts = document.createTreeWalker(document.querySelector(".table-dock"), 4);
      const all = [];
      while (texts.nextNode()) all.push(texts.currentNode);
      for (const text of all) {
        const font = Object.assign(document.createElement("font"), { textContent: text.data });
        if (text.data.trim()) text.replaceWith(font);
      }
    }""")
    page.locator('.board [data-square="E6"]').click(force=True)
    expect(page.locator(".status-steps")).to_have_text("4 steps")


def test_a_position_is_copied_and_played_from(page, host):
    game = scripted("roll 2 3", "move 1a E8")
    sit(page, host, game)
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Copy the position").click()
    expect(page.get_by_label("The position alone")).to_have_value(game.position())
    page.goto(f"{host.url}/#/")
    page.get_by_text("More options").click()
    page.get_by_label("Start from a copied position").fill(f" {game.position()} ")
    page.locator(".new-game .play").click()
    expect(page.locator('.board [data-piece="1a"]')).to_have_attribute("data-at", "E8")
    expect(page.locator(".status-steps")).to_have_text("4 steps")
