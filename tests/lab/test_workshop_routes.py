"""The workshop's routes, on a real server."""

import asyncio
import time

import msgspec

from tests.lab.runners import SHORT_OPTIONS
from tests.server.pages import call
from transmuta import load_rules
from transmuta.app.protocol.requests import ComparisonOrder
from transmuta.files import rules_from_text
from transmuta.server import comparisons

API = "/api/ui/workshop"


def order(games, **changes):
    sides = {"a": "quick", "b": SHORT_OPTIONS}
    named = {side: {"name": side, "rules": rules} for side, rules in sides.items()}
    return {**named, "players": 2, "games": games, **changes}


def test_it_is_off_on_a_public_server_unless_the_host_allows_it(start_server):
    with start_server("serve").client() as client:
        answers = [client.post(f"{API}/stock"), client.post(f"{API}/compare", json=order(1))]
    assert {(each.status_code, each.json()["code"]) for each in answers} == {(403, "workshop_off")}


def test_rules_become_a_file_or_say_why_they_cant(client):
    text = client.post(f"{API}/file", json={"rules": {"stun": 5}}).json()["text"]
    assert rules_from_text(text) == load_rules("original", stun=5)
    assert client.post(f"{API}/file", json={"rules": {"stun": 0}}).json()["code"] == "not_a_number"
    assert client.post(f"{API}/file", json={"rules": "../x.toml"}).status_code == 422


def test_an_order_past_the_limits_is_refused(client):
    for bad in (order(20_001), order(1, players=4), order(1, a={"name": "a", "rules": "nope"})):
        assert client.post(f"{API}/compare", json=bad).status_code == 422
    assert call(client, "workshop/comparison", id="../nothing").status_code == 404


def test_one_comparison_runs_at_a_time_until_it_is_cancelled(start_server):
    server = start_server("play")
    with server.client() as client:
        few, many = (client.post(f"{API}/estimate", json=order(n)).json() for n in (1, 20_000))
        assert 0 < few["seconds"] < many["seconds"]
        first = client.post(f"{API}/compare", json=order(20_000)).json()["id"]
        assert client.post(f"{API}/compare", json=order(1)).json()["code"] == "lab_busy"
        assert client.get(f"{API}/comparisons/{first}/report").status_code == 409
        assert call(client, "workshop/cancel", id=first).json()["status"] == "cancelled"

        second = client.post(f"{API}/compare", json=order(1)).json()["id"]
        deadline = time.monotonic() + 240
        while (found := call(client, "workshop/comparison", id=second).json())[
            "status"
        ] == "running":
            assert time.monotonic() < deadline
            time.sleep(0.2)
        assert (found["status"], found["played"]) == ("done", found["planned"])
        rows = client.get(f"{API}/comparisons/{second}/games").text.splitlines()
        assert len(rows) == 1 + found["planned"]

        server.kill()
        server.start()
        assert call(client, "workshop/comparison", id=second).json() == found
        assert "<svg" in client.get(f"{API}/comparisons/{second}/report").text
        gone = client.get(f"{API}/comparisons/{'0' * 24}/report?lang=es")
        assert (gone.status_code, "Volver al taller" in gone.text) == (404, True)


def test_a_cancel_that_comes_while_a_comparison_is_ending_leaves_the_lab_free(
    tmp_path, monkeypatch
):
    monkeypatch.setattr(comparisons, "PATIENCE_SECONDS", 0)
    wanted = msgspec.convert(order(20_000), ComparisonOrder)

    async def cancel_repeatedly():
        lab = comparisons.Comparisons(tmp_path)
        name = lab.start(wanted)
        taps = [asyncio.create_task(lab.cancel(name))]
        while not taps[0].done():
            await asyncio.sleep(0.02)
            taps.append(asyncio.create_task(lab.cancel(name)))
        await asyncio.gather(*taps)
        assert lab.progress(name, "en")["status"] == "cancelled"
        assert lab.start(wanted) != name
        await lab.close()

    asyncio.run(cancel_repeatedly())
