"""Two browsers play, export and import in any order, beside a model of what each should hold."""

import copy
import json
import random
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.seating import module
from tests.servers import Server
from tests.site.test_archive import export, open_archive, take_in

DEVICE = (Path(__file__).parent / "device.js").read_text(encoding="utf-8").replace("export a", "a")
SAMPLES = Path(__file__).parent / "samples"
STEPS = 70
# Any roll reaches these.
SQUARES = ["E5", "E6", "E8", "E9"]


@dataclass
class Holdings:
    """A game is its number, each walk, and "resign". A setting is its time and its value."""

    games: dict = field(default_factory=dict)
    endings: set = field(default_factory=set)
    settings: dict = field(default_factory=lambda: {"sound": (0, True), "pace": (0, "follow")})
    # Each variant is every value that its `regrow` has had.
    variants: list = field(default_factory=list)


def longest(histories):
    """Those that no other goes on from."""
    every = set(histories)
    return {one for one in every if not any(o != one and o[: len(one)] == one for o in every)}


class Device:
    def __init__(self, page, server):
        self.page, self.held = page, Holdings()
        page.goto(f"{server.url}/#/about")
        expect(page.locator(".about")).to_be_visible()
        page.evaluate(f"async () => {{ {DEVICE}; await install(); }}")
        for name in self.do("look")["games"]:
            self.do("remove", name)
        page.evaluate("localStorage.clear()")

    def do(self, name, *arguments):
        return self.page.evaluate("([name, all]) => device[name](...all)", [name, [*arguments]])

    def take(self, text, theirs):
        held = self.held
        games = longest([*held.games.values(), *theirs.games.values()])
        self.do("import", text)
        once = self.do("look")
        assert self.do("import", text)["added"] == 0
        assert self.do("look") == once, "a second import changed something"
        held.games = self._identified(games)
        held.endings |= theirs.endings
        held.settings = {
            key: max(each, theirs.settings[key]) for key, each in held.settings.items()
        }
        held.variants = sorted(longest([*held.variants, *theirs.variants]))

    def _identified(self, games):
        """By their ids here, which the stored logs tell."""
        found = {}
        for game in json.loads(self.do("export"))["games"]:
            steps = [text.split() for _, body in game["log"] for _, text in body.get("steps", [])]
            played = [step[2] if step[0] == "move" else step[0] for step in steps[1:]]
            found[game["id"]] = (game["snapshot"]["host"], *played)
        assert Counter(found.values()) == Counter(games), "a game is lost, or is here twice"
        return found

    def check(self):
        seen, held = self.do("look"), self.held
        assert seen["games"].keys() == held.games.keys()
        for name, history in held.games.items():
            last = next((each for each in reversed(history) if each in SQUARES), None)
            over = history[-1] == "resign"
            assert seen["games"][name] == {"over": over, "mine": [1], "goal": last, "square": last}
        assert seen["lost"] == len(held.endings)
        assert seen["settings"] == {key: value for key, (_, value) in held.settings.items()}
        assert sorted(value for _, value in seen["variants"]) == sorted(
            v[-1] for v in held.variants
        )
        assert len(dict(seen["variants"])) == len(held.variants), "two variants have one name"


def act(device, chance, step, files, ended, deleting):
    held = device.held
    going = sorted(held.games, key=lambda name: held.games[name][1:])
    going = [name for name in going if held.games[name][-1] != "resign"]
    kinds = ["play"] * 4 + ["resign", "import", "export"] * 2 + ["import", "start", "set", "design"]
    kind = chance.choice(kinds + ["remove"] * deleting)
    if kind == "start" or (kind in ("play", "resign", "remove") and not going):
        name = device.do("start").rpartition("/")[2]
        games = json.loads(device.do("export"))["games"]
        held.games[name] = next((each["snapshot"]["host"],) for each in games if each["id"] == name)
    elif kind == "play":
        name, square = chance.choice(going), chance.choice(SQUARES)
        device.do("play", name, square)
        held.games[name] += (square,)
    elif kind == "resign":
        name = chance.choice(going)
        history = (*held.games[name], "resign")
        # Once its game is deleted, the same ending played again is another.
        if not (deleting and history in ended):
            device.do("resign", name)
            held.games[name] = history
            held.endings.add(history)
            ended.add(history)
    elif kind == "remove":
        name = chance.choice(sorted(held.games, key=lambda name: held.games[name][1:]))
        device.do("remove", name)
        del held.games[name]
    elif kind == "set":
        key, value = chance.choice([("sound", True), ("sound", False), ("pace", "fast")])
        device.do("set", key, value)
        held.settings[key] = (step, value)
    elif kind == "design":
        name = chance.choice([*dict(device.do("look")["variants"]), "Mine"])
        value = dict(device.do("look")["variants"]).get(name)
        before = next((each for each in held.variants if each[-1] == value), ())
        device.do("design", name, step)
        held.variants = [*(each for each in held.variants if each != before), (*before, step)]
    elif kind == "export" or not files:
        files.append((device.do("export"), copy.deepcopy(held)))
    else:
        device.take(*chance.choice(files[-3:]))


