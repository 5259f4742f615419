"""The static site beside the native build, and an earlier site: size, `hard`, taps, memory, start.

    python -m benchmarks.site SITE     # a folder from scripts/site.py, built from this source
    python -m benchmarks.site SITE --earlier OLDER_SITE

Method. Real Chromium as a touch phone, with the site and `transmuta serve` both on loopback.

- Size: every file, gzipped as a host would send it.
- `hard`: the same seeded turns here and in each site's Python, in processor time, three times.
- Taps: from a finger's lifting until the saved result is in the page, for a move and its undo. The
  two hosts take turns. The site is measured again while it reviews a long game.
- Memory: the peak of the tab's process, workers included, through a game, and through that and
  its review. It counts what is the tab's own (USS), and the part of that which it wrote. The rest
  is Chromium's code, which varies with what other processes have loaded. Linux only.
- Start: from opening the address, with Play pressed at once, until a move is offered. The first
  visit is with an empty profile, and no wait for the network. Each of the next two is a new start
  of that browser, and every visit goes on for some seconds. Chromium's own throttle doesn't reach
  workers, so a slow processor is the whole browser being stopped for three quarters of every 20
  ms. Against `hard`, the bot has the first turn.

For memory and start, the hosts take turns, and each figure is the median of the runs.
"""

import argparse
import gzip
import inspect
import json
import os
import random
import shutil
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from itertools import product
from pathlib import Path
from statistics import median, quantiles
from typing import Any

import psutil
from playwright.sync_api import BrowserType, Page, sync_playwright

from benchmarks.page import serving
from transmuta import Game, load_rules, make_bot
from transmuta.bots.match import play_game

HARD_TURNS = 30
TAP_ROUNDS = 10
RUNS = 3
SLOWDOWN = 4
VISITS = ("1st", "2nd", "3rd")
STAY_MS = 8000
# The address bar draws these in hidden tabs, which no phone has.
POP_UPS = "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup"
MY_TURN = '.table[data-waiting="me"]'
APP = "import(new URL('transport/app.js', document.querySelector('script[src*=main]').src))"

START_PYTHON = """async (source) => {
  const { download, startPython } = await import(new URL("runtime.js", location.href));
  (window.python = await startPython(await download(() => {}))).runPython(source);
}"""

WATCH_TAPS = """() => {
  const table = document.querySelector(".table");
  let lifted = 0;
  window.taps = [];
  addEventListener("pointerup", (event) => (lifted = event.timeStamp), true);
  const note = () => table.dataset.waiting === "me" && taps.push(performance.now() - lifted);
  new MutationObserver(note).observe(table, { attributeFilter: ["data-waiting"] });
}"""

KEEP_REVIEWING = f"""async (records) => {{
  const {{ call }} = await {APP};
  const review = (record, onProgress) => call("coach/review", new Blob([record]), {{ onProgress }});
  await new Promise((begun) => (window.reviews = records.map((record) => review(record, begun))));
  Promise.all(reviews).then(() => (window.reviewed = true));
}}"""

PLAY_TO_THE_END = """() => {
  const first = (...all) => all.map((each) => document.querySelector(each)).find(Boolean);
  if (first(".ending")) return true;
  first(".scene-skip")?.click();
  if (!first('[data-waiting="me"]:not([data-advising])')) return false;
  const asked = ["dialog[open] :is(.button.primary, .danger)", ".choice.primary"];
  first(...asked, '.choices:not([data-phase="act"]) .choice', ".end-turn")?.click();
}"""

PRESS_PLAY_AT_ONCE = f"""
  window.moments = {{}};
  new MutationObserver(() => {{
    const play = document.querySelector(".new-game .play");
    if (play && !moments.page) [moments.page] = [performance.now(), play.click()];
    if (document.querySelector('{MY_TURN}')) moments.move ??= performance.now();
  }}).observe(document, {{ subtree: true, childList: true, attributeFilter: ["data-waiting"] }});
"""


class _Files(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self) -> None:
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, *_: Any, **__: Any) -> None:
        pass


