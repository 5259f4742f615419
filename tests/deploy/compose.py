"""compose.yaml as Docker Compose reads it, and Caddy with its files in a folder of its own."""

import json
import os
import subprocess
from pathlib import Path

from tests.site.programs import program

ROOT = Path(__file__).parents[2]
CADDYFILE = ROOT / "deploy" / "Caddyfile"
# For this name Caddy makes the certificate itself, and asks no authority.
DOMAIN = "localhost"


def read_compose(folder, settings):
    """`settings` is the text of the file .env."""
    (folder / ".env").write_text(settings)
    command = [
        program("docker-compose"),
        "--project-directory",
        folder,
        "-f",
        ROOT / "compose.yaml",
        "config",
        "--format=json",
    ]
    return subprocess.run(command, env={"HOME": str(folder)}, capture_output=True, text=True)


def services(folder, settings=f"DOMAIN={DOMAIN}"):
    done = read_compose(folder, settings)
    assert (done.returncode, done.stderr) == (0, "")
    return json.loads(done.stdout)["services"]


def caddy_environment(folder):
    places = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    return {**os.environ, **places, "DOMAIN": DOMAIN}
