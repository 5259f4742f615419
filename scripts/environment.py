"""A private Python environment with this checkout installed. Standard library only.

Each part is stamped once it is whole, so whatever was interrupted is done again next time.
"""

from __future__ import annotations

import ast
import hashlib
import os
import re
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path

from runner import TICK_SECONDS, Failure, Offline, Runner

ROOT = Path(__file__).resolve().parent.parent
PACKAGE = ROOT / "src" / "transmuta"
PINS = ROOT / "constraints.txt"
OLDEST = (3, 11)
_HAS_PIP = find_spec("pip") is not None
# No compiled module imports from these, so a change in them compiles nothing.
_ABOVE_THE_COMPILED = ("app", "browser", "cli", "printing", "server")


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def digest(paths: list[Path], extra: str = "") -> str:
    total = hashlib.sha256(extra.encode())
    for path in sorted(paths):
        total.update(path.relative_to(ROOT).as_posix().encode() + path.read_bytes())
    return total.hexdigest()


def is_stamped(stamp: Path, value: str) -> bool:
    return stamp.is_file() and stamp.read_text(encoding="utf-8") == value


def _plain_is_wanted() -> bool:
    return os.environ.get("TRANSMUTA_PURE") == "1"


def _files(folder: Path) -> set[Path]:
    """Without what Python or the compiler made."""
    paths = (path for path in folder.rglob("*") if path.suffix not in (".pyc", ".so", ".pyd"))
    return {path.relative_to(folder) for path in paths if path.is_file()}