class _Listener(ThreadingHTTPServer):
    request_queue_size = 128


@contextmanager
def hosting(folder: Path) -> Iterator[str]:
    with _Listener(("127.0.0.1", 0), partial(_Files, directory=str(folder))) as listener:
        threading.Thread(target=listener.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{listener.server_port}"
        listener.shutdown()


@contextmanager
def phone(chromium: BrowserType, profile: str | None = None) -> Iterator[Page]:
    """A browser of its own, which stores on a real disk."""
    with (
        tempfile.TemporaryDirectory() as empty,
        chromium.launch_persistent_context(
            profile or empty,
            executable_path=os.environ.get("TRANSMUTA_CHROMIUM") or shutil.which("chromium"),
            args=["--no-proxy-server", "--disable-gpu", f"--disable-features={POP_UPS}"],
            viewport={"width": 360, "height": 740},
            has_touch=True,
            is_mobile=True,
            locale="en",
        ) as context,
    ):
        context.set_default_timeout(300_000)
        settings = json.dumps({"autoEnd": False, "pace": "skip"})
        context.add_init_script(f"localStorage['transmuta.settings'] = {settings!r}")
        yield context.pages[0]


def processes(*words: str) -> list[psutil.Process]:
    """Those that this script started, with all these words in their command line."""
    found = []
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            if all(word in " ".join(process.cmdline()) for word in words):
                found.append(process)
    return found


@contextmanager
def repeating(step: Callable[[], None]) -> Iterator[None]:
    done = threading.Event()

    def repeat() -> None:
        while not done.is_set():
            step()

    thread = threading.Thread(target=repeat)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def size(page: Page, folder: Path, url: str) -> None:
    sizes = {
        path.relative_to(folder).as_posix(): len(gzip.compress(path.read_bytes(), 6))
        for path in folder.rglob("*")
        if path.is_file()
    }
    page.goto(url, wait_until="networkidle")
    loaded = page.evaluate("performance.getEntriesByType('resource').map((each) => each.name)")
    names = {"index.html", *(name.removeprefix(f"{url}/") for name in loaded)}
    engine = sum(size for name, size in sizes.items() if "/browser/" in name)
    start = sum(sizes[name] for name in names if "/browser/" not in name)
    print(f"size: {sum(sizes.values()) / 1e6:.2f} MB (aim: 8), the engine {engine / 1e6:.2f} MB")
    print(f"  the start page: {start / 1000:.0f} kB (aim: 300)")


def hard_turns(count: int) -> str:
    game, dice, bot = Game(2, "original"), random.Random(1), make_bot("hard", 1)
    while 2 * game.round <= count:
        game.play(dice.choice(game.legal_actions()) if game.needs_roll else bot.choose(game))
    return game.record()


def hard_in(page: Page, folder: Path, url: str) -> tuple[list[float], set[str]]:
    """The milliseconds a turn in each run, and the games that were played."""
    page.goto(f"{url}/{next(folder.glob('v-*')).name}/browser/")
    imports = "import random\nfrom transmuta import Game, make_bot\n"
    page.evaluate(START_PYTHON, imports + inspect.getsource(hard_turns))
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable", {"timeDomain": "threadTicks"})

    def page_time() -> float:
        metrics = devtools.send("Performance.getMetrics")["metrics"]
        return float(next(each["value"] for each in metrics if each["name"] == "ThreadTime"))

    return timed_turns(
        page_time, partial(page.evaluate, f"python.runPython('hard_turns({HARD_TURNS})')")
    )


def timed_turns(
    clock: Callable[[], float], play: Callable[[], str]
) -> tuple[list[float], set[str]]:
    times, records = [], set()
    for _ in range(RUNS):
        began = clock()
        records.add(play())
        times.append((clock() - began) * 1000 / HARD_TURNS)
    return times, records


def hard(chromium: BrowserType, folders: dict[str, Path], urls: dict[str, str]) -> None:
    native, games = timed_turns(time.thread_time, partial(hard_turns, HARD_TURNS))
    print(f"hard, a turn: natively {median(native):.0f} ms (aim: the site at most 4x that)")
    for name, folder in folders.items():
        with phone(chromium) as page:
            times, records = hard_in(page, folder, urls[name])
        ratio, first = median(times) / median(native), times[0] / native[0]
        moves = "the same moves" if len(games | records) == 1 else "DIFFERENT moves"
        print(f"  {name}: {median(times):.0f} ms, {ratio:.1f}x ({first:.1f}x at first), {moves}")


def start_game(page: Page, url: str, rival: str) -> None:
    page.goto(url)
    page.get_by_label("Player 2", exact=True).select_option(rival)
    page.locator('.preset input[value="ascent"]').check()
    page.locator(".new-game .play").tap()
    page.wait_for_selector(MY_TURN)


def timed_taps(*pages: Page) -> list[list[float]]:
    for selector in ['[data-square="E6"]', '[aria-keyshortcuts="u"]'] * TAP_ROUNDS:
        for page in pages:
            count = page.evaluate("taps.length")
            page.locator(selector).tap(force=True)
            page.wait_for_function("(count) => taps.length > count", arg=count)
            page.wait_for_timeout(450 / len(pages))
    return [page.evaluate("taps.splice(0)") for page in pages]


def taps(on_site: Page, site: str, on_server: Page, server: str) -> None:
    for page, url in ((on_site, site), (on_server, server)):
        start_game(page, url, "easy")
        page.evaluate(WATCH_TAPS)
    on_site.wait_for_function("() => navigator.serviceWorker.controller")
    idle, served = timed_taps(on_site, on_server)
    games = (play_game(load_rules(), ["medium"] * 3, seed, 200) for seed in range(6))
    on_site.evaluate(KEEP_REVIEWING, [game.record() for game in games])
    (busy,) = timed_taps(on_site)
    assert not on_site.evaluate("window.reviewed"), "the reviews ended too soon"
    print(f"a tap to its result: the site {median(idle) - median(served):+.0f} ms (aim: +20)")
    for name, times in (("server", served), ("site", idle), ("site, reviewing", busy)):
        slow = quantiles(times, n=10)[-1]
        print(f"  {name}: median {median(times):.0f} ms, 90th percentile {slow:.0f} ms")


def own_memory(process: psutil.Process) -> tuple[float, float]:
    """The megabytes that are this process's alone, and those of them that it wrote."""
    lines = Path(f"/proc/{process.pid}/smaps_rollup").read_text().splitlines()[1:]
    sizes = {name: int(size) * 1024 / 1e6 for name, size, _ in map(str.split, lines)}
    return sizes["Private_Clean:"] + sizes["Private_Dirty:"], sizes["Private_Dirty:"]


def memory(chromium: BrowserType, rival: str, url: str) -> list[float]:
    """Both peaks through a game, and both through that and its review."""
    seen: list[tuple[float, float]] = []

    def look() -> None:
        with suppress(OSError, KeyError, ValueError):  # A process has just ended.
            seen.append(max(map(own_memory, processes("--type=renderer"))))
        time.sleep(0.25)

    with phone(chromium) as page, repeating(look):
        start_game(page, url, rival)
        page.wait_for_function(PLAY_TO_THE_END, polling=50)
        in_game = [*seen]
        page.goto(f"{url}/#/replay/{page.url.rpartition('/')[2]}/review")
        page.wait_for_selector(".coach-band", state="attached")
        look()
    return [max(each) for looks in (in_game, seen) for each in zip(*looks, strict=True)]


def one_start(
    chromium: BrowserType, rival: str, url: str, profile: str, slowdown: int
) -> list[float]:
    """Seconds to the start page, seconds to a move, and the processor's seconds."""
    holders = ["hard", "human", "easy"] if rival == "hard" else ["human", rival, "easy"]
    form = json.dumps({"format": 1, "holders": holders})
    with phone(chromium, profile) as page:
        page.add_init_script(f"localStorage['transmuta.new-game'] = {form!r}")
        page.add_init_script(PRESS_PLAY_AT_ONCE)
        page.wait_for_timeout(500)

        def used() -> float:
            return float(sum(sum(each.cpu_times()[:2]) for each in processes(profile)))

        began = used()
        with slowing(profile, slowdown):
            page.goto(url, wait_until="commit")
            page.wait_for_selector(MY_TURN)
        moments, seconds = page.evaluate("moments"), used() - began
        page.wait_for_function(
            "() => !document.documentElement.dataset.host || navigator.serviceWorker.controller"
        )
        page.wait_for_timeout(STAY_MS)
    return [moments["page"] / 1000, moments["move"] / 1000, seconds]


@contextmanager
def slowing(profile: str, times: int) -> Iterator[None]:
    browser: list[psutil.Process] = processes(profile)

    def list_again() -> None:
        browser[:] = processes(profile)
        time.sleep(0.2)

    def stutter() -> None:
        listed = [*browser] if times > 1 else []
        for act, share in (("suspend", times - 1), ("resume", 1)):
            for process in listed:
                with suppress(psutil.Error):
                    getattr(process, act)()
            time.sleep(0.02 * share / times)

    with repeating(list_again), repeating(stutter):
        yield


def starts(chromium: BrowserType, rival: str, slowdown: int, url: str) -> list[float]:
    """The figures of each visit in turn."""
    with tempfile.TemporaryDirectory() as profile:
        return [each for _ in VISITS for each in one_start(chromium, rival, url, profile, slowdown)]


def compare(
    measure: Callable[[str], list[float]], urls: dict[str, str], columns: list[str], runs: int
) -> None:
    taken = [{name: measure(url) for name, url in urls.items()} for _ in range(runs)]
    rows = {name: [*map(median, zip(*(run[name] for run in taken), strict=True))] for name in urls}
    print(" " * 16 + "".join(f"{each:>16}" for each in columns))
    for name, row in rows.items():
        print(f"  {name:14}" + "".join(f"{each:16.1f}" for each in row))
    if "earlier" in rows:
        ratios = (new / old for new, old in zip(rows["site"], rows["earlier"], strict=True))
        print("  site / earlier" + "".join(f"{each:16.2f}" for each in ratios), flush=True)


def main() -> None:
    parts = ("size", "hard", "taps", "memory", "start")
    parser = argparse.ArgumentParser(description="Measure the static site.")
    parser.add_argument("site", type=Path, help="a folder that scripts/site.py built")
    parser.add_argument("--earlier", type=Path, help="another, from an earlier release")
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    parser.add_argument(
        "--rivals", nargs="+", default=["easy", "hard"], help="for memory and start"
    )
    parser.add_argument("--runs", type=int, default=RUNS, help="of memory and start")
    options = parser.parse_args()
    folders = {"site": options.site, **({"earlier": options.earlier} if options.earlier else {})}
    with ExitStack() as stack:
        urls = {name: stack.enter_context(hosting(folder)) for name, folder in folders.items()}
        # Two sites are compared with each other, and one alone with a server.
        if "taps" in options.only or not options.earlier:
            server = stack.enter_context(serving())
        hosts = urls if options.earlier else {**urls, "server": server}
        chromium = stack.enter_context(sync_playwright()).chromium
        if "size" in options.only:
            with phone(chromium) as page:
                size(page, options.site, urls["site"])
        if "hard" in options.only:
            hard(chromium, folders, urls)
        if "taps" in options.only:
            with phone(chromium) as on_site, phone(chromium) as on_server:
                taps(on_site, urls["site"], on_server, server)
        peaks = ["game USS", "game written", "review USS", "review written"]
        for rival in options.rivals if "memory" in options.only else ():
            print(f"memory in MB, against {rival}")
            compare(partial(memory, chromium, rival), hosts, peaks, options.runs)
        columns = [f"{visit} {what}" for visit in VISITS for what in ("page", "move", "CPU")]
        for rival, slowdown in product(
            options.rivals if "start" in options.only else (), (1, SLOWDOWN)
        ):
            print(f"start in seconds, against {rival}, slowed {slowdown}x")
            compare(partial(starts, chromium, rival, slowdown), hosts, columns, options.runs)


if __name__ == "__main__":
    main()
