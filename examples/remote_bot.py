"""A bot that plays a game on a server, over HTTP alone.

transmuta serve --port 8000
python examples/remote_bot.py http://127.0.0.1:8000
"""

import argparse
import json
import uuid
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from transmuta import Game, make_bot


def call(url: str, body: object = None, token: str = "") -> Any:
    """A POST if there is a body, and otherwise a GET."""
    headers = {"Content-Type": "application/json", "Authorization": f"Bearer {token}"}
    data = None if body is None else json.dumps(body).encode()
    with urlopen(Request(url, data, headers), timeout=90) as reply:
        is_json = reply.headers.get_content_type() == "application/json"
        return json.load(reply) if is_json else reply.read().decode()


def play(url: str, player: int, token: str) -> int | None:
    """Plays one seat until the game ends, and returns the winner."""
    bot = make_bot("medium")
    view = call(url)
    while view["status"] in ("lobby", "playing"):
        if view["to_act"] != player or not view["legal"]:
            view = call(f"{url}?after={view['version']}")  # waits for a change
            continue
        # Any of view["legal"] would do. A bot that looks ahead gets a Game from the record.
        action = bot.choose(Game.from_record(call(f"{url}/record")))
        command = {"id": uuid.uuid4().hex, "version": view["version"], "action": str(action)}
        try:
            view = call(f"{url}/actions", command, token)
        except HTTPError as error:
            if error.code != 409:
                raise
            view = call(url)  # the game moved on meanwhile
    winner: int | None = view["winner"]
    return winner


def main() -> None:
    parser = argparse.ArgumentParser(description="Play a game on a server against its easy bot.")
    parser.add_argument("server", help="such as http://127.0.0.1:8000")
    games = parser.parse_args().server.rstrip("/") + "/api/games"
    made = call(games, {"rules": "quick", "seats": ["human", "bot:easy"]})
    winner = play(f"{games}/{made['id']}", 1, made["tokens"]["1"])
    print(f"Game {made['id']}:", f"player {winner} won" if winner else "stopped")


if __name__ == "__main__":
    main()
