"""Compiles the hot modules with mypyc. Without a C compiler they are installed as plain Python."""

import os
import sys
import tempfile
from pathlib import Path

from setuptools import Distribution, Extension, setup

COMPILED = {
    "engine": """actions auras bags board classes duels edges final_phase gates moves names notation
        odds options orbs play position_text producers routes rules stakes state transmutation turns
        view""",
    "game": "game queries",
    "adapters": "observing",
    "bots": "chance player playout",
    "bots/planning": "errands needs planner styles tactics trips",
    "bots/hard": "bot duel_features features inputs network progress rule_features search stages",
    "choices": "advice altars automatic challenges chores guide walks",
    "lab": "measure",
    "replay": "frames",
}
SLOWER = "Transmuta is installed as plain Python, since {}. It plays the same, but slower."


def compiler_works() -> bool:
    """Whether the smallest extension builds: that takes a compiler and Python's headers."""
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "probe.c")
        source.write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) {return 0;}\n")
        probe = Distribution({"ext_modules": [Extension("probe", [str(source)])]})
        command = probe.get_command_obj("build_ext")
        command.build_lib = command.build_temp = folder
        try:
            probe.run_command("build_ext")
        except Exception:  # each platform's compiler fails in its own way
            return False
    return True


def say(message: str) -> None:
    print(message, file=sys.stderr)
    # pip hides a build's output unless it fails, so a terminal is told directly.
    try:
        with open("CONOUT$" if os.name == "nt" else "/dev/tty", "w") as terminal:
            print(f"\n{message}", file=terminal)
    except OSError:
        pass


def extensions(scratch: str) -> list[Extension]:
    # A compiled file beside its source would hide later edits, so editable installs stay plain.
    if not {"bdist_wheel", "build_ext"} & set(sys.argv):
        return []
    if os.environ.get("TRANSMUTA_PURE") == "1":
        say(SLOWER.format("TRANSMUTA_PURE is set"))
        return []
    if not compiler_works():
        say(SLOWER.format("no working C compiler was found"))
        return []
    return translated(scratch)


def translated(scratch: str) -> list[Extension]:
    """As C. The static site's build uses this too."""
    from mypyc.build import mypycify

    paths = [
        f"src/transmuta/{package}/{module}.py"
        for package, modules in COMPILED.items()
        for module in modules.split()
    ]
    # The build has none of the libraries that the project's mypy settings reach.
    options = ["--config-file=", "--ignore-missing-imports", "--follow-imports=silent"]
    modules: list[Extension] = mypycify(
        [*options, f"--cache-dir={scratch}/cache", *paths],
        opt_level=os.environ.get("MYPYC_OPT_LEVEL", "3"),
        debug_level="0",
        group_name="transmuta",
        target_dir=f"{scratch}/c",
    )
    if os.name != "nt":
        for module in modules:
            # Fused arithmetic rounds differently, and both builds must choose the same moves.
            module.extra_compile_args = [*module.extra_compile_args, "-ffp-contract=off"]
    if sys.platform == "linux":
        for module in modules:
            # Lets the compiler inline our small functions, as nothing can replace them.
            module.extra_compile_args.append("-fno-semantic-interposition")
    return modules


# A new folder each time, so that nothing from an earlier build gets into this one.
if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        setup(ext_modules=extensions(scratch), options={"build": {"build_base": scratch}})
