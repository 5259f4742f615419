"""The game starts, with no more work than it needs, or the page says why not."""

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import lightest
from tests.browser.conftest import PATIENCE_MS
from tests.browser.seating import module
from tests.site.visiting import expect_my_turn, make_a_move, press_play
from transmuta import load_rules
from transmuta.files import preset_names


def test_a_device_without_the_memory_is_told_so(site, browser):
    options = lightest()
    # Python needs 30 MB from the start, and these are pages of 64 kB.
    options["args"] = [*options["args"], "--js-flags=--wasm-max-mem-pages=100"]
    with browser.browser_type.launch(**options) as small:
        page = small.new_page(locale="en")
        page.set_default_timeout(PATIENCE_MS)
        page.goto(f"{site.url}/")
        expect(page.locator("#site-notice")).to_contain_text("too little free memory")


FAULTS = {
    "too little free memory": "WebAssembly.instantiate = async () => { throw 'out of memory'; }",
    "could not start in this browser": (
        "WebAssembly.Module = class { constructor() { throw Error('No modules'); } }"
    ),
}


@pytest.mark.parametrize("said", FAULTS)
def test_a_start_that_fails_says_why_and_a_retry_starts_the_game_that_was_asked_for(
    site, page, console_errors, said
):
    console_errors.allow("out of memory")
    script = next(site.folder.glob("v-*/browser/host.js")).read_text("utf-8")
    page.route(
        "**/browser/host.js",
        lambda route: route.fulfill(
            content_type="text/javascript", body=f"{FAULTS[said]};{script}"
        ),
    )
    page.goto(f"{site.url}/")
    notice = page.locator("#site-notice")
    expect(notice).to_contain_text(said)
    with page.expect_event("worker"):
        press_play(page, "hard")
    expect(notice).to_contain_text(said)
    page.unroute("**/browser/host.js")
    notice.get_by_role("button", name="Try again").click()
    expect_my_turn(page)


def test_python_dying_in_a_game_says_so_and_a_reload_goes_on(site, page, console_errors):
    console_errors.allow("")  # Pyodide tells of its death at length.
    page.goto(f"{site.url}/")
    press_play(page)
    make_a_move(page)
    # Python reads the clock all the time, and can't survive an error from it.
    page.workers[0].evaluate("() => { performance.now = Date.now = () => { throw Error() }; }")
    expect(page.locator("#site-notice")).to_contain_text("The game has stopped")
    page.get_by_role("button", name="Reload").click()
    expect_my_turn(page)


DRAW = f"""async (wanted) => {{
  const {{ fetchDrawing }} = await {module("transport/drawings.js")};
  const late = new Promise((_, reject) => setTimeout(reject, {PATIENCE_MS}, "It asked Python."));
  return Promise.race([fetchDrawing(...wanted), late]);
}}"""


def test_the_presets_boards_are_drawn_without_python(site, page):
    page.route("**/browser/host.js", lambda route: route.fulfill(content_type="text/javascript"))
    page.goto(f"{site.url}/")
    for name in preset_names():
        for players in (2, 3):
            drawing = page.evaluate(DRAW, [load_rules(name).to_dict(), players])
            assert {gate["player"] for gate in drawing["gates"]} == set(range(1, players + 1))


def test_a_first_table_takes_few_scripts_and_the_start_page_asks_for_its_own_at_once(site, page):
    page.goto(f"{site.url}/")
    press_play(page)
    expect_my_turn(page)
    loaded = page.evaluate("performance.getEntriesByType('resource').map(({name}) => name)")
    scripts = {name for name in loaded if name.endswith(".js") and "/browser/" not in name}
    assert 5 < len(scripts) < 15
    expect(page.locator('link[rel="modulepreload"][href$="/parts/start.js"]')).to_have_count(1)


def test_an_error_from_play_is_in_sight_on_a_phone(site, open_page):
    page = open_page(phone=True, viewport={"width": 360, "height": 560})
    page.goto(f"{site.url}/")
    page.get_by_text("More options").tap()
    page.get_by_placeholder("position").fill("nonsense")
    page.locator(".new-game .play").evaluate("play => play.scrollIntoView({block: 'end'})")
    page.locator(".new-game .play").tap()
    expect(page.locator(".new-game .error")).to_be_in_viewport(ratio=1)
