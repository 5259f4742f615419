"""A tournament, from a pasted list to its last standings."""

import csv
import re

from playwright.sync_api import expect

from tests.browser.seating import call, pause_between_taps

PASTED = "1. Ana\r\n\r\n2. <b>Bea</b>\r\n3. Cai\r\n"


def test_a_class_plays_a_round_robin(open_page, server, check_axe):
    organiser, ana, wall = open_page(), open_page(phone=True), open_page()
    organiser.goto(f"{server.url}/#/")
    organiser.get_by_role("link", name="Tournament").click()
    organiser.get_by_label("Entrants").fill(PASTED)
    organiser.get_by_label("The tournament's name").fill("Aula 3")
    organiser.reload()
    expect(organiser.locator(".tournament-preview li")).to_have_text(["Ana", "<b>Bea</b>", "Cai"])
    organiser.get_by_role("button", name="Make the tournament").click()
    organiser.get_by_role("link", name="Sheet of QR codes").click()
    expect(organiser.locator(".tournament-cards img")).to_have_count(3)
    lost = organiser.locator(".tournament-cards li:has(bdi:text-is('Ana')) code").inner_text()
    organiser.get_by_role("link", name="Organise").click()
    organiser.get_by_role("group", name="Ana").get_by_role("button", name="New link").click()
    organiser.locator("dialog .danger").click()
    link = organiser.locator("dialog input[readonly]").input_value()
    organiser.keyboard.press("Escape")
    ana.goto(lost)
    expect(ana.get_by_role("alert")).to_contain_text("has been replaced")
    ana.goto(link)
    expect(ana.locator(".tournament-own")).to_contain_text("You are Ana.")
    assert re.fullmatch(r".*#/tournament/[0-9a-f]{16}", ana.url)
    wall.goto(f"{ana.url}/manage")
    expect(wall.get_by_role("alert")).to_contain_text("organiser's")
    wall.goto(ana.url)

    organiser.get_by_role("group", name="Cai").get_by_role("button", name="Withdraw").click()
    organiser.locator("dialog .danger").click()
    organiser.get_by_role("button", name="Start the tournament").click()
    ana.get_by_role("link", name="Play against <b>Bea</b>").click()
    expect(ana.locator(".end-turn")).to_be_visible()
    expect(ana.locator("[data-hint]")).to_have_count(0)
    organiser.get_by_role("button", name="Settle").click()
    pause_between_taps(organiser)
    organiser.get_by_role("button", name="Ana wins").click()
    expect(ana.locator(".ending")).to_contain_text("You win")
    expect(wall.locator(".tournament-head")).to_contain_text("Finished")
    expect(wall.locator(".tournament-table tbody th").first).to_have_text("Ana")
    organiser.get_by_role("button", name="Correct").click()
    pause_between_taps(organiser)
    organiser.get_by_role("button", name="<b>Bea</b> wins").click()
    expect(wall.locator(".tournament-table tbody th").first).to_have_text("<b>Bea</b>")
    check_axe(wall)
    check_axe(organiser)
    with wall.expect_download() as download:
        wall.get_by_role("button", name="Standings (CSV)").click()
    rows = csv.DictReader(download.value.path().read_text(encoding="utf-8-sig").splitlines())
    assert next(rows)["Name"] == "<b>Bea</b>"


