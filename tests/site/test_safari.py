"""Safari keeps a tab's, a home screen's and a frame's games apart. Chromium stands in for it."""

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import PLAIN_HOST
from tests.site.hosting import send
from tests.site.visiting import make_a_move, press_play

SAFARI = "Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' });"


def test_games_are_led_from_a_tab_to_the_home_screen(site, open_page, check_axe):
    tab, app = open_page(phone=True), open_page(phone=True)
    tab.add_init_script(SAFARI)
    tab.goto(f"{site.url}/")
    press_play(tab)
    make_a_move(tab)
    tab.goto(f"{site.url}/#/")
    tab.get_by_role("button", name="Export or import").tap()
    expect(tab.locator("#site-notice")).to_be_empty()
    expect(tab.get_by_role("dialog")).to_contain_text("it starts empty there")
    check_axe(tab)
    with tab.expect_download() as download:
        tab.get_by_role("button", name="Export everything").press("Enter")

    app.add_init_script(SAFARI + "navigator.standalone = true;")
    app.goto(f"{site.url}/")
    app.get_by_role("button", name="Bring my games").tap()
    expect(app.get_by_role("dialog")).to_contain_text("apart from Safari's")
    app.get_by_role("dialog").locator("input[type=file]").set_input_files(download.value.path())
    expect(app.get_by_role("dialog")).to_contain_text("Games added: 1")
    app.keyboard.press("Escape")
    expect(app.locator(".online-games li")).to_have_count(1)
    app.reload()
    expect(app.locator(".online-games li")).to_have_count(1)
    expect(app.locator("#site-notice")).to_be_empty()


@pytest.mark.parametrize("in_safari", [True, False])
def test_in_another_sites_frame_safari_is_warned_and_led_out(own_site, page, in_safari):
    address = f"{own_site.url}/index.html"
    shop = f'<link rel="icon" href="data:,"><iframe src="{address}" width="900" height="700">'
    own_site.interfere = lambda request: (
        request.path.endswith("shop") and send(request, shop.encode(), Content_Type="text/html")
    )
    if in_safari:
        page.add_init_script(SAFARI)
    page.goto(f"{own_site.url.replace('127.0.0.1', PLAIN_HOST)}/shop")
    game = page.frame_locator("iframe")
    expect(game.locator(".new-game")).to_be_visible()
    expect(game.get_by_text("Safari forgets your games")).to_have_count(int(in_safari))
    if in_safari:
        game.get_by_role("button", name="Keep my games").click()
        with page.expect_popup() as popup:
            game.get_by_role("link", name="a tab of its own").press("Enter")
        expect(popup.value).to_have_url(address)
