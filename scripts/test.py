"""Installs all that the tests need, and runs them. Other options go on to pytest.

The tests run on the installed package, which is compiled. Those of the compiled layers then run
again on the plain source. Tests of a program that can't be installed here, such as Emscripten,
Firefox or actionlint, are skipped, except with --ci.
"""

from __future__ import annotations

import argparse
import os
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from environment import ROOT, prepare, prepare_libraries, run, say
from postgres import ensure_postgres
from programs import (
    ensure_chromium,
    ensure_node_modules,
    install_drivers,
    install_emscripten,
    install_from_debian,
    missing_programs,
)

ENVIRONMENT = ".venv-test"
# The second is for where OpenSpiel has no wheel.
EXTRAS = ("lab,print,postgres,rl,openspiel,peers,test", "lab,print,postgres,rl,test")
SOURCE = str(ROOT / "src")
COMPILED_LAYERS = [
    "tests/engine",
    "tests/files",
    "tests/game",
    "tests/bots",
    "tests/choices",
    "tests/app/test_absence.py",
    "tests/app/test_moves.py",
    "tests/server/test_tables.py",
]


def linters(python: Path, npm: str) -> list[list[str]]:
    tools = python.parent
    return [
        [str(tools / "ruff"), "check"],
        [str(tools / "ruff"), "format", "--check"],
        [str(tools / "mypy")],
        [str(tools / "lint-imports")],
        [str(python), "scripts/page_types.py", "--check"],
        [npm, "run", "--silent", "lint"],
        [npm, "run", "--silent", "types"],
    ]


class Steps:
    """Runs commands, says how long each took, and remembers those that failed."""

    def __init__(self) -> None:
        self.failed: list[str] = []
        self._began = time.monotonic()

    def note(self, message: str) -> None:
        say(f"[{time.monotonic() - self._began:4.0f} s] {message}")

    def run(self, name: str, command: list[str], **variables: str) -> None:
        self.note(f"{name} ...")
        self._finish(name, run(command, **variables))

    def run_aside(self, name: str, command: list[str]) -> None:
        """Beside other steps: its output comes in one piece, at its end."""
        done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        say(done.stdout.decode(errors="replace").rstrip())
        self._finish(name, done.returncode)

    def _finish(self, name: str, code: int) -> None:
        self.note(f"{name}: {'FAILED' if code else 'done'}")
        if code:
            self.failed.append(name)


def libraries_alone() -> Path:
    return prepare_libraries(ENVIRONMENT, *EXTRAS).python


def with_the_package() -> Path:
    return prepare(ENVIRONMENT, *EXTRAS)


def install(steps: Steps, plain: bool, compile_site: bool) -> tuple[Path, str]:
    """Returns Python and npm. The package is compiled while the other programs arrive."""
    with ThreadPoolExecutor() as pool:
        python = pool.submit(libraries_alone if plain else with_the_package)
        debian = pool.submit(install_from_debian)
        npm = ensure_node_modules(python.result)
        has_emscripten = install_emscripten()
        install_drivers()
        if has_emscripten and compile_site:
            command = [sys.executable, "-m", "sitebuild.webassembly"]
            steps.run_aside("Compiling to WebAssembly", command)
        debian.result()
    ensure_chromium(python.result())
    os.environ["TRANSMUTA_TEST_POSTGRES_BIN"] = str(ensure_postgres())
    steps.note("Everything is installed.")
    return python.result(), npm


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("--quick", action="store_true", help="no browser, server or compiler")
    parser.add_argument("--lint", action="store_true", help="first run linters and type checkers")
    parser.add_argument("--plain", action="store_true", help="run only on the plain source")
    parser.add_argument("--ci", action="store_true", help="also lint, and check the packages")
    options, rest = parser.parse_known_args()
    os.chdir(ROOT)
    os.environ.pop("PYTHONPATH", None)
    if options.quick:
        if options.lint or options.ci:
            parser.error("--quick runs only tests, and so can't go with --lint or --ci")
        workers = ["-n", "auto", "--maxprocesses", "4", "--dist", "worksteal"]
        quick = [str(libraries_alone()), "-m", "pytest", "-q", "--quick", *workers]
        return run(quick + rest, PYTHONPATH=SOURCE)
    steps = Steps()
    with ThreadPoolExecutor() as pool, tempfile.TemporaryDirectory() as scratch:
        if options.ci:
            os.environ["TRANSMUTA_REQUIRE_COMPILED"] = "1"
            # At a lower priority, it fills the moments in which the other steps wait.
            command = ["nice", "-n", "5", sys.executable, "scripts/check_packages.py"]
            packages = pool.submit(steps.run_aside, "Checking the packages", command)
        python, npm = install(steps, options.plain, compile_site=not rest)
        if missing := ", ".join(missing_programs()):
            say(f"Not installed, as it takes root on Debian, and micromamba or conda: {missing}.")
            if options.ci:
                return 1
        if not rest:
            site = os.environ["TRANSMUTA_TEST_SITE"] = str(Path(scratch, "site"))
            steps.run("Building the site", [str(python), "scripts/site.py", "--out", site])
        for command in linters(python, npm) if options.lint or options.ci else []:
            steps.run(" ".join([Path(command[0]).name, *command[1:]]), command, PYTHONPATH=SOURCE)
        # One more than the cores of a small machine, since many tests wait for a page or a clock.
        workers = ["-n", "3", "--dist", "loadfile", "--no-loadscope-reorder"]
        pytest = [str(python), "-m", "pytest", "-q", "-ra", "--durations", "15", *workers]
        if options.plain:
            steps.run("Testing the plain source", pytest + rest, PYTHONPATH=SOURCE)
        else:
            steps.run("Testing the installed package", pytest + rest)
            if not rest:
                steps.run("Testing the plain source", pytest + COMPILED_LAYERS, PYTHONPATH=SOURCE)
    if options.ci:
        packages.result()
    steps.note("Failed: " + "; ".join(steps.failed) if steps.failed else "All passed.")
    return 1 if steps.failed else 0


if __name__ == "__main__":
    sys.exit(main())
