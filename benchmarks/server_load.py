"""The server under load, on loopback: one `transmuta serve` process on SQLite, and one of clients.

Each of 1,000 tables has three players with a socket each, and starts from a point in the first
half of a game between `medium` bots. Clients play one `medium` action a command, over the page's
own protocol, so the server also rolls, works out the choices and tells all three.

1. Steady load: 300 actions a second. The delay runs from when an action was due to be sent until
   the second of the other two players has it. Memory includes the workers'.
2. Top rate: 64 commands in flight, over all the tables. The peer is a bare FastAPI socket on the
   same uvicorn settings, with 64 messages in flight, that makes one durable SQLite commit a
   message and answers its sender. The two take nine turns each, and their medians are compared.
3. Age: the median round trip at a table past its 5,000th action, played over the socket, against
   tables around their 50th, taking turns.
"""

import asyncio
import contextlib
import gc
import itertools
import random
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from collections import deque
from collections.abc import Awaitable, Callable, Iterator
from pathlib import Path
from typing import Any

import httpx
import msgspec
import psutil
from fastapi import FastAPI, WebSocket, WebSocketDisconnect
from picows import WSFrame, WSListener, WSMsgType, WSTransport, ws_connect

from transmuta import Game, load_rules, make_bot
from transmuta.bots.match import play_game
from transmuta.engine import is_compiled
from transmuta.files import write_record
from transmuta.game import actions_of
from transmuta.server.listeners import bind
from transmuta.server.run import allow_many_sockets, configure

TABLES = 1_000
STEADY_RATE = 300
STEADY_SECONDS = 20
IN_FLIGHT = 64
TOP_SECONDS = 3
TOP_TURNS = 9
OLD_AGE = 5_000

BOT = make_bot("medium", seed=1)
IDS = itertools.count()


def serve_bare(folder: str) -> None:
    import uvicorn

    database = sqlite3.connect(Path(folder, "bare.sqlite3"))
    database.executescript(
        "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; CREATE TABLE messages (body TEXT)"
    )
    app = FastAPI()

    @app.websocket("/")
    async def store(socket: WebSocket) -> None:
        await socket.accept()
        with contextlib.suppress(WebSocketDisconnect):
            while True:
                database.execute("INSERT INTO messages VALUES (?)", [await socket.receive_text()])
                database.commit()
                await socket.send_text("done")

    listener = bind("127.0.0.1", 0)
    print(f"127.0.0.1:{listener.getsockname()[1]}", flush=True)
    uvicorn.Server(configure(app)).run([listener])


@contextlib.contextmanager
def started(*arguments: str) -> Iterator[tuple[Any, str]]:
    """A server's process, and the host and port that it prints."""
    with subprocess.Popen([sys.executable, *arguments], stdout=subprocess.PIPE, text=True) as child:
        assert child.stdout is not None
        try:
            yield psutil.Process(child.pid), child.stdout.readline().strip().rpartition("/")[2]
        finally:
            child.terminate()


def serving(folder: str) -> contextlib.AbstractContextManager[tuple[Any, str]]:
    """No limit holds a client, unless it names a visitor in X-Forwarded-For."""
    options = ("--exempt", "127.0.0.1", "--proxies", "1", "--port", "0")
    return started("-m", "transmuta", "serve", *options, "--database", f"{folder}/games.sqlite3")


class Socket(WSListener):
    """On picows, since clients on `websockets` would be slower than either server."""

    def __init__(self) -> None:
        self.messages: asyncio.Queue[bytes] = asyncio.Queue()

    def on_ws_connected(self, transport: WSTransport) -> None:
        self.transport = transport

    def on_ws_frame(self, transport: WSTransport, frame: WSFrame) -> None:
        self.messages.put_nowait(frame.get_payload_as_bytes())

    def send(self, message: object) -> None:
        self.transport.send(WSMsgType.TEXT, msgspec.json.encode(message))


async def socket_to(url: str) -> Socket:
    socket = Socket()
    await ws_connect(lambda: socket, url, websocket_handshake_timeout=60)
    return socket


class Table:
    def __init__(self, game: Game, sockets: list[Socket], version: int) -> None:
        self.game, self.sockets, self.version = game, sockets, version

    async def act(self, action: str | None = None) -> float:
        """Plays one action, and returns the moment at which both other players had it."""
        player = self.game.to_act or 0
        mover = self.sockets[player - 1]
        command = {"do": "play", "id": str(next(IDS)), "player": player, "version": self.version}
        command["actions"] = [action or str(BOT.choose(self.game))]
        mover.send(command)
        for socket in self.sockets:
            while socket is not mover and b'"frames"' not in await socket.messages.get():
                pass
        seen = time.perf_counter()
        while True:
            for message in msgspec.json.decode(await mover.messages.get()):
                assert message["kind"] != "refused", message
                self.version = message.get("stamp", {}).get("version", self.version)
                for entry in message.get("frames", ()):
                    self.game.play(entry["action"])
                if message["kind"] == "done":
                    return seen


async def open_table(client: httpx.AsyncClient, address: str, record: str) -> Table:
    plan = {"seats": [{"kind": "human"}] * 3, "record": record}
    made = (await client.post("/api/ui/tables", json=plan)).raise_for_status().json()
    sockets = []
    for token in made["tokens"].values():
        sockets.append(await socket_to(f"ws://{address}/api/ui/tables/{made['id']}/socket"))
        sockets[-1].send({"tokens": [token]})
        view = msgspec.json.decode(await sockets[-1].messages.get())[0]
    game = Game.from_record((await client.get(f"/api/games/{made['id']}/record")).text)
    return Table(game, sockets, view["stamp"]["version"])


