"""How soon `scripts/play.py` offers a first move in a fresh clone, beside its compile.

Method. The last commit is cloned, and started with empty caches for pip and uv. The first move is
offered once the page has been served and a new game against `easy` lists its legal actions. The
compile is timed in the same start, from the script's own lines. All the while the server is asked
for `info` ten times a second, which shows what a player could notice of the change of servers.
Then a stylesheet is changed, and the game is started again. It needs only the standard library.
"""

import json
import os
import signal
import socket
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, Self
from urllib.request import ProxyHandler, Request, build_opener

ROOT = Path(__file__).resolve().parents[1]
PATIENCE = 3000
FINISHED = ("Everything is installed", "The next start tries again")


class Start:
    """One run of a clone's scripts/play.py, with each line that it prints and when."""

    def __init__(self, clone: Path, python: str = sys.executable, port: int = 0, **variables: str):
        if not port:
            with socket.create_server(("127.0.0.1", 0)) as free:
                port = free.getsockname()[1]
        self.port, self.began = port, time.monotonic()
        self.lines: list[tuple[float, str]] = []
        env = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
        self.process = subprocess.Popen(
            [python, "scripts/play.py", "--no-browser", "--port", str(port)],
            cwd=clone,
            env={**env, "TRANSMUTA_DATA": str(clone.parent / "data"), **variables},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            process_group=0,
        )
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.interrupt()

    def _read(self) -> None:
        for line in self.process.stdout or ():
            self.lines.append((time.monotonic() - self.began, line))

    def output(self) -> str:
        return "".join(line for _, line in self.lines)

    def said(self, *texts: str) -> float | None:
        """When it first printed one of them."""
        return next((at for at, line in self.lines if any(text in line for text in texts)), None)

    def wait_until(self, condition: Callable[[], object]) -> None:
        while not condition():
            late = time.monotonic() - self.began > PATIENCE
            assert self.process.poll() is None and not late, self.output()
            time.sleep(0.1)

    def fetch(self, path: str, body: object = None) -> bytes:
        data = None if body is None else json.dumps(body).encode()
        headers = {"Content-Type": "application/json"}
        request = Request(f"http://127.0.0.1:{self.port}{path}", data, headers)
        with build_opener(ProxyHandler({})).open(request, timeout=PATIENCE) as reply:
            return bytes(reply.read())

    def engine(self) -> str | None:
        """None if the server doesn't answer."""
        with suppress(OSError):
            return str(json.loads(self.fetch("/api/ui/info", {}))["engine"]["state"])
        return None

    def first_move(self) -> dict[str, Any]:
        """A new game, as its first player sees it."""
        self.wait_until(self.engine)
        assert b"<html" in self.fetch("/")
        made = json.loads(self.fetch("/api/games", {"seats": ["human", "bot:easy"]}))
        path = f"/api/games/{made['id']}"
        self.wait_until(lambda: json.loads(self.fetch(path))["to_act"] == 1)
        view: dict[str, Any] = json.loads(self.fetch(path))
        assert view["legal"]
        return view

    def interrupt(self) -> int:
        """As Ctrl-C does."""
        if self.process.poll() is None:
            os.killpg(self.process.pid, signal.SIGINT)
        return self.end()

    def end(self) -> int:
        code = self.process.wait(PATIENCE)
        self._reader.join(PATIENCE)
        return code


def change_a_stylesheet(clone: Path) -> bytes:
    """Gives the rule that `/static/base/theme.css` must now end in."""
    stylesheet = clone / "src/transmuta/web/base/theme.css"
    rule = b".changed { color: red; }\n"
    stylesheet.write_bytes(stylesheet.read_bytes() + rule)
    return rule


def measure(scratch: Path) -> None:
    clone = scratch / "transmuta"
    subprocess.run(["git", "clone", "--quiet", ROOT, clone], check=True)
    caches = {name: str(scratch / name) for name in ("PIP_CACHE_DIR", "UV_CACHE_DIR")}
    waits: list[tuple[float, str | None]] = []
    with Start(clone, sys.executable, 0, **caches) as start:
        start.first_move()
        first = time.monotonic() - start.began

        def finished() -> float | None:
            asked, state = time.monotonic(), start.engine()
            waits.append((time.monotonic() - asked, state))
            return start.said(*FINISHED)

        start.wait_until(finished)
    began, ended = start.said("compiling the engine"), start.said("installing the lab")
    assert began and ended and waits[-1][1] == "compiled", start.output()
    print(f"First move: {first:.1f} s. Compiling: {ended - began:.0f} s.")
    print(f"Ratio: {first / (ended - began):.2f} (aim: under 0.25)")
    print(f"Everything installed: {start.said(*FINISHED):.0f} s.")
    lost, longest = sum(state is None for _, state in waits), max(wait for wait, _ in waits)
    print(f"Of {len(waits)} calls meanwhile, {lost} failed, and the longest took {longest:.1f} s.")
    change_a_stylesheet(clone)
    with Start(clone, sys.executable, 0, **caches) as again:
        again.first_move()
        seconds = time.monotonic() - again.began
        print(f"After a change to a stylesheet: {seconds:.1f} s, {again.engine()}.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(prefix="transmuta-start-") as folder:
        measure(Path(folder))
