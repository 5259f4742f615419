"""Installs Transmuta in .venv if need be, and opens it. Options go on to `transmuta play`."""

import os
import sys

from environment import prepare, run

if __name__ == "__main__":
    # The workshop and the PDF need these extras, but a game doesn't.
    python = prepare(".venv", "lab,print", "")
    command = [str(python), "-m", "transmuta", "play", *sys.argv[1:]]
    if os.name == "nt":
        sys.exit(run(command))
    os.execv(python, command)
