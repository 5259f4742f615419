"""Chat, rematches, proposals and erasing, between people in browsers of their own."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.seating import expect_logged, prefer, scripted
from tests.server.organisers import Organiser
from tests.server.pages import HUMAN, Page, make_table

DAY = 86_400
PEOPLE = [{**HUMAN, "name": name} for name in ("Ana", "Bea", "Cai")]


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def notice(page):
    return page.locator(".online-notice")


def say(page, text):
    page.get_by_label("Write a message").fill(text)
    page.keyboard.press("Enter")


def open_chat(page):
    page.locator("[data-opens=chat]").click()
    return page.get_by_role("log", name="Chat")


@pytest.fixture
def at(open_page, server):
    def open_(table, token=None, **options):
        page = open_page(**options)
        prefer(page, autoEnd=False)
        page.goto(
            f"{server.url}/#/join/seat/{table}/{token}" if token else f"{server.url}/#/game/{table}"
        )
        expect(page.locator(".table .board")).to_be_visible()
        return page

    return open_


def test_spectators_are_let_in_and_muted_and_a_player_erases_herself(server, at, check_axe):
    table, tokens = make_table(server, *PEOPLE[:2])
    with Page(server, table, tokens[2]) as bea:
        bea.do("chat", text="before you came")
        bea.do("let_in", agree=True)
    ana, watcher = at(table, tokens[1]), at(table)
    tab = ana.locator("[data-opens=chat]")
    expect(tab).to_contain_text("1")
    chat = open_chat(ana)
    say(ana, "between us")
    ana.get_by_text("Bea would let spectators in").click()
    ana.get_by_label("Let spectators into the chat").check()
    expect(open_chat(watcher)).to_have_text("No messages yet.")
    watcher.get_by_label("Your name in the chat").fill("Cai")
    say(watcher, "Hello")
    expect(chat).to_contain_text("Cai (watching) Hello")
    check_axe(ana)
    ana.get_by_label("Mute the spectators").check()
    ana.reload()
    expect(ana.locator(".table .board")).to_be_visible()
    expect(tab).not_to_contain_text(re.compile(r"\d"))
    expect(open_chat(ana)).to_have_text("Bea before you came Ana between us")
    button(ana, "Menu").click()
    button(ana, "Erase my name and chat").click()
    ana.locator("dialog .danger").click()
    expect(chat).to_have_text("Bea before you came")
    expect(watcher.locator(".table")).not_to_contain_text("Ana")


def test_a_line_that_could_not_be_sent_goes_after_a_reload(server, at, console_errors):
    console_errors.allow("WebSocket connection to .* failed|net::ERR_")
    table, tokens = make_table(server, *PEOPLE[:2])
    ana = at(table, tokens[1])
    chat = open_chat(ana)
    ana.context.set_offline(True)
    expect(notice(ana)).to_contain_text("Reconnecting")
    say(ana, "from the tunnel")
    expect(chat).to_contain_text("from the tunnel (not sent yet)")
    address, context = ana.url, ana.context
    again = context.new_page()
    ana.close()
    context.set_offline(False)
    again.goto(address)
    expect(open_chat(again)).to_have_text("Ana from the tunnel")


def test_a_rematchs_code_leads_the_rival_to_their_seat(server, at):
    table, tokens = make_table(server, *PEOPLE[:2])
    bea = at(table, tokens[2])
    bea.goto(f"{server.url}/#/about")
    with Page(server, table, tokens[1]) as ana:
        ana.do("resign")
        rematch = ana.do("rematch")["id"]
    with Page(server, rematch, tokens[1]) as ana:
        bea.goto(f"{server.url}/#/join/{ana.view['code']}")
        expect(bea.locator(".status")).to_contain_text("Your turn")
    bea.goto(f"{server.url}/#/")
    expect(bea.locator(f'a[href="#/game/{rematch}"]')).to_contain_text("Your turn")


def test_each_is_told_their_own_part_in_a_proposal_and_who_left_how(server, at):
    table, tokens = make_table(server, *PEOPLE, clock=60)
    bea = at(table, tokens[2])
    expect(notice(bea)).to_have_text(
        "Ana has left. When their time runs out, a bot plays for them."
    )
    with Page(server, table, tokens[1]) as ana, Page(server, table, tokens[3]) as cai:
        ana.do("stop", agree=True)
        button(bea, "Agree").click()
        expect(notice(bea)).to_contain_text("You agreed to stop. Waiting for Cai.")
        cai.do("stop", agree=False)
        expect(notice(bea)).to_contain_text("Cai wants to play on")

    with server.client() as client:
        club = Organiser(client, "Ana", "Bea", "Cai", players=3)
        game = club.going()[0]["id"]
        bea.goto(f"{server.url}/#/join/seat/{game}/{club.tokens['Bea']}")
        club.do("withdraw", name="Bea")
    expect_logged(bea, "The organiser withdraws Bea from the tournament.")
    bea.goto(f"{server.url}/#/")
    bea.get_by_text("1 finished game").click()
    expect(bea.locator(f'a[href="#/game/{game}"]')).to_contain_text("You were withdrawn")


def test_what_was_missed_is_named_a_replay_until_it_is_skipped(server, open_page):
    walk = [f"move 1a E{square}" for square in (8, 9) * 6]
    record = scripted("roll 6 6", *walk, "end", "roll 1 2").record()
    table, tokens = make_table(server, *PEOPLE[:2], record=record, clock=DAY)
    bea = open_page()
    # The pauses of a playback never end, so neither can the replay.
    bea.add_init_script(
        "const later = setTimeout;"
        "window.setTimeout = (f, ms) => later(f, ms > 100 && ms < 1000 ? 1e6 : ms)"
    )
    bea.goto(f"{server.url}/#/join/seat/{table}/{tokens[2]}")
    expect(notice(bea)).to_contain_text("a replay of what you missed")
    bea.reload()
    button(bea, "Skip to now").click()
    expect(bea.locator(".status")).to_contain_text("Your turn")
    bea.reload()
    expect(bea.locator(".status")).to_contain_text("Your turn")


def test_a_clubs_password_is_asked_for_once_and_an_organiser_deletes(
    start_server, open_page, console_errors
):
    console_errors.allow("status of 40[34]")
    server, page = start_server("serve", "--password", "sesame"), open_page()
    page.goto(f"{server.url}/#/tournament")
    page.locator("textarea").fill("Ana\nBea")
    expect(page.get_by_text("2 entrants")).to_be_visible()
    button(page, "Make the tournament").click()
    for typed in ("barley", "sesame"):
        page.get_by_role("textbox", name="The club's password").fill(typed)
        page.keyboard.press("Enter")
        expect(page.get_by_text("That is not the club's password.")).to_have_count(
            int(typed == "barley")
        )
    expect(page.get_by_text("If nobody plays in it, this tournament is deleted on")).to_be_visible()
    address = page.url.removesuffix("/manage")
    button(page, "Delete the tournament").click()
    page.locator("dialog .danger").click()
    button(page, "Play").click()
    expect(page.locator(".table .board")).to_be_visible()
    page.goto(address)
    expect(page.get_by_role("alert")).to_contain_text("There is no such tournament")
