"""Running the command as a user does."""

import os
import subprocess
import sys


def transmuta(*arguments, **environment):
    return subprocess.run(
        [sys.executable, "-m", "transmuta", *map(str, arguments)],
        capture_output=True,
        encoding="utf-8",
        env={**os.environ, "PYTHONIOENCODING": "utf-8", "NO_COLOR": "1", **environment},
        timeout=300,
    )
