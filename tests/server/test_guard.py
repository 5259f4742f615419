import json
import socket
import time
from contextlib import ExitStack, closing
from http.client import HTTPConnection

import pytest
from websockets.exceptions import ConnectionClosedError, InvalidStatus

from tests.server.pages import HUMAN, OPEN, Page, Refusal, call, make_table, socket_to
from tests.server.programs import Remote, refusal
from tests.servers import PATIENCE, wait_for
from transmuta import Game
from transmuta.app.calls import all_calls
from transmuta.app.live.viewers import SPECTATORS, SPECTATORS_AN_ADDRESS
from transmuta.app.rates import RATES
from transmuta.app.tables.seats import hashed
from transmuta.server.lan import likeliest

JSON = {"Content-Type": "application/json"}


def test_the_page_comes_with_a_strict_policy(client):
    for path in ("/", "/static/main.js", "/static/art/orbs/C.svg"):
        response = client.get(path)
        policy = response.headers["content-security-policy"]
        assert response.status_code == 200
        assert "default-src 'self'" in policy
        assert "unsafe" not in policy
    assert client.get("/static/main.js").headers["content-type"].startswith("text/javascript")


def test_another_sites_page_is_refused_over_http_and_sockets(server, client):
    body, foreign = {"seats": ["human", "human"]}, "http://elsewhere.test"
    for origin in (foreign, "null", f"{server.url}.elsewhere.test"):
        response = client.post("/api/games", json=body, headers={"Origin": origin})
        assert refusal(response) == (403, "wrong_origin")
    table = client.post("/api/games", json=body, headers={"Origin": server.url}).json()["id"]
    with pytest.raises(InvalidStatus, match="403"), socket_to(server, table, origin=foreign):
        pass
    with Page(server, table, origin=server.url) as page:
        assert page.view["id"] == table


def test_a_body_past_the_limit_is_refused_with_or_without_a_declared_length(client):
    big = b" " * (64 * 1024 + 1)
    for content in (big, iter([big])):
        assert refusal(client.post("/api/games", content=content, headers=JSON)) == (413, "too_big")


@pytest.mark.parametrize(
    ("content", "code"),
    [
        ("[" * 17 + "]" * 17, "too_deep"),
        ("[" * 20_000 + "]" * 20_000, "too_deep"),
        ("{", "not_json"),
        ('{"seats": ["\\ud800", "human"]}', "not_json"),
        ('{"rules": {"stun": NaN}, "seats": ["human", "human"]}', "not_json"),
        (b"\xff\xfe", "not_json"),
    ],
    ids=["deep", "very deep", "cut short", "half a letter", "NaN", "not UTF-8"],
)
def test_bad_json_is_refused(client, content, code):
    assert refusal(client.post("/api/games", content=content, headers=JSON)) == (422, code)


def test_every_message_on_a_socket_is_answered(server):
    table, tokens = make_table(server, HUMAN, HUMAN)
    with Page(server, table, tokens[1]) as page:
        for text in ("", "nonsense", "7", "[" * 50 + "]" * 50, '{"do": "dance"}'):
            page.socket.send(text)
            with pytest.raises(Refusal):
                page.answer(None)
        with pytest.raises(Refusal, match="bad_request"):
            page.do("chat", text="x" * 501)
        page.play(page.step())
        page.socket.send(json.dumps({"do": "chat", "text": "x" * 17_000}))
        with pytest.raises(ConnectionClosedError, match="1009"):
            page.until(lambda _: False)


def test_one_address_is_slowed_down_without_slowing_another(client):
    def guess(address):
        return client.post(
            "/api/ui/tables/find", json={"code": "BBBBBB"}, headers={"X-Forwarded-For": address}
        )

    burst = int(RATES["code"][0])
    assert {guess("192.0.2.1").status_code for _ in range(burst)} == {404}
    slowed = next(r for r in (guess("192.0.2.1") for _ in range(burst)) if r.status_code != 404)
    assert refusal(slowed) == (429, "too_fast")
    assert "retry-after" in slowed.headers
    assert guess("192.0.2.2").status_code == 404


def test_spectators_are_limited_and_a_player_still_gets_in(server):
    table, tokens = make_table(server, HUMAN, HUMAN)
    with ExitStack() as sockets:
        for _ in range(SPECTATORS):
            line = sockets.enter_context(socket_to(server, table, max_queue=None))
            line.send("{}")
            line.recv()
        with pytest.raises(Refusal, match="too_many_spectators"):
            Page(server, table)
        with Page(server, table, tokens[1]) as player:
            assert player.view["spectators"] == SPECTATORS


def test_one_address_cannot_take_every_spectators_place(server):
    table, _ = make_table(server, HUMAN, OPEN)
    with ExitStack() as sockets:

        def watch(address):
            line = socket_to(
                server, table, max_queue=None, additional_headers={"X-Forwarded-For": address}
            )
            sockets.enter_context(line).send("{}")
            return json.loads(line.recv())[0]["kind"]

        kinds = [watch("192.0.2.60") for _ in range(SPECTATORS_AN_ADDRESS + 1)]
        assert kinds == ["greeting"] * SPECTATORS_AN_ADDRESS + ["gone"]
        assert watch("192.0.2.61") == "greeting"


