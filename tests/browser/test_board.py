"""The board component by itself, handed states and marks as a screen would."""

import itertools
import math

import pytest
from playwright.sync_api import expect

from tests.browser.seating import module, pause_between_taps
from tests.positions import FIRST_WINS, play, position
from transmuta.engine.classes import CLASSES

MOUNT = """async ([{ createBoard }, { fetchDrawing }, rules, state, marks]) => {
  for (const part of document.querySelectorAll("#header, #screen")) part.hidden = true;
  const host = document.body.appendChild(document.createElement("div"));
  host.style.height = "100vh";
  window.heard = [];
  const hear = (name) => (...targets) =>
    heard.push([name, ...targets.map((target) => target && (target.piece ?? target.square))]);
  window.board = await createBoard(host, fetchDrawing, {
    rules,
    names: { 1: "<b>Ana</b>" },
    onTap: hear("tap"),
    onLongPress: hear("long"),
    onDrop: hear("drop"),
    onPoint: (target) => (window.pointed = target?.square),
  });
  board.setState(state);
  board.setMarks(marks);
}"""
NINE = [f"{player}{letter}" for player in "123" for letter in "abc"]


@pytest.fixture
def show(open_page, host):
    def show_(game, marks=None, **options):
        page = open_page(**options)
        page.goto(f"{host.url}/#/about")
        expect(page.locator("#screen h1")).to_be_visible()
        parts = [
            page.evaluate_handle(module(f"{n}.js")) for n in ("board/board", "transport/drawings")
        ]
        page.evaluate(MOUNT, [*parts, game.rules.to_dict(), game.state(), marks or {}])
        return page

    return show_


def at(page, name):
    spot = page.evaluate("name => board.locate(name)", name)
    return spot["x"], spot["y"]


def between(page, one, other, share):
    (x, y), (far_x, far_y) = at(page, one), at(page, other)
    return x + (far_x - x) * share, y + (far_y - y) * share


def heard(page):
    return page.evaluate("heard.splice(0)")


def touch(session, kind, *points):
    fingers = [{"x": x, "y": y} for x, y in points]
    session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})


def test_pieces_springs_and_gates_have_names_and_a_players_name_stays_text(show, check_axe):
    game = position("1a collector E0 C", "2a warrior E4 down=2", "1 paid=CCM")
    play(game, "take 1a C")
    page = show(game, phone=True)
    for name in (
        "E0: Collector 1a (<b>Ana</b>), carries cyan and cyan",
        "E4: Warrior 2a (Player 2), down, misses 1 more turn",
        "E0: cyan spring, empty until <b>Ana</b> ends 3 turns",
        "gate 1 (<b>Ana</b>), 3 of 9 orbs paid",
    ):
        expect(page.get_by_role("img", name=name, exact=True)).to_be_visible()
    assert page.evaluate("board.describe('E3')") == "E3, altar"
    check_axe(page)


# Of the stone's whole picture: the mean of red less blue, from 0 to 255.
REDNESS = """async () => {
  const stone = document.querySelector(".board-stone");
  await stone.decode();
  const canvas = new OffscreenCanvas(100, 100).getContext("2d");
  canvas.drawImage(stone, 0, 0, 100, 100);
  const { data } = canvas.getImageData(0, 0, 100, 100);
  return data.reduce((sum, value, at) => sum + value * [1, 0, -1, 0][at % 4], 0) / 100 ** 2;
}"""


def test_a_gate_fills_and_opens_and_the_board_turns_lethal(show):
    game = position("1a I9 C", "1 gates=1 paid=CC", rules="quick", second_gate=3)
    page = show(game)
    gate = page.locator('[data-gate="1-2"]')
    expect(gate.locator(".gate-pane.paid")).to_have_count(2)
    expect(gate.locator(".gate-door")).to_have_css("opacity", "1")
    calm = page.evaluate(REDNESS)
    play(game, "deposit 1a C")
    page.evaluate("state => board.setState(state)", game.state())
    expect(gate.locator(".gate-door")).to_have_css("opacity", "0")
    assert page.evaluate(REDNESS) > calm + 10


