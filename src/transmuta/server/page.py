"""Serves the page. A first visit asks for well over a hundred files, so each is sent lean."""

import gzip
import mimetypes
import os
import re
import zlib
from functools import lru_cache
from pathlib import Path
from typing import Final

from fastapi import FastAPI, Request, Response
from fastapi.responses import FileResponse
from starlette.datastructures import Headers
from starlette.staticfiles import PathLike, StaticFiles
from starlette.types import Scope

from transmuta import assets
from transmuta.app.page_files import page_files
from transmuta.app.protocol.replies import JSON
from transmuta.app.refusals import Refused

WEB: Final = Path(__file__).parent.parent / "web"

_TYPES: Final = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".json": JSON,
}
_INDENT_AND_COMMENT: Final = re.compile(rb"^ *(/\*.*?\*/|//[^\r\n]*)?", re.MULTILINE | re.DOTALL)


def serve_page(routes: FastAPI) -> None:
    # Windows takes these from its registry, where other programs may have spoilt them.
    for suffix, kind in _TYPES.items():
        mimetypes.add_type(kind, suffix)

    @routes.get("/static/made/{name}", include_in_schema=False)
    async def read_made_file(name: str, request: Request) -> Response:
        if name not in page_files():
            raise Refused("not_found")
        return _text(page_files()[name](), Path(name).suffix, request.headers)

    routes.mount("/static/art", _LeanFiles(directory=assets.FOLDER / "art"))
    routes.mount("/static", _LeanFiles(directory=WEB))

    @routes.api_route("/", methods=["GET", "HEAD"], include_in_schema=False)
    async def read_page() -> FileResponse:
        return FileResponse(WEB / "index.html")


def as_served(path: Path) -> bytes:
    """Our scripts and styles lose indents and comments, and every line keeps its number."""
    source = path.read_bytes()
    if path.suffix not in (".js", ".css") or path.is_relative_to(WEB.resolve() / "vendor"):
        return source
    return _INDENT_AND_COMMENT.sub(lambda found: b"\n" * found[0].count(b"\n"), source)


class _LeanFiles(StaticFiles):
    def file_response(
        self, full_path: PathLike, stat_result: os.stat_result, scope: Scope, status_code: int = 200
    ) -> Response:
        path = Path(full_path)
        if path.suffix not in _TYPES:
            return super().file_response(full_path, stat_result, scope, status_code)
        return _text(_read(path, stat_result.st_mtime_ns), path.suffix, Headers(scope=scope))


@lru_cache(maxsize=512)
def _read(path: Path, changed: int) -> bytes:
    """`changed` only makes an edited file be read again."""
    return as_served(path)


@lru_cache(maxsize=512)
def _packed(body: bytes) -> tuple[bytes, str]:
    """Compressed, and its ETag."""
    return gzip.compress(body, 9, mtime=0), f'W/"{zlib.crc32(body):x}"'


def _text(body: bytes, suffix: str, asked: Headers) -> Response:
    packed, tag = _packed(body)
    headers = {"content-type": _TYPES[suffix], "etag": tag, "vary": "accept-encoding"}
    if tag in asked.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    if "gzip" in asked.get("accept-encoding", ""):
        body, headers["content-encoding"] = packed, "gzip"
    return Response(body, headers=headers)
