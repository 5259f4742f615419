"""Puts a browser at a table, in a position reached by a real game."""

import json
import random
from functools import cache

from playwright.sync_api import expect

from tests.choices.playing import moments
from transmuta import Game, load_rules
from transmuta.choices import automatic

SHORT = {"regrow": 2, "first_gate_each": 1, "second_gate": 5, "stun": 1, "stun_top": 1}


def scripted(*actions, players=2, **options):
    game = Game(players, load_rules("original", **{**SHORT, **options}))
    for action in actions:
        game.play(action)
    return game


@cache
def reached(wanted, players=2):
    """The first moment of seeded games at which `wanted(state, guide)` and a person is asked."""
    for seed in range(2000):
        game = Game(players, load_rules("original", **SHORT))
        for guide in moments(game, random.Random(seed), whim=0.35, most=900):
            if automatic(game, False) is None and wanted(game.state(), guide):
                return game
    raise AssertionError(f"no game reached {wanted.__name__}")


def prefer(page, **settings):
    stored = json.dumps(json.dumps(settings))
    key = "'transmuta.settings'"
    page.add_init_script(f"localStorage[{key}] ??= {stored}")


def call(page, name, request=None):
    """Asks the app as the open page would, whichever host it came from."""
    return page.evaluate(
        f"async ([name, request]) => (await {module('transport/app.js')}).call(name, request)",
        [name, request or {}],
    )


def module(path):
    """JavaScript that imports one of the page's modules."""
    return f"import(new URL('{path}', document.querySelector('script[src*=main]').src))"


def store(page, host, plan):
    """Makes a table that the page has not yet opened, and leaves the page at About."""
    page.goto(f"{host.url}/#/about")
    expect(page.locator(".about")).to_be_visible()
    return call(page, "tables", plan)


def sit(page, host, game, bots=(), **settings):
    """Opens `game` with every seat but those of `bots` at this screen, and returns its id.

    `bots` lists the seats of `medium`, or maps seats to bots.
    """
    bots = bots if isinstance(bots, dict) else dict.fromkeys(bots, "medium")
    seats = [
        {"kind": "bot", "bot": bots[player]} if player in bots else {"kind": "human"}
        for player in range(1, game.players + 1)
    ]
    prefer(page, **{"autoEnd": False, "guidance": False, **settings})
    table = store(page, host, {"seats": seats, "record": game.record()})
    page.goto(f"{host.url}/#/join/seat/{table['id']}/{','.join(table['tokens'].values())}")
    expect(page.locator(".table .board")).to_be_visible()
    return table["id"]


def stored_game(page, table=None):
    """The game as its host has it: by default, the one in the page's address."""
    table = table or page.url.rpartition("/")[2]
    return Game.from_record(call(page, "tables/record", {"id": table})["text"])


def pause_between_taps(page):
    """A second tap in one place is ignored for a moment. Only a forced click needs this wait."""
    expect(page.locator(".tap-shield")).to_be_hidden()


def piece(page, name):
    return page.locator(f'.board [data-piece="{name}"]')


def square(page, name):
    return page.locator(f'.board [data-square="{name}"]')


def choice(page, kind):
    """The first button for a choice of this kind."""
    return page.locator(f'.table .choice[data-kind="{kind}"]').first


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def expect_at(page, name, where):
    expect(piece(page, name)).to_have_attribute("data-at", where)
    expect(page.locator(".table")).not_to_have_attribute("data-waiting", "server")


def expect_logged(page, text):
    expect(page.locator(".log")).to_contain_text(text)
