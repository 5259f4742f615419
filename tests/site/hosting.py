"""The static site: built once, and served as a plain host would, under a path."""

import os
import shutil
import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from filelock import FileLock

ROOT = Path(__file__).parents[2]
PATH = "/games/transmuta"


def build(out, *options, **variables):
    """Runs the script as a user does, and returns what it printed."""
    command = [sys.executable, ROOT / "scripts" / "site.py", "--out", out, *options]
    done = subprocess.run(command, env={**os.environ, **variables}, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def built_once(tmp_path_factory):
    """The folder that TRANSMUTA_TEST_SITE names, or else one build for all of pytest's workers."""
    if named := os.environ.get("TRANSMUTA_TEST_SITE"):
        return Path(named)
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "site"
    with FileLock(folder.with_suffix(".lock")):
        if not folder.exists():
            build(folder)
    return folder


class _Handler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def __init__(self, host, *arguments):
        self.host = host
        super().__init__(*arguments, directory=host.folder)

    def translate_path(self, path):
        return super().translate_path(path.removeprefix(PATH))

    def do_GET(self):
        self.host.asked.append(self.path)
        if self.host.interfere(self):
            self.close_connection = True
        elif self.path.startswith(PATH):
            super().do_GET()
        else:
            self.send_error(204 if self.path == "/favicon.ico" else 404)

    def handle(self):
        try:
            super().handle()
        except ConnectionError:
            return  # The browser was closed or killed.

    def log_message(self, *_):
        pass


def send(request, content, status=200, **headers):
    """Answers in the host's place. It is for `interfere`, so it returns true."""
    request.send_response(status)
    for name, value in {"Content_Length": len(content), "Connection": "close", **headers}.items():
        request.send_header(name.replace("_", "-"), str(value))
    request.end_headers()
    request.wfile.write(content)
    return True


def publish_a_new_version(host, server=None):
    """As the script does, which removes the older one. Returns its name."""
    from sitebuild.versions import make_version, put_in_folder

    draft = host.folder.with_name("draft")
    files = shutil.copytree(next(host.folder.glob("v-*")), draft / "files")
    with (files / "main.js").open("a") as script:
        script.write("// Newer.\n")
    make_version(files, server)
    put_in_folder(draft, host.folder)
    (version,) = host.folder.glob("v-*")
    return version.name


class _Listener(ThreadingHTTPServer):
    request_queue_size = 128


class StaticHost:
    """Files and nothing else: no compression, and no special headers.

    `interfere(request)` sees each request first. If it returns true, the connection is dropped.
    """

    def __init__(self, folder):
        self.folder = folder
        self.asked = []
        self.interfere = lambda request: False
        self._listener = _Listener(("127.0.0.1", 0), partial(_Handler, self))
        self.url = f"http://127.0.0.1:{self._listener.server_port}{PATH}"

    def __enter__(self):
        threading.Thread(target=self._listener.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *_):
        self._listener.shutdown()
        self._listener.server_close()
