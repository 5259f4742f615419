"""What a browser kept from an earlier release, and a server under a path."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.seating import module, scripted
from tests.server.pages import EASY, HUMAN, make_table

SAMPLES = Path(__file__).parent / "samples"


def restore(page, server, sample):
    """Returns the id of the sample's table."""
    table, tokens = make_table(server, HUMAN, EASY, record=scripted("roll 1 1").record())
    stored = (SAMPLES / sample).read_text("utf-8")
    page.goto(f"{server.url}/#/about")
    page.evaluate(
        "text => Object.entries(JSON.parse(text))"
        ".forEach(([key, value]) => localStorage.setItem(key, JSON.stringify(value)))",
        stored.replace("TABLE", table).replace("TOKEN", tokens[1]),
    )
    page.goto(server.url)
    return table


def test_what_a_browser_stored_in_format_2_is_all_there(page, server):
    table = restore(page, server, "storage2.json")
    expect(page.locator(".start-record tr").last).to_contain_text("1–1")
    page.locator(f'a[href="#/game/{table}"]', has_text="copy imported").click()
    page.get_by_role("switch").click()
    expect(page.locator(".choice[data-kind]").first).to_contain_text("E20")


def test_what_a_browser_stored_in_format_1_is_all_there(page, server):
    table = restore(page, server, "storage1.json")
    expect(page.get_by_role("radio", name="Rápida")).to_be_checked()
    expect(page.locator(".start-seat input")).to_have_value("Begoña")
    page.locator(f'a[href="#/game/{table}"]').click()
    page.get_by_role("switch").click()
    expect(page.locator(".choice[data-kind]").first).to_contain_text("Seguir: Coger amarillo")
    page.goto(f"{server.url}/#/tutorial")
    expect(page.locator(".course-done")).to_have_count(2)


def test_a_server_under_a_path_plays_and_makes_its_links_there(start_server, page):
    server = start_server("serve", "--public-url", "https://games.example.org/club/transmuta")
    paths = []
    page.on("request", lambda request: paths.append(request.url.removeprefix(server.url)))
    page.goto(f"{server.url}/club/transmuta")
    page.get_by_label("Player 2", exact=True).select_option("open")
    page.locator(".new-game .play").click()
    expect(page.get_by_label("Link to this table")).to_have_value(
        re.compile("^https://games.example.org/club/transmuta/#/join/")
    )
    assert all(path.startswith(("/club/transmuta", "data:")) for path in paths)


def test_what_a_browser_keeps_to_itself_opens_whole(page, server):
    sample = json.loads((SAMPLES / "unexported2.json").read_text("utf-8"))
    page.goto(f"{server.url}/#/about")
    opened = page.evaluate(
        f"""async ([club, listed, unsent]) => {{
          const {{ keptClub, keptList, keptUnsent }} = await {module("kept/keys.js")};
          return [keptClub.opened(club), keptList.opened(listed), keptUnsent.of("").opened(unsent)];
        }}""",
        [*sample.values()],
    )
    assert opened == [{k: v for k, v in each.items() if k != "format"} for each in sample.values()]
