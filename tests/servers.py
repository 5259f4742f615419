"""Real servers, as processes on loopback: Transmuta's own, and PostgreSQL."""

import os
import random
import shutil
import socket
import subprocess
import sys
import tempfile
import time
import uuid
from pathlib import Path

import httpx

from scripts.postgres import ensure_postgres

PATIENCE = 120
# The tests that share a server all come from this address, faster than any visitor may.
TEST_OPTIONS = ("--workshop", "--metrics", "--exempt", "127.0.0.1")


def wait_for(condition, what="the condition", patience=PATIENCE):
    """The first true value of `condition()`."""
    until = time.monotonic() + patience
    while not (value := condition()):
        assert time.monotonic() < until, f"gave up waiting for {what}"
        time.sleep(0.02)
    return value


def free_port():
    """From below the range that the system hands out, so that it stays free across a restart."""
    while True:
        port = random.SystemRandom().randrange(12_000, 32_000)
        with socket.socket() as probe:
            try:
                probe.bind(("127.0.0.1", port))
            except OSError:
                continue
        return port


class Server:
    """`transmuta serve` or `transmuta play`, with its own port and data folder."""

    def __init__(self, data_dir, mode="serve", *args, database=None, env=None):
        self.data_dir = Path(data_dir)
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.database = database or str(self.data_dir / "games.sqlite3")
        self.arguments = [mode, "--port", str(self.port), *args]
        self.arguments += ["--no-browser"] if mode == "play" else ["--database", self.database]
        self.env = {**os.environ, "TRANSMUTA_DATA": str(self.data_dir), **(env or {})}
        self.process = None
        self.data_dir.mkdir(parents=True, exist_ok=True)
        self._log = self.data_dir / f"server-{self.port}.log"

    def start(self):
        with self._log.open("ab") as log:
            command = [sys.executable, "-m", "transmuta", *self.arguments]
            self.process = subprocess.Popen(command, env=self.env, stdout=log, stderr=log)
        with self.client() as client:
            wait_for(lambda: self._ready(client), "the server to start")
        return self

    def _ready(self, client):
        assert self.process.poll() is None, self.log()
        try:
            return client.get("/api/health").status_code == 200
        except httpx.TransportError:
            return False

    def client(self, **options):
        return httpx.Client(
            base_url=self.url, timeout=PATIENCE, trust_env=False, verify=False, **options
        )

    def log(self):
        return self._log.read_text(encoding="utf-8", errors="replace")

    def kill(self):
        self.process.kill()
        self.process.wait()

    def stop(self):
        if self.process is not None and self.process.poll() is None:
            self.process.terminate()
            try:
                self.process.wait(30)
            except subprocess.TimeoutExpired:
                self.kill()


class Postgres:
    """A cluster in a temporary folder."""

    def __init__(self):
        self.bin = ensure_postgres()
        self.folder = Path(tempfile.mkdtemp(prefix="transmuta-pg-"))
        self.port = free_port()
        self.process = None
        self._as = {"cwd": self.folder}
        if hasattr(os, "geteuid") and os.geteuid() == 0:
            # PostgreSQL refuses to run as root.
            shutil.chown(self.folder, "nobody")
            self._as["user"] = "nobody"
        options = ["-U", "transmuta", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"]
        command = [self.bin / "initdb", "-D", self.folder / "data", *options]
        made = subprocess.run(command, capture_output=True, text=True, **self._as)
        assert made.returncode == 0, made.stderr

    def url(self, name):
        return f"postgresql://transmuta@127.0.0.1:{self.port}/{name}"

    def start(self):
        options = ["-h", "127.0.0.1", "-p", str(self.port), "-c", "unix_socket_directories="]
        with (self.folder / "log").open("ab") as log:
            command = [self.bin / "postgres", "-D", self.folder / "data", *options]
            self.process = subprocess.Popen(command, stdout=log, stderr=log, **self._as)
        wait_for(self._ready, "PostgreSQL to start")
        return self

    def _ready(self):
        import psycopg

        assert self.process.poll() is None, (self.folder / "log").read_text()
        try:
            psycopg.connect(self.url("postgres")).close()
        except psycopg.OperationalError:
            return False
        return True

    def new_database(self):
        import psycopg

        name = f"test_{uuid.uuid4().hex}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def stop(self, at_once=False):
        if self.process is not None and self.process.poll() is None:
            mode = "immediate" if at_once else "fast"
            command = [self.bin / "pg_ctl", "stop", "-D", self.folder / "data", "-m", mode, "-W"]
            subprocess.run(command, capture_output=True, check=True, **self._as)
            self.process.wait(PATIENCE)

    def remove(self):
        self.stop(at_once=True)
        shutil.rmtree(self.folder, ignore_errors=True)
