"""No control is out of reach, on any screen, at any ordinary size, in either language.

With TRANSMUTA_TEST_PICTURES set to a folder, each state is photographed on a phone, on a laptop,
and wherever it fails.
"""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser import positions
from tests.browser.puzzling import waste_the_turn
from tests.browser.scenes import hold_scenes
from tests.browser.seating import call, choice, piece, prefer, reached, scripted, store
from transmuta.assets.catalogue import LANGUAGES, say
from transmuta.puzzles import puzzles

SIZES = [
    (320, 568), (360, 640), (390, 664), (844, 390), (1280, 720), (1366, 650), (1536, 730),
    (1920, 950),
]  # fmt: skip
NAMES = [
    "Maximiliana Wolfeschlegelsteinhausen III",
    "WilhelminaMontgomeryFeatherstonehaughXIV",
    "María de los Ángeles Fernández-Villaverd",
]
REACH = (Path(__file__).parent / "reach.js").read_text(encoding="utf-8").replace("export ", "")
PICTURES = os.environ.get("TRANSMUTA_TEST_PICTURES")
DAY = 86_400


class Visitor:
    """Goes through screens in one language, and notes what is out of reach on each."""

    def __init__(self, page, server, lang):
        self.page, self.server, self.lang, self.faults = page, server, lang, []
        prefer(page, autoEnd=False)

    def look(self, state, sign):
        page = self.page
        expect(page.locator(sign).first).to_be_visible()
        page.evaluate("document.fonts.ready")
        # Painting is most of the cost of a new size, and an unseen page is laid out the same.
        page.evaluate(f"document.documentElement.style.opacity = {1 if PICTURES else 0}")
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            found = page.evaluate(f"({REACH})()")
            self.faults += [f"{state} at {width}x{height}: {fault}" for fault in found]
            if PICTURES and (found or width in (390, 1366)):
                page.screenshot(path=f"{PICTURES}/{state}-{self.lang}-{width}.png")
        page.set_viewport_size({"width": 390, "height": 664})

    def go(self, path):
        self.page.goto(f"{self.server.url}/#{path}")

    def visit(self, path, sign):
        self.go(path)
        self.look(path.strip("/").replace("/", "-")[:18] or "start", sign)

    def press(self, key):
        self.page.get_by_role("button", name=say(self.lang, key)).first.click()

    def escape(self):
        self.page.keyboard.press("Escape")
        expect(self.page.locator("dialog")).to_have_count(0)

    def make(self, game, **plan):
        seats = [{"kind": "human", "name": name} for name in NAMES[: game.players]]
        plan = {"seats": seats, "record": game.record(), "hints": True, **plan}
        return store(self.page, self.server, plan)

    def sit(self, game, **plan):
        table = self.make(game, **plan)
        self.take(table, *table["tokens"])
        return table

    def take(self, table, *players):
        self.go(f"/join/seat/{table['id']}/{','.join(table['tokens'][p] for p in players)}")
        expect(self.page.locator(".table .board")).to_be_visible()


@pytest.fixture(params=LANGUAGES, ids=lambda lang: f"in_{lang}")
def visitor(request, open_page, server):
    page = open_page(lang=request.param, viewport={"width": 390, "height": 664})
    visiting = Visitor(page, server, request.param)
    yield visiting
    assert visiting.faults == [], "\n".join(visiting.faults)


def test_the_check_finds_what_is_covered_clipped_or_cramped(page):
    page.set_content("""<button style="height: 40px">covered</button>
        <div style="position: fixed; inset: 0 0 auto; height: 60px"></div>
        <div style="margin-top: 40px; height: 20px; overflow: hidden">
        <button style="height: 40px">clipped</button></div>
        <div style="height: 70px; overflow: auto"><button style="height: 40px">cramped</button>
        <p style="height: 300px"></div><button style="height: 17px">thin</button>""")
    faults = page.evaluate(f"({REACH})()")
    assert [fault.split('"')[1] for fault in faults] == ["covered", "clipped", "cramped", "thin"]


def test_pages(visitor):
    page = visitor.page
    visitor.sit(scripted("roll 2 3", players=3))
    visitor.visit("/", ".online-games")
    page.locator(".new-game summary").click()
    visitor.look("start-more", ".start-more")
    visitor.visit("/rules", ".rules-body")
    visitor.visit("/gallery", ".gallery")
    visitor.visit("/about", ".about")
    visitor.visit("/print", ".print-layout")
    visitor.visit("/join", ".online-code-field")
    visitor.visit("/replay", ".replay-drop")
    visitor.visit("/nowhere", "[role=alert]")
    visitor.visit("/workshop", ".workshop-rules")
    page.get_by_label(say(visitor.lang, "workshop.tab.board"), exact=True).check()
    visitor.look("workshop-board", ".workshop-board")
    page.get_by_label(say(visitor.lang, "workshop.tab.compare"), exact=True).check()
    visitor.look("workshop-compare", ".workshop-order")


