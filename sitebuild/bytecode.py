"""Run in Pyodide. Adds to /work/game the standard library that it needs, and makes all bytecode.

Compiling takes most of the time that an import does.
"""

import ast
import codecs
import importlib
import py_compile
import sys
import zipfile
from importlib.machinery import FrozenImporter
from pathlib import Path

GAME = Path("/work/game")
# The standard library's functions import these only for tasks that a game never has.
NEVER_NEEDED = """
    _pydecimal _pydatetime _pyio _pylong _pyrepl _strptime argparse bz2 calendar code csv ctypes
    doctest email fractions getopt gettext gzip html http lzma ntpath pdb pickletools platform
    plistlib pprint pydoc rlcompleter runpy shlex sqlite3 statistics sysconfig tarfile tracemalloc
    unittest urllib webbrowser xml zoneinfo
"""
# It imports these as it starts, and does without them if they are missing.
OPTIONAL = ("_ssl", "bz2", "compression.zstd", "lzma", "ssl")


def imports_in(source: bytes) -> set[str]:
    found: set[str] = set()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            found |= {each.name for each in node.names}
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            found |= {node.module, *(f"{node.module}.{each.name}" for each in node.names)}
    return found


def gather_library() -> None:
    """All that importing the game loads, and what any of that may import later."""
    archive = zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip")))
    files = {
        name.removesuffix(".py").removesuffix("/__init__").replace("/", "."): name
        for name in archive.namelist()
        if name.endswith(".py")
    }
    # Should the game come to need one of them, importing it then fails here, and not for a visitor.
    for name in [name for name in sys.modules if name.startswith(OPTIONAL)]:
        sys.modules[name] = None  # type: ignore[assignment]
    files = {name: file for name, file in files.items() if not name.startswith(OPTIONAL)}
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(GAME))
    for encoding in importlib.import_module("transmuta.files.text").ENCODINGS:
        codecs.lookup(encoding)
    for name in ("transmuta.browser.host", "charset_normalizer"):
        importlib.import_module(name)
    importlib.import_module("transmuta.app.calls").all_calls()
    sources = [archive.read(files[name]) for name in files.keys() & sys.modules.keys()]
    wanted = {
        name
        for source in sources
        for name in imports_in(source)
        if name.partition(".")[0] not in NEVER_NEEDED.split()
    }
    wanted = wanted.union(
        *(imports_in(path.read_bytes()) for path in GAME.glob("transmuta/**/*.py"))
    )
    for name in wanted & files.keys():
        try:
            importlib.import_module(name)
        except (ImportError, AttributeError):
            continue  # It is for another system.
    # The interpreter has its own copies of the frozen ones.
    loaded = files.keys() & sys.modules.keys()
    archive.extractall(GAME, [files[n] for n in loaded if not FrozenImporter.find_spec(n)])


def compile_all(folder: Path) -> None:
    for source in list(folder.rglob("*.py")):
        name = source.relative_to(folder).as_posix()
        # Pyodide reads its own docstrings as it starts, and our asserts are to stay.
        level = 0 if "pyodide" in name or name.startswith("transmuta/") else 2
        mode = py_compile.PycInvalidationMode.UNCHECKED_HASH
        py_compile.compile(str(source), f"{source}c", name, True, level, mode)
        source.unlink()


gather_library()
compile_all(GAME)
