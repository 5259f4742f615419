"""A private Python environment with this checkout installed. Standard library only."""

from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
OLDEST = (3, 11)


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def digest(paths: list[Path], extra: str = "") -> str:
    total = hashlib.sha256(extra.encode())
    for path in sorted(paths):
        total.update(path.relative_to(ROOT).as_posix().encode() + path.read_bytes())
    return total.hexdigest()


def is_stamped(stamp: Path, value: str) -> bool:
    return stamp.is_file() and stamp.read_text(encoding="utf-8") == value


def _sources() -> list[Path]:
    package = (ROOT / "src" / "transmuta").rglob("*")
    files = [path for path in package if path.is_file() and "__pycache__" not in path.parts]
    return files + [ROOT / name for name in ("pyproject.toml", "setup.py", "constraints.txt")]


def _works(python: Path) -> bool:
    try:
        return subprocess.run([python, "-m", "pip", "-V"], capture_output=True).returncode == 0
    except OSError:
        return False


def _create(folder: Path) -> None:
    say(f"Making a private Python environment in {folder.name} ...")
    try:
        venv.create(folder, clear=True, symlinks=os.name != "nt", with_pip=True)
    except (OSError, subprocess.CalledProcessError, SystemExit) as error:
        shutil.rmtree(folder, ignore_errors=True)
        sys.exit(
            f"The environment can't be made ({error}). This folder must be writable, and on "
            "Debian and Ubuntu Python needs one more part: sudo apt install python3-venv"
        )


def _install(python: Path, extras: str) -> bool:
    target = f".[{extras}]" if extras else "."
    command = [str(python), "-m", "pip", "install", "--disable-pip-version-check", target]
    # The pinned versions are the tested ones. A newer Python may have no wheels for them.
    for pins in (["-c", "constraints.txt", "--prefer-binary"], ["--prefer-binary"]):
        if subprocess.run(command + pins, cwd=ROOT, stdout=sys.stderr).returncode == 0:
            return True
        say(f"Installing {target} failed" + (" with the pinned versions." if "-c" in pins else "."))
    return False


def prepare(name: str, *choices: str) -> Path:
    """The Python of the environment `name`, with the first of `choices` of extras that installs.

    It installs again only when the source has changed.
    """
    if sys.version_info < OLDEST:
        sys.exit(
            f"Transmuta needs Python 3.11 or later, and this is {sys.version.split()[0]}.\n"
            "Transmuta necesita Python 3.11 o posterior: https://www.python.org/downloads/"
        )
    folder = ROOT / name
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    stamp = folder / "installed.txt"
    wanted = digest(_sources(), f"{ROOT} {choices} {os.environ.get('TRANSMUTA_PURE')}")
    if is_stamped(stamp, wanted) and python.exists():
        return python
    if not _works(python):
        _create(folder)
    say("Installing Transmuta. The first time takes a few minutes, as the engine is compiled ...")
    if not any(_install(python, extras) for extras in choices):
        sys.exit("Transmuta could not be installed; the cause is above. Is this computer online?")
    subprocess.run([python, "-m", "transmuta", "--version"], stdout=sys.stderr, check=True)
    stamp.write_text(wanted, encoding="utf-8")
    return python


def run(command: list[str], **variables: str) -> int:
    """Runs a command to its end, and returns its exit code. Ctrl-C is the command's to handle."""
    with subprocess.Popen(command, env={**os.environ, **variables}) as process:
        while True:
            try:
                return process.wait()
            except KeyboardInterrupt:
                continue
