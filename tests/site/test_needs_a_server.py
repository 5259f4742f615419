"""What the site can't do says so, with the way to a server. What it can do instead works."""

import json
import re
import subprocess
import sys
from urllib.parse import quote

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.seating import module
from tests.site.hosting import ROOT, publish_a_new_version
from tests.site.visiting import expect_my_turn, press_play
from transmuta.files import preset_names


def expect_the_way_to_a_server(page):
    expect(page.get_by_text(re.compile("needs a server.*scripts/play.py"))).to_be_visible()


def expect_who_can_host(page):
    expect(page.get_by_text(re.compile("needs a server.*Whoever published"))).to_be_visible()
    expect(page.locator("main")).not_to_contain_text("python")


def test_inviting_a_friend_and_following_an_invitation(site, page):
    page.goto(f"{site.url}/")
    page.get_by_label("Player 2", exact=True).select_option("open")
    expect_who_can_host(page)
    expect(page.locator(".new-game .play")).to_have_count(0)
    expect(page.get_by_label("Have a table code")).to_have_count(0)
    page.goto(f"{site.url}/#/join/BBBBBB")
    expect(page.locator(".new-game")).to_have_count(0)
    expect_who_can_host(page)


def test_a_tournament(site, page):
    page.goto(f"{site.url}/")
    page.locator('a[href="#/tournament"]').click()
    expect_who_can_host(page)


LIST_GAMES = f"async () => (await {module('transport/tables.js')}).listGames()"
RULES = 'name = "Año / 100% <b>"\nextends = "quick"\nstun = 3\n'


@pytest.mark.parametrize("custom", [False, True])
def test_a_site_with_a_server_leads_there_with_all_that_was_chosen(
    changing_site, server, open_page, check_axe, custom
):
    publish_a_new_version(changing_site, server.url)
    page = open_page(phone=True, viewport={"width": 360, "height": 2000})
    page.goto(f"{changing_site.url}/")
    page.locator('.preset input[value="ascent"]').check()
    page.get_by_label("3 players").check()
    page.get_by_label("Name of player 1").fill("Begoña #1")
    page.get_by_label("Player 2", exact=True).select_option("open")
    page.get_by_label("Player 3", exact=True).select_option("medium")
    if custom:
        file = {"name": "mine.toml", "mimeType": "text/plain", "buffer": RULES.encode()}
        page.locator(".new-game input[type=file]").set_input_files(file)
        expect(page.locator(".preset.custom")).to_be_visible()
    check_axe(page)
    page.get_by_role("link", name="Continue there").tap()
    page.get_by_role("button", name="Make the table and invite").press("Enter")
    expect(page).to_have_url(re.compile(f"{server.url}/#/lobby/"))
    (table,) = page.evaluate(LIST_GAMES)
    assert [seat["bot"] for seat in table["seats"]] == [None, None, "medium"]
    assert table["seats"][0]["name"] == "Begoña #1"
    chosen = (None, "Año / 100% <b>") if custom else ("ascent", "")
    assert (table["preset"], table["variant"]) == chosen


def test_its_invitations_and_tournaments_lead_there_too(changing_site, page):
    publish_a_new_version(changing_site, "https://games.example/club")
    for place in ("#/join/BBBBBB", "#/tournament"):
        page.goto(f"{changing_site.url}/{place}")
        link = page.get_by_role("link", name="Continue there")
        expect(link).to_have_attribute("href", f"https://games.example/club/{place}")


@pytest.mark.parametrize(
    "brought", ["{", "null", '{"form": {"preset": 7, "players": 9}, "file": 3}']
)
def test_a_server_opens_its_usual_form_for_a_broken_link(server, page, brought):
    page.goto(f"{server.url}/#/start/with/{quote(brought)}")
    press_play(page)
    expect_my_turn(page)


def read_addresses(*typed):
    """As scripts/site.py does, whose name is also that of a module of Python's."""
    program = f"""
import argparse, json, runpy, sys
sys.path.insert(0, "scripts")
read = runpy.run_path("scripts/site.py")["server_address"]
for text in {typed!r}:
    try:
        print(json.dumps(read(text)))
    except argparse.ArgumentTypeError:
        print("null")
"""
    said = subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, text=True)
    return [json.loads(line) for line in said.splitlines()]


def test_a_servers_address_is_read_as_people_write_it_or_else_refused():
    same = ("games.example", " HTTPS://games.example/ ", "https://games.example/?a=1#/game/x")
    assert set(read_addresses(*same)) == {"https://games.example"}
    assert read_addresses("http://club.example:8000/play/") == ["http://club.example:8000/play"]
    wrong = ("", "javascript:alert(1)", "ftp://a.example", "a b", "https://", "me:pw@a.example")
    assert read_addresses(*wrong) == [None] * len(wrong)


def test_comparing_variants(site, page):
    page.goto(f"{site.url}/#/workshop/compare")
    expect_the_way_to_a_server(page)
    expect(page.get_by_role("button", name="Run the comparison")).to_have_count(0)


def test_a_variants_pdf(site, page):
    page.goto(f"{site.url}/#/workshop")
    page.locator("#option-stun").fill("2")
    page.keyboard.press("Tab")
    expect(page.get_by_role("textbox", name="Name")).to_have_value("My variant")
    page.get_by_role("button", name="Print").click()
    expect_the_way_to_a_server(page)
    expect(page.get_by_role("button", name="Download the PDF")).to_have_count(0)


def test_each_preset_has_its_pdf_ready(site, open_page):
    page = open_page(lang="es")
    covers = set()
    for name in preset_names():
        page.goto(f"{site.url}/#/print/{name}")
        expect(page.locator(f'input[value="{name}"]')).to_be_checked()
        with page.expect_download() as download:
            page.get_by_role("button", name="Descargar el PDF").press("Enter")
        assert download.value.suggested_filename == f"transmuta-{name}-es.pdf"
        covers.add(PdfReader(download.value.path()).pages[0].extract_text())
    assert len(covers) == len(preset_names())
    assert all("Reglas: " in cover for cover in covers)
