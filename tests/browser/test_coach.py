import pytest
from playwright.sync_api import expect

from tests.browser.seating import call, scripted, sit, store, stored_game
from transmuta import load_rules
from transmuta.assets.catalogue import say
from transmuta.bots.match import play_game
from transmuta.game import actions_of


@pytest.mark.parametrize(("phone", "lang"), [(True, "es"), (False, "en")])
def test_a_hint_shows_on_the_board_with_its_reason_and_can_be_played(
    open_page, host, check_axe, phone, lang
):
    page = open_page(phone=phone, lang=lang)
    table = sit(page, host, scripted("roll 4 3"), bots=[2])
    hint = call(page, "coach/hint", {"id": table})
    if phone:
        page.locator("[data-hint]").tap()
    else:
        page.locator(".table-board").press("h")
    expect(page.locator("dialog .coach-reason")).not_to_be_empty()
    walks = [event for event in hint["events"] if event["type"] == "moved"]
    expect(page.locator(".mark-arrow.tone-hint")).to_have_count(len(walks))
    board, sheet = (page.locator(part).bounding_box() for part in (".board-stage", "dialog"))
    assert board["y"] + board["height"] <= sheet["y"] + 1 or not phone
    check_axe(page)
    page.get_by_role("button", name=say(lang, "coach.play_it")).click()
    expect(page.locator(".mark-arrow.tone-hint")).to_have_count(0)
    game = stored_game(page)
    assert [str(each) for each in actions_of(game)[1:]][: len(hint["actions"])] == hint["actions"]


def test_people_who_did_not_ask_for_hints_get_no_button(page, host):
    sit(page, host, scripted("roll 4 3"))
    expect(page.locator(".end-turn")).to_be_visible()
    expect(page.locator("[data-hint]")).to_have_count(0)


@pytest.mark.parametrize(("phone", "lang"), [(True, "es"), (False, "en")])
def test_a_review_has_the_graph_the_grades_and_the_better_turn(
    open_page, host, check_axe, phone, lang
):
    game = play_game(load_rules("ascent"), ["random", "medium"], 2, 200)
    plan = {"seats": [{"kind": "human"}, {"kind": "bot", "bot": "easy"}], "record": game.record()}
    page = open_page(phone=phone, lang=lang)
    table = store(page, host, plan)["id"]
    page.goto(f"{host.url}/#/replay/{table}/review")
    report = page.locator(".coach-report")
    for key in ("coach.luck", "coach.turning_points"):
        expect(report).to_contain_text(say(lang, key), timeout=180_000)
    expect(page.locator(".replay-track .coach-band")).to_have_count(2)
    check_axe(page)
    report.locator("[data-graded] button").first.click()
    expect(page.locator(".coach-verdict")).to_contain_text(say(lang, "coach.better") + ":")
    expect(page.locator(".coach-verdict .coach-reason")).not_to_be_empty()
    expect(page.locator(".mark-arrow.tone-hint").first).to_be_in_viewport()
    check_axe(page)
    page.keyboard.press("End")
    expect(page.locator(".mark-arrow.tone-hint")).to_have_count(0)
    expect(page.locator(".replay-track .coach-chances")).to_contain_text("100")
