"""The workshop, from a form to evidence to a game."""

import json
import re
from pathlib import Path
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.browser.seating import stored_game
from tests.lab.runners import SHORT, SHORT_OPTIONS, plan, runner, short_file
from transmuta import load_rules
from transmuta.lab.report import report_html
from transmuta.lab.run import run

SAMPLE = Path(__file__).parents[1] / "lab" / "samples" / "variants1.json"


def saved_rules(page):
    with page.expect_download() as download:
        page.get_by_role("button", name="Save file").click()
    return load_rules(download.value.path())


def square(page, name):
    return page.locator(f'.board [data-square="{name}"]')


def test_a_changed_rule_is_named_kept_saved_and_played(page, host):
    page.goto(f"{host.url}/#/workshop")
    page.get_by_role("checkbox", name="anywhere").uncheck()
    page.get_by_role("spinbutton", name="Elite's reach").fill("6")
    page.get_by_role("checkbox", name="Angel", exact=True).check()
    page.get_by_role("spinbutton", name="Turns to come back").fill("1000")
    page.get_by_role("textbox", name="Name").fill("<b>Near</b>")
    expect(page.locator("#toasts")).to_contain_text("from 1 to 99")
    page.keyboard.press("Enter")
    page.reload()
    expect(page.get_by_label("Variant").locator(":checked")).to_have_text("<b>Near</b>")
    wanted = load_rules("original", name="<b>Near</b>", elite_reach=6, banned=["angel"])
    assert saved_rules(page) == wanted

    page.get_by_role("button", name="Play").click()
    page.get_by_role("dialog").locator("button.primary").click()
    page.wait_for_url("**/#/game/*")
    assert stored_game(page).rules == wanted


def test_things_move_on_the_board_by_dragging_tapping_and_lists(page, host, console_errors):
    console_errors.allow("422")
    page.goto(f"{host.url}/#/workshop/board")
    page.locator(".workshop-picture").scroll_into_view_if_needed()
    square(page, "E3").drag_to(square(page, "E2"), force=True)
    expect(page.get_by_role("textbox", name="Name")).to_have_value("My variant")
    page.get_by_label("Move all three thirds alike").uncheck()
    page.get_by_role("combobox", name="Spring, magenta").first.select_option("E11")
    spring = re.compile(quote('data-source="E11"'))
    expect(page.locator(".board-stone")).to_have_attribute("src", spring)
    square(page, "E5").click(force=True)
    expect(page.locator(".workshop-advice")).to_contain_text("Foot of gate 1 (player 1)")
    square(page, "I5").click(force=True)
    expect(page.locator("#toasts")).to_contain_text("own ring")
    square(page, "E8").click(force=True)
    board = saved_rules(page).board.to_dict()
    assert [own["outer_altar"] for own in board["players"]] == ["E2", "E12", "E22"]
    assert [own["gate1"] for own in board["players"][:2]] == [["E8", "I5"], ["E15", "I9"]]
    assert board["springs"]["E11"] == "M" and "E10" not in board["springs"]

    page.get_by_role("button", name="Remove the spring on E0").click()
    expect(page.get_by_role("alert")).to_contain_text("the outer ring has no")
    expect(page.get_by_role("button", name="Play")).to_be_disabled()
    page.get_by_role("button", name="Undo").click()
    expect(page.get_by_role("button", name="Play")).to_be_enabled()
    assert saved_rules(page).board.to_dict() == board


def test_variants_are_compared_and_the_report_opens_its_games(
    page, start_server, check_axe, tmp_path
):
    server = start_server("play")
    page.goto(f"{server.url}/#/workshop/compare")
    page.locator("input[type=file]").set_input_files(short_file(tmp_path))
    expect(page.get_by_role("textbox", name="Name")).to_have_value("short")
    page.get_by_role("combobox", name="Players").select_option("2")
    page.get_by_role("combobox", name="Games").select_option("10000")
    expect(page.get_by_text(re.compile(r"About \d+ (second|minute)"))).to_be_visible()
    page.get_by_role("button", name="Run the comparison").click()
    expect(page.locator("[data-status=running] table")).to_contain_text("Estimated minutes")
    page.reload()
    page.get_by_role("button", name="Cancel").click()
    expect(page.locator("[data-status=cancelled]")).to_contain_text("partial")

    page.get_by_role("combobox", name="Players").select_option("2")
    page.get_by_role("combobox", name="Games").select_option("100")
    page.get_by_role("button", name="Run the comparison").click()
    done = page.locator("[data-status=done]")
    expect(done).to_contain_text("Lower: Estimated minutes", timeout=300_000)
    real = re.search(r"(\d+) of \d+ measures really", done.inner_text())[1]
    expect(done.locator("tr.real")).to_have_count(int(real))
    check_axe(page)
    with page.expect_popup() as opened:
        page.get_by_role("link", name="Read the report").click()
    report = opened.value
    expect(report.get_by_role("heading", level=1)).to_have_text("Original against short")
    report.get_by_role("link", name="Open in the page").last.click()
    expect(report.locator('.board [data-piece="1a"]')).to_be_attached()

    page.get_by_role("radio", name="Rules").check()
    page.locator("#option-comeback").fill("5")
    page.reload()
    expect(page.locator("#option-comeback")).to_have_value("5")
    page.get_by_role("radio", name="Compare").check()
    past = page.locator(".workshop-past li")
    expect(past).to_have_count(2)
    expect(done).to_have_count(0)
    expect(past.first).to_contain_text("Turns to come back: 8 → 30")
    past.first.get_by_role("button", name="Show").click()
    expect(done).to_contain_text("not for those chosen above")
    expect(done.get_by_role("link", name="Read the report")).to_be_visible()


@pytest.mark.parametrize(("phone", "lang"), [(False, "en"), (True, "es")])
def test_every_tab_and_a_report_are_accessible(open_page, host, check_axe, tmp_path, phone, lang):
    page = open_page(phone=phone, lang=lang)
    page.goto(f"{host.url}/#/workshop")
    page.locator("#option-stun").fill("2")
    for tab in page.locator("[name=tab]").all():
        tab.check()
        page.evaluate("scrollTo(0, 0)")
        check_axe(page)
    report = tmp_path / "report.html"
    report.write_text(report_html(run(runner(), plan(6), SHORT, "short"), lang, ""), "utf-8")
    page.goto(report.as_uri())
    check_axe(page)


def test_variants_stored_in_format_1_open_and_can_be_deleted(page, host):
    page.goto(f"{host.url}/#/about")
    stored = json.loads(SAMPLE.read_text(encoding="utf-8"))
    page.evaluate("v => localStorage.setItem('transmuta.workshop', JSON.stringify(v))", stored)
    page.goto(f"{host.url}/#/workshop")
    assert saved_rules(page) == load_rules(
        "original", name=stored["variants"][0]["name"], **SHORT_OPTIONS
    )
    page.get_by_role("button", name="Delete").click()
    page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    expect(page.get_by_role("textbox", name="Name")).to_have_value("Original")


def test_a_damaged_link_to_a_game_says_so(page, host):
    page.goto(f"{host.url}/#/workshop/record/AAAA")
    expect(page.get_by_role("alert")).to_contain_text("damaged")


def test_a_variant_that_cannot_be_stored_says_so(page, server):
    page.add_init_script("Storage.prototype.setItem = () => { throw new DOMException('full') }")
    page.goto(f"{server.url}/#/workshop")
    page.get_by_role("checkbox", name="Angel", exact=True).check()
    expect(page.get_by_role("alert")).to_contain_text("can't store your variants")
