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


@pytest.mark.parametrize(("state", "made"), [("compiling", True), ("compiled", False)])
def test_a_call_that_falls_between_two_servers_is_sent_again(
    page, server, console_errors, state, made
):
    console_errors.allow("ERR_CONNECTION_REFUSED|tournaments/all")  # it only seems to be local
    report(page, state)
    page.route("**/api/ui/tables", lambda route: route.abort("connectionrefused"), times=1)
    page.goto(server.url)
    page.get_by_role("button", name="Play", exact=True).click()
    told = page.get_by_text(say("en", "shell.unreachable"))
    expect(page.locator(".table .board") if made else told).to_be_visible()
