"""Puzzles, the streak, a review's mistakes tried again, and the record against the bots."""

import datetime
import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser import positions
from tests.browser.puzzling import packed, waste_the_turn
from tests.browser.seating import call, module, pause_between_taps, reached, sit
from tests.server.programs import Remote
from transmuta import Game, load_rules, make_bot
from transmuta.assets.catalogue import say
from transmuta.choices import describe
from transmuta.puzzles import principles, puzzles

NOON = datetime.datetime(2030, 1, 1, 12, tzinfo=datetime.UTC)


def one_button_away():
    """The first puzzle whose answer is the one challenge, and the next noon that is its day."""
    listed = [each for each in puzzles().values() if each["upheld"]]
    for place, puzzle in enumerate(listed):
        game = Game.from_position(puzzle["position"], load_rules(puzzle["rules"]))
        duels = [each for each in describe(game, game.to_act)["choices"] if "duel" in each]
        if len(duels) == 1 and duels[0]["actions"] == puzzle["answer"]:
            wait = (place - int(NOON.timestamp()) // 86_400) % len(listed)
            return duels[0], NOON + datetime.timedelta(days=wait)
    raise AssertionError("no such puzzle")


def challenge(page, choice):
    page.locator(f'.piece-button[aria-keyshortcuts="{choice["piece"][1]}"]').click()
    pause_between_taps(page)
    page.locator(f'.board [data-piece="{choice["target"]}"]').click(force=True)
    page.locator("dialog .button.primary").click()


def test_the_days_puzzle_is_missed_then_solved_and_starts_a_streak(open_page, host, check_axe):
    choice, noon = one_button_away()
    page = open_page(timezone_id="UTC")
    page.clock.set_system_time(noon)
    page.goto(f"{host.url}/#/")
    page.get_by_role("link", name="Today's puzzle").click()
    waste_the_turn(page)
    expect(page.locator(".status")).to_contain_text("Not the best")
    expect(page.locator(".exercise-told")).to_contain_text("the best answer by Player")
    expect(page.locator(".table")).not_to_contain_text("Theme")
    expect(page.locator(".status")).to_have_attribute("data-player", choice["piece"][0])
    page.get_by_role("button", name="Try again").click()
    challenge(page, choice)
    expect(page.locator(".status")).to_contain_text("Solved")
    expect(page.locator(".exercise-told")).to_contain_text("Streak: 1 day")
    expect(page.locator(".exercise-told")).to_contain_text(
        re.compile("Theme: .*next best plan: .*", re.S)
    )
    check_axe(page)
    for later, streak in ((1, "1 day"), (2, "0 days")):
        page.clock.set_system_time(noon + datetime.timedelta(days=later))
        page.goto(f"{host.url}/#/about")
        expect(page.locator(".about")).to_be_visible()
        page.goto(f"{host.url}/#/puzzles/all")
        expect(page.get_by_text(f"Streak: {streak}")).to_be_visible()


def test_a_puzzle_solved_after_midnight_counts_for_the_day_that_it_was_opened(open_page, server):
    choice, noon = one_button_away()
    page = open_page(timezone_id="UTC")
    page.clock.set_system_time(noon + datetime.timedelta(hours=11, minutes=50))
    page.goto(f"{server.url}/#/puzzles")
    expect(page.locator(".table .board")).to_be_visible()
    page.clock.set_system_time(noon + datetime.timedelta(hours=12, minutes=1))
    challenge(page, choice)
    expect(page.locator(".exercise-told")).to_contain_text("Streak: 1 day")
    days = page.evaluate("JSON.parse(localStorage['transmuta.puzzles']).days")
    assert list(days) == [str(int(noon.timestamp()) // 86_400)]


def test_an_answer_that_was_shown_earns_no_streak(open_page, server):
    choice, noon = one_button_away()
    page = open_page(timezone_id="UTC")
    page.clock.set_system_time(noon)
    page.goto(f"{server.url}/#/puzzles")
    waste_the_turn(page)
    for answer in ("Cancel", "Show the answer"):
        expect(page.locator(".status")).to_contain_text("Not the best")
        page.locator(".table").get_by_role("button", name="Show the answer").click()
        expect(page.get_by_role("dialog")).to_contain_text("can't count for your streak")
        page.get_by_role("dialog").get_by_role("button", name=answer).click()
    expect(page.locator(".status")).to_contain_text("The answer")
    page.get_by_role("button", name="Try again").click()
    challenge(page, choice)
    expect(page.locator(".status")).to_contain_text("Solved")
    expect(page.locator(".exercise-told")).not_to_contain_text("Streak")


def test_an_answer_calls_a_piece_by_the_class_that_it_has_at_each_step(page, server):
    page.goto(f"{server.url}/#/about")
    expect(page.locator(".about")).to_be_visible()
    actions = ["transmute 1a protector CM", "deposit 1a C", "transmute 1a angel CMY", "move 1a E4"]
    walk = {"type": "moved", "path": ["E3", "E4"]}
    view = {"state": Game(2).state(), "rules": Game(2).rules.to_dict(), "mine": [1], "seats": []}
    told = page.evaluate(
        f"async (given) => (await {module('coach/plan.js')}).stepsOf(...given)",
        [{"actions": actions, "events": [walk]}, view],
    )
    assert [line.split()[0] for line in told] == ["Bearer", *["Protector"] * 2, "Angel"]


def test_a_mistake_in_a_review_is_tried_again(page, server):
    game = Game(2, "ascent")
    for action in ("roll 6 5", "move 1a E6", "end", "roll 1 2"):
        game.play(action)
    page.goto(f"{server.url}/#/about")
    expect(page.locator(".about")).to_be_visible()
    page.goto(f"{server.url}/#/replay/record/{packed(page, game.record())}/review")
    page.locator(".coach-retry").first.click()
    expect(page.locator(".status")).to_contain_text("11 steps")
    waste_the_turn(page)
    page.get_by_role("button", name="Show the answer").click()
    page.get_by_role("link", name="Back to the review").click()
    expect(page.locator(".coach-better")).to_be_visible()

    page.goto(f"{server.url}/#/puzzles/retry/{packed(page, json.dumps(None))}")
    expect(page.get_by_role("alert")).to_contain_text("damaged")


@pytest.mark.parametrize("lang", ["en", "es"])
def test_the_strategy_guide_has_a_measure_and_a_position_for_each_principle(
    open_page, host, check_axe, lang
):
    page = open_page(phone=True, lang=lang)
    page.goto(f"{host.url}/#/")
    page.get_by_role("link", name=say(lang, "start.strategy")).click()
    cards = page.locator(".principles li")
    expect(cards).to_have_text([re.compile(rf"{each['games']} ") for each in principles()])
    check_axe(page)
    cards.get_by_role("link").first.click()
    waste_the_turn(page)
    page.get_by_role("button", name=say(lang, "puzzle.reveal")).click()
    expect(page.locator(".coach-reason")).to_contain_text(say(lang, "coach.beside.other"))
    page.get_by_role("link", name=say(lang, "strategy.back")).click()
    expect(cards).to_have_count(8)


def test_results_puzzles_and_tournaments_stored_in_format_1_open(open_page, server):
    page = open_page(timezone_id="UTC")
    page.clock.set_system_time(NOON)
    sample = (Path(__file__).parent / "samples" / "progress1.json").read_text(encoding="utf-8")
    page.add_init_script(
        f"for (const [key, value] of Object.entries({sample})) "
        "localStorage[key] = JSON.stringify(value)"
    )
    page.goto(f"{server.url}/#/")
    expect(page.locator(".start-record tr").last).to_contain_text("2–1")
    expect(page.get_by_role("img", name="Streak: 2 days")).to_be_visible()
    expect(page.get_by_role("link", name="Aula 3")).to_have_attribute("href", re.compile("manage"))


def beat_random(client):
    """`medium` plays the person's seat, until it has won a game."""
    bot = make_bot("medium", seed=1)
    while True:
        remote = Remote(client, ("human", "bot:random"), "ascent")
        if remote.finish(bot)["winner"] == 1:
            return remote


def test_a_win_leads_to_the_next_bot(page, server, client):
    won = beat_random(client)
    page.goto(f"{server.url}/#/join/seat/{won.id}/{won.tokens['1']}")
    expect(page.locator(".ending")).to_contain_text("Against Random in Ascent: 1 won, 0 lost.")
    page.get_by_role("button", name="Now try Easy").dblclick()
    expect(page.locator(".seat").nth(1)).to_contain_text("Easy")
    page.goto(f"{server.url}/#/")
    expect(page.locator(".online-mine > ul li")).to_have_count(1)


def test_a_result_counts_once_and_a_game_is_shared_whole(page, server):
    page.goto(f"{server.url}/#/about")
    expect(page.locator(".about")).to_be_visible()
    seats = [{"kind": "human"}, {"kind": "bot", "bot": "easy"}]
    table = call(page, "tables", {"seats": seats, "rules": "ascent"})
    page.goto(f"{server.url}/#/join/seat/{table['id']}/{table['tokens']['1']}")
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Resign").click()
    pause_between_taps(page)
    page.locator("dialog .danger").click()
    for _ in range(2):
        expect(page.locator(".ending")).to_contain_text("Against Easy in Ascent: 0 won, 1 lost.")
        expect(page.locator(".ending")).to_contain_text("You resigned")
        page.reload()
    page.goto(f"{server.url}/#/")
    expect(page.locator(".start-record")).to_contain_text("0–1")

    # A game that went on from a record is no win of one's own.
    game = reached(positions.last_survivor)
    sit(page, server, game, bots=[3 - game.to_act])
    expect(page.locator(".ending")).to_contain_text("You win")
    expect(page.locator(".ending-moments li")).to_have_count(3)
    expect(page.locator(".ending")).not_to_contain_text("Now try")
    page.get_by_role("button", name="Share").click()
    link = page.locator("dialog input[readonly]").input_value()
    assert link.startswith("I beat Medium at Transmuta")
    page.goto(link.split()[-1] + "/at/99999")
    expect(page.locator(".status")).to_contain_text("wins")
