"""The gold button is the adviser's, and a choice."""

from playwright.sync_api import expect

from tests.browser.seating import call, module, scripted, sit, store
from tests.positions import position
from tests.servers import wait_for
from transmuta import Game

HUMAN = {"kind": "human"}
BOT = {"kind": "bot", "bot": "easy"}
GOLD = ".choice.primary"


def against(page, host, rival, **plan):
    seats = [HUMAN, rival if rival == HUMAN else {"kind": "bot", "bot": rival}]
    table = store(page, host, {"seats": seats, **plan})
    page.goto(f"{host.url}/#/join/seat/{table['id']}/{','.join(table['tokens'].values())}")
    expect(page.locator('.table[data-waiting="me"]')).to_be_visible()
    return table["id"]


def switch(page):
    return page.get_by_role("switch", name="Guide me")


def test_the_gold_button_begins_the_hint_until_one_tap_turns_it_off_for_good(page, host, check_axe):
    table = against(page, host, "medium")
    gold = page.locator(GOLD).get_attribute("data-actions").split("; ")
    assert gold == call(page, "coach/hint", {"id": table})["actions"][: len(gold)]
    check_axe(page)
    switch(page).click()
    for again in (page.reload, lambda: against(page, host, "easy"), lambda: None):
        expect(switch(page)).not_to_be_checked()
        expect(page.locator(".status")).to_contain_text("Open your gate 1: it lacks cyan ×3")
        expect(page.locator(".choice[data-kind]").nth(1)).to_be_visible()
        expect(page.locator(f"{GOLD}, .mark-arrow.tone-hint")).to_have_count(0)
        again()


def test_after_a_first_game_it_is_on_only_against_easy(page, server):
    game = scripted("roll 2 3", "resign 1")
    table = store(page, server, {"seats": [HUMAN, HUMAN], "record": game.record()})
    page.goto(f"{server.url}/#/join/seat/{table['id']}/{table['tokens']['1']}")
    expect(page.locator(".ending")).to_be_visible()
    for rival, guided in (("medium", False), ("easy", True)):
        against(page, server, rival)
        expect(switch(page)).to_be_checked(checked=guided)


def test_among_people_there_is_none_unless_the_table_allows_hints(page, server):
    against(page, server, HUMAN)
    expect(page.locator(f"{GOLD}, .guidance, .thinking")).to_have_count(0)
    against(page, server, HUMAN, hints=True)
    expect(page.locator(GOLD)).to_be_visible()


def test_it_plans_anew_for_a_player_who_goes_their_own_way(page, server):
    table = sit(page, server, scripted("roll 6 6"), [2], guidance=True)
    expect(page.locator(GOLD)).to_be_visible()
    page.locator('.board [data-square="E8"]').click(force=True)
    expect(page.locator(".status-steps")).to_have_text("11 steps")
    planned = "; ".join(call(page, "coach/hint", {"id": table})["actions"])
    assert planned.startswith(page.locator(GOLD).get_attribute("data-actions"))


def test_it_buys_the_class_that_the_adviser_chose(page, server):
    game = position("1a E3", "1 offering=CMY", "dice 1 1", players=2, rules="ascent")
    table = sit(page, server, Game.from_position(game.position(), "ascent"), [2], guidance=True)
    _, name, kind, _ = call(page, "coach/hint", {"id": table})["actions"][0].split()
    expect(page.locator(GOLD)).to_contain_text(f"Transmute: {kind.title()}")
    page.locator(GOLD).click()
    expect(page.locator(f'.board [data-piece="{name}"]')).to_have_attribute("data-class", kind)


def test_a_win_with_advice_is_counted_apart_also_on_another_device(open_page, server, client):
    table = client.post("/api/ui/tables", json={"seats": [HUMAN, BOT], "rules": "ascent"}).json()
    link = f"{server.url}/#/join/seat/{table['id']}/{table['tokens']['1']}"
    page = open_page()
    page.goto(link)
    expect(page.locator(GOLD)).to_be_visible()
    assert not call(page, "tables/replay", {"id": table["id"]})["seats"][0]["advised"]
    page.locator("[data-hint]").click()
    wait_for(lambda: call(page, "tables/replay", {"id": table["id"]})["seats"][0]["advised"])
    other = open_page()
    other.goto(link)
    expect(other.locator(".table .board")).to_be_visible()
    game = call(other, "tables/replay", {"id": table["id"]})
    played = {**game, "id": table["id"], "mine": [1], "resumed": False}
    other.evaluate(
        f"async (game) => (await {module('kept/results.js')}).noteResult(game, 1)", played
    )
    other.goto(f"{server.url}/#/")
    expect(other.locator(".start-record tr").last).to_contain_text("0–0+1 with advice")


def test_advice_that_comes_late_moves_no_button(page, server):
    held = []
    page.route("**/coach/hint", lambda route: held.append(route))
    sit(page, server, scripted("roll 4 3"), [2], guidance=True)
    expect(page.locator(".choice.thinking")).to_be_visible()
    names = page.locator(".choice[data-kind] b")
    before = names.all_inner_texts()
    page.wait_for_timeout(600)
    held[0].continue_()
    gold = page.locator(f"{GOLD} b").inner_text()
    expect(names.filter(has_text=gold)).to_have_count(1)
    assert gold in before
    assert [now == was for now, was in zip(names.all_inner_texts()[1:], before, strict=True)] == [
        was != gold for was in before
    ]
