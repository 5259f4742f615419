"""Which code plays the lab's games: ours by its fingerprint, and a user's by the files it reads."""

import hashlib
import os
import sys
import time
from functools import cache
from pathlib import Path
from typing import Any, Final

from transmuta.assets import FOLDER

_SOURCES: Final = ("engine/*.py", "game/*.py", "bots/**/*.py", "lab/*.py", "assets/weights/*.json")


def fingerprint(package: Path = FOLDER.parent) -> str:
    """The same on every system and in both builds, and another after any change to that code."""
    digest = hashlib.sha256()
    for name in sorted(path.as_posix() for each in _SOURCES for path in package.glob(each)):
        digest.update(Path(name).read_bytes().replace(b"\r\n", b"\n"))
    return digest.hexdigest()[:16]


# Taken as the code is loaded, since its files may change while a study runs.
CODE: Final = fingerprint()
_STARTED: Final = time.time_ns()

# For each file, its time and size.
Stamps = dict[str, str]


def stamp_of(path: str) -> str:
    try:
        found = os.stat(path)
    except OSError:
        return "missing"
    return f"{found.st_mtime_ns}/{found.st_size}" if os.path.isfile(path) else "no file"


class Watch:
    """Notes every file that this process reads from now on, such as a bot's weights."""

    def __init__(self) -> None:
        self._read: set[str] = set()
        sys.addaudithook(self._note)

    def _note(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open" and not isinstance(arguments[0], int) and not arguments[2] & os.O_WRONLY:
            self._read.add(os.path.abspath(os.fsdecode(arguments[0])))

    def stamps(self) -> Stamps | None:
        """Of those and of every module; None if one has changed since it may have been read."""
        modules = [
            getattr(each, "__dict__", {}).get("__file__") for each in [*sys.modules.values()]
        ]
        paths = {path for path in {*self._read, *modules} if path and "__pycache__" not in path}
        if any(os.path.isfile(path) and os.stat(path).st_mtime_ns > _STARTED for path in paths):
            return None
        return {path: stamp_of(path) for path in paths}


@cache
def watch() -> Watch:
    """A process has one, since it can't be taken off again."""
    return Watch()
