"""The server's side of a first start, with the test in the place of scripts/play.py."""

import http.client
import json
import sys
import time

import pytest

from tests.server.pages import HUMAN, Page, make_table
from tests.server.programs import refusal
from tests.servers import PATIENCE, wait_for
from transmuta.engine import is_compiled

LAN = "127.0.0.2"


@pytest.fixture
def notes(tmp_path):
    (tmp_path / "notes").mkdir()
    return tmp_path / "notes"


def test_the_page_learns_what_is_still_on_its_way(start_server, notes):
    for part in ("engine", "print"):
        (notes / f"awaited-{part}").touch()
    with start_server("play", env={"TRANSMUTA_LAUNCHER": str(notes)}).client() as client:

        def engine():
            return client.post("/api/ui/info").json()["engine"]

        assert engine()["state"] == ("compiled" if is_compiled() else "compiling")
        assert refusal(client.post("/api/ui/print", json={})) == (503, "installing")
        (notes / "remedy").write_text("sudo apt install gcc")
        (notes / "awaited-engine").unlink()
        state = "compiled" if is_compiled() else "plain"
        assert engine() == {"state": state, "remedy": "sudo apt install gcc"}


@pytest.mark.skipif(sys.platform != "linux", reason="needs a second loopback address")
def test_a_second_server_takes_over_with_the_game_and_the_friends_once_no_call_is_open(
    start_server, notes
):
    server = start_server("play", "--lan-address", LAN, env={"TRANSMUTA_LAUNCHER": str(notes)})
    wait_for((notes / "port").exists)
    table, tokens = make_table(server, HUMAN, HUMAN)
    with server.client() as client, Page(server, table, *tokens.values()) as page:
        lan = client.post("/api/ui/invite").json()["text"]
        state = page.view["state"]
    slow = http.client.HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE)
    slow.putrequest("POST", "/api/ui/info")
    slow.putheader("Content-Length", "2")
    slow.endheaders(b"{")

    first = server.process
    try:
        server.start()
        wait_for((notes / "relief").exists)
        time.sleep(0.6)
        assert not (notes / "lan").exists(), "the first server left in the middle of a call"
        slow.send(b"}")
        assert json.load(slow.getresponse())["local"]
        assert first.wait(PATIENCE) == 0
    finally:
        slow.close()
        first.kill()

    with server.client() as client, Page(server, table, *tokens.values()) as page:
        assert page.view["state"] == state
        wait_for(lambda: client.post("/api/ui/info").json()["lan"] == lan)
    assert server.log().count("Transmuta is at") == 1
