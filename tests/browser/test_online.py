"""Friends at one table, each in a browser context of their own.

A test asks for `start_server` before `device`, so that its server outlives its pages.
"""

import os
import re
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import PLAIN_HOST
from tests.browser.seating import prefer, square, store
from tests.server.pages import HUMAN, OPEN, make_table
from transmuta.files import read_record

ANA, BEA = {**HUMAN, "name": "Ana"}, {**HUMAN, "name": "Bea"}
MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture
def device(open_page):
    def open_(**options):
        page = open_page(**options)
        prefer(page, autoEnd=False)
        return page

    return open_


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def take_seat(page, server, table, token):
    page.goto(f"{server.url}/#/join/seat/{table}/{token}")
    expect(page).not_to_have_url(re.compile(token))


def sit(page, name):
    page.get_by_label("Your name", exact=True).fill(name)
    button(page, "Take a seat").click()


def step(page, to):
    expect(page.locator(f'.mark-reach[data-squares~="{to}"]')).to_be_attached()
    square(page, to).click(force=True)


def expect_on(page, player, where, count=1):
    pieces = page.locator(f'.board [data-piece^="{player}"][data-at="{where}"]')
    expect(pieces).to_have_count(count)


def open_chat(page):
    page.locator('[data-opens="chat"]').click()


def test_three_friends_play_through_a_reload_going_offline_and_a_restart(
    start_server, device, console_errors, check_axe
):
    console_errors.allow("WebSocket connection to .* failed|net::ERR_")
    server = start_server("serve")
    table, tokens = make_table(server, ANA, OPEN, OPEN, rules={"stun": 5})
    ana, bea, cai = device(), device(), device(phone=True)
    everyone = (ana, bea, cai)

    take_seat(ana, server, table, tokens[1])
    expect(ana.get_by_alt_text("QR code of the link")).to_be_visible()
    check_axe(ana)
    link = ana.get_by_label("Link to this table").input_value()
    bea.goto(link.replace("127.0.0.1", PLAIN_HOST))
    assert bea.evaluate("isSecureContext") is False
    expect(bea.get_by_role("row", name="Turns down")).to_have_text(re.compile(r"3\s+5"))
    sit(bea, MARKUP)
    button(bea, "Copy").click()
    expect(bea.get_by_text("Copied.")).to_be_visible()
    expect(ana.locator(".lobby-seats")).to_contain_text(MARKUP)

    cai.goto(server.url)
    cai.get_by_label("Have a table code").fill(
        ana.locator(".online-code strong").inner_text().lower()
    )
    button(cai, "Join").click()
    expect(cai.locator(".lobby-seats")).to_contain_text("Ana")
    check_axe(cai)
    sit(cai, "Cai")

    def all_see(player, where):
        for page in everyone:
            expect_on(page, player, where)

    expect(ana).to_have_title(re.compile("Your turn"))
    step(ana, "E8")
    all_see(1, "E8")
    ana.reload()
    button(ana, "End turn").click()
    expect(bea).to_have_title(re.compile("Your turn"))
    expect(ana).not_to_have_title(re.compile("Your turn"))

    cai.context.set_offline(True)
    expect(cai.get_by_text("Reconnecting")).to_be_visible()
    step(bea, "E18")
    open_chat(bea)
    bea.get_by_label("Write a message").fill(MARKUP)
    button(bea, "Send").click()
    open_chat(ana)
    expect(ana.get_by_role("log", name="Chat")).to_contain_text(f"{MARKUP} {MARKUP}")
    expect_on(cai, 2, "E17", count=2)
    cai.context.set_offline(False)
    all_see(2, "E18")

    server.kill()
    for page in everyone:
        expect(page.get_by_text("Reconnecting")).to_be_visible()
    button(bea, "End turn").click()
    server.start()
    expect(cai).to_have_title(re.compile("Your turn"))
    for page in everyone:
        expect(page.get_by_text("Reconnecting")).to_be_hidden()
    check_axe(ana)
    with server.client() as client:
        record = client.get(f"/api/games/{table}/record").text
    played = [
        action.text.split()[-1] for action in read_record(record).actions if action.verb != "roll"
    ]
    assert played == ["E8", "end", "E18", "end"]


def test_a_seat_link_moves_a_seat_and_both_devices_stay_in_step(device, server, check_axe):
    table, tokens = make_table(server, ANA, BEA)
    laptop, other = device(), device()
    take_seat(laptop, server, table, f"{tokens[2]},{tokens[1]}")
    button(laptop, "Menu").click()
    button(laptop, "Play on another device").click()
    expect(laptop.get_by_alt_text("QR code of the link")).to_be_visible()
    check_axe(laptop)
    link = laptop.get_by_label("Private link to your seat")
    other.goto(link.input_value())
    laptop.get_by_label("Whose seat").select_option(label="Bea")
    expect(link).to_have_value(f"{server.url}/#/join/seat/{table}/{tokens[2]}")
    step(other, "E8")
    expect_on(laptop, 1, "E8")

    other.goto(f"{server.url}/#/dice/{table}")
    expect(other.locator('[data-player="1"]')).to_contain_text("1 roll, of")
    expect(other.locator('[data-player="2"]')).to_contain_text("No rolls yet.")
    check_axe(other)


