"""A lesson in Spanish: 24 pasted names, a latecomer, two no-shows, a lost link, three timed rounds.

Three pupils have browsers, the others only sockets, and the teacher ends each round. With
TRANSMUTA_TEST_WHOLE_LESSON=1 every pupil has a browser, and the first round's time runs out.
"""

import os
import re
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.seating import pause_between_taps
from tests.server.pages import Page, Refusal, call
from tests.servers import wait_for
from transmuta import Game, load_rules, make_bot

WHOLE = bool(os.environ.get("TRANSMUTA_TEST_WHOLE_LESSON"))
PICTURES = os.environ.get("TRANSMUTA_TEST_PICTURES")
GIVEN = ("Lucía", "Hugo", "Iria", "Íñigo", "Noa", "Teo")
SURNAMES = ("Abad Gil", "Muñoz Rey", "Paz Soto", "Vega Luna")
CLASS = [(given, surname) for surname in SURNAMES for given in GIVEN]
NAMES = [" ".join(each) for each in CLASS]
NO_SHOWS, LATECOMER = NAMES[-2:], "Zoe Ríos"
LAPTOP = {"viewport": {"width": 1366, "height": 650}}
RULES = load_rules("ascent")


def look(page, name):
    if PICTURES:
        page.screenshot(path=Path(PICTURES) / f"lesson-{name}.png")


def press(page, name):
    pause_between_taps(page)
    page.get_by_role("button", name=name).last.click()


def link_shown(teacher):
    link = teacher.locator("dialog input[readonly]").input_value()
    teacher.keyboard.press("Escape")
    return link


def play_until(table, done):
    """A bot thinks for the pupils."""
    bot = make_bot("medium", 0)
    while table.view["status"] == "playing" and not done(table.view):
        position = (table.entries or [table.view])[-1]["position"]
        try:
            table.play(str(bot.choose(Game.from_position(position, RULES))))
        except Refusal as refusal:  # On a slow machine, a stand-in may have begun a last turn.
            assert str(refusal) == "old_version"


