"""Installs Transmuta in .venv if need be, and opens it. Options go on to `transmuta play`.

Only what a game needs comes first. While the game runs on the plain source, the PDF's libraries,
the compiled engine and the lab's libraries follow, and a compiled server takes the first one's
place. The servers' side of that is `transmuta/server/launcher.py`.
"""

from __future__ import annotations

import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from environment import ROOT, Environment, run, say
from runner import TICK_SECONDS, Failure, Offline

INTERRUPTED = 130
STOP_SECONDS = 20
# In the order in which they come: what is being done, and what is said if it fails.
PARTS = {
    "print": ("installing the PDF", "Printing is not available."),
    "engine": ("compiling the engine", "The engine is not compiled, so it is far slower."),
    "lab": ("installing the lab", "The lab is not available."),
}


class Progress:
    """One line, which a terminal keeps up to date."""

    def __init__(self) -> None:
        self._began, self._text, self._shown = time.monotonic(), "", ""

    def begin(self, text: str) -> None:
        self._text = text
        if not sys.stderr.isatty():
            say(f"{text} ...")

    def draw(self) -> None:
        if self._text:
            self._show(f"{self._text} ... {time.monotonic() - self._began:.0f} s")

    def clear(self) -> None:
        self._text = ""
        self._show("")

    def _show(self, line: str) -> None:
        line = line[: shutil.get_terminal_size().columns - 1]
        if line != self._shown and sys.stderr.isatty():
            # The cursor waits at the start, so that the server's own messages cover the line.
            print(line.ljust(len(self._shown)), end="\r", file=sys.stderr, flush=True)
            self._shown = line


class Ended(Exception):
    """The server has stopped, or never had to start."""


class FirstStart:
    """A server, and the installing of the missing `parts` behind it."""

    def __init__(self, environment: Environment, parts: list[str], notes: Path) -> None:
        self._environment, self._parts, self._notes = environment, parts, notes
        self._progress = Progress()
        self._servers: list[subprocess.Popen[bytes]] = []
        environment.runner.tick = self._tick
        for part in parts:
            (notes / f"awaited-{part}").touch()

    def run(self) -> int:
        """Gives the server's exit code."""
        self._serve(from_source="engine" in self._parts)
        try:
            self._wait_until((self._notes / "port").exists)
            self._install()
            self._wait_until(lambda: False)
        except (Ended, KeyboardInterrupt):
            pass
        finally:
            self._stop()
        code = self._servers[0].returncode
        return INTERRUPTED if code < 0 else code

    def _serve(self, from_source: bool) -> None:
        env = {**os.environ, "TRANSMUTA_LAUNCHER": str(self._notes)}
        if from_source:
            paths = (str(ROOT / "src"), env.get("PYTHONPATH"))
            env["PYTHONPATH"] = os.pathsep.join(filter(None, paths))
        self._servers.append(subprocess.Popen(command(self._environment), env=env))

    def _install(self) -> None:
        failures: dict[str, Failure] = {}
        for number, part in enumerate(self._parts, 1):
            count = f"{number} of {len(self._parts)}"
            self._progress.begin(f"You can play now. Meanwhile: {PARTS[part][0]} ({count})")
            try:
                if part == "engine":
                    self._environment.install_package(TRANSMUTA_REQUIRE_COMPILED="1")
                    self._change_over()
                else:
                    self._environment.install_libraries(part)
            except Failure as failure:
                failures[part] = failure
                if remedy := str(failure).partition("install again: ")[2]:
                    (self._notes / "remedy").write_text(remedy, encoding="utf-8")
            (self._notes / f"awaited-{part}").unlink()
        self._progress.clear()
        offline = [part for part, cause in failures.items() if isinstance(cause, Offline)]
        for part, cause in failures.items():
            say(PARTS[part][1] + ("" if part in offline[:-1] else f" {cause}"))
        say("The next start tries again." if failures else "Everything is installed.")

    def _change_over(self) -> None:
        self._environment.refresh_package()
        self._serve(from_source=False)
        first, second = self._servers
        self._wait_until(lambda: first.poll() is not None or second.poll() is not None)
        if first.poll() is None:
            self._servers.remove(second)
            raise Failure("The compiled server did not start; the cause is above.")
        self._servers.remove(first)

    def _tick(self) -> None:
        if all(server.poll() is not None for server in self._servers):
            raise Ended
        self._progress.draw()

    def _wait_until(self, condition: Callable[[], bool]) -> None:
        while not condition():
            self._tick()
            time.sleep(TICK_SECONDS)

    def _stop(self) -> None:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        for server in reversed(self._servers):
            # On Windows that would kill it, and there Ctrl-C has reached it too.
            if os.name != "nt":
                server.terminate()
            with suppress(subprocess.TimeoutExpired):
                server.wait(STOP_SECONDS)
            server.kill()
            server.wait()
        with suppress(OSError):  # The terminal may have been closed.
            self._progress.clear()


def command(environment: Environment) -> list[str]:
    return [str(environment.python), "-m", "transmuta", "play", *sys.argv[1:]]


def install_the_least(environment: Environment) -> None:
    progress = Progress()
    progress.begin("Installing what a game needs")
    environment.runner.tick = progress.draw
    try:
        environment.install_libraries()
    finally:
        progress.clear()


def main() -> int:
    environment = Environment(".venv")
    environment.runner.detached = True
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) != signal.SIG_IGN:
            signal.signal(getattr(signal, name), signal.default_int_handler)
    if not environment.has_libraries():
        install_the_least(environment)
    missing = [
        part
        for part in PARTS
        if not (environment.has_package() if part == "engine" else environment.has_libraries(part))
    ]
    if "engine" not in missing:
        environment.refresh_package()
    if missing:
        with tempfile.TemporaryDirectory(prefix="transmuta-", ignore_cleanup_errors=True) as notes:
            return FirstStart(environment, missing, Path(notes)).run()
    if os.name != "nt":
        os.execv(environment.python, command(environment))
    return run(command(environment))


if __name__ == "__main__":
    try:
        sys.exit(main())
    except Failure as failure:
        sys.exit(f"Transmuta could not be installed. {failure}")
    except KeyboardInterrupt:
        say("Stopped. The next start goes on from here.")
        sys.exit(INTERRUPTED)
