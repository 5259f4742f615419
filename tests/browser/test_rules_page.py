import pytest
from playwright.sync_api import expect

from tests.browser.seating import store, stored_game
from transmuta import load_rules
from transmuta.assets.catalogue import say
from transmuta.rulebook import rulebook


def rule(page, number):
    return page.locator(f'[id="rule-{number}"]')


@pytest.mark.parametrize(("phone", "lang"), [(True, "es"), (False, "en")])
def test_the_page_has_every_rule_with_its_marks(open_page, host, check_axe, phone, lang):
    page = open_page(phone=phone, lang=lang)
    page.goto(f"{host.url}/#/rules/6.8")
    sections = rulebook(load_rules(), lang, reference=True).sections
    expect(page.locator(".rule")).to_have_count(sum(len(each.rules) for each in sections))
    expect(rule(page, "6.8")).to_be_focused()
    marks = [say(lang, "rules.mark.book"), say(lang, "rules.mark.ruling")]
    expect(rule(page, "6.8").locator(".source")).to_have_text(marks)
    rule(page, "6.8").get_by_role("link", name="3.5").click()
    expect(rule(page, "3.5")).to_be_in_viewport()
    check_axe(page)


def test_the_doubtful_readings_change_the_text_and_can_be_played(page, host, check_axe):
    page.goto(f"{host.url}/#/rules/readings")
    expect(rule(page, "readings")).to_be_focused()
    expect(page.locator('[data-reading="middle_springs"]')).to_contain_text("rounds instead of")
    for answer, number, text in [
        ("Square", "1.2", "40, 24 and 8"),
        ("One of each", "4.1", "costs 1 orb of each"),
        ("Outer ring only", "1.3", "no springs farther in"),
        ("+1 for each level", "6.4", "adds 1 point for each level"),
        ("Everyone", "4.6", "open to everyone"),
        ("After a move too", "6.14", "loses at once"),
        ("It lets it through", "7.8", "as if gates 1 and 2"),
    ]:
        page.get_by_role("radio", name=answer).check()
        expect(rule(page, number)).to_contain_text(text)
        expect(rule(page, number)).to_contain_text("Variant")
    expect(page.locator('.rule-board [data-square="E39"]')).to_have_count(1)
    page.reload()
    expect(page.get_by_role("radio", name="Custom")).to_be_checked()
    page.get_by_role("button", name="Play these rules").click()
    page.get_by_role("combobox", name="Player 3").select_option("human")
    check_axe(page)
    page.get_by_role("button", name="Start").click()
    expect(page.locator(".table .board")).to_be_visible()
    game = stored_game(page)
    wanted = {"board": "square", "first_gate_each": 1, "middle_springs": False, "level_edge": 1}
    wanted |= {"shared_gates": True, "outclass_on_meeting": True, "auras_pass_gates": True}
    assert (game.players, game.rules) == (3, load_rules("original", **wanted))


def test_a_games_rules_have_its_numbers_in_either_language(page, host):
    body = {"rules": {"extends": "original", "stun": 9}, "seats": [{"kind": "human"}] * 2}
    table = store(page, host, body)["id"]
    page.goto(f"{host.url}/#/rules/game/{table}/6.9")
    expect(rule(page, "6.9")).to_contain_text("down for 9 turns")
    page.get_by_role("button", name="Español").click()
    expect(rule(page, "6.9")).to_contain_text("durante 9 turnos")
    back = page.get_by_role("link", name="Volver a la partida")
    expect(back).to_have_attribute("href", f"#/game/{table}")


def test_about_credits_the_artist_the_rulebook_and_the_libraries(open_page, host, check_axe):
    page = open_page(phone=True)
    page.goto(f"{host.url}/#/about")
    for credit in ("Hedi Xandt", "December 2018", "blogspot.com", "independent", "msgspec"):
        expect(page.locator(".about")).to_contain_text(credit)
    check_axe(page)
    licences = page.locator(".about table a").evaluate_all("all => all.map(link => link.href)")
    assert len(licences) >= 3
    assert all("Copyright" in page.request.get(address).text() for address in licences)
