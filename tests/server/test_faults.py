"""Clients play on while servers are killed. TRANSMUTA_TEST_KILLS sets how many times."""

import json
import os
import random
import threading
import time
import uuid
from concurrent.futures import ThreadPoolExecutor

import httpx

from tests.servers import PATIENCE, wait_for
from transmuta import Game
from transmuta.files import read_record

KILLS = int(os.environ.get("TRANSMUTA_TEST_KILLS", "3"))
CLIENTS = 4
ACTIONS_A_GAME = 150
SEATS = ["human", "bot:easy", "human"]


class Client:
    """Sends each request to any server, and sends it again until it is answered."""

    def __init__(self, servers, seed):
        self.connections = [server.client() for server in servers]
        self.chance = random.Random(seed)
        self.games = {}
        self.acknowledged = 0
        self.resent = 0

    def request(self, method, path, **options):
        until = time.monotonic() + PATIENCE
        while True:
            try:
                response = self.chance.choice(self.connections).request(method, path, **options)
            except httpx.TransportError as error:
                assert time.monotonic() < until
                self.resent += path.endswith("actions") and not isinstance(
                    error, httpx.ConnectError
                )
                time.sleep(0.05)
            else:
                assert response.is_success, response.text
                return response

    def play_until(self, stop):
        while not stop.is_set():
            self.play_a_game(stop)

    def play_a_game(self, stop):
        made = self.request("POST", "/api/games", json={"rules": "quick", "seats": SEATS}).json()
        path = f"/api/games/{made['id']}"
        played, seen = self.games[path] = [], set()
        now = self.request("GET", path).json()
        while now["winner"] is None and len(played) < ACTIONS_A_GAME and not stop.is_set():
            seen.add(json.dumps(now["state"], sort_keys=True))
            token = made["tokens"].get(str(now["to_act"]))
            if token is None:
                now = self.request("GET", path, params={"after": now["version"]}).json()
                continue
            action = self.chance.choice(now["legal"])
            body = {"id": str(uuid.uuid4()), "version": now["version"], "action": action}
            headers = {"Authorization": f"Bearer {token}"}
            for _ in range(self.chance.choice([1, 1, 1, 2])):
                now = self.request("POST", f"{path}/actions", json=body, headers=headers).json()
            played.append(action)
            self.acknowledged += 1

    def check(self):
        """Each record replays, holds what was acknowledged once, and passes each state seen."""
        for path, (played, seen) in self.games.items():
            record = read_record(self.request("GET", f"{path}/record").text)
            game, stored, states = Game(record.players, record.rules), [], set()
            for action in record.actions:
                if not game.needs_roll and SEATS[game.to_act - 1] == "human":
                    stored.append(str(action))
                game.play(action)
                states.add(json.dumps(game.state(), sort_keys=True))
            assert stored == played
            assert seen <= states


def play_through_kills(servers):
    clients = [Client(servers, seed) for seed in range(CLIENTS)]
    chance, stop = random.Random(0), threading.Event()

    def progress():
        before = sum(client.acknowledged for client in clients)
        wanted = before + chance.randint(10, 80)
        wait_for(
            lambda: (
                any(run.done() for run in runs)
                or sum(client.acknowledged for client in clients) >= wanted
            )
        )

    with ThreadPoolExecutor(CLIENTS) as pool:
        runs = [pool.submit(client.play_until, stop) for client in clients]
        try:
            for kill in range(KILLS):
                progress()
                victim = servers[kill % len(servers)]
                victim.kill()
                if len(servers) > 1:
                    progress()
                victim.start()
            progress()
        finally:
            stop.set()
        for run in runs:
            run.result()
    for client in clients:
        client.check()
        for connection in client.connections:
            connection.close()
    acknowledged = sum(client.acknowledged for client in clients)
    assert acknowledged >= 10 * KILLS
    games, resent = sum(len(c.games) for c in clients), sum(c.resent for c in clients)
    print(f"{KILLS} kills, {games} games, {acknowledged} actions, {resent} cut off and sent again")


def test_nothing_is_lost_or_doubled_when_the_server_is_killed(start_server):
    play_through_kills([start_server("serve")])


def test_nothing_is_lost_or_doubled_when_one_of_two_servers_is_killed(start_server, postgres_url):
    play_through_kills([start_server("serve", database=postgres_url) for _ in range(2)])
