"""A tap does what was meant, once."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.puzzling import packed
from tests.browser.seating import (
    call,
    expect_at,
    middle,
    pause_between_taps,
    piece,
    scripted,
    sit,
    square,
    stored_game,
)
from transmuta import Game
from transmuta.game.game import actions_of


def played_at(page):
    return [action.text for action in actions_of(stored_game(page))]


def test_a_second_tap_never_acts_on_what_the_first_uncovered(open_page, server):
    page = open_page(phone=True)
    page.clock.install()
    sit(page, server, scripted("roll 6 6", "move 1a E8"))
    end = middle(page.locator(".end-turn"))
    page.locator(".choice.more").tap()
    pause_between_taps(page)
    # The sheet's last button is moved over End turn, wherever it was.
    page.locator("dialog .choice").last.evaluate(
        """(button, [x, y]) => (button.style.cssText =
          `position: fixed; z-index: 9; left: ${x - 30}px; top: ${y - 20}px; width: 60px`)""",
        end,
    )
    before = len(played_at(page))
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    page.touchscreen.tap(*end)
    expect(page.locator("dialog")).to_have_count(0)
    expect(page.locator(".table")).to_have_attribute("data-waiting", "me")
    page.touchscreen.tap(*end)
    page.clock.resume()
    pause_between_taps(page)
    expect(page.locator(".table")).to_have_attribute("data-waiting", "me")
    played = played_at(page)[before:]
    assert played
    assert "end" not in played


NEIGHBOURS = "bE11,bE7/bE12,bE27 0/0 1,1,1,1,1,1 9.1 35:8"


def challenge_and_stop_time(page, server):
    """The table is left at the duel's first beat."""
    page.clock.install()
    sit(page, server, Game.from_position(NEIGHBOURS))
    piece(page, "2a").click(force=True)
    pause_between_taps(page)
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    page.locator("dialog .primary").click()
    expect(page.locator(".duel")).to_be_visible()
    expect(page.locator(".table")).to_have_attribute("data-waiting", "others")


def expect_only_the_duel(page):
    page.clock.resume()
    expect(page.locator(".table")).to_have_attribute("data-waiting", "me")
    assert [text.split()[0] for text in played_at(page)] == ["challenge", "roll", "roll"]


@pytest.mark.parametrize("beats", ["first", "last"])
def test_taps_that_hurry_a_duel_do_nothing_else(page, server, beats):
    challenge_and_stop_time(page, server)
    while beats == "last" and not page.locator(".log li", has_text=re.compile("beats|tie")).count():
        page.clock.run_for(200)
    for _ in range(5):
        page.mouse.click(*middle(square(page, "E22")))
        page.clock.run_for(300)
    expect_only_the_duel(page)


@pytest.mark.parametrize("part", ['.board [data-square="E22"]', ".end-turn"])
def test_a_press_that_outlasts_a_duel_does_nothing(page, server, part):
    challenge_and_stop_time(page, server)
    page.clock.run_for(450)
    page.mouse.move(*middle(page.locator(part)))
    page.mouse.down()
    page.clock.run_for(5000)
    expect(page.locator(".table")).to_have_attribute("data-waiting", "me")
    page.mouse.up()
    expect_only_the_duel(page)
    expect(page.locator(".toast")).to_have_count(0)


def test_a_key_that_hurries_a_duel_does_nothing_else_however_long_it_is_held(page, server):
    challenge_and_stop_time(page, server)
    for _ in range(3):
        page.keyboard.down("1")
    expect_only_the_duel(page)


def test_a_held_enter_confirms_nothing(page, server):
    sit(page, server, Game.from_position(NEIGHBOURS))
    page.locator("[data-kind=challenge]").first.focus()
    page.keyboard.down("Enter")
    for _ in range(3):
        page.keyboard.down("Enter")
        page.locator("dialog .primary").focus()
    page.keyboard.up("Enter")
    expect(page.locator("dialog .odds")).to_be_visible()
    assert played_at(page) == []


def test_a_piece_that_has_moved_can_stand_with_its_ally(page, server):
    sit(page, server, scripted("roll 2 3"))
    square(page, "E6").click(force=True)
    expect_at(page, "1a", "E6")
    pause_between_taps(page)
    piece(page, "1b").click(force=True)
    page.locator("dialog .choice.primary").click()
    expect_at(page, "1a", "E7")


def test_undo_after_a_reload_forgets_the_walk(page, server):
    sit(page, server, scripted("roll 1 1"))
    square(page, "E0").click(force=True)
    expect_at(page, "1a", "E5")
    page.reload()
    page.get_by_role("button", name="Undo").click()
    expect_at(page, "1a", "E7")
    expect(page.locator(".choices")).not_to_contain_text("Go on")


def test_a_hint_stays_while_it_is_followed(page, server):
    table = sit(page, server, scripted("roll 6 6"), bots=[2])
    page.locator("[data-hint]").click()
    expect(page.locator(".coach-steps li").nth(2)).to_be_visible()
    planned = call(page, "coach/hint", {"id": table})["actions"]
    page.get_by_role("button", name="Keep the arrows").click()
    gold = page.locator(".choice.primary")
    first = gold.get_attribute("data-actions").split("; ")
    assert first == planned[: len(first)]
    gold.click()
    expect(gold).to_have_attribute("data-actions", re.compile(f"^{planned[len(first)]}"))
    expect(page.locator(".board .mark-arrow").first).to_be_attached()


def test_an_opened_record_lasts_through_a_reload(page, server, tmp_path):
    record = tmp_path / "game.transmuta"
    record.write_text(scripted("roll 2 3", "move 1a E8").record())
    page.goto(f"{server.url}/#/")
    page.get_by_label("View a record").set_input_files(record)
    expect(page.locator(".replay-buttons")).to_be_visible()
    page.reload()
    page.get_by_role("slider").fill("2")
    expect_at(page, "1a", "E8")
    page.goto(f"{server.url}/#/replay/record/{packed(page, record.read_text())[:-9]}")
    expect(page.get_by_role("alert")).to_contain_text("cut short")
