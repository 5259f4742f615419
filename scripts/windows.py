"""Runs the first start on Windows' Python under Wine: tests/browser/test_windows.py.

It needs Linux on x86-64, and micromamba or conda; as root on Debian it installs Wine itself. Wine's
folder is kept in .tools. Options go on to pytest.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from environment import PINS, ROOT, digest, is_stamped, prepare_libraries, run, say
from programs import TOOLS, ensure_chromium, from_conda_forge, from_debian

PREFIX = TOOLS / "wine"
PYTHON = TOOLS / "windows-python"
# They fill gaps of Wine's own, with no C library: zig would take minutes to build one.
LIBRARIES = """
cc -target x86_64-windows-gnu -O1 -fno-sanitize=all -c version.c -o version.obj
dlltool -m i386:x86-64 -d kernel32.def -l kernel32.lib
lld-link /dll /entry:start /def:version.def version.obj kernel32.lib /out:version.dll
lld-link /dll /noentry /machine:x64 /def:bcryptprimitives.def /out:bcryptprimitives.dll
"""


def make_prefix(python: Path) -> None:
    sources, stamp = Path(__file__).with_name("wine"), PREFIX / "installed.txt"
    wanted = digest([*sources.iterdir()], LIBRARIES)
    if is_stamped(stamp, wanted):
        return
    say("Setting Wine up ...")
    subprocess.run(["wine", "winecfg", "-v", "win10"], check=True)
    for where, order in (("", "builtin"), ("AppDefaults\\zig.exe\\", "native")):
        key = f"HKCU\\Software\\Wine\\{where}DllOverrides"
        subprocess.run(["wine", "reg", "add", key, "/v", "version", "/d", order, "/f"], check=True)
    zig = [str(python.with_name("uv")), "tool", "run", "-c", str(PINS), "--system-certs"]
    zig += ["--from", "ziglang", "python", "-m", "ziglang"]
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(sources, folder, dirs_exist_ok=True)
        for step in LIBRARIES.strip().splitlines():
            subprocess.run([*zig, *step.split()], cwd=folder, check=True)
        for library in Path(folder).glob("*.dll"):
            shutil.copy(library, PREFIX / "drive_c/windows/system32")
    stamp.write_text(wanted, encoding="utf-8")


def main() -> int:
    os.chdir(ROOT)
    python = prepare_libraries(".venv-test", "test").python
    ensure_chromium(python)
    if not shutil.which("wine") and not from_debian("wine", "wine64"):
        sys.exit("This needs Wine. On Debian: sudo apt install wine wine64")
    # Later Pythons need more of Windows than Wine 8 has.
    wanted = ("--platform", "win-64", "python=3.11")
    if not (PYTHON / "python.exe").exists() and not from_conda_forge(PYTHON, *wanted):
        sys.exit("Windows' Python could not be installed. That takes micromamba, mamba or conda.")
    folders = ("Z:" + str(each).replace("/", "\\") for each in (PYTHON, PYTHON / "Library/bin"))
    os.environ.update(WINEPREFIX=str(PREFIX), WINEPATH=";".join(folders), WINEDEBUG="-all")
    make_prefix(python)
    pytest = [str(python), "-m", "pytest", "-s", "tests/browser/test_windows.py", *sys.argv[1:]]
    variables = {"TRANSMUTA_TEST_WINDOWS_PYTHON": str(PYTHON / "python.exe")}
    return run(pytest, PYTHONPATH=str(ROOT / "src"), **variables)


if __name__ == "__main__":
    sys.exit(main())
