"""Builds extensions with `zig cc` from the ziglang package, which needs only Python's headers."""

import os
import platform
import subprocess
import sys
import sysconfig
from importlib import resources
from pathlib import Path

from setuptools import Extension
from setuptools.command.build_ext import build_ext

_PROCESSORS = {"amd64": "x86_64", "x86_64": "x86_64", "arm64": "aarch64", "aarch64": "aarch64"}
_FLAGS = "-shared -s -w -DNDEBUG -fwrapv -fno-strict-aliasing -fno-sanitize=undefined"


def target() -> str | None:
    """Zig's name for this system, or None if ziglang has no package for it.

    Named, a target is built with the C library that zig brings, and for any processor of its kind.
    """
    if sys.platform == "win32":
        # Python's own processor: an Intel Python runs on Arm too.
        processor = {"win32": "x86"}.get(name := sysconfig.get_platform())
        return f"{processor or _PROCESSORS[name.removeprefix('win-')]}-windows-gnu"
    processor = _PROCESSORS.get(platform.machine()) if sys.maxsize > 2**32 else None
    if processor and sys.platform == "linux":
        library = "gnu.2.17" if platform.libc_ver()[0] == "glibc" else "musl"
        return f"{processor}-linux-{library}"
    if processor and sys.platform == "darwin" and int(platform.release().split(".")[0]) >= 22:
        return f"{processor}-macos.13.0"  # Darwin 22
    return None


def program() -> str:
    """On Windows, `python -m ziglang` would start two more processes for each module."""
    folder = resources.files("ziglang")
    return str(folder / ("zig.exe" if sys.platform == "win32" else "zig"))


class BuildWithZig(build_ext):
    def build_extension(self, ext: Extension) -> None:
        made = Path(self.get_ext_fullpath(ext.name))
        made.parent.mkdir(parents=True, exist_ok=True)
        command = [program(), "cc", "-target", str(target())]
        command += [*_FLAGS.split(), f"-O{os.environ.get('MYPYC_OPT_LEVEL', '2')}"]
        # Fused arithmetic rounds differently, and every build must choose the same moves.
        command += ["-ffp-contract=off"]
        command += [f"-I{folder}" for folder in (*ext.include_dirs, *self.include_dirs)]
        command += [*map(str, ext.sources), *self._for_this_system(ext), "-o", str(made)]
        subprocess.run(command, check=True)

    def _for_this_system(self, ext: Extension) -> list[str]:
        if sys.platform == "win32":
            library = "python{}{}{}.lib".format(*sys.version_info[:2], _threading())
            wide = ["-DMS_WIN64"] if sys.maxsize > 2**32 else []
            free = ["-DPy_GIL_DISABLED=1"] if _threading() else []
            # Zig would leave this by-product in the package.
            Path(self.build_temp).mkdir(parents=True, exist_ok=True)
            unwanted = f"-Wl,--out-implib,{Path(self.build_temp, ext.name)}.lib"
            return [*wide, *free, unwanted, str(Path(sys.base_prefix, "libs", library))]
        if sys.platform == "darwin":
            return ["-fvisibility=hidden", "-undefined", "dynamic_lookup"]
        # Debian's pyconfig.h includes the real one from there.
        return ["-fvisibility=hidden", "-idirafter", "/usr/include"]


def _threading() -> str:
    return "t" if sysconfig.get_config_var("Py_GIL_DISABLED") else ""
