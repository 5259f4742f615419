"""What a visitor to the site does, and what the tests wait for."""

from playwright.sync_api import expect

from tests.browser.seating import module

MY_TURN = '.table[data-waiting="me"]'


def press_play(page, rival="easy"):
    page.get_by_label("Player 2", exact=True).select_option(rival)
    page.locator(".new-game .play").click()


def expect_my_turn(page):
    expect(page.locator(MY_TURN)).to_be_visible()


def log_of(page):
    return page.locator(".log li").all_text_contents()


def make_a_move(page):
    """The first one offered, which must then be in the log."""
    expect_my_turn(page)
    lines = len(log_of(page))
    page.locator(".choices .choice[data-kind]").first.click()
    expect(page.locator(".log li").nth(lines)).to_be_attached()


def wait_until_kept(page):
    """Until the service worker has every file, and answers for this page."""
    page.wait_for_function("() => navigator.serviceWorker.controller")


def wait_for_engine(page):
    engine = page.evaluate_handle(f"async () => (await {module('transport/engine.js')}).engine")
    page.wait_for_function("engine => engine.status === 'ready'", arg=engine)


def version_of(page):
    return page.locator("script[src*=main]").get_attribute("src").partition("/")[0]
