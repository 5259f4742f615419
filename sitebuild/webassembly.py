"""Compiles the modules that setup.py compiles, for Pyodide.

`pyodide build` needs a toolchain that it downloads itself. This needs only Emscripten and Python
3.14. Plain C from Emscripten 4.0.9 loads in Pyodide 314, though nothing promises so: both versions
are pinned, and the tests play the stored games on the result.
"""

import json
import os
import re
import runpy
import shutil
import subprocess
import sys
import tempfile
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from sitebuild import PACKAGE, PYODIDE, ROOT
from sitebuild.cache import cached, files_in

SUFFIX = ".cpython-314-wasm32-emscripten.so"
_TOOLS = Path(os.environ.get("TRANSMUTA_EMSCRIPTEN") or ROOT / ".tools" / "emscripten")
PATH = os.pathsep.join([str(_TOOLS / "bin"), os.environ.get("PATH", "")])
# Each symbol that isn't hidden is linked by JavaScript, one at a time, at every start.
_FLAGS = ("-O2", "-fPIC", "-fvisibility=hidden", "-ffp-contract=off", "-DNDEBUG")
# All that the compiled modules' types can come from.
_LAYERS = ("engine", "files", "game", "bots", "choices", "replay")


def missing_tool() -> str | None:
    return next(
        (name for name in ("emcc", "python3.14") if not shutil.which(name, path=PATH)), None
    )


def compiled_modules() -> Path:
    sources = [path for layer in _LAYERS for path in files_in(PACKAGE / layer)]
    recipe = [ROOT / "setup.py", Path(__file__), PYODIDE / "package.json"]
    return cached("compiled", [*sources, *recipe], _compile)


def _run(program: str, *arguments: object, **variables: str) -> str:
    command = [shutil.which(program, path=PATH) or program, *map(str, arguments)]
    environment = {**os.environ, "PATH": PATH, "PYTHONPATH": "", **variables}
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{program} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def _compile(target: Path) -> None:
    print("Compiling the engine to WebAssembly, which takes a few minutes ...", file=sys.stderr)
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        headers = _headers(scratch)
        tools = ["-c", "constraints.txt", "--target", scratch / "tools", "mypy", "setuptools"]
        _run("python3.14", "-m", "pip", "install", *tools)
        script = Path(__file__).with_name("translate.py")
        printed = _run("python3.14", "-P", script, scratch, PYTHONPATH=str(scratch / "tools"))
        modules: dict[str, list[list[str]]] = json.loads(printed.splitlines()[-1])

        def build(name: str) -> None:
            sources, includes = modules[name]
            flags = [*_FLAGS, f"-I{headers}"]
            objects = [scratch / f"{name}-{number}.o" for number in range(len(sources))]
            for source, made in zip(sources, objects, strict=True):
                _run("emcc", "-c", *flags, *(f"-I{each}" for each in includes), source, "-o", made)
            library = target / (name.replace(".", "/") + SUFFIX)
            library.parent.mkdir(parents=True, exist_ok=True)
            exported = f"-sEXPORTED_FUNCTIONS=_PyInit_{name.rpartition('.')[2]}"
            # At -O2 the linker calls a wasm-opt that conda-forge's package has too old.
            _run(
                "emcc", "-O1", "-sSIDE_MODULE=2", "-sWASM_BIGINT", exported, *objects, "-o", library
            )

        with ThreadPoolExecutor(os.cpu_count()) as pool:
            list(pool.map(build, [name for name in modules if not re.search("lab|adapters", name)]))


def _headers(scratch: Path) -> Path:
    """Python 3.14's, configured as Pyodide was."""
    own = _run("python3.14", "-c", "import sysconfig; print(sysconfig.get_path('include'))").strip()
    headers = shutil.copytree(own, scratch / "include")
    with zipfile.ZipFile(PYODIDE / "python_stdlib.zip") as library:
        name = next(name for name in library.namelist() if name.startswith("_sysconfigdata_"))
        values: dict[str, Any] = runpy.run_path(library.extract(name, scratch))["build_time_vars"]
    macros = re.findall(r"#\s*(?:define|undef) (\w+)", (headers / "pyconfig.h").read_text())
    lines = [
        f"#define {macro} {values[macro]}\n"
        for macro in dict.fromkeys(macros)
        if isinstance(values.get(macro), int) and values[macro]
    ]
    (headers / "pyconfig.h").write_text("".join(["#define _GNU_SOURCE 1\n", *lines]))
    return headers


# scripts/test.py starts this slow part early, as it needs only the standard library.
if __name__ == "__main__":
    compiled_modules()