def test_secrets_are_stored_hashed_and_appear_nowhere(start_server):
    server = start_server("serve", "--access-log", "--metrics", "--max-tables", "1")
    with server.client() as client:
        game = Remote(client, ["human", "open"])
        with Page(server, game.id) as guest, Page(server, game.id) as watcher:
            secrets = [game.tokens["1"], guest.sit("Bea")]
            version = game.play("move 1a E8")["version"]
            watcher.until(lambda view: view["version"] == version)
            with pytest.raises(Refusal):
                guest.do("sit", player=0, secret=secrets[1], name=7)
        listed = client.post("/api/ui/tables/mine", json={"tables": {game.id: secrets}}).text
        shown = [json.dumps(game.now()), game.record(), listed, watcher.heard, guest.heard]
        shown += [client.get("/metrics").text, server.log()]
        full = client.post("/api/games", json={"seats": ["human", "human"]})
    assert refusal(full) == (503, "too_many_tables")
    assert f"POST /api/games/{game.id}/actions" in server.log()
    stored = b"".join(path.read_bytes() for path in server.data_dir.glob("games.sqlite3*"))
    for secret in secrets:
        assert hashed(secret).encode() in stored
        assert secret.encode() not in stored
        assert not any(secret in text or hashed(secret) in text for text in shown)


def test_a_public_server_has_no_local_user(server, client):
    table, _ = make_table(server, HUMAN, OPEN)
    assert client.post("/api/ui/tables/mine", json={"tables": {}}).json() == []
    assert refusal(client.post("/api/ui/invite")) == (403, "host_only")
    deleted = call(client, "tables/delete", id=table, tokens=["x" * 32])
    assert deleted.json() == {"deleted": False}
    with Page(server, table) as stranger, pytest.raises(Refusal, match="wrong_seat"):
        stranger.do("reclaim", target=1, secret="x" * 32)


@pytest.mark.parametrize(
    "virtual",
    [
        ("docker0", "172.17.0.1"),
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
        ("bridge100", "192.168.64.1"),
        ("lxdbr0", "10.0.0.1"),
        ("tailscale0", "192.168.0.9"),
        ("unheard-of0", "192.168.0.9"),
    ],
)
@pytest.mark.parametrize("name", ["wlan0", "en0", "Intel(R) Wi-Fi 6 AX201"])
def test_the_lan_address_is_the_house_networks(virtual, name):
    assert likeliest([("lo", "127.0.0.1"), virtual, (name, "10.0.0.7")]) == "10.0.0.7"


def test_a_machine_with_no_private_address_has_no_lan():
    assert likeliest([("lo", "127.0.0.1"), ("eth0", "169.254.3.4"), ("eth1", "100.64.0.9")]) is None


def test_each_call_has_its_own_limit_which_is_checked_before_the_body_is_sent(server):
    calls = all_calls()
    for name, each in calls.items():
        with closing(HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE)) as connection:
            connection.request(
                "POST", f"/api/ui/{name}", headers={"Content-Length": each.limit + 1}
            )
            assert connection.getresponse().status == (403 if each.local else 413)
    assert calls["drawing"].limit < calls["tables/mine"].limit < calls["replays"].limit


@pytest.mark.parametrize("headers", [{"X-Long": "a" * 33_000}, {f"X-{n}": "a" for n in range(201)}])
def test_headers_have_limits(client, headers):
    # The parser itself answers 400 if they come in several parts.
    assert client.get("/api/health", headers=headers).status_code in (400, 431)


def test_uploads_that_never_end_hold_only_their_own_addresss_share(server, client):
    head = "POST /api/ui/replays HTTP/1.1\r\nHost: a\r\nX-Forwarded-For: 192.0.2.50\r\n"
    record = Game(2).record() + "#" * 1_500_000

    def upload(address):
        return client.post("/api/ui/replays", content=record, headers={"X-Forwarded-For": address})

    def stall(lines):
        line = lines.enter_context(socket.create_connection(("127.0.0.1", server.port), PATIENCE))
        line.sendall(f"{head}Content-Length: 2000000\r\nExpect: 100-continue\r\n\r\n".encode())
        if not (answer := line.recv(64)).startswith(b"HTTP/1.1 100"):
            time.sleep(0.2)
        return answer

    with ExitStack() as stalled:
        for _ in range(12):
            # The server says "go on" once it holds room for the body. Its rate may refuse first.
            wait_for(lambda: stall(stalled).startswith(b"HTTP/1.1 100"))
        assert wait_for(lambda: {upload("192.0.2.50").status_code} - {429}) == {503}
        assert upload("192.0.2.51").status_code == 200
    wait_for(lambda: upload("192.0.2.50").status_code == 200)
