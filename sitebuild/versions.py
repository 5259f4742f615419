"""One version of the site, and putting it in place of an older one."""

import json
import shutil
import zipfile
from pathlib import Path

from sitebuild import PACKAGE
from sitebuild.cache import digest, files_in
from sitebuild.page import index_html
from transmuta.files.writing import replacing, write_whole

# Some hosts don't serve a folder's index.html for it. shell/offline.js picks the one that fits.
_STARTS = {"manifest.json": "./", "manifest-index.json": "index.html"}


def manifest(version: str, start: str) -> dict[str, object]:
    return {
        "name": "Transmuta",
        "start_url": start,
        "scope": "./",
        "display": "standalone",
        "background_color": "#0b0c0e",
        "theme_color": "#101114",
        "icons": [
            {
                "src": f"{version}/art/icon-{size}.png",
                "sizes": f"{size}x{size}",
                "type": "image/png",
                "purpose": "any maskable",
            }
            for size in (192, 512)
        ],
    }


def make_version(files: Path, server: str | None = None) -> None:
    """Names the folder for all that the site holds, and writes the files that go beside it."""
    site = files.parent
    worker = PACKAGE / "browser" / "service-worker.js"
    page, text = site / "index.html", index_html(files, server)
    page.write_bytes(text.encode())
    version = "v-" + digest([*files_in(files), worker, page])
    page.unlink()
    files.rename(site / version)
    for name, start in _STARTS.items():
        (site / name).write_text(json.dumps(manifest(version, start), indent=2))
    built = {"version": version, "files": [p.relative_to(site).as_posix() for p in files_in(site)]}
    script = worker.read_text(encoding="utf-8").replace(
        '"BUILT_JSON"', json.dumps(json.dumps(built))
    )
    (site / worker.name).write_text(script, encoding="utf-8")
    shutil.copy(Path(__file__).with_name("404.html"), site)
    page.write_bytes(text.replace('"static/', f'"{version}/').encode())


def put_in_folder(site: Path, out: Path) -> None:
    """The page goes last, so that one which is being served is always whole."""
    (version,) = site.glob("v-*")
    shutil.copytree(version, out / version.name, dirs_exist_ok=True)
    for name in (*_STARTS, "404.html", "service-worker.js", "index.html"):
        write_whole(out / name, (site / name).read_bytes())
    for older in out.glob("v-" + "[0-9a-f]" * 12):
        if older.name != version.name:
            shutil.rmtree(older)


def put_in_zip(site: Path, out: Path) -> None:
    out.parent.mkdir(parents=True, exist_ok=True)
    with replacing(out) as draft, zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED) as archive:
        for path in files_in(site):
            archive.write(path, path.relative_to(site))
