"""The site's Python: Pyodide, the part of the standard library that we can reach, and the game."""

import importlib
import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from sitebuild import PACKAGE, PYODIDE, ROOT
from sitebuild.cache import cached, files_in

LIBRARIES = ("charset-normalizer", "msgspec", "mypy-extensions", "tomli-w")
_PLATFORM = ("--python-version", "3.14", "--platform", "pyemscripten_2026_0_wasm32")
_COMPRESSOR = "deflate==0.9.0"
_OURS_LEFT_OUT = (
    "adapters",
    "cli",
    "lab",
    "printing",
    "server",
    "web",
    "processes.py",
    "markdown.py",
    "lab.json",
    "*.js",
    "*.ts",
    # These are for the machine that builds.
    "*.so",
    "*.pyd",
)


def write_runtime(folder: Path, compiled: Path | None) -> None:
    for script in (PACKAGE / "browser").glob("*.js"):
        if script.name not in ("service-worker.js", "stale-page.js"):
            shutil.copy(script, folder)
    # Some hosts don't know the type of an .mjs file.
    shutil.copy(PYODIDE / "pyodide.mjs", folder / "pyodide.js")
    shutil.copy(ROOT / "node_modules" / "idb" / "build" / "index.js", folder / "idb.js")
    trimmed = _trimmed_pyodide(compiled)
    shutil.copy(trimmed / "pyodide.asm.js", folder)
    interpreter = (trimmed / "interpreter.wasm").read_bytes()
    parts = {"interpreter": interpreter, "game": _python_code(compiled)}
    sizes = {
        name: {"sent": (folder / f"{name}.bin").write_bytes(_compressed(data)), "size": len(data)}
        for name, data in parts.items()
    }
    lock = {**json.loads((PYODIDE / "pyodide-lock.json").read_bytes()), "packages": {}}
    (folder / "built.js").write_text(
        f"export const PARTS = {json.dumps(sizes)};\n"
        f"export const PYODIDE_LOCK = {json.dumps(json.dumps(lock))};\n"
    )


def _trimmed_pyodide(compiled: Path | None) -> Path:
    script = Path(__file__).with_name("trim_pyodide.js")
    folders = [installed_libraries(), *([compiled] if compiled else [])]
    modules = sorted(module for folder in folders for module in folder.rglob("*.so"))

    def trim(target: Path) -> None:
        subprocess.run(["node", script, target, *modules], check=True)

    name = "pyodide-compiled" if compiled else "pyodide-plain"
    return cached(name, [script, ROOT / "package-lock.json", *modules], trim)


def _compressed(data: bytes) -> bytes:
    """In zlib's format. libdeflate makes it a twenty-fifth smaller than zlib does."""

    def install(target: Path) -> None:
        command = ["-m", "pip", "install", "-q", "--target", str(target), _COMPRESSOR]
        subprocess.run([sys.executable, *command], check=True)

    sys.path.append(str(cached(_COMPRESSOR, [], install)))
    return bytes(importlib.import_module("deflate").zlib_compress(data, 12))


def installed_libraries() -> Path:
    def install(target: Path) -> None:
        options = ["-q", "--only-binary=:all:", "--no-deps", "--no-compile", *_PLATFORM]
        command = ["-m", "pip", "install", *options, "-c", "constraints.txt", *LIBRARIES]
        subprocess.run([sys.executable, *command, "--target", target], cwd=ROOT, check=True)

    return cached("libraries", [ROOT / "constraints.txt", Path(__file__)], install)


def _python_code(compiled: Path | None) -> bytes:
    with tempfile.TemporaryDirectory() as scratch:
        game, here = Path(scratch, "game"), Path(__file__).parent
        unused = shutil.ignore_patterns("*-info", "bin", "cli", "__main__.py", "*.pyi")
        shutil.copytree(installed_libraries(), game, ignore=unused)
        # It has the same in Python, which is smaller, and fast enough for a rules file.
        for module in (game / "charset_normalizer").glob("*.so"):
            module.unlink()
        ours = shutil.ignore_patterns("__pycache__", "__main__.py", *_OURS_LEFT_OUT)
        shutil.copytree(PACKAGE, game / "transmuta", ignore=ours)
        if compiled is not None:
            shutil.copytree(compiled, game, dirs_exist_ok=True)
        for module in game.rglob("*.so"):
            module.with_name(module.name.partition(".")[0] + ".py").unlink(missing_ok=True)
        subprocess.run(["node", here / "in_pyodide.js", here / "bytecode.py", scratch], check=True)
        return _archive(game)


def _archive(source: Path) -> bytes:
    """A line of JSON, with each file's size by folder and name; then those files, in that order.

    JavaScript lays this out several times as fast as Python unpacks a zip.
    """
    folders: dict[str, dict[str, bytes]] = {}
    for path in files_in(source):
        folder = path.parent.relative_to(source).as_posix()
        folders.setdefault(folder, {})[path.name] = path.read_bytes()
    sizes = {
        folder: {name: len(data) for name, data in files.items()}
        for folder, files in folders.items()
    }
    contents = (data for files in folders.values() for data in files.values())
    return b"".join([json.dumps(sizes).encode(), b"\n", *contents])
