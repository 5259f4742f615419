"""Puts the site together, and then in its place."""

import gzip
import sys
import tempfile
from pathlib import Path

from sitebuild.cache import files_in
from sitebuild.page import write_page
from sitebuild.runtime import write_runtime
from sitebuild.versions import make_version, put_in_folder, put_in_zip
from sitebuild.webassembly import compiled_modules, missing_tool


def assemble(site: Path, compiled: Path | None, server: str | None) -> None:
    files = site / "files"
    write_page(files, compiled is not None)
    (files / "browser").mkdir()
    write_runtime(files / "browser", compiled)
    make_version(files, server)


def main(out: Path, server: str | None = None) -> None:
    missing = missing_tool()
    with tempfile.TemporaryDirectory() as scratch:
        site = Path(scratch)
        assemble(site, None if missing else compiled_modules(), server)
        size = sum(len(gzip.compress(path.read_bytes())) for path in files_in(site))
        try:
            (put_in_zip if out.suffix.lower() == ".zip" else put_in_folder)(site, out)
        except OSError as error:
            sys.exit(f"Error: can't write {out}: {error.strerror or error}")
    print(f"The site is in {out}: {size / 1e6:.1f} MB compressed.")
    if missing:
        print(
            f"It is the slower site, in plain Python, since {missing} was not found: it plays the "
            "same, but `hard` takes seconds a turn, and a review many minutes. To compile it with "
            "Emscripten, add --install-emscripten."
        )


main(Path(sys.argv[1]), *sys.argv[2:])