def test_lessons_and_puzzles(visitor):
    visitor.visit("/tutorial", "a[href^='#/tutorial/']")
    visitor.visit("/tutorial/orbs", ".table-banner")
    visitor.visit("/strategy", ".principles")
    visitor.visit("/puzzles/all", ".puzzle-themes")
    longest = max(puzzles().values(), key=lambda puzzle: len(puzzle["answer"]))
    visitor.go(f"/puzzles/{longest['id']}")
    visitor.look("puzzle", ".choice")
    waste_the_turn(visitor.page)
    visitor.look("puzzle-wrong", ".controls .primary")
    visitor.press("puzzle.reveal")
    visitor.look("puzzle-answer", ".exercise-told .coach-reason")


def test_a_turn(visitor):
    page = visitor.page
    table = visitor.sit(scripted("roll 6 5", players=3), clock=300)
    visitor.look("turn", ".choice.primary")
    for state, selector, sign in (
        ("moves", ".choice.more", "dialog"),
        ("hint", "[data-hint]", "dialog"),
        ("menu", ".table-bar > button:last-child", "dialog"),
        ("seat", ".seat-summary", ".inspector"),
    ):
        page.locator(selector).first.click()
        visitor.look(state, sign)
        visitor.escape()
    visitor.visit(f"/dice/{table['id']}", "a[href^='#/game/']")


def test_decisions(visitor):
    page = visitor.page
    visitor.sit(scripted("roll 6 6", "move 1a E16", players=3))
    piece(page, "2a").click(force=True)
    visitor.look("challenge", "dialog")
    visitor.sit(reached(positions.transmutation))
    choice(page, "altar").dispatch_event("click")
    visitor.look("altar", "dialog")
    for wanted in (positions.angel, positions.steal, positions.recruit):
        visitor.sit(reached(wanted, 3))
        visitor.look(wanted.__name__, ".choice")


def test_scenes(visitor):
    page = visitor.page
    for state, wanted, kind in (
        ("duel", positions.lethal_duel, "challenge"),
        ("remaking", positions.transmutation, "altar"),
    ):
        visitor.sit(reached(wanted))
        choice(page, kind).dispatch_event("click")  # a phone may have no room for it
        hold_scenes(page)
        page.locator("dialog .primary").first.click()
        visitor.look(state, ".scene")
        page.reload()


def test_the_end_and_its_review(visitor):
    page = visitor.page
    game = reached(positions.last_survivor)
    table = visitor.sit(game)
    visitor.look("ending", ".ending-moments li")
    visitor.go(f"/replay/{table['id']}/at/60")
    visitor.look("replay", ".replay-buttons")
    visitor.press("coach.review")
    page.locator("[data-opens=report]").click()
    visitor.look("report", ".coach-report")
    page.locator("[data-graded] li button").first.click()
    visitor.look("verdict", ".coach-better")
    page.locator("[data-opens=plans]").click()
    visitor.look("plans", ".coach-plans [aria-pressed]")


def test_friends(visitor, open_page):
    page, lang = visitor.page, visitor.lang
    rival = Visitor(open_page(lang=lang), visitor.server, lang)
    table = visitor.make(scripted("roll 6 5", players=3), clock=300)
    rival.take(table, "2", "3")
    visitor.take(table, "1")
    rival.page.locator("[data-opens=chat]").click()
    for line in range(4):
        rival.page.locator("[name=text]").fill(f"{line} {NAMES[1] * 3}")
        rival.page.keyboard.press("Enter")
    rival.press("menu.title")
    rival.press("online.stop_propose")
    rival.page.locator("dialog .primary").click()
    visitor.look("proposal", ".online-notice .button")
    page.locator("[data-opens=chat]").click()
    visitor.look("chat", ".online-chat")
    for always in (".online-clock", ".status-who", ".end-turn"):
        expect(page.locator(always)).to_be_in_viewport()
    watcher = Visitor(open_page(lang=lang), visitor.server, lang)
    watcher.faults = visitor.faults
    watcher.go(f"/game/{table['id']}")
    watcher.look("spectator", ".online-notice")

    seats = [{"kind": "human", "name": NAMES[1]}, {"kind": "open"}, {"kind": "bot", "bot": "easy"}]
    lobby = call(page, "tables", {"seats": seats, "clock": DAY, "rules": "ascent"})
    visitor.go(f"/join/seat/{lobby['id']}/{lobby['tokens']['1']},{lobby['host']}")
    visitor.look("lobby", ".online-qr img")
    watcher.go(f"/lobby/{lobby['id']}")
    watcher.look("invited", ".lobby-seats")


def test_a_tournament(visitor, client):
    visitor.go("/tournament")
    visitor.page.locator("textarea").fill("\n".join(NAMES))
    visitor.look("tournament-form", ".tournament-preview li")
    plan = {"name": NAMES[1] * 2, "entrants": [*NAMES, "Ana", "bot:easy"], "format": "swiss"}
    made = client.post("/api/tournaments", json=plan).json()
    visitor.go(f"/tournament/{made['id']}/organiser/{made['organiser']}")
    visitor.look("organiser", ".tournament-entrants")
    visitor.go(f"/tournament/{made['id']}/sheet")
    visitor.look("sheet", ".online-qr img")
    visitor.go(f"/tournament/{made['id']}/entrant/{made['tokens'][NAMES[0]]}")
    visitor.look("standings", ".tournament-table")
