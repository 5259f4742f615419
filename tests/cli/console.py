"""Running the command as a user does, and checking a command line without running it."""

import os
import shlex
import subprocess
import sys

import typer

from transmuta.cli.app import app


def transmuta(*arguments, **environment):
    return subprocess.run(
        [sys.executable, "-m", "transmuta", *map(str, arguments)],
        capture_output=True,
        encoding="utf-8",
        env={**os.environ, "PYTHONIOENCODING": "utf-8", "NO_COLOR": "1", **environment},
        timeout=300,
    )


def commands(command=None, name="transmuta"):
    """Every command and group, by its full name."""
    command = command or typer.main.get_command(app)
    found = {name: command}
    for word, child in getattr(command, "commands", {}).items():
        found |= commands(child, f"{name} {word}")
    return found


def parse(line):
    """Raises unless the line names a command, with arguments that it takes."""
    words, known = shlex.split(line, comments=True), commands()
    end = next((at for at, word in enumerate(words) if word in (">", "|", "&", "&&")), len(words))
    length = max(n for n in range(1, end + 1) if " ".join(words[:n]) in known)
    command, arguments = known[" ".join(words[:length])], words[length:end]
    if arguments not in (["--help"], ["--version"]):
        assert not hasattr(command, "commands"), f"{line!r} names no command"
        command.make_context(words[length - 1], arguments)
