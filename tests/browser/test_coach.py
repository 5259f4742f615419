import re

import pytest
from playwright.sync_api import expect

from benchmarks.mistakes import INTO_DANGER
from tests.browser.puzzling import packed, waste_the_turn
from tests.browser.seating import call, scripted, sit, store, stored_game
from tests.positions import after_waiting, play
from transmuta import Game, load_rules
from transmuta.assets.catalogue import say
from transmuta.bots.match import play_game
from transmuta.coach import hint
from transmuta.game import actions_of


@pytest.mark.parametrize(("phone", "lang"), [(True, "es"), (False, "en")])
def test_a_hint_shows_on_the_board_with_its_reason_and_can_be_played(
    open_page, host, check_axe, phone, lang
):
    page = open_page(phone=phone, lang=lang)
    table = sit(page, host, scripted("roll 4 3"), bots=[2])
    told = call(page, "coach/hint", {"id": table})
    if phone:
        page.locator("[data-hint]").tap()
    else:
        page.locator(".table-board").press("h")
    expect(page.locator("dialog .coach-reason")).not_to_be_empty()
    walks = [event for event in told["events"] if event["type"] == "moved"]
    expect(page.locator(".mark-arrow.tone-hint")).to_have_count(len(walks))
    board, sheet = (page.locator(part).bounding_box() for part in (".board-stage", "dialog"))
    assert board["y"] + board["height"] <= sheet["y"] + 1 or not phone
    check_axe(page)
    page.get_by_role("button", name=say(lang, "coach.play_it")).click()
    expect(page.locator(".mark-arrow.tone-hint")).to_have_count(0)
    game = stored_game(page)
    assert [str(each) for each in actions_of(game)[1:]][: len(told["actions"])] == told["actions"]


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
    expect(report).to_contain_text(say(lang, "coach.luck"), timeout=180_000)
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


def test_a_walk_into_danger_is_explained_and_its_answer_is_drawn(open_page, server, check_axe):
    game = Game.from_position(INTO_DANGER, "ascent")
    play(game, "move 2b E7", "end")
    page = open_page(phone=True)
    page.goto(f"{server.url}/#/about")
    expect(page.locator(".about")).to_be_visible()
    page.goto(f"{server.url}/#/replay/record/{packed(page, game.record())}/review")
    expect(page.locator(".coach-report")).to_contain_text("A slip by Player 2 favours Player 1")
    page.locator("[data-graded] button").first.click()
    verdict = page.locator(".coach-verdict")
    expect(verdict).to_contain_text(
        re.compile(r"challenge your Queen with \d+% of rolls, not 100%")
    )
    page.get_by_role("button", name=say("en", "coach.see_reply")).click()
    expect(verdict).to_contain_text(re.compile("With a roll of 2.*challenges Player 2's Queen"))
    expect(page.locator(".mark-arrow.tone-bad").first).to_be_in_viewport()
    check_axe(page)


@pytest.mark.parametrize("phone", [True, False])
def test_any_moment_of_a_replay_has_its_three_best_plans(open_page, host, check_axe, phone):
    page = open_page(phone=phone)
    record = scripted("roll 6 5", "move 1a E6", "end", "roll 1 2").record()
    table = store(page, host, {"seats": [{"kind": "human"}] * 2, "record": record, "hints": True})
    page.goto(f"{host.url}/#/replay/{table['id']}")
    page.locator("[data-opens=plans]").click()
    page.get_by_role("button", name="The dice come first").click()
    plans = page.locator(".coach-plans [aria-pressed]")
    expect(plans).to_have_text([re.compile(rf"Plan {n}: \d\d\.\d%") for n in (1, 2, 3)])
    check_axe(page)
    plans.nth(1).click()
    expect(page.locator(".mark-arrow.tone-hint").first).to_be_in_viewport()
    page.locator("[data-key=ArrowRight]").click()
    expect(page.locator(".mark-arrow.tone-hint")).to_have_count(0)


def test_hints_plans_and_another_try_all_know_that_a_rival_has_held_out(page, server):
    game = after_waiting(7)
    best, at = hint(game), len(actions_of(game))
    assert call(page, "coach/hint", {"id": sit(page, server, game, bots=[1])}) == best
    page.locator("[data-hint]").click()
    expect(page.locator("dialog")).to_contain_text(say("en", "coach.held_off"))
    play(game, "move 2b I9", "move 2a I9", "end")
    page.goto(f"{server.url}/#/replay/record/{packed(page, game.record())}/at/{at}")
    page.locator("[data-opens=plans]").click()
    expect(page.locator(".coach-plans [aria-pressed]").first).to_contain_text(
        f"{best['chance']:.1%}"
    )
    page.goto(f"{server.url}/#/replay/record/{packed(page, game.record())}/review")
    page.locator(".coach-retry").last.click()
    with page.expect_request("**/turns/judge") as judged:
        waste_the_turn(page)
    assert judged.value.post_data_json["idle"] == [7, 7]
    assert (
        call(page, "turns/judge", judged.value.post_data_json)["answer"]["chance"] == best["chance"]
    )


def test_a_game_among_people_shows_no_plans_while_it_goes_on(page, server):
    table = sit(page, server, scripted("roll 6 5"))
    page.goto(f"{server.url}/#/replay/{table}/at/1")
    expect(page.locator(".replay-buttons")).to_be_visible()
    expect(page.locator("[data-opens=plans]")).to_have_count(0)