@pytest.fixture(scope="module")
def servers(tmp_path_factory):
    """Each is one person's own machine."""
    both = [Server(tmp_path_factory.mktemp("machine"), "play").start() for _ in range(2)]
    yield both
    for server in both:
        server.stop()


@pytest.mark.parametrize(("seed", "deleting"), [(1, False), (2, True)])
def test_nothing_is_lost_or_counted_twice(open_page, servers, seed, deleting):
    chance, files, ended = random.Random(seed), [], set()
    one, other = devices = [Device(open_page(), server) for server in servers]
    for step in range(1, STEPS):
        device = chance.choice(devices)
        act(device, chance, step, files, ended, deleting)
        device.check()
    for source, target in [(one, other), (other, one)]:
        target.take(source.do("export"), source.held)
        target.check()
    assert len({history[0] for history in one.held.games.values()}) < len(one.held.games)


def test_a_game_that_went_on_in_both_shows_as_two_and_settings_apply_at_once(open_page, servers):
    one, other = (Device(open_page(), server) for server in servers)
    name = one.do("start").rpartition("/")[2]
    other.do("import", one.do("export"))
    other.do("play", name, "E8")
    other.do("set", "sound", False)
    one.do("resign", name)
    one.do("set", "language", "es")
    take_in(dialog := open_archive(other.page, servers[1]), export(one.page, servers[0]))
    expect(dialog).to_contain_text("se conservan las dos copias")
    expect(dialog).to_contain_text("transmuta backup")
    other.page.keyboard.press("Escape")
    expect(other.page.locator(".online-games li")).to_have_count(2)
    expect(other.page.locator(".online-games li", has_text="copia importada")).to_have_count(1)
    assert other.do("look")["lost"] == 1
    assert other.do("look")["settings"]["sound"] is False


def test_an_ending_that_two_browsers_saw_counts_once_though_its_game_is_gone(open_page, servers):
    one, other = (Device(open_page(), servers[0]) for _ in range(2))
    name = one.do("start").rpartition("/")[2]
    one.do("resign", name)
    unnoted = one.do("export")
    assert [device.do("look")["lost"] for device in (one, other)] == [1, 1]
    one.do("remove", name)
    for text in (one.do("export"), unnoted):
        other.do("import", text)
        assert other.do("look")["lost"] == 1


def test_a_long_file_goes_in_parts_that_hold_each_game_once(page, servers):
    device = Device(page, servers[0])
    for _ in range(5):
        device.do("start")
    text = device.do("export")
    whole, line = json.loads(text), len(text.splitlines()[-2])
    split = f"""async ([text, size]) => {{
      const parts = await (await {module("transport/archive.js")}).partsOf(new Blob([text]), size);
      return Promise.all(parts.map((part) => part.text()));
    }}"""
    for size in (1, line, line + 1, line + 2, 2 * line + 50):
        parts = [json.loads(part) for part in page.evaluate(split, [text, size])]
        assert len(parts) > 1
        assert [game for part in parts for game in part["games"]] == whole["games"]
        assert all(part["browser"] == whole["browser"] for part in parts)
    assert page.evaluate(split, [text[:-9], 1]) == [text[:-9]]


def test_every_sample_of_a_browser_goes_in_and_nonsense_spoils_nothing(page, servers):
    device = Device(page, servers[0])
    empty = json.loads(device.do("export"))
    for sample in sorted(SAMPLES.glob("*.json")):
        kept = json.loads(sample.read_text("utf-8"))
        assert device.do("import", json.dumps({**empty, "browser": kept}))["stored"]
    before = device.do("look")["kept"]
    assert len(before["transmuta.results"]["results"]) == 5
    assert [run["games"] for run in before["transmuta.comparison"]["runs"]] == [500, 2000]
    for nonsense in (7, True, [None], {"games": 1, "variants": {}, "tokens": "a", "format": 1}):
        device.do("import", json.dumps({**empty, "browser": dict.fromkeys(before, nonsense)}))
        after = device.do("look")["kept"]
        assert after == before
