"""A server is safe as it comes."""

from concurrent.futures import ThreadPoolExecutor, wait

import pytest

from tests.cli.console import transmuta
from tests.server.organisers import Organiser
from tests.server.pages import HUMAN, OPEN, Page, call
from tests.server.programs import refusal
from tests.servers import Server
from transmuta.app.rates import RATES

GUESSES = int(RATES["code"][0]) + 30


def guesses_allowed(client, forwarded=lambda number: None):
    answers = (
        client.post(
            "/api/ui/tables/find",
            json={"code": "B"},
            headers={"X-Forwarded-For": forwarded(number)} if forwarded(number) else {},
        )
        for number in range(GUESSES)
    )
    return sum(answer.status_code == 404 for answer in answers)


def test_serve_limits_its_own_machine_hides_its_metrics_and_asks_not_to_be_indexed(start_server):
    with start_server("serve").client() as client:
        assert guesses_allowed(client) < GUESSES
        assert client.get("/metrics").status_code == 404
        assert "noindex" in client.get("/").headers["x-robots-tag"]


@pytest.mark.parametrize(
    ("options", "behind"),
    [(("--trusted-proxies", "*"), ""), (("--proxies", "2"), ", 198.51.100.{}")],
)
def test_a_forged_address_escapes_no_limit(start_server, options, behind):
    with start_server("serve", *options).client() as client:
        assert (
            guesses_allowed(client, lambda n: f"192.0.2.{n}, 203.0.113.7:{n}{behind.format(n)}")
            < GUESSES
        )
        assert guesses_allowed(client, lambda n: f"203.0.113.{n + 8}{behind.format(1)}") == GUESSES


def test_a_guest_of_play_has_no_lab_and_no_metrics(start_server):
    server = start_server("play")
    order = {
        "a": {"name": "a", "rules": "original"},
        "b": {"name": "b", "rules": "quick"},
        "players": 2,
        "games": 1,
    }
    with server.client() as owner, server.client(headers={"X-Forwarded-For": "192.0.2.9"}) as guest:
        assert [call(each, "info").json()["workshop"] for each in (owner, guest)] == [True, False]
        assert refusal(call(guest, "workshop/compare", **order)) == (403, "workshop_off")
        assert guest.get("/metrics").status_code == 404


def test_a_platforms_variables_are_read_and_no_password_is_shown(postgres_url, tmp_path):
    server = Server(tmp_path)
    server.arguments = ["serve"]
    server.env |= {"PORT": str(server.port), "DATABASE_URL": postgres_url.replace("@", ":sesame@")}
    try:
        with server.start().client() as client:
            Organiser(client, "Ana", "Bea")
    finally:
        server.stop()
    assert f"Its database is {postgres_url.replace('@', ':***@')}" in server.log()
    assert not (tmp_path / "games.sqlite3").exists()
    assert (
        "Ana; Bea"
        in transmuta("admin", "list", TRANSMUTA_DATABASE=postgres_url, DATABASE_URL="x").stdout
    )


def test_a_club_password_guards_making_and_no_guest_needs_it(start_server):
    server = start_server("serve", env={"TRANSMUTA_PASSWORD": "Ñandú"})
    wanted = {
        "/api/games": {"seats": ["human", "human"]},
        "/api/tournaments": {"entrants": ["Ana", "Bea"]},
        "/api/ui/tables": {"seats": [HUMAN, OPEN]},
    }
    with server.client() as client:
        for path, request in wanted.items():
            assert refusal(client.post(path, json=request)) == (403, "no_password")
            assert refusal(client.post(path, json={**request, "password": "Nandu"})) == (
                403,
                "wrong_password",
            )
            made = (
                client.post(path, json={**request, "password": "N\u0303andu\u0301 "})
                .raise_for_status()
                .json()
            )
    with Page(server, made["id"]) as guest:
        guest.sit("Bea")
        guest.do("resign")
        assert guest.do("rematch")["status"] == "lobby"


def test_unchanged_standings_are_not_sent_again(client):
    club = Organiser(client, *"ABCD")
    path = f"/api/tournaments/{club.id}"

    def again(first):
        page = call(client, "tournaments/read", id=club.id, seen=first.json()["edition"]).json()
        return client.get(
            path, headers={"If-None-Match": first.headers["etag"]}
        ).status_code, page is None

    game = club.going()[0]
    for change in (
        lambda: club.resign(game, game["names"][0]),
        lambda: club.do("settle", game=game["id"], winner=1),
        lambda: club.do("withdraw", name="A"),
    ):
        first = client.get(path)
        assert again(first) == (304, True)
        change()
        assert again(first) == (200, False)


def test_a_page_that_waits_for_the_standings_is_answered_by_the_next_change(server, client):
    club = Organiser(client, "Ana", "Bea")
    with ThreadPoolExecutor() as pool, server.client() as page:
        seen = club.now()["edition"]
        waiting = pool.submit(call, page, "tournaments/read", id=club.id, seen=seen, wait=True)
        assert not wait([waiting], timeout=0.5).done
        club.resign(club.going()[0], "Ana")
        assert waiting.result().json()["standings"][0]["name"] == "Bea"


@pytest.mark.parametrize(
    "path", ["/%23/join/seat/a/SECRET", "/index.html%23%2Fjoin%2Fseat%2Fa%2FSECRET"]
)
def test_a_link_whose_hash_was_escaped_leads_to_its_page(client, path):
    assert client.get(path).headers["location"] == "/#/join/seat/a/SECRET"
