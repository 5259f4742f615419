"""The page: its first load, its answer to a tap, and what a whole game asks of a player.

With `taps` as its argument, it leaves out the game.

Method. Real Chromium, as a 360x740 touch phone, against `transmuta serve` on loopback.

- First load: the bytes on the wire, headers included, with an empty cache: for the start page,
  and for all that a first game adds to it.
- Taps: with the CPU slowed four times, the time from the finger's landing to the end of the first
  frame drawn after it lifts, for selecting a piece, moving it on the board and undoing. A tap
  counts only if the page changed by then. The baseline is a bare page with one button.
- A game: `ascent` against the `easy` bot, with the default settings, in real time. The player taps
  the highlighted choice at once, and lets a spent turn end by itself. Waiting is all the time in
  which the table asks nothing of them: the bot's turns, duels, the server, the pause before a turn
  ends. The game is cut off, and says so, after GAME_SECONDS.
- The guide: the CPU time of working out a player's choices, beside that of `game.state()`.
"""

import os
import random
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from statistics import median, quantiles
from typing import Any

import httpx
from playwright.sync_api import Browser, Locator, Page, sync_playwright

from transmuta import Game, make_bot
from transmuta.choices import describe

SLOWDOWN = 4
TAP_ROUNDS = 20
GAME_SECONDS = 240

WATCH_TAPS = """() => {
  let landed = 0, changed = false;
  window.taps = [];
  const changes = { subtree: true, childList: true, attributes: true };
  new MutationObserver(() => (changed = true)).observe(document.body, changes);
  addEventListener("pointerdown", (event) => ([landed, changed] = [event.timeStamp, false]), true);
  const afterFrame = () => setTimeout(() => taps.push(changed ? performance.now() - landed : null));
  addEventListener("click", () => requestAnimationFrame(afterFrame), true);
  // The board acts as the finger lifts, and no click follows.
  const lifted = ({ target }) => target.closest(".board") && requestAnimationFrame(afterFrame);
  addEventListener("pointerup", lifted, true);
}"""

BARE_PAGE = """<meta name="viewport" content="width=device-width">
<button onclick="this.textContent++">0</button>"""

# Where the player taps next; "over" at the end; nothing while they must wait.
NEXT_TAP = """() => {
  const first = (...all) => all.map((each) => document.querySelector(each)).find(Boolean);
  if (first('[data-waiting="nobody"]')) return "over";
  const busy = first(".counting", ".scene-skip", "[data-advising]");
  if (!first('[data-waiting="me"]') || busy) return null;
  const button = first("dialog[open]")
    ? first("dialog[open] :is(.button.primary, .danger)")
    : first(".choice.primary", '.choices:not([data-phase="act"]) .choice', ".end-turn");
  button.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = button.getBoundingClientRect();
  const place = { x: x + width / 2, y: y + height / 2, round: first("#screen h1").textContent };
  return document.elementFromPoint(place.x, place.y).matches(".tap-shield") ? null : place;
}"""

WATCH_WAITING = """() => {
  const table = document.querySelector(".table");
  let since = performance.now(), reason = "me";
  window.waited = {};
  new MutationObserver(() => {
    const now = performance.now();
    waited[reason] = (waited[reason] ?? 0) + (now - since) / 1000;
    [since, reason] = [now, table.querySelector(".counting") ? "pause" : table.dataset.waiting];
  }).observe(table, { subtree: true, attributeFilter: ["class", "data-waiting"] });
}"""


