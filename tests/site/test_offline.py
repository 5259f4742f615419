"""Starting with no network, a download that fails, and a new version."""

import pytest
from playwright.sync_api import expect

from tests.browser.seating import scripted, sit
from tests.servers import wait_for
from tests.site.hosting import PATH, publish_a_new_version, send
from tests.site.visiting import (
    expect_my_turn,
    log_of,
    make_a_move,
    press_play,
    version_of,
    wait_for_engine,
    wait_until_kept,
)


@pytest.fixture
def page(open_page):
    return open_page(service_workers="allow")


def forget_downloads(page):
    """Leaves only what the service worker has."""
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def test_after_one_visit_everything_works_with_no_network(own_site, page):
    page.goto(f"{own_site.url}/")
    wait_until_kept(page)
    own_site.interfere = lambda request: True
    page.context.set_offline(True)
    forget_downloads(page)
    page.goto(f"{own_site.url}/index.html?from=home-screen")
    press_play(page, "hard")
    make_a_move(page)
    page.locator("[data-hint]").click()
    expect(page.locator(".coach-steps")).not_to_be_empty()
    page.goto(f"{own_site.url}/index.html?from=home-screen#/print/quick")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download the PDF").click()
    assert download.value.path().read_bytes().startswith(b"%PDF")


@pytest.mark.parametrize("missing", ["interpreter.bin", "interpreter.wasm"])
def test_a_later_visit_starts_from_either_copy_of_the_interpreter(own_site, page, missing):
    page.goto(f"{own_site.url}/")
    wait_until_kept(page)
    forget = """async (name) => {
      const cache = await caches.open((await caches.keys())[0]);
      return cache.delete((await cache.keys()).find(({ url }) => url.endsWith(name)));
    }"""
    assert page.evaluate(forget, missing)
    own_site.interfere = lambda request: True
    forget_downloads(page)
    page.reload()
    press_play(page, "easy")
    make_a_move(page)


def test_chromium_would_install_it_to_a_home_screen(site, open_profile):
    page = open_profile()
    page.goto(f"{site.url}/")
    wait_until_kept(page)
    devtools = page.context.new_cdp_session(page)
    assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
    assert devtools.send("Page.getAppManifest")["manifest"]["startUrl"] == f"{site.url}/"


def cut_short(request):
    request.send_response(200)
    request.send_header("Content-Length", "1000000")
    request.end_headers()
    request.wfile.write(bytes(1000))
    return True


def another_page(request):
    request.send_response(200)
    request.send_header("Content-Type", "text/html")
    request.send_header("Cache-Control", "max-age=3600")
    request.end_headers()
    request.wfile.write(b"<h1>Log in to use the Wi-Fi</h1>")
    return True


@pytest.mark.parametrize(
    ("name", "fault"),
    [
        ("interpreter.bin", cut_short),
        ("game.bin", another_page),
        ("pyodide.asm.js", lambda request: True),
    ],
)
def test_a_failed_download_says_so_and_a_retry_starts_the_game_that_was_asked_for(
    own_site, page, console_errors, name, fault
):
    console_errors.allow("net::ERR_|Failed to fetch")
    own_site.interfere = lambda request: request.path.endswith(name) and fault(request)
    page.goto(f"{own_site.url}/")
    notice = page.locator("#site-notice")
    expect(notice).to_contain_text("could not be downloaded")
    with page.expect_event("console", lambda message: message.type == "warning"):
        press_play(page)
    expect(notice).to_contain_text("could not be downloaded")
    own_site.interfere = lambda request: False
    notice.get_by_role("button", name="Try again").click()
    make_a_move(page)
    expect(notice).to_be_empty()


