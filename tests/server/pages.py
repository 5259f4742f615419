"""A page's side of the socket, for tests that need no browser."""

import json
import secrets

from websockets.sync.client import connect

from tests.servers import PATIENCE
from transmuta import Game
from transmuta.files import rules_from_request

HUMAN = {"kind": "human"}
OPEN = {"kind": "open"}
EASY = {"kind": "bot", "bot": "easy"}
MEDIUM = {"kind": "bot", "bot": "medium"}


class Refusal(Exception):
    pass


def call(client, name, /, **request):
    return client.post(f"/api/ui/{name}", json=request)


def streamed(response):
    assert response.status_code == 200, response.text
    events = [text.split("\n") for text in response.text.split("\n\n") if text]
    return [{event.removeprefix("event: "): json.loads(data[5:])} for event, data in events]


def make_table(server, *seats, **options):
    """The table's id, and its secrets by player."""
    with server.client() as client:
        response = client.post("/api/ui/tables", json={"seats": seats, **options})
    assert response.status_code == 200, response.text
    made = response.json()
    return made["id"], {int(player): token for player, token in made["tokens"].items()}


def socket_to(server, table_id, **options):
    url = f"ws://127.0.0.1:{server.port}/api/ui/tables/{table_id}/socket"
    return connect(url, proxy=None, open_timeout=PATIENCE, max_size=None, **options)


class Page:
    def __init__(self, server, table_id, *tokens, **options):
        self.socket = socket_to(server, table_id, max_queue=None, **options).__enter__()
        self.socket.send(json.dumps({"tokens": tokens}))
        self.view = {}
        self.entries = []
        self.messages = []
        self.answers = {}
        self.heard = ""
        self.until(lambda view: view)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def close(self):
        self.socket.close()

    def receive(self):
        data = self.socket.recv(PATIENCE).decode()
        self.heard += data
        for message in json.loads(data):
            self.messages.append(message)
            if message["kind"] in ("done", "refused"):
                self.answers[message["id"]] = message
            elif message["kind"] in ("gone", "trouble"):
                raise Refusal(message["problem"]["code"])
            else:
                self._take(message)

    def _take(self, message):
        view = self.view
        view.update(message, **message.get("company", {}), **message.get("stamp", {}))
        view["chat"] = view["chat"] + message.get("said", [])
        for frame in message.get("frames", []):
            state = Game.from_position(frame["position"], rules_from_request(view["rules"])).state()
            view["state"] = state
            self.entries.append({**frame, "state": state})

    def until(self, condition):
        while not condition(self.view):
            self.receive()
        return self.view

    def send(self, do, **fields):
        """Sends a command, and returns its id."""
        player = (self.view["mine"] or [0])[0]
        command = {"do": do, "id": secrets.token_hex(8), "player": player, **fields}
        self.socket.send(json.dumps(command))
        return command["id"]

    def answer(self, command_id):
        self.until(lambda _: command_id in self.answers)
        answer = self.answers.pop(command_id)
        if answer["kind"] == "refused":
            raise Refusal(answer["problem"]["code"])
        return answer["result"]

    def do(self, do, **fields):
        return self.answer(self.send(do, **fields))

    def play(self, *actions, **fields):
        usual = {"player": self.view["state"]["to_act"], "version": self.view["version"]}
        return self.do("play", actions=actions, **{**usual, **fields})

    def sit(self, name):
        secret = secrets.token_urlsafe(24)
        self.do("sit", player=0, name=name, secret=secret)
        return secret

    def square_of(self, piece):
        return next(one["square"] for one in self.view["state"]["pieces"] if one["id"] == piece)

    def step(self):
        """The notation of one step clockwise on the outer ring, by the acting player's piece a."""
        piece = f"{self.view['state']['to_act']}a"
        return f"move {piece} E{(int(self.square_of(piece)[1:]) + 1) % 30}"