class Environment:
    def __init__(self, name: str) -> None:
        if sys.version_info < OLDEST:
            sys.exit(
                f"Transmuta needs Python 3.11 or later, and this is {sys.version.split()[0]}.\n"
                "Transmuta necesita Python 3.11 o posterior: https://www.python.org/downloads/"
            )
        # uv leaves bytecode to be made on first use, so every start would be as slow as the first.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        self.folder = ROOT / name
        self.python = self.folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
        self._stamps = self.folder / "installed"
        self.runner = Runner(ROOT, self.folder / "failures.log")

    def has_libraries(self, extras: str = "") -> bool:
        return is_stamped(*self._libraries_stamp(extras)) and self._runs("-c", "import uv")

    def has_package(self) -> bool:
        return is_stamped(*self._package_stamp())

    def install_libraries(self, extras: str = "") -> None:
        """Those of the game, and of these extras, with commas between them."""
        with self._lock():
            if self.has_libraries(extras):
                return
            self._install_uv()
            stamp, value = self._libraries_stamp(extras)
            wanted = ["--only-binary", ":all:", "-r", "pyproject.toml", "pip"]
            wanted += [f"--extra={extra}" for extra in extras.split(",") if extra]
            try:
                self._install(*wanted, "-c", PINS.name)
            except Offline as offline:
                # The versions that are here may do, until the pinned ones can be had.
                with suppress(Failure):
                    self._install(*wanted, "--offline")
                    return
                raise offline
            except Failure:
                # The pinned versions are the tested ones, but a later Python has no wheels of them.
                self._install(*wanted)
            stamp.write_text(value, encoding="utf-8")

    def install_package(self, **variables: str) -> None:
        """Compiles Transmuta itself, which takes minutes."""
        with self._lock():
            if self.has_package():
                return
            stamp, value = self._package_stamp()
            with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
                build = ("build", "--wheel", "-b", PINS.name, "--out-dir", folder)
                try:
                    self._uv(*build, **variables)
                except Offline:
                    self._uv(*build, "--offline", **variables)
                stamp.unlink(missing_ok=True)
                (wheel,) = Path(folder).glob("*.whl")
                self._install("--no-deps", "--reinstall", wheel)
            self.runner.run(self.python, "-c", "import transmuta")
            # If nothing could compile it, the next run tries again.
            if _plain_is_wanted() or not wheel.stem.endswith("-none-any"):
                stamp.write_text(value, encoding="utf-8")

    def refresh_package(self) -> None:
        """Brings the installed files that aren't compiled, such as the page's, up to date."""
        installed, wanted = self._site_packages() / PACKAGE.name, _files(PACKAGE)
        for name in _files(installed) - wanted:
            (installed / name).unlink(missing_ok=True)
        for name in wanted:
            copy, content = installed / name, (PACKAGE / name).read_bytes()
            if not copy.is_file() or copy.read_bytes() != content:
                copy.parent.mkdir(parents=True, exist_ok=True)
                copy.write_bytes(content)

    def _libraries_stamp(self, extras: str) -> tuple[Path, str]:
        return self._stamps / f"libraries-{extras}", digest([ROOT / "pyproject.toml", PINS])

    def _package_stamp(self) -> tuple[Path, str]:
        sources = [
            path
            for path in PACKAGE.rglob("*.py")
            if path.relative_to(PACKAGE).parts[0] not in _ABOVE_THE_COMPILED
        ]
        recipe = [ROOT / "pyproject.toml", ROOT / "setup.py", *ROOT.glob("wheelbuild/*.py")]
        where_and_how = f"{ROOT} {_plain_is_wanted()}"
        return self._stamps / "package", digest(sources + recipe, where_and_how)

    def _site_packages(self) -> Path:
        pattern = "Lib/site-packages" if os.name == "nt" else "lib/python*/site-packages"
        return next(self.folder.glob(pattern))

    def _runs(self, *arguments: str) -> bool:
        """Not if the Python that it was made with has gone, or has become another version."""
        try:
            test = [str(self.python), "-I", *arguments]
            return subprocess.run(test, capture_output=True).returncode == 0
        except OSError:
            return False

    @contextmanager
    def _lock(self) -> Iterator[None]:
        """One installer at a time. SQLite's lock works on every system, and dies with its owner."""
        try:
            lock = sqlite3.connect(f"{self.folder}.lock", timeout=TICK_SECONDS)
        except sqlite3.OperationalError:
            raise Failure(f"The folder {ROOT} must be writable.") from None
        with closing(lock):
            while True:
                try:
                    lock.execute("BEGIN EXCLUSIVE")
                    break
                except sqlite3.OperationalError as error:
                    if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                        raise Failure(f"{self.folder}.lock can't be locked: {error}") from None
                    self.runner.tick()
            yield

    def _install_uv(self) -> None:
        stamp = self._stamps / "uv"
        if stamp.exists() and self._runs("-c", "import uv"):
            return
        # One that works is kept, with whatever its user added to it.
        if not self._runs("-m", "pip", "--version"):
            self._create()
        options = ("--retries", "1", "--only-binary", ":all:", "--no-user", "-c", PINS.name)
        self._pip("install", "--ignore-installed", *options, "uv")
        self._stamps.mkdir(exist_ok=True)
        stamp.touch()

    def _create(self) -> None:
        # Giving it a pip of its own now would take as long as all the rest.
        bare = ["--without-pip"] if _HAS_PIP else []
        try:
            self.runner.run(sys.executable, "-m", "venv", "--clear", *bare, self.folder)
        except Failure as failure:
            raise Failure(f"Python can't make an environment. {failure}") from None

    def _pip(self, *arguments: str) -> str:
        if _HAS_PIP:
            return self.runner.run(sys.executable, "-m", "pip", "--python", self.python, *arguments)
        return self.runner.run(self.python, "-m", "pip", *arguments)

    def _install(self, *arguments: str | Path) -> None:
        # uv would take a library that it had half installed for a whole one.
        for metadata in self._site_packages().glob("*.dist-info"):
            if not (metadata / "INSTALLER").exists():
                shutil.rmtree(metadata)
        # Hard links fail in OneDrive's folders, and would let `refresh_package` alter uv's cache.
        self._uv("pip", "install", "--link-mode", "copy", *arguments)

    def _uv(self, *arguments: str | Path, **variables: str) -> None:
        options = ("--python", self.python, "--system-certs", "--color", "never")
        variables = {"UV_NO_WRAP": "1", **self._pips_settings, **variables}
        self.runner.run(self.python.with_stem("uv"), *arguments, *options, **variables)

    @cached_property
    def _pips_settings(self) -> dict[str, str]:
        """The mirror, proxy and certificates that pip was given, which uv wouldn't read."""
        names = {"index-url": "UV_DEFAULT_INDEX", "proxy": "HTTPS_PROXY", "cert": "SSL_CERT_FILE"}
        listed = self._pip("config", "list")
        found = {
            names[key]: ast.literal_eval(value)
            for section in ("global", "install", ":env:")
            for key, value in re.findall(rf"^{section}\.([\w-]+)=(.+?)\r?$", listed, re.MULTILINE)
            if key in names
        }
        return {name: value for name, value in found.items() if name not in os.environ}


def prepare(name: str, *choices: str) -> Path:
    """The Python of the environment `name`, with the first of `choices` of extras that installs.

    It compiles again only when the engine's source has changed.
    """
    environment = prepare_libraries(name, *choices)
    if not environment.has_package():
        say("Compiling Transmuta, which takes a few minutes ...")
        try:
            environment.install_package()
        except Failure as failure:
            sys.exit(f"Transmuta could not be installed. {failure}")
    environment.refresh_package()
    return environment.python


def prepare_libraries(name: str, *choices: str) -> Environment:
    """Enough to run the source as it stands."""
    environment = Environment(name)
    for extras in choices:
        try:
            if not environment.has_libraries(extras):
                say(f"Installing the libraries in {name} ...")
                environment.install_libraries(extras)
            return environment
        except Failure as failure:
            say(f"The libraries for .[{extras}] could not be installed. {failure}")
    sys.exit(1)


def run(command: list[str], **variables: str) -> int:
    """Runs a command to its end, and returns its exit code. Ctrl-C is the command's to handle."""
    with subprocess.Popen(command, env={**os.environ, **variables}) as process:
        while True:
            try:
                return process.wait()
            except KeyboardInterrupt:
                continue