@pytest.fixture
def impatient_server(start_server, tmp_path):
    """Its grace for an absent player is a second, where a real one's is two minutes."""
    patch = "from transmuta.app.tables import absence\nabsence.GRACE = 1.0\n"
    (tmp_path / "sitecustomize.py").write_text(patch)
    path = os.pathsep.join(filter(None, [str(tmp_path), os.environ.get("PYTHONPATH")]))
    return start_server("serve", env={"PYTHONPATH": path})


def test_a_bot_stands_in_then_they_agree_to_stop_and_play_again(impatient_server, device):
    server = impatient_server
    table, tokens = make_table(server, ANA, BEA, clock=3600)
    ana, bea = device(), device()
    take_seat(bea, server, table, tokens[2])
    expect(bea.get_by_role("timer")).to_have_accessible_name("Ana's time")
    button(bea.locator(".online-notice"), "Let a bot play").click()
    expect(bea.get_by_role("timer")).to_have_accessible_name("Your time")
    expect(bea.locator(".seat .absent")).to_have_text("a bot is playing")
    take_seat(ana, server, table, tokens[1])
    expect(bea.locator(".seat .absent")).to_have_count(0)
    expect(ana.get_by_role("dialog", name="A bot played this for you")).to_contain_text(
        "Your Bearer"
    )
    ana.keyboard.press("Escape")

    button(ana, "Menu").click()
    button(ana, "Propose to stop").click()
    button(ana, "Propose").click()
    button(bea, "Agree").click()
    button(ana, "Rematch").click()
    expect(ana.locator('.lobby-seats [data-player="1"]')).to_contain_text("Bea")
    expect(bea.get_by_role("dialog")).to_contain_text("A rematch is waiting.")
    button(bea, "Rematch").click()
    expect(bea).to_have_title(re.compile("Your turn"))
    expect(ana).to_have_url(bea.url)
    assert table not in bea.url


def test_a_wrong_code_says_so(page, server, console_errors, check_axe):
    console_errors.allow("404")
    page.goto(f"{server.url}/#/join/BBBBBB")
    expect(page.get_by_role("alert")).to_contain_text("No table has that code")
    check_axe(page)


@pytest.mark.skipif(sys.platform != "linux", reason="needs a second loopback address")
def test_a_laptop_that_forgot_its_storage_finds_its_game_and_invites_a_phone(
    start_server, device, console_errors
):
    server = start_server("play", "--lan-address", "127.0.0.2")
    make_table(server, ANA, OPEN)
    laptop, phone = device(), device(phone=True, lang="es")
    laptop.goto(server.url)
    laptop.get_by_role("link", name="Waiting for players").click()
    expect(laptop.get_by_text("Your firewall may ask")).to_be_visible()
    button(laptop, "Invite").click()
    expect(laptop.get_by_text("works on this network only")).to_be_visible()
    link = laptop.get_by_label("Link to this table").input_value()
    assert link.startswith(f"http://127.0.0.2:{server.port}/")
    phone.goto(link)
    button(phone, "Sentarse").tap()
    step(laptop, "E8")
    expect_on(phone, 1, "E8")

    console_errors.allow("WebSocket connection to .* failed|net::ERR_")
    server.stop()
    server.start()
    expect(phone.get_by_text("Reconectando")).to_be_visible()
    button(laptop, "Let friends in").click()
    button(laptop, "Invite").click()
    expect(phone.get_by_text("Reconectando")).to_be_hidden()

    laptop.goto(server.url)
    laptop.get_by_role("button", name="Remove the game").click()
    button(laptop, "Delete the game").click()
    expect(laptop.get_by_role("heading", name="My games")).to_be_hidden()
    expect(phone.get_by_role("alert")).to_contain_text("Esa partida no existe")


@pytest.mark.parametrize("release", [{}, {"release": "1.0.0"}], ids=["unnamed", "another"])
def test_a_page_of_another_release_is_asked_to_reload_and_then_goes_on(page, server, release):
    page.add_init_script(f"""if (!sessionStorage.reloaded) {{
      const {{ send }} = WebSocket.prototype;
      WebSocket.prototype.send = function (text) {{
        const {{ release, ...rest }} = JSON.parse(text);
        send.call(this, JSON.stringify({{ ...rest, ...{release} }}));
      }};
    }}""")
    table = store(page, server, {"seats": [HUMAN, HUMAN]})
    page.goto(f"{server.url}/#/join/seat/{table['id']}/{table['tokens']['1']}")
    expect(page.get_by_role("alert")).to_contain_text("The server has been updated")
    page.evaluate("sessionStorage.reloaded = true")
    page.get_by_role("button", name="Try again").click()
    expect(page.locator('.table[data-waiting="me"]')).to_be_visible()
