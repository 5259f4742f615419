"""Save, then tell: through killed browsers, two tabs, and storage that is refused or full."""

import contextlib
import random
import re

import psutil
from playwright.sync_api import expect

from tests.browser.seating import expect_at, prefer, scripted, sit, square, stored_game
from tests.site.visiting import expect_my_turn, log_of, make_a_move, press_play
from transmuta import Game
from transmuta.game import actions_of

KILLS = 20
KILLS_A_GAME = 10

# Plays as fast as the page allows, and gives the log as soon as it has grown by so many lines.
PLAY_ON = """(more) => new Promise((resolve) => {
  const lines = () => [...document.querySelectorAll(".log li")].map((line) => line.textContent);
  const wanted = lines().length + more;
  const grown = () => lines().length >= wanted && resolve(lines());
  new MutationObserver(grown).observe(document.querySelector(".log ol"), { childList: true });
  const steps = [
    "dialog[open] :is(.button.primary, .danger)",
    ".scene-skip",
    ".choice.primary",
    '.choices:not([data-phase="act"]) .choice',
    ".end-turn",
  ];
  const step = () => steps.map((each) => document.querySelector(each)).find(Boolean).click();
  const ready = '[data-waiting="me"]:not([data-advising])';
  const due = () => lines().length < wanted && document.querySelector(ready);
  setInterval(() => due() && step(), 5);
})"""


def processes_of(profile):
    """The browser that this test started on that profile, and its helpers."""
    found = set()
    for process in psutil.Process().children(recursive=True):
        with contextlib.suppress(psutil.Error):
            if f"--user-data-dir={profile}" in " ".join(process.cmdline()):
                found |= {process, *process.children(recursive=True)}
    assert found
    return found


def kill(processes):
    for process in processes:
        with contextlib.suppress(psutil.NoSuchProcess):
            process.kill()


def test_a_killed_browser_loses_no_move_that_it_showed(site, open_profile, profile):
    rng, page = random.Random(1), open_profile(light=True)
    for number in range(KILLS):
        # A page is sent only the end of a long log, so no game lasts long.
        if number % KILLS_A_GAME == 0:
            table = sit(page, site, Game(2, "original"), bots=[2], pace="skip", guidance=True)
        expect_my_turn(page)
        processes = processes_of(profile)
        shown = page.evaluate(PLAY_ON, rng.randint(1, 4))
        with page.context.expect_event("close"):
            kill(processes)
        page = open_profile(light=True)
        prefer(page, autoEnd=False, pace="skip")
        page.goto(f"{site.url}/#/game/{table}")
        expect_my_turn(page)
        assert log_of(page)[: len(shown)] == shown
    assert len(actions_of(stored_game(page))) > KILLS_A_GAME


def second_tab(page):
    other = page.context.new_page()
    other.goto(page.url)
    expect_my_turn(other)
    return other


# Both tabs have the same version of the game in hand, as neither has heard of the other's move.
HOLD_A_WRITE = """() => new Promise((resolve) => {
  indexedDB.open("transmuta").onsuccess = ({ target }) => {
    const games = target.result.transaction("games", "readwrite").objectStore("games");
    const spin = () => window.released || (games.count().onsuccess = () => (resolve(), spin()));
    spin();
  };
})"""


def test_two_tabs_follow_each_other_and_only_one_of_two_rival_moves_is_played(site, page):
    sit(page, site, scripted("roll 6 6"))
    other = second_tab(page)
    square(other, "E8").click(force=True)
    expect_at(page, "1a", "E8")

    page.evaluate(HOLD_A_WRITE)
    for tab, target in ((page, "E6"), (other, "E9")):
        square(tab, target).click(force=True)
        expect(tab.locator(".table")).to_have_attribute("data-waiting", "server")
    page.evaluate("window.released = true")
    for tab in (page, other):
        expect_my_turn(tab)
    roll, first, second = map(str, actions_of(stored_game(page)))
    assert (roll, first) == ("roll 6 6", "move 1a E8")
    for tab in (page, other):
        expect_at(tab, "1a", second.split()[-1])
    assert log_of(page) == log_of(other)


def test_a_bot_plays_one_turn_though_two_tabs_have_its_game(site, page):
    sit(page, site, scripted("roll 1 1", "move 1a E9"), bots=[2], pace="skip")
    other = second_tab(page)
    page.get_by_role("button", name="End turn").click()
    for tab in (page, other):
        expect(tab.get_by_role("heading", name="Round 2")).to_be_visible()
        expect_my_turn(tab)
    assert log_of(page) == log_of(other)
    assert [str(each) for each in actions_of(stored_game(other))].count("end") == 2