@contextmanager
def serving() -> Iterator[str]:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    url = f"http://127.0.0.1:{port}"
    with tempfile.TemporaryDirectory() as folder:
        process = subprocess.Popen(
            [sys.executable, "-m", "transmuta", "serve", "--port", str(port)],
            env={**os.environ, "TRANSMUTA_DATA": folder},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        try:
            with httpx.Client(transport=httpx.HTTPTransport(retries=8), trust_env=False) as client:
                client.get(f"{url}/api/health").raise_for_status()
            yield url
        finally:
            process.terminate()
            process.wait()


@contextmanager
def phone(browser: Browser) -> Iterator[Page]:
    with browser.new_context(
        viewport={"width": 360, "height": 740}, has_touch=True, is_mobile=True, locale="en"
    ) as context:
        yield context.new_page()


def start_game(page: Page) -> None:
    page.get_by_role("button", name="Play", exact=True).tap()
    page.wait_for_selector('[data-waiting="me"]')


def first_load(page: Page, url: str) -> None:
    sizes: list[float] = []
    devtools = page.context.new_cdp_session(page)
    devtools.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    devtools.send("Network.enable")
    page.goto(url, wait_until="networkidle")
    print(f"first load, start page: {sum(sizes) / 1000:.0f} kB in {len(sizes)} requests")
    start_game(page)
    page.wait_for_timeout(1000)
    print(f"  with a first table:   {sum(sizes) / 1000:.0f} kB in {len(sizes)} requests (aim: 300)")


def timed_taps(page: Page, targets: list[Callable[[], Locator]]) -> list[float]:
    page.evaluate(WATCH_TAPS)
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    for target in targets * TAP_ROUNDS:
        target().tap(force=True)
        page.wait_for_timeout(450)
    times: list[float] = page.evaluate("taps")
    assert len(times) == len(targets) * TAP_ROUNDS and None not in times, "a tap changed nothing"
    return times


def taps(page: Page, bare: Page, url: str) -> None:
    bare.set_content(BARE_PAGE)
    baseline = median(timed_taps(bare, [lambda: bare.locator("button")]))
    page.goto(url)
    start_game(page)
    kinds: dict[str, Callable[[], Locator]] = {
        "select": lambda: page.locator('.piece-button[aria-pressed="false"]'),
        "move": lambda: page.locator('[data-square="E6"]'),
        "undo": lambda: page.get_by_role("button", name="Undo"),
    }
    times = timed_taps(page, list(kinds.values()))
    print(f"tap to frame, CPU slowed {SLOWDOWN}x (aim: 100 ms); a bare button: {baseline:.0f} ms")
    for index, kind in enumerate(kinds):
        middle = median(times[index :: len(kinds)])
        print(f"  {kind}: median {middle:.0f} ms, {middle / baseline:.1f}x the bare button")
    print(f"  all: 95th percentile {quantiles(times, n=20)[-1]:.0f} ms, worst {max(times):.0f} ms")


def whole_game(page: Page, url: str) -> None:
    page.goto(url)
    page.locator('.preset input[value="ascent"]').check()
    start_game(page)
    page.evaluate(WATCH_WAITING)
    gestures: Counter[str] = Counter()
    until = time.monotonic() + GAME_SECONDS
    tap: Any = None
    while time.monotonic() < until:
        tap = page.wait_for_function(NEXT_TAP).json_value()
        if tap == "over":
            break
        page.mouse.click(tap["x"], tap["y"])
        gestures[tap["round"]] += 1
    rounds = int(page.locator("#screen h1").inner_text().split()[-1])
    waited = page.evaluate("waited")
    parts = {name: waited.get(name, 0) for name in ("others", "pause", "server")}
    print(f"a game of ascent, {'to its end' if tap == 'over' else 'CUT OFF'} in round {rounds}:")
    print(
        f"  gestures in a turn with any: median {median(gestures.values()):g} (aim: 3), "
        f"most {max(gestures.values())}, {gestures.total()} in all"
    )
    print(
        f"  waiting: {sum(parts.values()):.0f} s, or {sum(parts.values()) / rounds:.1f} s a round: "
        f"{parts['others']:.0f} s for the bot and duels, {parts['pause']:.0f} s before turns end, "
        f"{parts['server']:.1f} s for the server"
    )


def guide_cost() -> None:
    positions = []
    for seed in range(5):
        game, dice, bot = Game(3, "original"), random.Random(seed), make_bot("medium", seed=seed)
        while game.to_act and game.round < 200:
            if not game.needs_roll:
                positions.append((game.copy(), game.to_act))
            game.play(dice.choice(game.legal_actions()) if game.needs_roll else bot.choose(game))

    def microseconds(work: Callable[[Game, int], object]) -> float:
        began = time.process_time()
        for game, player in positions:
            work(game, player)
        return (time.process_time() - began) / len(positions) * 1e6

    cost, baseline = microseconds(describe), microseconds(lambda game, _: game.state())
    print(f"the guide: {cost:.0f} microseconds a position, {cost / baseline:.1f}x game.state()")


def main() -> None:
    only_taps = sys.argv[1:] == ["taps"]
    guide_cost()
    chromium = os.environ.get("TRANSMUTA_CHROMIUM") or shutil.which("chromium")
    with serving() as url, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=["--no-proxy-server"])
        with phone(browser) as page:
            first_load(page, url)
        with phone(browser) as bare, phone(browser) as page:
            taps(page, bare, url)
        if not only_taps:
            with phone(browser) as page:
                whole_game(page, url)


if __name__ == "__main__":
    main()
