"""Installs the packages in empty environments outside the checkout, and plays on each.

    python scripts/check_packages.py [--only wheel start sdist git]

| package | Python | build |
| a wheel, built from the sdist | 3.11 | with no C compiler, and so by zig |
| a clone's first start, by check_first_start.py | 3.15 | by the system's compiler |
| the sdist | 3.12 | plain, since neither compiler works |
| git+file://, at the last commit | 3.13 | plain, as TRANSMUTA_PURE asks |

Each must hold every file of the source and serve a game to its end, and the three builds must play
the same seeded games. A Python that can't be found is installed from conda-forge, by micromamba.
"""

import argparse
import glob
import hashlib
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PROGRAMS = "Scripts" if os.name == "nt" else "bin"


@dataclass(frozen=True)
class Case:
    name: str
    version: str
    compiled: bool
    variables: dict[str, str]


# Optimising is most of a build's time, and the tests run on a build that is optimised.
QUICKLY = {"MYPYC_OPT_LEVEL": "0"}
NO_COMPILER = dict.fromkeys(("CC", "LDSHARED"), "no-such-compiler")
CASES = (
    Case("start", "3.15", True, QUICKLY),
    Case("wheel", "3.11", True, QUICKLY | NO_COMPILER),
    Case("sdist", "3.12", False, NO_COMPILER),
    Case("git", "3.13", False, {"TRANSMUTA_PURE": "1"}),
)


class Failure(Exception):
    pass


def run(*command: str | Path, cwd: Path, **variables: str) -> str:
    """Standard output and error together. Nothing of the caller's Python reaches the command."""
    env = {k: v for k, v in os.environ.items() if not k.startswith(("PYTHON", "TRANSMUTA"))}
    done = subprocess.run(
        command,
        cwd=cwd,
        env={**env, "PIP_DISABLE_PIP_VERSION_CHECK": "1", **variables},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
    )
    if done.returncode:
        raise Failure(f"{' '.join(map(str, command))}\n{done.stdout[-6000:]}")
    return done.stdout


def find_python(version: str, folder: Path) -> str:
    pyenv = Path(os.environ.get("PYENV_ROOT", Path.home() / ".pyenv"), "versions")
    candidates = [
        *glob.glob(f"{pyenv}/{version}.*/bin/python"),
        shutil.which(f"python{version}"),
        sys.executable,
    ]
    test = f"import sys, ensurepip; sys.exit(not sys.version.startswith('{version}.'))"
    for python in filter(None, candidates):
        if subprocess.run([python, "-c", test], capture_output=True).returncode == 0:
            return python
    if not shutil.which("micromamba"):
        raise Failure(f"Python {version} was not found. Install it, or micromamba, on the PATH.")
    prefix = folder / "python"
    channel = ("--override-channels", "-c", "conda-forge")
    run("micromamba", "create", "-y", "-p", prefix, *channel, f"python={version}", cwd=folder)
    return str(prefix / ("python.exe" if os.name == "nt" else "bin/python"))


def build_sdist(folder: Path) -> Path:
    """From a clone, so that every package is the last commit and the checkout stays clean."""
    run("git", "clone", "--quiet", ROOT, "clone", cwd=folder)
    run(sys.executable, "-m", "venv", "builder", cwd=folder)
    python = folder / "builder" / PROGRAMS / "python"
    run(python, "-m", "pip", "install", "build", cwd=folder)
    run(python, "-m", "build", "--sdist", "--outdir", "dist", "clone", cwd=folder)
    (sdist,) = (folder / "dist").glob("*.tar.gz")
    return sdist


def source_files(clone: Path) -> dict[str, str]:
    package = clone / "src" / "transmuta"
    names = run("git", "ls-files", "-z", cwd=package).strip("\0").split("\0")
    return {name: hashlib.sha256((package / name).read_bytes()).hexdigest() for name in names}


def start(case: Case, folder: Path) -> Path:
    clone = folder / "mis juegos ñ"
    run("git", "clone", "--quiet", ROOT, clone, cwd=folder)
    check = (sys.executable, "-m", "scripts.check_first_start")
    run(*check, clone, find_python(case.version, folder), cwd=ROOT, **case.variables)
    return clone / ".venv" / PROGRAMS / "python"


def install(case: Case, sdist: Path, folder: Path) -> Path:
    run(find_python(case.version, folder), "-m", "venv", "env", cwd=folder)
    python = folder / "env" / PROGRAMS / "python"

    def pip(*arguments: str | Path) -> str:
        # With no cache, pip can't hand one case the wheel that it built for another.
        command = (python, "-m", "pip", "--no-cache-dir", "--verbose", *arguments)
        return run(*command, cwd=folder, **case.variables)

    if case.name == "git":
        said = pip("install", "--no-compile", "git+" + (folder.parent / "clone").as_uri())
    elif case.name == "wheel":
        said = pip("wheel", "--no-deps", sdist)
        pip("install", "--no-compile", *folder.glob("*.whl"))
    else:
        # Without isolation, the build can't bring zig.
        pip("install", "--no-compile", "-c", ROOT / "constraints.txt", "setuptools")
        said = pip("install", "--no-compile", "--no-build-isolation", sdist)
    if ("To mend that" in said) != (case.name == "sdist"):
        raise Failure(f"{case.name}: an install must name the remedy just when nothing can compile")
    return python


def check(case: Case, sdist: Path, scratch: Path) -> str:
    """Returns what the seeded games came to, if it played them."""
    began, folder = time.monotonic(), scratch / case.name
    folder.mkdir()
    python = start(case, folder) if case.name == "start" else install(case, sdist, folder)
    build = run(python.with_name("transmuta"), "--version", cwd=folder).strip()
    if ("(compiled" in build) != case.compiled:
        raise Failure(f"{case.name}: the wrong build was installed: {build}")
    seeded = [] if case.name == "git" else ["--seeded"]  # Its build is the sdist's.
    probe = scratch / "clone" / "scripts" / "probe_install.py"
    games = run(python, "-I", probe, scratch / "files.json", *seeded, cwd=folder)
    seconds = time.monotonic() - began
    print(f"{case.name}, Python {case.version}: {build}, {seconds:.0f} s", flush=True)
    return games


def main() -> None:
    parser = argparse.ArgumentParser(description="Check that the last commit installs and plays.")
    parser.add_argument("--only", nargs="+", choices=[case.name for case in CASES])
    options = parser.parse_args()
    cases = [case for case in CASES if not options.only or case.name in options.only]
    with tempfile.TemporaryDirectory(prefix="transmuta-packages-") as name:
        scratch = Path(name)
        print("Building the sdist", flush=True)
        sdist = build_sdist(scratch)
        (scratch / "files.json").write_text(json.dumps(source_files(scratch / "clone")))
        print("Installing:", ", ".join(case.name for case in cases), flush=True)
        with ThreadPoolExecutor(len(cases)) as pool:
            games = list(pool.map(lambda case: check(case, sdist, scratch), cases))
    if len(set(filter(None, games))) > 1:
        told = [f"{case.name}:\n{text}" for case, text in zip(cases, games, strict=True)]
        raise Failure("the installs play different seeded games\n" + "\n".join(told))
    print(f"Each install served a game, and the builds agree on {len(games[0].splitlines())} more.")


if __name__ == "__main__":
    try:
        main()
    except Failure as failure:
        sys.exit(f"Failed: {failure}")
