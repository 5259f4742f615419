"""Builds the whole game as a folder of static files, which plays in a browser with no server.

It installs what it needs, but for Emscripten, without which the site is slower.
"""

from __future__ import annotations

import argparse
import os
import re
import sys
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import urlsplit

from environment import ROOT, prepare_libraries, run
from programs import ensure_node_modules, install_emscripten

NEEDED = ("babel", "charset_normalizer", "msgspec", "pip", "reportlab", "svglib", "tomli_w")


def server_address(text: str) -> str:
    """As people copy it from a browser, or type it: without `https://`, or on one of its pages."""
    text = text.strip()
    try:
        parts = urlsplit(text if "://" in text else f"https://{text}")
        whole = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        whole = False
    if not whole or re.search(r"[\s\\]", text):
        raise argparse.ArgumentTypeError(f"{text!r} is not an address like https://games.example")
    if parts.username is not None:
        raise argparse.ArgumentTypeError("it holds a user's name, which every visitor would see")
    return f"{parts.scheme}://{parts.netloc}{parts.path.rstrip('/')}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument(
        "--out", type=Path, required=True, help="a folder, or a file ending in .zip"
    )
    parser.add_argument(
        "--install-emscripten", action="store_true", help="first, with micromamba or conda (2 GB)"
    )
    parser.add_argument(
        "--server",
        type=server_address,
        metavar="URL",
        help="a Transmuta server, to which the site leads for friends by link and tournaments",
    )
    options = parser.parse_args()
    out = options.out.resolve()
    if out.is_file() and out.suffix.lower() != ".zip":
        parser.error(f"{out} is a file, and --out takes a folder or a .zip")
    os.chdir(ROOT)
    ready = all(find_spec(module) for module in NEEDED)
    python = Path(sys.executable) if ready else prepare_libraries(".venv", "print").python
    ensure_node_modules(lambda: python)
    if options.install_emscripten and not install_emscripten():
        sys.exit("Emscripten could not be installed. That takes micromamba, mamba or conda.")
    source = os.pathsep.join([str(ROOT / "src"), str(ROOT)])
    server = [options.server] if options.server else []
    return run([str(python), "-m", "sitebuild", str(out), *server], PYTHONPATH=source)


if __name__ == "__main__":
    sys.exit(main())