@pytest.mark.parametrize(("count", "square"), [(2, "E0"), (5, "E15"), (5, "E10"), (9, "F3")])
def test_each_piece_of_a_crowd_stays_in_view_and_can_be_tapped(show, count, square):
    crowd = NINE[:count]
    page = show(position(*[f"{name} {square}" for name in crowd]), phone=True)
    spots = page.evaluate("names => names.map(name => board.locate(name))", crowd)
    assert all(spot["size"] >= 26 and 13 <= spot["x"] <= 360 - 13 for spot in spots)
    for one, other in itertools.combinations(spots, 2):
        assert math.dist((one["x"], one["y"]), (other["x"], other["y"])) >= 0.9 * one["size"]
    for spot in spots:
        page.touchscreen.tap(spot["x"], spot["y"])
        pause_between_taps(page)
    assert heard(page) == [["tap", name] for name in crowd]


# Each place at which a timer is drawn under an orb, as the share of it that is hidden.
HIDDEN_TIMERS = """() => {
  const depth = (part) => Number(part.closest(".board-piece")?.style.zIndex ?? Infinity);
  const shared = (a, b, low, high) =>
    Math.max(0, Math.min(a[high], b[high]) - Math.max(a[low], b[low]));
  return [...document.querySelectorAll(".piece-badge rect")].flatMap((timer) =>
    [...document.querySelectorAll(".piece-orbs image, .spring-bed")]
      .filter((orb) => depth(orb) >= depth(timer))
      .map((orb) => {
        const [a, b] = [timer.getBoundingClientRect(), orb.getBoundingClientRect()];
        const area = shared(a, b, "left", "right") * shared(a, b, "top", "bottom");
        return area / a.width / a.height;
      }),
  );
}"""


def test_two_on_a_square_keep_to_their_ring_and_no_orb_covers_a_timer(show):
    page = show(position(), phone=True)
    for square in [f"E{n}" for n in range(30)] + [f"I{n}" for n in range(18)]:
        lines = (f"1a queen {square} CM", f"1b queen {square} YY", "1 gates=1", "2a off", "3a off")
        page.evaluate("state => board.setState(state)", position(*lines).state())
        assert max(page.evaluate(HIDDEN_TIMERS)) < 0.05, square
        spots = page.evaluate("['1a', '1b'].map((name) => board.locate(name))")
        under = """({x, y, size}) => [...Array(12).keys()].map((hour) => document.elementFromPoint(
          x + Math.cos(hour / 1.91) * size / 2, y + Math.sin(hour / 1.91) * size / 2,
        )?.dataset.square?.[0])"""
        assert {ring for spot in spots for ring in page.evaluate(under, spot)} <= {square[0], None}


def test_a_near_miss_snaps_to_a_useful_square_but_a_square_hit_squarely_is_meant(show):
    page = show(position(), {"goals": ["E3"]}, phone=True)
    for share in (0.62, 0.9):
        page.touchscreen.tap(*between(page, "E3", "E2", share))
        pause_between_taps(page)
    page.touchscreen.tap(5, 200)
    assert heard(page) == [["tap", "E3"], ["tap", "E2"]]


def test_only_a_selectable_piece_is_dragged_and_its_target_is_pointed_at_first(show):
    page = show(position("1a E1", "2a E12"), {"selectable": ["1a"]})
    for piece, expected in (("1a", [["drop", "1a", "E4"]]), ("2a", [["tap", "E4"]])):
        page.mouse.move(*at(page, piece))
        page.mouse.down()
        page.mouse.move(*at(page, "E4"), steps=3)
        assert page.evaluate("pointed") == "E4"
        page.mouse.up()
        assert heard(page) == expected
        pause_between_taps(page)
    expect(page.locator(".board-ghost")).to_have_count(0)


