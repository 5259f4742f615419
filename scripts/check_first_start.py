"""Run by check_packages.py: scripts/play.py in a fresh clone, disturbed at every stage.

python -m scripts.check_first_start CLONE PYTHON
"""

import json
import socket
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

from benchmarks.first_start import FINISHED, Start, change_a_stylesheet


def check(clone: Path, python: str, closed_port: int) -> None:
    online = partial(Start, clone, python, 0)
    nowhere = f"http://127.0.0.1:{closed_port}/simple"
    offline = partial(online, PIP_INDEX_URL=nowhere, UV_HTTP_RETRIES="0", UV_NO_CACHE="1")

    with offline() as start:
        assert start.end() == 1 and "Is this computer online?" in start.output(), start.output()

    with online() as start:
        start.wait_until(lambda: any(clone.glob(".venv/lib/*/site-packages/[a-t]*.dist-info")))
    assert "Traceback" not in start.output(), start.output()

    # Of two starts at once, one serves, and the other points to it.
    with online() as one, Start(clone, python, one.port) as other:
        while one.process.poll() is None and other.process.poll() is None:
            time.sleep(0.1)
        second, first = sorted((one, other), key=lambda each: each.process.poll() is None)
        assert second.end() == 0 and "already running" in second.output(), second.output()
        game = first.first_move()
        first.wait_until(lambda: first.said("compiling the engine"))
        assert first.engine() == "compiling"
        assert first.interrupt() == 0, first.output()
    running = subprocess.run(["ps", "-ewwo", "args"], capture_output=True, text=True).stdout
    assert str(clone / ".venv") not in running, "Ctrl-C left something running"

    with offline() as start:
        start.wait_until(lambda: start.said(*FINISHED))
        assert "Is this computer online?" in start.output(), start.output()
        assert start.first_move() and start.engine() == "plain"

    with online() as start:
        start.wait_until(lambda: start.said(*FINISHED))
        assert start.said("Everything is installed") and start.engine() == "compiled"
        assert json.loads(start.fetch(f"/api/games/{game['id']}"))["state"] == game["state"]
        assert start.fetch("/api/ui/print", {"rules": "quick"}).startswith(b"%PDF")
        assert start.interrupt() == 0 and len(start.lines) < 8, start.output()

    changed = change_a_stylesheet(clone)
    with offline() as start:
        start.wait_until(start.engine)
        assert start.engine() == "compiled" and not start.said("Meanwhile"), start.output()
        assert start.fetch("/static/base/theme.css").endswith(changed)
    subprocess.run(["git", "checkout", "--quiet", "."], cwd=clone, check=True)
    with offline() as start:  # This puts the stylesheet back, for the check of the files.
        start.wait_until(start.engine)


if __name__ == "__main__":
    # It is bound but doesn't listen, so it stands for an index that can't be reached.
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        check(Path(sys.argv[1]), sys.argv[2], closed.getsockname()[1])
