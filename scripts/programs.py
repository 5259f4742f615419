"""Finds or installs the programs that the tests and the static site need. Standard library only."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from environment import ROOT, digest, is_stamped, say

TOOLS = ROOT / ".tools"
NODE = TOOLS / "node"
EMSCRIPTEN = TOOLS / "emscripten"
DRIVERS = TOOLS / "drivers"
OLDEST_NODE = (20, 19)
# Each program, and Debian's packages for it.
FROM_DEBIAN = {
    "chromium": ("chromium", "fonts-dejavu-core"),
    "chromium-headless-shell": ("chromium-headless-shell",),
    "firefox-esr": ("firefox-esr",),
    "WebKitWebDriver": ("webkit2gtk-driver",),
    "Xvfb": ("xvfb",),
    "systemd-analyze": ("systemd",),
}
FROM_CONDA_FORGE = ("geckodriver", "actionlint", "caddy", "docker-compose")


def _succeeds(*command: str) -> bool:
    return subprocess.run(command, cwd=ROOT, stdout=sys.stderr).returncode == 0


def from_debian(*packages: str) -> bool:
    if not (shutil.which("apt-get") and hasattr(os, "geteuid") and os.geteuid() == 0):
        return False
    os.environ["DEBIAN_FRONTEND"] = "noninteractive"
    _succeeds("apt-get", "update", "-q")
    options = ("-qy", "-o", "Acquire::Retries=3", "--no-install-recommends")
    return _succeeds("apt-get", "install", *options, *packages)


def from_conda_forge(folder: Path, *packages: str) -> bool:
    conda = next(filter(None, map(shutil.which, ("micromamba", "mamba", "conda"))), None)
    if conda is None:
        return False
    options = ("-qy", "-p", str(folder), "--override-channels", "-c", "conda-forge")
    for _ in range(2):  # A download that breaks off is tried once more.
        shutil.rmtree(folder, ignore_errors=True)
        if _succeeds(conda, "create", *options, *packages):
            return True
    shutil.rmtree(folder, ignore_errors=True)
    return False


def _npm() -> str | None:
    node = shutil.which("node")
    if node is None:
        return None
    version = subprocess.run([node, "-v"], capture_output=True, text=True).stdout.strip("v \n")
    recent = tuple(int(part) for part in version.split(".")[:2]) >= OLDEST_NODE
    return shutil.which("npm") if recent else None


def _install_node(python: Callable[[], Path]) -> None:
    """nodeenv fetches the official build, and needs no rights outside this folder."""
    say("Installing Node.js ...")
    if not from_conda_forge(NODE, "nodejs>=22"):
        _succeeds(str(python()), "-m", "nodeenv", "--force", "--node=lts", str(NODE))


def ensure_node_modules(python: Callable[[], Path]) -> str:
    """Installs what package.json lists, and returns the path of npm.

    `python` is called, and may wait for its environment, only if Node.js itself is missing.
    """
    own = [str(NODE / "bin"), str(NODE / "Scripts"), str(NODE)]
    os.environ["PATH"] = os.pathsep.join([*own, os.environ["PATH"]])
    if _npm() is None:
        _install_node(python)
    npm = _npm()
    if npm is None:
        sys.exit("This needs Node.js 20.19 or later, which could not be installed.")
    stamp = ROOT / "node_modules" / "installed.txt"
    wanted = digest([ROOT / "package-lock.json"])
    if not is_stamped(stamp, wanted):
        say("Installing Pyodide and the page's checks ...")
        if not _succeeds(npm, "ci", "--no-audit", "--no-fund"):
            sys.exit("npm could not install them; the cause is above.")
        stamp.write_text(wanted, encoding="utf-8")
    return npm


def ensure_chromium(python: Path) -> None:
    """One that the tests can start: the system's, else Playwright's own."""
    probe = [str(python), "-m", "tests.browser.chromium"]
    if subprocess.run(probe, cwd=ROOT, capture_output=True).returncode == 0:
        return
    say("Installing Chromium, for the browser tests ...")
    _succeeds(str(python), "-m", "playwright", "install", "chromium")
    if not _succeeds(*probe):
        sys.exit("The tests need Chromium or Chrome, and none starts; the cause is above.")


def install_from_debian() -> None:
    wanted = [each for name in FROM_DEBIAN if not shutil.which(name) for each in FROM_DEBIAN[name]]
    if wanted:
        from_debian(*wanted)


def install_drivers() -> None:
    """Firefox's driver, and the checkers of the workflows and of the files for hosts."""
    os.environ["PATH"] = os.pathsep.join([os.environ["PATH"], str(DRIVERS / "bin")])
    if not all(map(shutil.which, FROM_CONDA_FORGE)):
        from_conda_forge(DRIVERS, *FROM_CONDA_FORGE)


def install_emscripten() -> bool:
    """With the Python 3.14 that it compiles against."""
    if (EMSCRIPTEN / "bin" / "emcc").exists():
        return True
    say("Installing Emscripten, to compile the static site ...")
    return from_conda_forge(EMSCRIPTEN, "emscripten=4.0.9", "python=3.14", "pip")


def missing_programs() -> list[str]:
    """Those without which some tests are skipped."""
    wanted = [name for name in (*FROM_DEBIAN, *FROM_CONDA_FORGE) if "chromium" not in name]
    missing = [name for name in wanted if not shutil.which(name)]
    return missing if (EMSCRIPTEN / "bin" / "emcc").exists() else [*missing, "Emscripten"]
