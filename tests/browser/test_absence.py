"""What the page does for players who look away, come back, or play over days."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import FLAGS, executable
from tests.browser.conftest import PATIENCE_MS
from tests.browser.seating import (
    call,
    expect_at,
    pause_between_taps,
    prefer,
    scripted,
    square,
    store,
)
from tests.servers import wait_for

DAY = 86_400
SEATS = [{"kind": "human", "name": "Ana"}, {"kind": "human", "name": "Bea"}]
BLOCKED = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("blocked", "SecurityError"); } })"""
SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
WATCH_1A = """window.seen = [];
  new MutationObserver(() => {
    const at = document.querySelector('[data-piece="1a"]')?.dataset.at;
    if (at && at !== seen.at(-1)) seen.push(at);
  }).observe(document, { subtree: true, attributes: true, childList: true })"""
# Chromium drops a notification if the list is read while it is being shown, so no test may poll.
NOTE_NOTIFYING = """const { showNotification } = ServiceWorkerRegistration.prototype;
  ServiceWorkerRegistration.prototype.showNotification = async function (...given) {
    await showNotification.apply(this, given);
    window.notified = true;
  }"""
NOTIFICATIONS = """async () => {
  const [notifier] = await navigator.serviceWorker.getRegistrations();
  return (await notifier.getNotifications()).map(({ title, body, data }) => [title, body, data]);
}"""


@pytest.fixture
def table(open_page, server):
    """Makes a table, and gives Ana's page and Bea's, each at its own seat."""

    def make(*actions, **plan):
        pages = open_page(), open_page()
        record = scripted(*actions).record()
        made = store(pages[0], server, {"seats": SEATS, "record": record, **plan})
        for page, token in zip(pages, made["tokens"].values(), strict=True):
            prefer(page, autoEnd=False)
            page.goto(f"{server.url}/#/join/seat/{made['id']}/{token}")
            expect(page.locator(".table .board")).to_be_visible()
        return pages

    return make


def step(page, to):
    expect(page.locator(f'.mark-reach[data-squares~="{to}"]')).to_be_attached()
    pause_between_taps(page)
    square(page, to).click(force=True)


def test_reading_the_rules_is_being_there_and_the_header_says_whose_turn_it_is(table, server):
    ana, bea = table("roll 2 3")
    with bea.expect_websocket():
        bea.goto(f"{server.url}/#/rules")
    step(ana, "E6")
    ana.locator(".end-turn").click()
    expect(bea.get_by_role("link", name="Your turn in 1 game")).to_be_visible()
    expect(bea).to_have_title(re.compile("● Your turn"))
    expect(ana.locator(".absent")).to_have_count(0)
    bea.close()
    expect(ana.locator(".online-notice")).to_contain_text("two minutes to come back")
    expect(ana.get_by_role("button", name="Let a bot play")).to_have_count(0)


def test_someone_who_is_back_is_told_what_was_played_for_them(open_page, server):
    ana, bea = open_page(), open_page()
    record = scripted("roll 2 3").record()
    made = store(ana, server, {"seats": SEATS, "record": record, "clock": 1})
    hers, rivals = (f"{server.url}/#/join/seat/{made['id']}/{t}" for t in made["tokens"].values())
    bea.goto(rivals)
    expect(bea.locator('.log li[data-player="1"] .log-stand-in').first).to_be_attached()
    ana.goto(hers)
    expect(ana.get_by_role("dialog", name="A bot played this for you")).to_contain_text(
        "Your Bearer"
    )


def test_only_the_device_in_use_ends_the_turn(open_page, server):
    used, other = open_page(), open_page()
    made = store(used, server, {"seats": SEATS, "record": scripted("roll 1 1").record()})
    prefer(used, autoEnd=False)
    used.reload()
    for page in (used, other):
        page.goto(f"{server.url}/#/join/seat/{made['id']}/{made['tokens']['1']}")
        expect(page.locator(".table")).to_have_attribute("data-waiting", "me")
    step(used, "E9")
    expect_at(other, "1a", "E9")
    expect(other.locator(".end-turn.primary")).to_be_visible()
    assert other.locator(".counting").count() == 0
    expect(other.locator(".status")).to_contain_text("Your turn")