def test_a_new_game_asks_the_browser_to_keep_its_storage(site, page):
    page.add_init_script("StorageManager.prototype.persist = async () => (window.asked = true)")
    page.goto(f"{site.url}/")
    press_play(page)
    page.wait_for_function("() => window.asked")


def test_a_browser_that_refuses_storage_says_so_and_still_plays(site, open_profile):
    page = open_profile({"profile": {"default_content_setting_values": {"cookies": 2}}})
    page.goto(f"{site.url}/")
    notice = page.locator("#site-notice")
    expect(notice).to_contain_text("This browser refuses to store games")
    notice.get_by_role("button", name="OK").click()
    press_play(page)
    make_a_move(page)


def test_with_storage_full_a_move_is_refused_and_not_shown_until_there_is_room(site, open_profile):
    page = open_profile()
    table = sit(page, site, scripted("roll 6 6"))
    # Chromium remembers how much room it has, until it starts again.
    page.context.close()
    page = open_profile()
    devtools = page.context.new_cdp_session(page)
    origin = {"origin": re.match("http://[^/]+", site.url)[0]}
    devtools.send("Storage.overrideQuotaForOrigin", {**origin, "quotaSize": 1})
    page.goto(f"{site.url}/#/game/{table}")
    expect_my_turn(page)
    square(page, "E8").click(force=True)
    expect(page.locator(".toast")).to_contain_text("full")
    expect_at(page, "1a", "E7")
    assert len(actions_of(stored_game(page))) == 1

    devtools.send("Storage.overrideQuotaForOrigin", origin)
    make_a_move(page)


def test_the_game_just_played_is_on_the_start_page_before_python_has_started(site, page):
    table = sit(page, site, scripted("roll 1 1", "move 1a E9"), bots=[2], pace="skip")
    page.get_by_role("button", name="End turn").click()
    expect(page.get_by_role("heading", name="Round 2")).to_be_visible()
    expect_my_turn(page)
    page.route("**/browser/host.js", lambda route: route.fulfill(content_type="text/javascript"))
    page.goto(f"{site.url}/index.html")
    listed = page.locator(f'.online-games a[href="#/game/{table}"]')
    expect(listed).to_contain_text("Your turn")
    expect(listed).to_contain_text(re.compile("round 2", re.IGNORECASE))


# It never ends while another connection stays open.
CHANGE_THE_DATABASE = """(upgrade) => new Promise((resolve) => {
  const name = "transmuta";
  const request = upgrade ? indexedDB.open(name, 1000) : indexedDB.deleteDatabase(name);
  request.onsuccess = () => (request.result?.close(), resolve("done"));
  request.onblocked = () => resolve("blocked");
})"""


def test_an_open_tab_lets_a_newer_format_in_and_says_so(site, page):
    sit(page, site, scripted("roll 6 6"))
    expect_my_turn(page)
    assert page.evaluate(CHANGE_THE_DATABASE, False) == "done"
    page.goto(f"{site.url}/#/")
    press_play(page)
    expect_my_turn(page)
    expect(page.locator("#site-notice")).to_be_empty()

    assert page.evaluate(CHANGE_THE_DATABASE, True) == "done"
    expect(page.locator("#site-notice")).to_contain_text("A newer version of the game is open")
    with page.expect_event("load"):
        page.get_by_role("button", name="Reload").click()
    expect(page.locator("#site-notice")).to_contain_text("saved by a newer version")


HOLD_THE_DATABASE = """() => new Promise((resolve) => {
  indexedDB.open("transmuta").onsuccess = ({ target }) => {
    window.held = target.result;
    indexedDB.deleteDatabase("transmuta").onblocked = () => resolve();
  };
})"""


def test_a_start_that_waits_for_a_tab_of_an_earlier_version_says_so_and_then_goes_on(site, page):
    earlier = page.context.new_page()
    earlier.goto(f"{site.url}/404.html")
    earlier.evaluate(HOLD_THE_DATABASE)
    page.goto(f"{site.url}/")
    press_play(page)
    expect(page.locator("#site-notice")).to_contain_text("close the game's other tabs")
    earlier.evaluate("held.close()")
    expect_my_turn(page)
    expect(page.locator("#site-notice")).to_be_empty()
