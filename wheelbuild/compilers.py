"""Which C compiler builds the engine on this computer, and what to do if none can."""

import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

from setuptools import Distribution, Extension
from setuptools.command.build_ext import build_ext

from wheelbuild import zig

_PROBE = """#include <Python.h>
static PyModuleDef probe = {PyModuleDef_HEAD_INIT, "probe"};
PyMODINIT_FUNC PyInit_probe(void) {return PyModuleDef_Init(&probe);}
"""
_PYTHON = "{}.{}".format(*sys.version_info)
# By the program that installs things.
_REMEDIES = {
    "apt": f"sudo apt install gcc python{_PYTHON}-dev",
    "dnf": f"sudo dnf install gcc python{_PYTHON}-devel",
    "zypper": f"sudo zypper install gcc python{_PYTHON.replace('.', '')}-devel",
    "pacman": "sudo pacman -S gcc",
    "apk": "apk add gcc musl-dev python3-dev",
}
_FOR_WINDOWS = (
    "winget install Microsoft.VisualStudio.2022.BuildTools --override "
    '"--passive --add Microsoft.VisualStudio.Workload.VCTools --includeRecommended"'
)


def plain_is_wanted() -> bool:
    return os.environ.get("TRANSMUTA_PURE") == "1"


def needs_zig() -> bool:
    has_headers = Path(sysconfig.get_path("include"), "Python.h").is_file()
    return not plain_is_wanted() and has_headers and bool(zig.target()) and not _works(build_ext)


def working_builder() -> type[build_ext] | None:
    """The system's compiler goes before zig."""
    return next(filter(_works, (build_ext, zig.BuildWithZig)), None)


def _works(builder: type[build_ext]) -> bool:
    """Whether the smallest extension builds and loads."""
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "probe.c")
        source.write_text(_PROBE)
        command = builder(Distribution({"ext_modules": [Extension("probe", [str(source)])]}))
        command.build_lib = command.build_temp = folder
        try:
            command.ensure_finalized()
            command.run()
            load = "import sys; sys.path.insert(0, '.'); import probe"
            subprocess.run([sys.executable, "-c", load], cwd=folder, check=True)
        except Exception:  # each platform's compiler fails in its own way
            return False
    return True


def remedy() -> str:
    """A sentence that ends in the command to run. scripts/play.py reads the command from it."""
    if sys.platform == "win32":
        command: str | None = _FOR_WINDOWS
    elif sys.platform == "darwin":
        command = "xcode-select --install"
    else:
        command = next((text for name, text in _REMEDIES.items() if shutil.which(name)), None)
    if command is None:
        return "To mend that, install a C compiler and Python's headers, and install again."
    return f"To mend that, run this and install again: {command}"