def test_a_finger_drags_a_piece_and_sees_the_path_with_its_cost(show):
    marks = {"selectable": ["1a"], "path": ["E1", "E2", "E3", "E4"], "pathSteps": 2}
    page = show(position("1a E1"), marks, phone=True)
    session = page.context.new_cdp_session(page)
    # The page's clock is stopped, or a slow machine would make this a long press.
    page.clock.install()
    page.clock.pause_at(2**32)
    touch(session, "touchStart", at(page, "1a"))
    for square in ("E2", "E3", "E4"):
        touch(session, "touchMove", at(page, square))
    touch(session, "touchEnd")
    assert heard(page) == [["drop", "1a", "E4"]]
    expect(page.locator(".mark-chip")).to_have_text(["3", "2"])


def test_a_long_press_or_a_right_click_explains_and_is_no_tap(show):
    page = show(position("2a E12"), phone=True)
    session = page.context.new_cdp_session(page)
    touch(session, "touchStart", at(page, "2a"))
    page.wait_for_function("() => heard.length")
    touch(session, "touchEnd")
    page.mouse.click(*at(page, "E3"), button="right")
    assert heard(page) == [["long", "2a"], ["long", "E3"]]


def test_arrow_keys_can_reach_every_square(show):
    reached = show(position()).evaluate(
        """() => {
          const found = new Set(["E0"]);
          for (const square of found) {
            for (const way of ["up", "down", "left", "right"]) {
              found.add(board.neighbour(square, way));
            }
          }
          return found.size;
        }"""
    )
    assert reached == 30 + 18 + 6 + 1


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_events_are_animated_over_the_new_state_and_leave_nothing_behind(show, motion, moves):
    game = position(
        *("1a E0", "1b warrior I9 C", "2a collector I8 MY"),
        "1 gates=1 paid=CCCMMM offering=CM",
    )
    page = show(game, reduced_motion=motion)
    actions = ("take 1a C", "move 1a E3", "deposit 1a C", "transmute 1a protector CM")
    events = play(game, *actions, "deposit 1b C", "challenge 1b 2a", *FIRST_WINS, "steal M")
    during = page.evaluate(
        """async ([state, events]) => {
          const shown = board.setState(state, events);
          const during = {
            moving: board.element.getAnimations({ subtree: true }).length > 0,
            square: board.element.querySelector('[data-piece="1a"]').dataset.at,
            figures: [...board.element.querySelectorAll('[data-piece="1a"] .piece-figure')]
              .filter((figure) => getComputedStyle(figure).opacity === "1")
              .map((figure) => figure.getAttribute("href").split("/art/")[1]),
          };
          await shown;
          return during;
        }""",
        [game.state(), events],
    )
    figure = f"figures/{'bearer' if moves else 'protector'}.svg"
    assert during == {"moving": moves, "square": "E3", "figures": [figure]}
    expect(page.locator(".board-effects > *, .board[data-animating]")).to_have_count(0)
    expect(page.locator(".piece-figure")).to_have_count(5)


def test_no_two_figures_have_nearly_the_same_silhouette_at_28_pixels(show):
    page = show(position())
    shapes = page.evaluate(
        """([{ figureUrl }, names]) => Promise.all(names.map(async (name) => {
          const image = Object.assign(new Image(), { src: figureUrl(name) });
          await image.decode();
          const pen = new OffscreenCanvas(28, 28).getContext("2d");
          pen.drawImage(image, 0, 0, 28, 28);
          const { data } = pen.getImageData(0, 0, 28, 28);
          return [...Array(28 * 28).keys()].filter((pixel) => data[4 * pixel + 3] > 127);
        }))""",
        [page.evaluate_handle(module("board/art.js")), list(CLASSES)],
    )
    named = zip(CLASSES, map(set, shapes), strict=True)
    overlaps = {
        (a, b): len(x & y) / len(x | y) for (a, x), (b, y) in itertools.combinations(named, 2)
    }
    assert {pair: share for pair, share in overlaps.items() if share > 0.75} == {}
