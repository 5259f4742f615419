"""Finds or installs Node.js and Chromium for the tests. Standard library only."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
from pathlib import Path

from environment import ROOT, digest, is_stamped, say

TOOLS = ROOT / ".tools"
OLDEST_NODE = (20, 19)


def _succeeds(*command: str) -> bool:
    return subprocess.run(command, cwd=ROOT, stdout=sys.stderr).returncode == 0


def _from_debian(*packages: str) -> bool:
    if not (shutil.which("apt-get") and hasattr(os, "geteuid") and os.geteuid() == 0):
        return False
    os.environ["DEBIAN_FRONTEND"] = "noninteractive"
    _succeeds("apt-get", "update", "-q")
    return _succeeds("apt-get", "install", "-qy", "--no-install-recommends", *packages)


def _npm() -> str | None:
    node = shutil.which("node")
    if node is None:
        return None
    version = subprocess.run([node, "-v"], capture_output=True, text=True).stdout.strip("v \n")
    recent = tuple(int(part) for part in version.split(".")[:2]) >= OLDEST_NODE
    return shutil.which("npm") if recent else None


def _install_node(python: Path) -> None:
    """nodeenv fetches the official build, and needs no rights outside this folder."""
    say("Installing Node.js, for the page's checks ...")
    conda = next(filter(None, map(shutil.which, ("micromamba", "mamba", "conda"))), None)
    if conda:
        channel = ("--override-channels", "-c", "conda-forge")
        _succeeds(conda, "create", "-y", "-p", str(TOOLS), *channel, "nodejs>=22")
    else:
        _succeeds(str(python), "-m", "nodeenv", "--force", "--node=lts", str(TOOLS))


def ensure_node_modules(python: Path) -> str:
    """Installs ESLint, TypeScript and axe-core, and returns the path of npm."""
    own = [str(TOOLS / "bin"), str(TOOLS / "Scripts"), str(TOOLS)]
    os.environ["PATH"] = os.pathsep.join([*own, os.environ["PATH"]])
    if _npm() is None:
        _install_node(python)
    npm = _npm()
    if npm is None:
        sys.exit("The tests need Node.js 20.19 or later, which could not be installed.")
    stamp = ROOT / "node_modules" / "installed.txt"
    wanted = digest([ROOT / "package-lock.json"])
    if not is_stamped(stamp, wanted):
        say("Installing the page's checks ...")
        if not _succeeds(npm, "ci", "--no-audit", "--no-fund"):
            sys.exit("npm could not install the page's checks; the cause is above.")
        stamp.write_text(wanted, encoding="utf-8")
    return npm


def ensure_chromium(python: Path) -> None:
    """One that the tests can start: the system's, else Debian's, else Playwright's own."""
    probe = [str(python), "-m", "tests.browser.chromium"]
    if subprocess.run(probe, cwd=ROOT, capture_output=True).returncode == 0:
        return
    say("Installing Chromium, for the browser tests ...")
    if not _from_debian("chromium", "fonts-dejavu-core"):
        _succeeds(str(python), "-m", "playwright", "install", "chromium")
    if not _succeeds(*probe):
        sys.exit("The tests need Chromium or Chrome, and none starts; the cause is above.")
