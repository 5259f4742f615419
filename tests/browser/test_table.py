"""Each gesture and each kind of decision, with a mouse."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import positions
from tests.browser.seating import (
    choice,
    expect_at,
    expect_logged,
    middle,
    module,
    pause_between_taps,
    piece,
    reached,
    scripted,
    sit,
    square,
    stored_game,
)
from tests.positions import position
from transmuta import Game, load_rules, parse_action
from transmuta.game import actions_of
from transmuta.replay.frames import frame_of

# Player 1 then stands on E16, beside player 2's home, with three steps left.
BESIDE_A_RIVAL = ("roll 6 6", "move 1a E16")


def test_a_selected_piece_lights_up_the_squares_it_can_reach(page, host, check_axe):
    sit(page, host, scripted("roll 2 1", "move 1a E8"))
    piece(page, "1b").click(force=True)
    expect(page.get_by_role("button", name="Bearer B", pressed=True)).to_be_visible()
    lit = page.locator(".mark-reach").evaluate_all("all => all.map(each => each.dataset.squares)")
    assert sorted(" ".join(lit).split()) == ["E5", "E6", "E8", "E9"]
    check_axe(page)


def test_one_click_walks_and_takes_and_one_undoes_both(page, host):
    sit(page, host, scripted("roll 2 3"))
    square(page, "E10").click(force=True)
    expect_at(page, "1a", "E10")
    expect_logged(page, "Player 1's Bearer A takes a magenta orb.")
    page.get_by_role("button", name="Undo").click()
    expect_at(page, "1a", "E7")
    expect(page.locator(".log")).not_to_contain_text("magenta")
    expect(page.locator(".status-steps")).to_have_text("5 steps")
    expect(page.get_by_role("button", name="Undo")).to_be_disabled()


def test_a_piece_is_dragged_to_its_gate_and_pays(page, host):
    sit(page, host, scripted("roll 6 6", "move 1b E10", "take 1b M"))
    page.mouse.move(*middle(piece(page, "1b")))
    page.mouse.down()
    page.mouse.move(*middle(square(page, "E5")), steps=4)
    page.mouse.up()
    expect_at(page, "1b", "E5")
    expect_logged(page, "Bearer B puts magenta in gate 1.")


def test_a_double_click_plays_one_choice(page, host):
    page.clock.install()
    sit(page, host, scripted("roll 6 6"))
    # With the page's clock stopped, the second click comes at once on any machine.
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 5"))
    x, y = middle(choice(page, "take"))
    page.mouse.click(x, y)
    expect_at(page, "1a", "E10")
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    expect(page.locator(".table")).to_have_attribute("data-waiting", "me")
    expect(page.locator("dialog[open]")).to_have_count(0)
    assert str(actions_of(stored_game(page))[-1]) == "take 1a M"


def test_a_far_target_is_remembered_through_a_reload(page, host):
    sit(page, host, scripted("roll 1 1"))
    square(page, "E20").click(force=True)
    expect_at(page, "1a", "E9")
    page.get_by_role("button", name="End turn").click()
    expect(page.locator(".status-line")).to_contain_text("Player 2, your turn")
    square(page, "E18").click(force=True)
    expect_logged(page, "takes a step clockwise")
    page.get_by_role("button", name="End turn").click()
    expect(page.locator(".status-line")).to_contain_text("Player 1, your turn")
    page.reload()
    expect(choice(page, "take")).to_contain_text("Go on: Take yellow")
    first = page.url
    sit(page, host, scripted("roll 1 1"))
    square(page, "E0").click(force=True)
    expect_at(page, "1a", "E5")
    page.goto(first)
    expect(choice(page, "take")).to_contain_text("Go on: Take yellow")
    choice(page, "take").click()
    expect(piece(page, "1a")).to_have_attribute("data-at", re.compile(r"E1[1-9]|E20"))


def test_what_is_not_allowed_says_why(page, host):
    sit(page, host, scripted("roll 2 3"))
    square(page, "I4").click(force=True)
    expect(page.locator(".toast")).to_contain_text(
        "That square is behind a gate that is closed to Player 1's Bearer A"
    )
    expect_at(page, "1a", "E7")
    page.get_by_role("button", name="End turn").click(force=True)
    expect(page.locator(".toast")).to_contain_text("Take at least one step")


def test_a_spent_turn_ends_after_a_pause_that_can_be_cancelled(page, host):
    page.clock.install()
    sit(page, host, scripted("roll 1 1"), autoEnd=True)
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 5"))
    square(page, "E9").click(force=True)
    page.get_by_role("button", name="Wait").click()
    page.clock.run_for(3000)
    page.get_by_role("button", name="Undo").click()
    expect_at(page, "1a", "E7")
    square(page, "E5").click(force=True)
    expect(page.get_by_role("button", name="Wait")).to_be_visible()
    page.clock.resume()
    expect(page.locator(".status-line")).to_contain_text("Player 2, your turn")


def test_a_lethal_turn_that_would_end_in_a_rivals_reach_warns_and_waits(page, server):
    game = position("1 gates=2", "1a E8", "1b E5", "2a E21", "2b off", "dice 1 1", players=2)
    page.clock.install()
    sit(page, server, Game.from_position(game.position()), bots=[2], autoEnd=True)
    square(page, "E10").click(force=True)
    game.play("move 1a E10")
    chance = f"{game.challenge_chance('2a', '1a'):.0%}"
    warning = f"Bot 2's Bearer can challenge your Bearer A with {chance} of rolls."
    expect(page.locator(".board-note.warning")).to_contain_text(warning)
    page.clock.run_for(5000)
    expect(page.locator(".status-who")).to_have_text("Your turn")
    expect(page.locator(".counting")).to_have_count(0)


def test_a_challenge_shows_its_odds_and_stakes_first(page, host, check_axe):
    sit(page, host, scripted(*BESIDE_A_RIVAL, stun=2))
    piece(page, "2b").click(force=True)
    sheet = page.get_by_role("dialog", name="Player 2's Bearer B")
    expect(sheet).to_contain_text(re.compile(r"44%\s+win\s*11%\s+tie\s*44%\s+lose"))
    expect(sheet).to_contain_text("Player 2's Bearer B is down for 2 turns.")
    check_axe(page)
    sheet.get_by_role("button", name="Challenge", exact=True).click()
    expect_logged(page, "Player 1's Bearer A challenges Player 2's Bearer B.")
    expect_logged(page, re.compile("beats|tie at"))


@pytest.mark.parametrize("size", [(360, 740), (390, 664)])
def test_on_a_phone_the_board_keeps_its_size_through_a_turn_and_its_sheets(page, host, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    sit(page, host, scripted(*BESIDE_A_RIVAL))
    expect(page.locator(".status-advice")).to_contain_text("Open your gate 1")
    page.evaluate("""() => {
      window.widths = new Set();
      const note = ([{ contentRect }]) => widths.add(contentRect.width);
      new ResizeObserver(note).observe(document.querySelector(".board-stage"));
    }""")
    piece(page, "2b").click(force=True)
    expect(page.get_by_role("dialog")).to_be_visible()
    page.keyboard.press("Escape")
    pause_between_taps(page)
    square(page, "E13").click(force=True)
    expect(page.locator(".status-advice")).to_contain_text("No steps are left")
    page.evaluate("new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))")
    assert page.evaluate("widths.size") == 1


def test_the_board_fills_a_window_that_is_turned_while_a_sheet_is_open(page, host):
    page.set_viewport_size({"width": 360, "height": 640})
    sit(page, host, scripted(*BESIDE_A_RIVAL))
    piece(page, "2b").click(force=True)
    expect(page.get_by_role("dialog")).to_be_visible()
    page.set_viewport_size({"width": 1366, "height": 650})
    page.wait_for_function("() => document.querySelector('.board-stage').offsetHeight > 600")


def test_a_duels_result_makes_way_for_the_next_sheet(page, host):
    sit(page, host, scripted(*BESIDE_A_RIVAL))
    piece(page, "2b").click(force=True)
    page.get_by_role("button", name="Challenge", exact=True).click()
    expect_logged(page, re.compile("beats|tie at"))
    page.get_by_role("button", name="All moves").click()
    assert page.locator(".table > .duel").count() == 0


def test_pointing_at_a_rival_explains_it_and_its_threat(page, host):
    sit(page, host, scripted("roll 2 3"))
    piece(page, "2a").hover(force=True)
    card = page.get_by_role("complementary", name="Explanation")
    expect(card).to_contain_text("Carries one orb")
    expect(card).to_contain_text("It reaches Player 1's Bearer A with 28% of rolls.")


def test_an_altar_lists_the_classes_and_transmutes(page, host, check_axe):
    sit(page, host, reached(positions.transmutation))
    choice(page, "altar").click()
    expect(page.locator(".prospect")).to_have_count(4)
    expect(page.locator(".prospect:not(.ready)").first).to_contain_text("Missing")
    check_axe(page)
    page.locator(".prospect.ready button").first.click()
    expect(page.locator(".log li").last).to_contain_text("transmutes")


def test_an_aura_is_given_with_the_duel_in_view(page, host, check_axe):
    sit(page, host, reached(positions.aura), codes=True)
    expect(page.locator(".duel .die")).to_have_count(4)
    check_axe(page)
    _, giver, _, points = choice(page, "aura").get_attribute("data-actions").split()
    before = page.locator(".log li", has_text=f"{giver} gives").count()
    choice(page, "aura").click()
    expect(page.locator(".log li", has_text=f"{giver} gives").nth(before)).to_contain_text(
        points[1]
    )


def test_a_winner_picks_the_orb_to_steal(page, host):
    sit(page, host, reached(positions.steal))
    choices = page.locator('.choice[data-kind="steal"]')
    expect(choices).to_have_count(2)
    colour = choices.last.inner_text().split()[1]
    choices.last.click()
    expect(choices).to_have_count(0)
    expect(page.locator(".log li").nth(-2)).to_contain_text(colour)


def test_a_queen_harvests(page, host):
    sit(page, host, reached(positions.harvest))
    page.locator('.choice[data-kind="harvest"]').first.click()
    expect(page.locator(".log li").last).to_contain_text("harvests")


def test_both_survivors_pick_a_recruit(page, host):
    game = reached(positions.recruit, 3)
    sit(page, host, game)
    for seat in game.state()["seats"]:
        if not seat["out"]:
            page.get_by_role("button", name="Warrior Challenges").click()
            expect(piece(page, f"{seat['player']}c")).to_have_attribute("data-class", "warrior")


def test_the_payment_that_makes_duels_lethal_asks_first(page, host):
    sit(page, host, reached(positions.lethal_payment))
    page.get_by_role("button", name="Open gate 2").click()
    page.get_by_role("button", name="Cancel").click()
    expect(page.locator('.board-stone[data-look="lethal"]')).to_have_count(0)
    page.get_by_role("button", name="Open gate 2").click()
    page.get_by_role("button", name="Open the gate").click()
    expect(page.locator('.board-stone[data-look="lethal"]')).to_be_visible()


def test_the_last_survivor_walks_to_the_centre_and_a_rematch_follows(page, host, check_axe):
    game = reached(positions.last_survivor)
    finished = sit(page, host, game)
    ending = page.get_by_role("dialog", name=f"Player {game.to_act} wins")
    expect(ending).to_contain_text("Duels won")
    check_axe(page)
    ending.get_by_role("button", name="Rematch").click()
    expect(page).not_to_have_url(re.compile(finished))
    expect(page.get_by_role("heading", name="Round 1")).to_be_visible()


def test_resigning_ends_a_game_of_two(page, host, check_axe):
    sit(page, host, scripted("roll 2 3"), bots=[2])
    page.get_by_role("button", name="Menu").click()
    check_axe(page)
    page.get_by_role("button", name="Resign").click()
    page.get_by_role("dialog", name="Resign").get_by_role("button", name="Resign").click()
    expect(page.get_by_role("dialog", name="Bot 2 wins")).to_contain_text("resigned in round 1")


def test_a_game_of_bots_skips_to_its_end(page, host):
    sit(page, host, scripted(players=3), bots=[2, 3])
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Resign").click()
    page.get_by_role("dialog", name="Resign").get_by_role("button", name="Resign").click()
    page.get_by_role("button", name="Skip to the end").click()
    expect(page.get_by_role("dialog", name=re.compile("Bot . wins"))).to_be_visible()


def test_a_recap_tells_what_the_rival_did(page, host):
    turns = ("roll 1 1", "move 1a E8", "end", "roll 2 2", "move 2a E20", "take 2a Y", "end")
    sit(page, host, scripted(*turns))
    expect(page.locator(".recap")).to_have_text(
        "Since your last turn: Player 2's Bearer A takes a yellow orb."
    )


@pytest.mark.parametrize(
    ("start", "turns", "told"),
    [
        (
            "bE7,bE7/bE19,bE17 0/0",
            "roll 2 2; move 2a E20; take 2a Y; move 2a E23; deposit 2a Y; end",
            "Player 2's Bearer A takes a yellow orb. "
            "Player 2's Bearer A puts yellow in the offering.",
        ),
        (
            "bE7,bE12/bE13,bE13 0/2",
            "roll 1 1; challenge 2a 1b; roll 1 1; roll 6 6; challenge 2b 1b; roll 6 6; roll 1 1; "
            "move 2b E14; end",
            "Player 2's Bearer A is removed. Player 1's Bearer B is removed.",
        ),
        (
            "bE7,bE7/eE9,eE9 0/0",
            "roll 1 1; move 2a E8; challenge 2a 1a; move 2b E8; challenge 2b 1b; end; "
            "end; roll 1 1; move 2b E9; end",
            "Player 2's Elite B beats Player 1's Bearer B with no dice: level 3 against level 1.",
        ),
    ],
    ids=["in order", "every removal", "across a pass"],
)
def test_a_recap_is_true_to_what_happened(page, server, start, turns, told):
    game = Game.from_position(f"{start} 1,1,1,1,1,1 9.1 11:2", load_rules("ascent"))
    for action in f"move 1a E8; move 1a E7; end; {turns}".split("; "):
        game.play(action)
    sit(page, server, game)
    expect(page.locator(".recap")).to_have_text(f"Since your last turn: {told}")


def test_a_downloaded_record_dropped_on_the_page_is_viewed(page, host):
    sit(page, host, scripted("roll 2 3", "move 1a E10", "take 1a M"))
    page.get_by_role("button", name="Menu").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download the record").click()
    text = download.value.path().read_text(encoding="utf-8")
    assert "take 1a M" in text
    page.get_by_role("link", name="Start page").click()
    drop = """(text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "mine.transmuta"));
      document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
    }"""
    page.evaluate(drop, text)
    expect(page).to_have_url(re.compile("#/replay"))
    expect(piece(page, "1a")).to_be_visible()


CODE = re.compile(r"\b([EIF]\d+|[123][abc])\b")


def test_pieces_and_places_have_names_and_codes_only_when_asked_for(page, server):
    turns = ("roll 1 1", "move 1a E8", "end", "roll 2 2", "move 2a E20", "take 2a Y", "end")
    sit(page, server, scripted(*turns, "roll 6 5"), bots=[2])
    expect(choice(page, "take")).to_contain_text(re.compile(r"Take magenta\s+Bearer A · 2 steps"))
    expect_logged(page, "Bot 2's Bearer A walks 3 steps to the yellow spring.")
    for opener in (".choice.more", "[data-hint]", "[data-kind=challenge]"):
        page.locator(opener).first.click()
        expect(page.locator("dialog")).to_be_visible()
        seen = page.evaluate("""() => {
          for (const part of document.querySelectorAll(".visually-hidden")) part.hidden = true;
          return document.body.innerText;
        }""")
        assert CODE.findall(seen) == []
        page.keyboard.press("Escape")
    page.get_by_role("button", name="Menu").click()
    page.get_by_label("Show the codes").check()
    expect_logged(page, "Bot 2's Bearer 2a walks 3 steps to the yellow spring (E20).")
    expect(page.locator(".board .mark-label")).to_have_count(30 + 18 + 6 + 1)


def test_a_phone_shows_the_alternatives_and_names_each_new_thing_once(open_page, server):
    page = open_page(phone=True, viewport={"width": 390, "height": 664})
    sit(page, server, scripted("roll 3 3"), bots=[2])
    shown, note = page.locator(".choice[data-kind]:visible b"), page.locator(".introduction b")
    expect(shown).to_have_text(["Take magenta", "Take cyan", "Take yellow"])
    expect(page.locator(".choice.far:visible")).to_have_count(2)
    expect(note).to_have_text("Your gate")
    shown.first.tap()
    expect(shown).to_contain_text(["Offer magenta at an altar", "Pay magenta to gate 1"])
    expect(note).to_have_text("An altar")
    expect(page.locator(".mark-callout")).to_have_text("An altar")
    pause_between_taps(page)
    shown.first.tap()
    expect(note).to_have_text("Your offering")
    sit(page, server, scripted("roll 3 3", "move 1a E10", "take 1a M"), bots=[2])
    expect(shown.first).to_be_visible()
    expect(note).to_have_count(0)


def test_the_log_names_a_piece_as_it_was_after_its_owner_has_resigned(page, server):
    game = Game.from_position(position("1a queen E9", "1b warrior E4").position())
    for action in ("move 1a E10", "take 1a M", "move 1b E3", "resign 1"):
        game.play(action)
    sit(page, server, game)
    for line in ("Queen takes a magenta orb.", "Warrior takes a step", "Queen is removed."):
        expect_logged(page, f"Player 1's {line}")
    expect(page.locator(".log")).not_to_contain_text("Bearer")


def test_a_return_tells_who_won_a_stand_ins_duel_and_where_the_list_starts(page, server):
    game = position("1 gates=2", "1a queen E9", "2a warrior E10", players=2)
    actions = ("challenge 1a 2a", "roll 1 1", "roll 6 6")
    log = [frame_of(game, parse_action(text), n) for n, text in enumerate(actions, 200)]
    log = [{**line, "stand_in": line["player"] == 1} for line in log]
    seats = [{"player": 1, "name": "Ana"}, {"player": 2, "name": "Bo"}]
    view = {"log": log, "mine": [1], "seats": seats, "state": game.state()}
    page.goto(f"{server.url}/#/about")
    expect(page.locator(".about")).to_be_visible()
    tell = f"async (given) => void (await {module('table/story/absence.js')}).tellAbsence(...given)"
    for since, midway in ((199, 0), (150, 1)):
        page.evaluate(tell, [view, since])
        told = page.get_by_role("dialog", name="A bot played this for you")
        expect(told).to_contain_text("Bo's Warrior beats your Queen, 12 to 2.")
        expect(told).to_contain_text("Your Queen is removed.")
        expect(told.get_by_text("starts midway")).to_have_count(midway)
        page.keyboard.press("Escape")
