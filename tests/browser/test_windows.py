"""The first start on Windows' Python, under Wine and in a terminal. scripts/windows.py runs it."""

import contextlib
import os
import re
import subprocess
import threading
import time
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.playing import MOST_GESTURES, NEXT, PLACE
from tests.browser.seating import pause_between_taps, sit, stored_game
from tests.servers import free_port, wait_for
from transmuta import Game

ROOT = Path(__file__).parents[2]
PYTHON = os.environ.get("TRANSMUTA_TEST_WINDOWS_PYTHON")
PATIENCE = 3600
# Under Wine, one may have come and gone before the board is drawn.
NOTE_TOASTS = """window.toastsSeen = [];
const note = () => toastsSeen.push(document.querySelector(".toast")?.textContent ?? "");
new MutationObserver(note).observe(document, { subtree: true, childList: true });"""

pytestmark = pytest.mark.skipif(not PYTHON, reason="scripts/windows.py runs this, under Wine")


class Console:
    """scripts/play.py in a terminal of its own."""

    def __init__(self, clone):
        self.port, self._shown, self._began = free_port(), b"", time.monotonic()
        self.url = f"http://127.0.0.1:{self.port}"
        self._terminal, far_end = os.openpty()
        env = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
        env |= {"LC_ALL": "C.UTF-8", "TRANSMUTA_DATA": f"Z:{clone.parent}/partidas de Íñigo"}
        play = ["scripts/play.py", "--no-browser", "--port", str(self.port)]
        self.process = subprocess.Popen(
            ["setsid", "--ctty", "wine", PYTHON, *play],
            cwd=clone,
            env=env,
            **dict.fromkeys(("stdin", "stdout", "stderr"), far_end),
        )
        os.close(far_end)
        threading.Thread(target=self._read, daemon=True).start()

    def _read(self):
        with contextlib.suppress(OSError):
            while more := os.read(self._terminal, 4096):
                self._shown += more

    def text(self):
        """Wine's console moves the cursor in place of some spaces."""
        return re.sub(r"\s*(?:\x1b\[[\d;?]*\w\s*)+", " ", self._shown.decode(errors="replace"))

    def engine(self):
        assert self.process.poll() is None, self.text()[-4000:]
        with contextlib.suppress(httpx.TransportError):
            info = httpx.post(f"{self.url}/api/ui/info", trust_env=False, timeout=PATIENCE)
            return info.json()["engine"]["state"]
        return None

    def wait_for(self, what, condition):
        wait_for(lambda: condition() or time.sleep(1), what, PATIENCE)
        print(f"{time.monotonic() - self._began:5.0f} s: {what}", flush=True)

    def stop(self):
        if self.process.poll() is None:
            os.write(self._terminal, b"\x03")
        return self.process.wait(120)


@pytest.fixture
def console(tmp_path):
    clone = tmp_path / "Mis juegos" / "Transmutación"
    subprocess.run(["git", "clone", "--quiet", ROOT, clone], check=True)
    started = []

    def start():
        started.append(Console(clone))
        return started[-1]

    yield start
    for each in started:
        each.stop()


def play_to_the_end(page):
    for _ in range(MOST_GESTURES):
        selector = page.wait_for_function(NEXT).json_value()
        if selector == "over":
            return
        if place := page.evaluate(PLACE, selector):
            page.mouse.click(*place)
        else:
            pause_between_taps(page)


def test_windows_compiles_with_zig_behind_a_game_and_reviews_prints_and_stops(
    console, page, console_errors
):
    console_errors.allow("WebSocket")  # while the servers change over
    page.set_default_timeout(PATIENCE * 1000)
    page.add_init_script(NOTE_TOASTS)
    first = console()
    first.wait_for("the game is open", first.engine)
    table = sit(page, first, Game(2, "ascent"), {2: "hard"}, pace="skip", guidance=True)
    page.wait_for_function("() => toastsSeen.some((text) => text.includes('being compiled'))")
    first.wait_for("the compile has ended", lambda: first.engine() not in ("compiling", None))
    first.wait_for("nothing more comes", lambda: re.search("installed\\.|again\\.", first.text()))
    assert first.engine() == "compiled" and "Everything is" in first.text(), first.text()[-4000:]

    play_to_the_end(page)
    assert stored_game(page).winner is not None
    page.goto(f"{first.url}/#/replay/{table}/review")
    expect(page.locator(".coach-report .data")).to_be_visible(timeout=PATIENCE * 1000)
    page.goto(f"{first.url}/#/print/ascent")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download the PDF").click()
    assert "Ascent" in PdfReader(download.value.path()).pages[0].extract_text()
    page.close()
    assert first.stop() == 0 and "Traceback" not in first.text(), first.text()[-4000:]

    second = console()
    second.wait_for("it has started again", second.engine)
    assert second.engine() == "compiled" and "Meanwhile" not in second.text()
    record = httpx.get(f"{second.url}/api/games/{table}/record", trust_env=False).text
    assert Game.from_record(record).winner is not None
    assert second.stop() == 0 and "Traceback" not in second.text(), second.text()
    wait_for(lambda: not left_running(), "every process to end")


def left_running():
    listed = subprocess.run(["ps", "-ewwo", "args"], capture_output=True, text=True).stdout
    return [line for line in listed.splitlines() if "Mis juegos\\Transmutación" in line]
