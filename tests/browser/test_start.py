import re

import pytest
from playwright.sync_api import expect

from tests.browser.seating import module, stored_game
from transmuta.files import preset_names


@pytest.mark.parametrize(("phone", "lang"), [(False, "en"), (True, "es")])
def test_each_preset_shows_its_board_and_minutes(open_page, host, check_axe, phone, lang):
    page = open_page(phone=phone, lang=lang)
    hosts = set()
    page.on("request", lambda request: hosts.add(request.url.split("/")[2]))
    page.goto(f"{host.url}/")
    expect(page.locator(".preset", has_text=re.compile(r"\d+ min"))).to_have_count(
        len(preset_names())
    )
    expect(page.locator(".preset :checked")).to_have_value("original")
    page.wait_for_function("() => [...document.images].every(image => image.naturalWidth)")
    check_axe(page)
    assert hosts == {host.url.split("/")[2]}


def test_the_form_sets_the_seats_and_the_board_and_names_stay_text(page, host):
    page.goto(f"{host.url}/")
    page.get_by_role("radio", name="3 players").check()
    page.get_by_label("Name of player 1").fill("<b>Ana</b>")
    page.get_by_label("Player 2", exact=True).select_option("human")
    page.get_by_label("Player 3", exact=True).select_option("medium")
    page.get_by_text("More options").click()
    page.get_by_role("combobox", name="Board").select_option("square")
    page.get_by_role("button", name="Play", exact=True).click()
    expect(page.locator(".seat-name")).to_have_text(
        [re.compile("<b>Ana</b>"), re.compile("Player 2"), re.compile(r"Bot 3\s+Medium")]
    )
    expect(page.locator('.board [data-square="E39"]')).to_be_attached()
    game = page.url.partition("#")[2]
    page.get_by_role("link", name="Start page").click()
    expect(page.locator(f'a[href="#{game}"]')).to_be_visible()


def test_a_rules_file_is_played_or_its_fault_is_named(page, host, console_errors):
    console_errors.allow("422")
    page.goto(f"{host.url}/")
    page.get_by_text("More options").click()

    def upload(text):
        file = {"name": "mine.toml", "mimeType": "text/plain", "buffer": text.encode("utf-16")}
        page.get_by_label("Use a rules file").set_input_files(file)

    upload('extends = "quick"\nfirst_gate_eech = 4\n')
    expect(page.locator(".new-game .error")).to_contain_text(
        re.compile("mine.toml: line 2.*first_gate_each")
    )
    upload('extends = "quick"\nfirst_gate_each = 4\n')
    expect(page.get_by_role("radio", name="mine.toml")).to_be_checked()
    for language in ("Español", "English"):
        page.get_by_role("button", name=language).click()
        expect(page.get_by_role("radio", name="mine.toml")).to_be_checked()
    page.get_by_role("button", name="Play", exact=True).click()
    expect(page.locator(".seat-gate").first).to_contain_text("0/12")


@pytest.mark.parametrize("address", ["nowhere", "game/nothing", "game/%zz", "game"])
def test_a_wrong_address_leads_back_to_the_start(page, host, console_errors, address):
    console_errors.allow("404|WebSocket")
    page.goto(f"{host.url}/#/{address}")
    expect(page.get_by_role("heading", name="That didn't work")).to_be_visible()
    page.get_by_role("link", name="Start page").click()
    expect(page.get_by_role("heading", name="New game")).to_be_visible()


def test_a_screen_that_was_left_while_it_loaded_takes_nothing_over(page, server):
    page.goto(f"{server.url}/")
    expect(page.locator(".new-game")).to_be_visible()
    page.evaluate(f"async () => (await {module('base/words.js')}).loadMoreWords()")
    for screen in ("rules", "print", "gallery", "tutorial"):
        # It is given a root that is no longer in the page, as such a screen has.
        late = f"(await {module(f'screens/{screen}/screen.js')}).default"
        page.evaluate(f"async () => void (await {late}(document.createElement('div'), []))")
    page.get_by_role("button", name="Español").click()
    expect(page.locator(".new-game .play")).to_have_text("Jugar")
    expect(page).to_have_title("Transmuta")


def test_a_variant_from_the_workshop_is_offered_and_stays_chosen(page, server):
    page.goto(f"{server.url}/#/workshop")
    page.locator("#option-stun").fill("2")
    page.keyboard.press("Tab")
    expect(page.get_by_role("textbox", name="Name", exact=True)).to_have_value("My variant")
    page.goto(f"{server.url}/#/")
    page.get_by_role("radio", name="My variant").check()
    page.reload()
    expect(page.get_by_role("radio", name="My variant")).to_be_checked()
    page.locator(".new-game .play").click()
    expect(page.locator(".table .board")).to_be_visible()
    rules = stored_game(page).rules.to_dict()
    assert (rules["name"], rules["stun"]) == ("My variant", 2)


def test_play_never_covers_a_seat_on_a_phone(open_page, server):
    page = open_page(phone=True, viewport={"width": 320, "height": 568})
    page.goto(f"{server.url}/#/")
    page.get_by_role("radio", name="3 players").check()
    page.evaluate("scrollTo(0, 0)")
    seat = page.locator(".start-seat").last.bounding_box()
    assert page.locator(".new-game .play").bounding_box()["y"] >= seat["y"] + seat["height"]
