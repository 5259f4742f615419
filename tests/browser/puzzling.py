"""Ways to play a puzzle's turn in the page."""

from playwright.sync_api import expect

from tests.browser.seating import module, pause_between_taps


def waste_the_turn(page):
    """A walk to an empty square, and then the end of the turn."""
    expect(page.locator('.table[data-waiting="me"]')).to_be_visible()
    square = page.evaluate("""() => {
      const taken = [...document.querySelectorAll(".board [data-at]")].map((p) => p.dataset.at);
      const lit = document.querySelector(".board .mark-reach.plain").dataset.squares.split(" ");
      return lit.find((square) => !taken.includes(square));
    }""")
    pause_between_taps(page)
    page.locator(f'.board [data-square="{square}"]').click(force=True)
    page.locator('.table[data-waiting="me"] .end-turn[aria-disabled="false"]').click()


def packed(page, text):
    return page.evaluate(f"async (text) => (await {module('base/packing.js')}).pack(text)", text)
