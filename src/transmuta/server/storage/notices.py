"""What servers on one PostgreSQL tell each other, through NOTIFY and LISTEN."""

import logging
import threading
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import orjson
from sqlalchemy import Connection, Engine, func, select

CHANNEL = "transmuta"
_GAMES_A_NOTICE = 150
"""A notice must stay under 8,000 bytes."""

log = logging.getLogger("transmuta.storage")


def announce_changes(connection: Connection, server: str, games: Sequence[str]) -> None:
    """Delivered when the transaction commits, and only then."""
    for start in range(0, len(games), _GAMES_A_NOTICE):
        _notify(connection, {"from": server, "changed": games[start : start + _GAMES_A_NOTICE]})


def announce_presence(connection: Connection, server: str, present: Mapping[str, object]) -> None:
    items = list(present.items())
    for start in range(0, len(items), _GAMES_A_NOTICE):
        part = dict(items[start : start + _GAMES_A_NOTICE])
        _notify(connection, {"from": server, "present": part})


def _notify(connection: Connection, notice: Mapping[str, object]) -> None:
    connection.execute(select(func.pg_notify(CHANNEL, orjson.dumps(notice).decode())))


class Listener(threading.Thread):
    """Hands over each notice, and calls `on_connect` whenever some may have been missed."""

    def __init__(
        self,
        engine: Engine,
        on_notice: Callable[[dict[str, Any]], object],
        on_connect: Callable[[], object],
    ) -> None:
        super().__init__(name="transmuta-listener", daemon=True)
        self._address = engine.url.set(drivername="postgresql").render_as_string(False)
        self._on_notice = on_notice
        self._on_connect = on_connect
        self._stopping = threading.Event()

    def stop(self) -> None:
        self._stopping.set()
        self.join()

    def run(self) -> None:
        import psycopg

        while not self._stopping.is_set():
            try:
                with psycopg.connect(self._address, autocommit=True) as connection:
                    connection.execute(f"LISTEN {CHANNEL}")
                    self._on_connect()
                    while not self._stopping.is_set():
                        for notice in connection.notifies(timeout=0.25):
                            self._on_notice(orjson.loads(notice.payload))
            except (psycopg.Error, orjson.JSONDecodeError) as error:
                log.warning("not listening to other servers: %s", str(error).partition("\n")[0])
                self._stopping.wait(1)