def test_a_dropped_file_is_shown_as_a_table_to_confirm(page, server, check_axe):
    text = "Apellidos;Nombre;Grupo\r\nMuñoz;Iria;3B\r\nSanz;Teo;3B\r\nSanz;Teo;3A\r\nPaz;Eva;\r\n"
    page.goto(f"{server.url}/#/tournament")
    expect(page.locator(".tournament-preview")).to_be_visible()
    files = page.evaluate_handle(
        """(bytes) => {
            const files = new DataTransfer();
            files.items.add(new File([new Uint8Array(bytes)], "3B.csv"));
            return files;
        }""",
        [*text.encode("cp1252")],
    )
    page.dispatch_event("h1", "drop", {"dataTransfer": files})
    expect(page.get_by_label("Name in row 2")).to_have_value("Muñoz Iria")
    page.get_by_role("button", name="Make the tournament").click()
    expect(page.get_by_role("alert")).to_contain_text("confirm it first")
    check_axe(page)
    page.get_by_label("Column 1").uncheck()
    page.get_by_label("Column 1").check()
    expect(page.get_by_label("Name in row 2")).to_have_value("Iria Muñoz")
    page.get_by_label("Name in row 3").fill("Teo S.")
    page.get_by_label("Include row 5").uncheck()
    page.get_by_label("Show 1 repeated name").check()
    page.get_by_label("Include row 4").check()
    page.reload()
    page.get_by_role("button", name="Confirm 3 entrants").click()
    page.get_by_role("button", name="Make the tournament").click()
    names = ["Iria Muñoz", "Teo S.", "Teo Sanz (2)"]
    expect(page.locator(".tournament-entrants bdi")).to_have_text(names)


def test_a_shared_computer_has_one_entrant_at_a_time_and_can_forget_them(page, server, client):
    made = client.post("/api/tournaments", json={"name": "Aula", "entrants": ["Ana", "Bea"]}).json()
    place = f"{server.url}/#/tournament/{made['id']}"
    for name, token in made["tokens"].items():
        page.goto(f"{place}/entrant/{token}")
        expect(page.locator(".tournament-own")).to_contain_text(f"You are {name}.")
    (game,) = call(page, "tournaments/read", {"id": made["id"]})["games"]
    held = f"JSON.parse(localStorage['transmuta.table.{game['id']}'] ?? null)?.tokens"
    assert page.evaluate(held) == [made["tokens"]["Bea"]]
    page.get_by_role("button", name="That's not me").click()
    page.locator("dialog .danger").click()
    expect(page.locator(".tournament-own")).to_have_count(0)
    assert page.evaluate(held) is None

    page.goto(f"{place}/entrant/{made['tokens']['Ana']}")
    expect(page.locator(".tournament-own")).to_contain_text("You are Ana.")
    replaced = {"secret": made["organiser"], "name": "Ana", "old": made["tokens"]["Ana"]}
    call(page, "tournaments/link", {"id": made["id"], **replaced})
    page.reload()
    expect(page.locator(".tournament-table")).to_be_visible()
    expect(page.locator(".tournament-own")).to_have_count(0)

    page.goto(f"{place}/organiser/{made['organiser']}")
    expect(page.locator(".tournament-entrants")).to_be_visible()
    page.goto(f"{server.url}/#/")
    page.get_by_role("button", name="Remove the tournament: Aula").click()
    page.get_by_role("button", name="Remove from my list").click()
    expect(page.locator(".start-tournament")).to_have_count(0)


def test_the_last_entrants_open_tab_loses_its_seat_when_the_next_signs_in(page, server, client):
    made = client.post("/api/tournaments", json={"entrants": [*"ABCD"]}).json()
    own, other = client.get(f"/api/tournaments/{made['id']}").json()["games"]
    link = f"{server.url}/#/tournament/{made['id']}/entrant/"
    page.goto(link + made["tokens"][own["names"][0]])
    page.get_by_role("link", name="Play against").click()
    expect(page.locator(".end-turn")).to_be_visible()
    page.context.new_page().goto(link + made["tokens"][other["names"][0]])
    expect(page.locator(".end-turn")).to_be_hidden()


def test_a_slow_game_against_a_bot_warns_of_its_clock_and_says_your_turn(page, server, client):
    plan = {"entrants": ["Ana", "bot:easy"], "clock": 86_400}
    made = client.post("/api/tournaments", json=plan).json()
    page.goto(f"{server.url}/#/tournament/{made['id']}/entrant/{made['tokens']['Ana']}")
    expect(page.locator(".tournament-own")).to_contain_text("runs out of time loses")
    page.goto(f"{server.url}/#/")
    expect(page).to_have_title(re.compile("● Your turn"))
    expect(page.locator(".online-game-names")).to_contain_text("Bot: Easy")