# A browser looks by itself too, at moments of its own choosing.
LOOK_FOR_AN_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing;
  if (worker) await new Promise((resolve) => worker.addEventListener("statechange", resolve));
  return Boolean(registration.waiting);
}"""


def test_a_new_version_waits_to_be_asked_and_leaves_a_game_with_its_own_files(changing_site, page):
    sit(page, changing_site, scripted("roll 6 6"), bots=[2])
    wait_until_kept(page)
    page.evaluate("window.neverReloaded = true")
    old, new = version_of(page), publish_a_new_version(changing_site)
    forget_downloads(page)
    assert page.evaluate(LOOK_FOR_AN_UPDATE)
    make_a_move(page)
    expect(page.locator("#site-notice")).to_be_empty()

    other = page.context.new_page()
    other.goto(f"{changing_site.url}/")
    assert version_of(other) == old
    with other.expect_event("load"):
        other.get_by_role("button", name="Update").click()
    assert version_of(other) == new
    other.goto(page.url)
    expect_my_turn(other)
    assert log_of(other) == log_of(page)

    # The older tab has not loaded the hint's style sheet yet, and the host no longer has it.
    page.locator("[data-hint]").click()
    expect(page.locator(".coach-reason")).not_to_be_empty()
    assert page.evaluate("window.neverReloaded")
    for tab, own in ((page, old), (other, new)):
        loaded = tab.evaluate("performance.getEntriesByType('resource').map(each => each.name)")
        assert {name.split("/")[5] for name in loaded if "/v-" in name} == {own}

    page.close()
    other.reload()
    expect_my_turn(other)
    wait_for(lambda: len(other.evaluate("caches.keys()")) == 1, "the older version to be dropped")


def test_a_version_that_is_half_uploaded_is_not_taken_until_it_is_whole(changing_site, page):
    page.goto(f"{changing_site.url}/")
    wait_until_kept(page)
    old = version_of(page)
    changing_site.interfere = lambda asked: asked.path.endswith("game.bin") and another_page(asked)
    publish_a_new_version(changing_site)
    assert not page.evaluate(LOOK_FOR_AN_UPDATE)
    page.reload()
    press_play(page)
    make_a_move(page)
    assert version_of(page) == old
    changing_site.interfere = lambda request: False
    wait_for(lambda: page.evaluate(LOOK_FOR_AN_UPDATE), "the whole version to be taken")


def test_update_works_in_a_second_tab_after_the_first_has_taken_it(changing_site, page):
    page.goto(f"{changing_site.url}/")
    wait_until_kept(page)
    other = page.context.new_page()
    other.goto(page.url)
    new = publish_a_new_version(changing_site)
    assert page.evaluate(LOOK_FOR_AN_UPDATE)
    expect(other.get_by_role("button", name="Update")).to_be_visible()
    for tab in (page, other):
        with tab.expect_event("load"):
            tab.get_by_role("button", name="Update").click()
        assert version_of(tab) == new
        expect(tab.locator(".new-game")).to_be_visible()
        expect(tab.locator("#site-notice")).to_be_empty()


KEPT_FILES = """async () => {
  const filesOf = async (name) => (await caches.open(name)).keys();
  const lists = await Promise.all((await caches.keys()).map(filesOf));
  return lists.flat().map((request) => request.url).sort();
}"""


def test_a_copy_that_another_project_cleared_is_made_again_at_the_next_visit(own_site, page):
    page.goto(f"{own_site.url}/")
    wait_until_kept(page)
    whole = page.evaluate(KEPT_FILES)
    page.evaluate(
        "async () => Promise.all((await caches.keys()).map((name) => caches.delete(name)))"
    )
    page.reload()
    wait_for(lambda: page.evaluate(KEPT_FILES) == whole, "the copy to be whole again")
    own_site.interfere = lambda request: True
    forget_downloads(page)
    page.goto(f"{own_site.url}/%23/about")  # As a mail filter leaves a link.
    expect(page.locator(".about")).to_be_visible()
    wait_for_engine(page)


@pytest.mark.parametrize("cached", ["the page", "all but the engine"])
def test_a_page_that_the_browser_kept_longer_than_its_files_gives_way_to_the_new_one(
    changing_site, page, console_errors, cached
):
    console_errors.allow("404|net::ERR_|Failed to fetch")

    def lasting(request):
        """As GitHub Pages does, for ten minutes."""
        path = changing_site.folder / (request.path.removeprefix(f"{PATH}/") or "index.html")
        if "/browser/" in request.path:
            return published is None
        kept = path.suffix == ".html" or (cached != "the page" and path.is_file())
        kind, age = request.guess_type(path), "max-age=600"
        if kept:
            return send(request, path.read_bytes(), Content_Type=kind, Cache_Control=age)
        return path.is_file() and send(request, path.read_bytes(), Content_Type=kind)

    changing_site.interfere, published = lasting, None
    page.goto(f"{changing_site.url}/")
    expect(page.locator("#site-notice")).to_contain_text("could not be downloaded")
    old = version_of(page)
    page.goto("about:blank")
    published = publish_a_new_version(changing_site)
    changing_site.asked.clear()
    page.goto(f"{changing_site.url}/", wait_until="commit")
    expect(page.locator("html")).to_have_attribute("data-files", f"{published}/")
    assert any(old in path for path in changing_site.asked)
    expect(page.locator(".new-game")).to_be_visible()