def openings() -> Iterator[str]:
    rules, chance = load_rules("original"), random.Random(1)
    games = [actions_of(play_game(rules, ["medium"] * 3, seed, 200)) for seed in range(20)]
    for actions in itertools.cycle(games):
        yield write_record(3, rules, actions[: chance.randrange(len(actions) // 2)])


async def take_turn(idle: deque[Table]) -> float:
    table = idle.popleft()
    seen = await table.act()
    if table.game.winner is None:
        idle.append(table)
    return seen


async def steady_delays(idle: deque[Table], rate: int, seconds: int) -> list[float]:
    async def timed(due: float) -> float:
        return await take_turn(idle) - due

    start, running = time.perf_counter(), []
    for number in range(rate * seconds):
        due = start + number / rate
        while time.perf_counter() < due or not idle:
            await asyncio.sleep(0.001)
        running.append(asyncio.create_task(timed(due)))
        await asyncio.sleep(0)
    return await asyncio.gather(*running)


async def top_rate(process: Any, send: Callable[[int], Awaitable[object]]) -> tuple[float, float]:
    """Messages a second, and the server's processor seconds for each."""
    start, used = time.perf_counter(), sum(process.cpu_times()[:2])

    async def keep_sending(lane: int) -> int:
        count = 0
        while time.perf_counter() < start + TOP_SECONDS:
            await send(lane)
            count += 1
        return count

    count = sum(await asyncio.gather(*map(keep_sending, range(IN_FLIGHT))))
    return count / (time.perf_counter() - start), (sum(process.cpu_times()[:2]) - used) / count


async def pace(table: Table) -> float:
    """The round trip of a step or an `end`, which keep the position as simple as it began."""
    state = table.game.state()
    piece = next(piece for piece in state["pieces"] if piece["player"] == state["to_act"])
    step = f"move {piece['id']} E{(int(str(piece['square'])[1:]) + 1) % 30}"
    start = time.perf_counter()
    await table.act("end" if state["moved"] else step)
    return time.perf_counter() - start


async def age(table: Table, actions: int) -> Table:
    for _ in range(actions * 2 // 3):  # Each `end` brings a roll with it.
        await pace(table)
    return table


async def measure(server: Any, address: str, bare: Any, bare_address: str) -> None:
    base = f"http://{address}"
    async with httpx.AsyncClient(base_url=base, trust_env=False, timeout=60) as client:
        fresh = Game(3).record()
        old = await age(await open_table(client, address, fresh), OLD_AGE)
        pairs = []
        for _ in range(20):
            young = await age(await open_table(client, address, fresh), 30)
            pairs += [(await pace(young), await pace(old)) for _ in range(26)]
        records = itertools.islice(openings(), TABLES)
        idle = deque([await open_table(client, address, record) for record in records])
    gc.freeze()

    delays = statistics.quantiles(await steady_delays(idle, STEADY_RATE, STEADY_SECONDS), n=100)
    print(f"{TABLES:,} tables, {3 * TABLES:,} sockets, {STEADY_RATE} actions a second")
    print(f"  delay: median {1e3 * delays[49]:.1f} ms, p99 {1e3 * delays[98]:.1f} ms (aim: 100)")
    memory = sum(each.memory_full_info().pss for each in (server, *server.children()))
    print(f"  memory: {memory / 1e6:.0f} MB (aim: under 500)", flush=True)

    lanes = [await socket_to(f"ws://{bare_address}/") for _ in range(IN_FLIGHT)]

    async def send_bare(lane: int) -> None:
        lanes[lane].send({"do": "play", "id": "1", "version": 7, "actions": ["move 1a E3"]})
        await lanes[lane].messages.get()

    ours, theirs = [], []
    for _ in range(TOP_TURNS):
        ours.append(await top_rate(server, lambda _: take_turn(idle)))
        theirs.append(await top_rate(bare, send_bare))
    (rate, cost), (bare_rate, bare_cost) = map(statistics.median_low, (ours, theirs))
    print(f"Top rate: {rate:,.0f} actions a second, at {1e3 * cost:.2f} ms of processor each")
    print(f"  bare socket: {bare_rate:,.0f} a second, at {1e3 * bare_cost:.2f} ms")
    low, *_, high = sorted(one[0] / other[0] for one, other in zip(ours, theirs, strict=True))
    print(f"  ratio: {rate / bare_rate:.2f} (aim: at least 0.5); by turn, {low:.2f} to {high:.2f}")

    early, late = (statistics.median(times) for times in zip(*pairs, strict=True))
    print(f"An action around the 50th: {1e3 * early:.2f} ms; past the 5,000th: {1e3 * late:.2f} ms")
    print(f"  ratio: {late / early:.2f} (aim: 1)")


def main() -> None:
    allow_many_sockets()
    print("Compiled" if is_compiled() else "Plain Python", flush=True)
    with (
        tempfile.TemporaryDirectory() as folder,
        serving(folder) as ours,
        started(__file__, "--bare", folder) as bare,
        asyncio.Runner(loop_factory=configure(FastAPI()).get_loop_factory()) as runner,
    ):
        runner.run(measure(*ours, *bare))


if __name__ == "__main__":
    if sys.argv[1:2] == ["--bare"]:
        serve_bare(sys.argv[2])
    else:
        main()