def test_a_whole_lesson(open_page, server, client, check_axe):
    teacher, wall = open_page(lang="es", **LAPTOP), open_page(lang="es", **LAPTOP)
    teacher.goto(f"{server.url}/#/tournament")
    rows = "".join(f"{given}\t{surname}\t1º ESO B\n" for given, surname in CLASS)
    teacher.locator("textarea").fill(f"Nombre\tApellido(s)\tGrupo\n{rows}")
    press(teacher, "Confirmar 24 participantes")
    teacher.get_by_label("Nombre del torneo").fill("1º ESO B")
    teacher.get_by_label("Tiempo disponible").select_option("50")
    expect(teacher.locator(".tournament-suggestion")).to_contain_text("3 rondas de 12 minutos")
    press(teacher, "Usar este plan")
    teacher.get_by_label("Reloj de turno").select_option("300")
    teacher.get_by_label("Esperarme antes de cada ronda").check()
    look(teacher, "form")
    press(teacher, "Crear el torneo")
    teacher.get_by_role("link", name="Hoja de códigos QR").click()
    expect(teacher.locator(".tournament-cards li")).to_have_count(24)
    printed = (
        teacher.locator(f".tournament-cards {part}").all_inner_texts() for part in ("b", "code")
    )
    links = dict(zip(*printed, strict=True))
    teacher.get_by_role("link", name="Organizar").click()
    place = teacher.url.removesuffix("/manage")
    wall.goto(place)
    pupils = {}

    def come(name, in_browser):
        if in_browser:
            device = LAPTOP if name == NAMES[1] else {"phone": True}
            pupils[name] = open_page(lang="es", **device)
            pupils[name].goto(links[name])
            expect(pupils[name].locator(".tournament-own")).to_contain_text(f"Eres {name}.")
        else:
            call(client, "tournaments/enter", id=place[-16:], secret=links[name][-32:])

    def now():
        return client.get(f"/api/tournaments/{place[-16:]}").json()

    def act(name, button):
        teacher.get_by_role("group", name=name).get_by_role("button", name=button).click()

    def play_round(number):
        wait_for(lambda: now()["round"] == number)
        games = [
            g for g in now()["games"] if g["round"] == number and g["names"][0] not in NO_SHOWS
        ]
        seats = {name: game["id"] for game in games for name in game["names"]}
        for name in pupils.keys() & seats.keys():
            expect(pupils[name]).to_have_url(re.compile(f"/game/{seats[name]}"))
            expect(pupils[name].locator(".online-round-clock")).to_be_visible()
        tables = [Page(server, g["id"], *(links[name][-32:] for name in g["names"])) for g in games]
        expect(wall.get_by_role("timer")).to_have_text(re.compile(r"\d:\d\d"))
        expect(teacher.locator("[data-where=seated]")).to_have_count(len(seats))
        if number == 1:
            expect(wall.get_by_text("Nadie la ha abierto")).to_have_count(1)
            for page, name in ((wall, "wall"), (teacher, "teacher"), (first, "table")):
                look(page, name)
                check_axe(page)
            look(pupils[NAMES[1]], "table-laptop")
            for name in NO_SHOWS:
                act(name, "Retirar")
                teacher.locator("dialog .danger").click()
        for table in tables[: None if WHOLE else 2]:
            play_until(table, lambda view: view["state"]["round"] > 6)
        if WHOLE and number == 1:
            wall.get_by_text("¡Tiempo!").wait_for(timeout=12 * 60_000)
        else:
            press(teacher, "Terminar la ronda")
            teacher.locator("dialog .danger").click()
        for table in tables:
            table.until(lambda view: view["last_round"] or view["status"] != "playing")
            if number == 1 and table is tables[0]:
                expect(first.locator(".online-notice")).to_contain_text("¡Tiempo!")
                look(first, "last-turn")
                look(wall, "wall-last-turns")
            play_until(table, lambda view: False)
            table.close()

    for number, name in enumerate(NAMES[:-2]):
        come(name, WHOLE or number < 2)
    first = pupils[NAMES[0]]
    expect(teacher.locator(".tournament-own")).to_contain_text("Enlaces abiertos: 22 de 24.")
    expect(first.locator(".tournament-pace").last).to_contain_text("más fichas en el tablero")
    look(first, "waiting")
    press(teacher, "Empezar el torneo")
    play_round(1)
    expect(first.locator(".ending .online-tallies")).to_contain_text("Orbes pagados")
    expect(wall.locator(".tournament-head")).to_contain_text("Ronda 1 de 3 terminada")
    look(first, "on-time")

    press(teacher, "Añadir participante")
    teacher.locator("dialog").get_by_label("Nombre").fill(LATECOMER)
    teacher.keyboard.press("Enter")
    links[LATECOMER] = link_shown(teacher)
    come(LATECOMER, in_browser=True)
    act(NAMES[1], "Nuevo enlace")
    teacher.locator("dialog .danger").click()
    links[NAMES[1]] = link_shown(teacher)
    pupils.pop(NAMES[1]).context.close()
    come(NAMES[1], in_browser=True)
    for number in (2, 3):
        press(teacher, f"Empezar la ronda {number}")
        if number == 2:
            expect(
                first.locator(".ending").get_by_role("link", name="Jugar contra")
            ).to_be_visible()
            look(first, "next")
        play_round(number)

    expect(wall.locator(".tournament-head")).to_contain_text("Terminado")
    look(wall, "end")
    end = now()
    places = {place["name"]: place for place in end["standings"]}
    assert [places[name]["points"] for name in NO_SHOWS] == [0, 0]
    assert places[LATECOMER]["played"] == 2
    assert len({frozenset(game["names"]) for game in end["games"]}) == len(end["games"]) == 34
    assert sum(game["on_time"] for game in end["games"]) == 33
