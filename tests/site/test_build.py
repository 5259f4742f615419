"""What the script builds: its size, where it runs, and what it says where it can't."""

import gzip
import os
import re
import shutil
import threading
import zipfile

import pytest
from playwright.sync_api import expect

from sitebuild.cache import files_in
from tests.browser.chromium import PLAIN_HOST
from tests.site.hosting import PATH, StaticHost, build
from tests.site.visiting import make_a_move, press_play


def compressed(paths):
    return sum(len(gzip.compress(path.read_bytes(), 6)) for path in paths)


def test_all_of_it_is_under_8_mb_compressed_and_within_what_itch_io_takes(site_folder):
    files = files_in(site_folder)
    assert compressed(files) < 8_000_000
    assert len(files) <= 1000


@pytest.mark.parametrize("lang", ["en", "es"])
def test_the_start_page_is_under_300_kb_and_can_be_used_while_the_engine_loads(
    own_site, open_page, check_axe, lang
):
    arrived = threading.Event()
    own_site.interfere = lambda request: "/browser/" in request.path and not arrived.wait()
    # So tall that nothing is half scrolled under Play, which axe takes for a small target.
    page = open_page(phone=True, lang=lang, viewport={"width": 360, "height": 1400})
    addresses = []
    page.context.on("request", lambda request: addresses.append(request.url))
    try:
        page.goto(f"{own_site.url}/")
        expect(page.locator(".new-game .play")).to_be_visible()
        page.wait_for_function("() => [...document.images].every(image => image.naturalWidth)")
        page.evaluate("document.fonts.ready")
        names = {path.removeprefix(f"{PATH}/") or "index.html" for path in own_site.asked}
        size = compressed(own_site.folder / name for name in names if "/browser/" not in name)
        assert size < 300_000
        page.locator(".new-game .play").tap()
        expect(page.locator("#site-notice progress")).to_be_visible()
        check_axe(page)
    finally:
        arrived.set()
    make_a_move(page)
    assert [each for each in addresses if not each.startswith((own_site.url, "data:"))] == []


def test_with_no_emscripten_it_says_so_and_its_zip_plays_in_a_frame_on_plain_http(tmp_path, page):
    folders = os.environ["PATH"].split(os.pathsep)
    path = os.pathsep.join(each for each in folders if not shutil.which("emcc", path=each))
    tools = {"TRANSMUTA_EMSCRIPTEN": str(tmp_path / "none"), "PATH": path}
    said = build(tmp_path / "game.zip", "--server", "games.example", **tools)
    assert "slower site" in said and "--install-emscripten" in said
    with zipfile.ZipFile(tmp_path / "game.zip") as archive:
        archive.extractall(tmp_path / "game")
    with StaticHost(tmp_path / "game") as host:
        frame = f'<iframe src="{host.url}/index.html" width="960" height="720"></iframe>'
        (host.folder / "shop.html").write_text(f'<link rel="icon" href="data:,">{frame}')
        page.goto(f"{host.url.replace('127.0.0.1', PLAIN_HOST)}/shop.html")
        game = page.frame_locator("iframe")
        game.get_by_label("Player 2", exact=True).select_option("open")
        link = game.get_by_role("link", name="Continue there")
        expect(link).to_have_attribute("href", re.compile("^https://games.example/#/start/"))
        expect(link).to_have_attribute("target", "_blank")
        press_play(game, "hard")
        expect(game.get_by_text("The engine isn't compiled here")).to_be_visible()
        expect(game.get_by_role("switch")).not_to_be_checked()
        make_a_move(game)
        assert page.frames[1].evaluate("isSecureContext") is False
        page.close()


@pytest.mark.parametrize(
    "lack",
    [
        "delete window.DecompressionStream",
        "delete window.WebAssembly",
        "CSS.supports = () => false",
    ],
)
def test_a_browser_that_is_too_old_is_told_so_in_both_languages(own_site, page, lack):
    page.add_init_script(lack)
    page.goto(f"{own_site.url}/")
    for words in ("This browser is too old", "demasiado antiguo"):
        expect(page.get_by_text(words)).to_be_visible()
    expect(page.locator(".new-game")).to_have_count(0)
    assert not any("/browser/" in path for path in own_site.asked)


def test_opened_from_a_folder_it_says_what_to_do(site_folder, page, console_errors):
    console_errors.allow("file://")
    page.goto((site_folder / "index.html").as_uri())
    expect(page.get_by_text("can't be opened from a folder")).to_be_visible()
