"""Compiles the hot modules with mypyc. If nothing can compile, they stay plain Python."""

import os
import sys
import tempfile
from typing import Any

from setuptools import Extension, setup

COMPILED = {
    "engine": """actions auras bags board classes danger duels edges final_phase gates meetings
        moves names notation odds options orbs play position_text producers routes rules stakes
        state transmutation turns view whole_turns""",
    "game": "game queries",
    "adapters": "observing",
    "bots": "chance player playout",
    "bots/planning": "errands needs planner styles tactics trips",
    "bots/hard": """bot duel_features features holdouts inputs lines network plans progress
        rule_features search stages strike_features""",
    "choices": "altars automatic challenges chores goal guide walks",
    "lab": "measure",
    "replay": "frames",
}
PLAIN = "Transmuta is installed as plain Python, in which the hard bot and the coach are far slower"


def say(message: str) -> None:
    print(message, file=sys.stderr)
    # pip hides a build's output unless it fails, so a terminal is told directly.
    try:
        with open("CONOUT$" if os.name == "nt" else "/dev/tty", "w") as terminal:
            print(f"\n{message}", file=terminal)
    except OSError:
        pass


def compilation(scratch: str) -> dict[str, Any]:
    """The arguments that make `setup` compile, or none."""
    from wheelbuild.compilers import plain_is_wanted, remedy, working_builder

    # A compiled file beside its source would hide later edits, so editable installs stay plain.
    if not {"bdist_wheel", "build_ext"} & set(sys.argv) or plain_is_wanted():
        return {}
    if builder := working_builder():
        return {"ext_modules": translated(scratch), "cmdclass": {"build_ext": builder}}
    if os.environ.get("TRANSMUTA_REQUIRE_COMPILED") == "1":
        sys.exit(f"The engine can't be compiled on this computer.\n{remedy()}")
    say(f"{PLAIN}, since nothing here can compile it.\n{remedy()}")
    return {}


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
        options = {"build": {"build_base": scratch}, "build_ext": {"parallel": os.cpu_count()}}
        setup(**compilation(scratch), options=options)