def test_my_games_shows_a_waiting_rematch(table, server):
    ana, bea = table("roll 2 3")
    bea.goto(f"{server.url}/#/about")
    ana.get_by_role("button", name="Menu").click()
    ana.get_by_role("button", name="Resign").click()
    ana.locator("dialog .danger").click()
    ana.get_by_role("button", name="Rematch").click()
    expect(ana.get_by_label("Link to this table")).to_be_visible()
    bea.goto(f"{server.url}/#/")
    expect(bea.locator(".online-games .badge")).to_have_text("Rematch")


def test_a_move_that_could_not_be_sent_is_played_after_a_reload(table):
    ana, bea = table("roll 2 3")
    mute = [True]

    def hear_only(socket):
        line = socket.connect_to_server()
        socket.on_message(lambda text: None if mute[0] and '"play"' in text else line.send(text))

    ana.route_web_socket(re.compile("socket"), hear_only)
    ana.reload()
    step(ana, "E6")
    expect(ana.locator(".table")).to_have_attribute("data-waiting", "server")
    ana.wait_for_function("() => Object.keys(localStorage).some((key) => key.includes('unsent'))")
    mute[0] = False
    ana.reload()
    expect_at(ana, "1a", "E6")
    expect_at(bea, "1a", "E6")


def test_a_slow_game_offers_a_nudge_and_replays_what_was_missed(table):
    ana, bea = table("roll 2 3", clock=3 * DAY)
    expect(ana.get_by_role("timer")).to_have_text(re.compile(r"^(3|2\.9)d$"))
    ana.get_by_role("button", name="Menu").click()
    ana.get_by_role("button", name="Standing choices").click()
    ana.get_by_label("The orb that I steal").select_option("Y")
    ana.get_by_role("button", name="Save").click()
    expect(ana.locator("dialog")).to_have_count(0)
    ana.reload()
    ana.get_by_role("button", name="Menu").click()
    ana.get_by_role("button", name="Standing choices").click()
    expect(ana.get_by_label("The orb that I steal")).to_have_value("Y")
    ana.keyboard.press("Escape")

    game = bea.url
    bea, closed = bea.context.new_page(), bea
    closed.close()
    step(ana, "E6")
    ana.locator(".end-turn").click()
    ana.get_by_role("button", name="Nudge").click()
    nudge = ana.locator("dialog input[readonly]")
    expect(nudge).to_have_value(f"Bea, it is your turn in Transmuta. {game}")
    bea.add_init_script(WATCH_1A)
    bea.goto(game)
    expect(bea.locator(".table")).to_have_attribute("data-waiting", "me")
    assert bea.evaluate("seen") == ["E7", "E6"]


def test_a_slow_game_replays_what_a_hidden_tab_missed(table):
    ana, bea = table("roll 2 3", clock=DAY)
    bea.evaluate(SET_HIDDEN, True)
    step(ana, "E6")
    ana.locator(".end-turn").click()
    expect(bea.locator(".table")).to_have_attribute("data-waiting", "me")
    bea.evaluate(WATCH_1A)
    bea.evaluate(SET_HIDDEN, False)
    bea.wait_for_function("() => seen.slice(-2).join() === 'E7,E6'")


def test_a_nudge_goes_to_the_share_sheet(table):
    ana, bea = table("roll 2 3", "move 1a E6", "end", "roll 1 2", clock=DAY)
    bea.close()
    # Chromium on Linux has no share sheet.
    ana.evaluate("() => { navigator.share = async (data) => { window.shared = data } }")
    ana.get_by_role("button", name="Nudge").click()
    shared = ana.wait_for_function("() => window.shared").json_value()
    assert shared == {"text": "Bea, it is your turn in Transmuta.", "url": ana.url}


