"""The site on imitations of the hosts that the docs name."""

import re

from playwright.sync_api import expect

from tests.browser.seating import module
from tests.site.hosting import PATH, send
from tests.site.visiting import make_a_move, press_play


def as_itch_io(host):
    """What its HTML5 guide says, under "Compression" and "Common pitfalls"."""

    def interfere(request):
        path = host.folder / request.path.removeprefix(f"{PATH}/")
        if request.path.endswith("/"):
            return send(request, b"", 403)
        content = path.read_bytes() if path.is_file() else b""
        return content.startswith(b"\x1f\x8b") and send(request, content, Content_Encoding="gzip")

    host.interfere = interfere
    return f"{host.url}/index.html"


SHARE = f"""async () => (await {module("shell/share.js")}).shareLink("Link", "/about")"""


def test_on_itch_io_a_game_starts_and_shared_links_and_the_home_screen_lead_to_it(own_site, page):
    address = as_itch_io(own_site)
    page.goto(f"{address}?v=1")
    press_play(page)
    make_a_move(page)
    page.evaluate(SHARE)
    link = page.get_by_role("dialog").get_by_role("textbox").input_value()
    assert link == f"{address}#/about"
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")["manifest"]
    assert manifest["startUrl"] == address
    page.goto(link)
    expect(page.locator(".about")).to_be_visible()


def test_on_github_pages_a_link_whose_hash_sign_was_escaped_opens(own_site, page, console_errors):
    console_errors.allow("404")
    missing = (own_site.folder / "404.html").read_bytes()
    own_site.interfere = lambda request: (
        re.search("%23|nothing", request.path)
        and send(request, missing, 404, Content_Type="text/html")
    )
    page.goto(f"{own_site.url}/nothing")
    expect(page.get_by_text("There is nothing at this address")).to_be_visible()
    page.goto(f"{own_site.url}/%23/about", wait_until="commit")
    expect(page.locator(".about")).to_be_visible()
