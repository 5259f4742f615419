"""Run by check_packages.py with an installed Transmuta.

Checks its files and plays a game on its server. With --seeded, prints a line for each seeded game.
"""

import hashlib
import json
import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import cycle, product
from pathlib import Path
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

import transmuta
from transmuta.bots import BOT_NAMES
from transmuta.bots.match import play_game
from transmuta.engine import is_compiled
from transmuta.files import board_names, preset_names
from transmuta.server.page import as_served

PATIENCE = 300
PACKAGE = Path(transmuta.__file__).parent
COMMAND = Path(sys.executable).with_name("transmuta")


def fetch(url: str, body: object = None, token: str = "") -> bytes:
    headers = {"Content-Type": "application/json", "Authorization": f"Bearer {token}"}
    request = Request(url, None if body is None else json.dumps(body).encode(), headers)
    with build_opener(ProxyHandler({})).open(request, timeout=PATIENCE) as reply:
        return bytes(reply.read())


@contextmanager
def serving() -> Iterator[str]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    url, log = f"http://127.0.0.1:{port}", Path("server.log")
    command = [str(COMMAND), "play", "--no-browser", "--port", str(port)]
    env = {**os.environ, "TRANSMUTA_DATA": str(Path("data").resolve())}
    with log.open("w") as stream:
        server = subprocess.Popen(command, env=env, stdout=stream, stderr=stream)
    try:
        until = time.monotonic() + PATIENCE
        while not answers(url):
            assert server.poll() is None and time.monotonic() < until, "the server did not start"
            time.sleep(0.2)
        yield url
        assert "Traceback" not in log.read_text(), "the server logged an error"
    except BaseException:
        print(log.read_text())
        raise
    finally:
        server.terminate()
        server.wait(PATIENCE)


def answers(url: str) -> bool:
    try:
        return bool(fetch(f"{url}/api/health"))
    except OSError:
        return False


def check_files(files: dict[str, str], url: str) -> None:
    """Every file of the source is installed, and the page's and the art are served."""
    assert PACKAGE.is_relative_to(sys.prefix), f"{PACKAGE} is not the installed package"
    assert "py.typed" in files
    assert b"<html" in fetch(url)
    for name, digest in files.items():
        assert hashlib.sha256((PACKAGE / name).read_bytes()).hexdigest() == digest, name
        for folder, route in (("web/", "/static/"), ("assets/art/", "/static/art/")):
            if name.startswith(folder) and name.endswith((".js", ".css", ".svg", ".woff2")):
                served = fetch(url + route + name.removeprefix(folder))
                assert served == as_served(PACKAGE.resolve() / name), name


def play_over_http(url: str) -> None:
    """A whole game against the top bot of the ladder, unless that would take minutes."""
    seats = ["human", f"bot:{BOT_NAMES[-1] if is_compiled() else 'medium'}"]
    made = json.loads(fetch(f"{url}/api/games", {"rules": "quick", "seats": seats}))
    url, bot = f"{url}/api/games/{made['id']}", transmuta.make_bot("medium")
    view: dict[str, Any] = json.loads(fetch(url))
    until = time.monotonic() + 3 * PATIENCE
    while view["winner"] is None:
        assert time.monotonic() < until, "the game did not end"
        if view["to_act"] == 1:
            action = str(bot.choose(transmuta.Game.from_record(fetch(f"{url}/record"))))
            command = {"id": str(view["version"]), "version": view["version"], "action": action}
            view = json.loads(fetch(f"{url}/actions", command, made["tokens"]["1"]))
        else:
            view = json.loads(fetch(f"{url}?after={view['version']}"))
    assert transmuta.Game.from_record(fetch(f"{url}/record")).winner == view["winner"]


def print_seeded_games() -> None:
    """`hard` plays few rounds, since a turn takes it seconds in plain Python."""
    quick = [(["medium", "easy", "random"], 200), (["medium"] * 2, 200)]
    tables = [*product(preset_names(), board_names(), quick)]
    for preset, board in zip(preset_names(), cycle(board_names())):
        tables.append((preset, board, (["medium", BOT_NAMES[-1]], 2)))
    for preset, board, (names, rounds) in tables:
        game = play_game(transmuta.load_rules(preset, board=board), names, 1, rounds)
        text = game.record() + json.dumps(game.state())
        print(preset, board, ",".join(names), hashlib.sha256(text.encode()).hexdigest()[:16])


if __name__ == "__main__":
    with serving() as address:
        check_files(json.loads(Path(sys.argv[1]).read_text()), address)
        play_over_http(address)
    if "--seeded" in sys.argv:
        print_seeded_games()
