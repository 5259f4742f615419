"""Runs pip and uv out of sight, and says in a sentence why they failed. Standard library only."""

from __future__ import annotations

import os
import re
import signal
import subprocess
import sys
import sysconfig
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

TICK_SECONDS = 0.05
_OFFLINE = re.compile(
    "error sending request|Network connectivity is disabled|Retrying .* after connection broken"
)
_NO_WHEEL = re.compile(
    r"([\w.-]+?)(?:[<>=]\S+)? (?:has|have) no (?:usable wheels|wheels with a matching)"
)
_REMEDY = re.compile("To mend that.*")


class Failure(Exception):
    """Its text is for the user."""


class Offline(Failure):
    def __init__(self) -> None:
        super().__init__("PyPI, which has the libraries, doesn't answer. Is this computer online?")


def failure_in(output: str) -> Failure:
    """Why pip or uv failed."""
    if remedy := _REMEDY.search(output):
        return Failure(f"Nothing on this computer can compile it.\n{remedy[0].strip()}")
    if _OFFLINE.search(output):
        return Offline()
    if missing := _NO_WHEEL.search(output):
        python = f"Python {sysconfig.get_python_version()} on {sysconfig.get_platform()}"
        return Failure(
            f"The library {missing[1]} has no wheel, or ready-made package, for {python}. "
            "Another version of Python may have one."
        )
    return Failure("The installer said:\n" + output.strip()[-3000:])


class Runner:
    def __init__(self, folder: Path, log: Path) -> None:
        """Commands run in `folder`, and what a failed one printed is added to `log`."""
        self._folder, self._log = folder, log
        # Called all through any wait. What it raises ends the work.
        self.tick: Callable[[], None] = lambda: None
        # In a group of its own, a command can be ended together with its compilers. Ctrl-C
        # doesn't reach it there, so this is only for a runner in the main thread.
        self.detached = False

    def run(self, *command: str | Path, **variables: str) -> str:
        """Gives all that it printed."""
        env = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"}
        env |= {"PIP_DISABLE_PIP_VERSION_CHECK": "1", "PYTHONUTF8": "1", **variables}
        with tempfile.TemporaryFile() as printed:
            process = subprocess.Popen(
                command,
                cwd=self._folder,
                env=env,
                stdin=subprocess.DEVNULL,
                stdout=printed,
                stderr=printed,
                process_group=0 if self.detached and os.name != "nt" else None,
            )
            try:
                while process.poll() is None:
                    self.tick()
                    time.sleep(TICK_SECONDS)
            finally:
                self._end(process)
            printed.seek(0)
            output = printed.read().decode(errors="replace")
        if process.returncode:
            with suppress(OSError), self._log.open("a", encoding="utf-8") as log:
                print(time.ctime(), *command, "\n" + output, file=log)
            raise failure_in(output)
        return output

    def _end(self, process: subprocess.Popen[bytes]) -> None:
        if process.poll() is not None:
            return
        if sys.platform == "win32":
            subprocess.run(["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True)
        elif self.detached:
            os.killpg(process.pid, signal.SIGKILL)
        process.kill()
        process.wait()
