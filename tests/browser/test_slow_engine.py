"""The page says that the engine isn't compiled, to those who are about to wait for it."""

import pytest
from playwright.sync_api import expect

from tests.browser.seating import scripted, sit
from transmuta.assets.catalogue import say


def report(page, state, remedy=None):
    def answer(route):
        engine = {"state": state, "remedy": remedy}
        route.fulfill(json={**route.fetch().json(), "local": True, "engine": engine})

    page.route("**/api/ui/info", answer)


@pytest.mark.parametrize(("state", "remedy"), [("compiling", None), ("plain", "apk add gcc")])
def test_a_game_against_hard_mentions_it(open_page, server, state, remedy):
    page = open_page(phone=True, lang="es")
    report(page, state, remedy)
    sit(page, server, scripted("roll 4 3"), {2: "hard"})
    advice = " " + say("es", "build.remedy", command=remedy) if remedy else ""
    expect(page.locator(".toast")).to_have_text(say("es", f"build.{state}") + advice)


def test_a_game_against_medium_mentions_it_only_with_a_hint(page, server):
    report(page, "plain")
    sit(page, server, scripted("roll 4 3"), [2])
    expect(page.locator("[data-hint]")).to_be_visible()
    expect(page.locator(".toast")).to_have_count(0)
    page.locator("[data-hint]").click()
    expect(page.locator(".toast")).to_have_text(say("en", "build.plain"))