def test_a_hidden_tab_is_notified_of_its_turn_until_it_has_played(browser, open_page, server):
    ana = open_page()
    made = store(ana, server, {"seats": SEATS, "record": scripted("roll 2 3").record()})
    hers, rivals = (f"{server.url}/#/join/seat/{made['id']}/{t}" for t in made["tokens"].values())
    prefer(ana, autoEnd=False)
    ana.goto(hers)
    # The headless shell has no notifications.
    with browser.browser_type.launch(
        executable_path=executable(), args=FLAGS, channel="chromium"
    ) as whole:
        bea = whole.new_context(permissions=["notifications"]).new_page()
        bea.set_default_timeout(PATIENCE_MS)
        bea.add_init_script("Object.defineProperty(document, 'hidden', { get: () => true })")
        bea.add_init_script(NOTE_NOTIFYING)
        bea.goto(rivals)
        expect(bea.locator(".table .board")).to_be_visible()
        step(ana, "E6")
        ana.locator(".end-turn").click()
        bea.wait_for_function("() => window.notified")
        assert bea.evaluate(NOTIFICATIONS) == [["Your turn", "Ana · Bea", ana.url]]
        bea.get_by_role("button", name="Menu").click()
        bea.get_by_role("button", name="Resign").click()
        bea.locator("dialog .danger").click()
        wait_for(lambda: not bea.evaluate(NOTIFICATIONS), "the notification to go")


def test_a_seat_lasts_through_a_reload_with_site_data_blocked(open_page, server):
    page = open_page()
    page.add_init_script(BLOCKED)
    made = store(page, server, {"seats": SEATS})
    page.goto(f"{server.url}/#/join/seat/{made['id']}/{made['tokens']['1']}")
    expect(page.locator(".online-notice")).to_contain_text("closing the tab loses your seat")
    page.reload()
    expect(page.locator(".status")).to_contain_text("Your turn")


def test_a_pasted_link_keeps_its_secret_out_of_the_address(open_page, server):
    page, watcher = open_page(), open_page()
    made = store(page, server, {"seats": SEATS})
    token, visited = made["tokens"]["1"], []
    page.goto(f"{server.url}/#/")
    page.on("framenavigated", lambda frame: visited.append(frame.url))
    page.locator(".online-code-field").fill(
        f"Yours: {server.url}/#/join/seat/{made['id']}/{token}."
    )
    page.keyboard.press("Enter")
    expect(page.locator(".status")).to_contain_text("Your turn")
    assert visited == [f"{server.url}/#/game/{made['id']}"]

    watcher.goto(page.url)
    expect(watcher.locator(".online-notice")).to_contain_text("this browser has no seat here")
    expect(watcher.get_by_role("button", name="Chat")).to_have_count(0)
    watcher.goto(f"{server.url}/#/")
    expect(watcher.get_by_text("1 game that you watched")).to_be_visible()


def test_a_host_with_no_seat_invites_frees_a_seat_and_removes_a_bot(open_page, server):
    host, guest = open_page(), open_page()
    seats = [{"kind": "open"}, {"kind": "open"}, {"kind": "bot", "bot": "easy"}]
    made = store(host, server, {"seats": seats, "clock": DAY})
    host.goto(f"{server.url}/#/join/seat/{made['id']}/{made['host']}")
    guest.goto(host.get_by_label("Link to this table").input_value())
    expect(guest.locator(".lobby-facts")).to_contain_text("runs out of time loses")
    guest.get_by_role("button", name="Take a seat").click()
    host.get_by_role("button", name="Free the seat").click()
    expect(guest.get_by_role("alert")).to_contain_text("it was freed")
    host.get_by_role("button", name="Remove the bot").click()
    expect(guest.get_by_text("Free seat")).to_have_count(3)
    assert call(guest, "tables/mine", {"tables": {made["id"]: []}})[0]["status"] == "lobby"
