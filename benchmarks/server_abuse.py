"""One visitor against a hundred tables, on loopback: python -m benchmarks.server_abuse

100 tables of three people play 50 actions a second in all, and one person plays `hard`. Meanwhile
one address, in another process, sends each kind of costly request again and again. The delay runs
from when an action was due until both other players have it. Memory is the peak of the server and
its workers together, as proportional set sizes. The first line, with no visitor, is the baseline.
"""

import asyncio
import contextlib
import itertools
import json
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter, deque
from collections.abc import Awaitable, Callable
from typing import Any

import httpx
import msgspec

from benchmarks.server_load import IDS, open_table, openings, serving, socket_to, steady_delays
from transmuta import Game, load_rules
from transmuta.engine import is_compiled
from transmuta.files import write_record

TABLES = 100
RATE = 50
SECONDS = 20
VISITOR = "192.0.2.{}"
HARD = {"kind": "bot", "bot": "hard"}

Send = Callable[[], Awaitable[httpx.Response]]


def long_record(actions: int, variety: int = 0) -> str:
    game = Game(2)
    played: list[str] = []
    while len(played) < actions - 3:
        square = next(
            each["square"] for each in game.state()["pieces"] if each["player"] == game.to_act
        )
        step = f"move {game.to_act}a E{(int(str(square)[1:]) + 1) % 30}"
        for action in (f"roll {1 + variety % 6} {1 + variety // 6 % 6}", step, "end"):
            game.play(action)
            played.append(action)
    return write_record(2, game.rules, played)


async def requests_of(kind: str, client: httpx.AsyncClient) -> list[Send]:
    """Those that are kept in flight together."""

    def post(path: str, body: object, **options: Any) -> Send:
        content = body if isinstance(body, str) else json.dumps(body, ensure_ascii=False)
        return lambda: client.post(f"/api/{path}", content=content, **options)

    if kind == "accents":
        board = {**load_rules().to_dict()["board"], "name": "a" + "\u0316\u0301" * 15_000}
        return [post("games", {"seats": ["human"] * 2, "rules": {"board": board}})] * 4
    if kind == "wrong entries":
        wrong = dict.fromkeys(map(str, range(190_000)), 0)
        return [
            post("ui/tables/mine", {"tables": wrong}),
            post("ui/drawing", {"board": {"springs": wrong}}),
        ] * 2
    if kind == "dotted keys":
        return [post("ui/rules/file", "a." * 31_000 + "a = 1")] * 5
    if kind == "replays":
        return [post("ui/replays", long_record(30_000), timeout=3)] * 200
    if kind == "summaries":
        plan = {"seats": [{"kind": "human"}] * 2, "record": long_record(29_990)}
        table = {"id": (await post("ui/tables", plan)()).json()["id"]}
        return [post("ui/tables/summary", table), post("ui/tables/dice", table)] * 20
    if kind == "bot games":
        return [post("ui/tables", {"seats": [HARD] * 3})] * 4
    if kind == "reviews":
        return [post("ui/coach/review", long_record(3_000, number)) for number in range(17)]
    if kind == "headers":
        return [post("health", {}, headers={f"x{n}": "a" for n in range(15_000)})] * 4
    return []


KINDS = [
    *("nothing", "accents", "wrong entries", "dotted keys", "replays", "summaries", "reviews"),
    *("headers", "bot games"),
]


async def abuse(kind: str, address: str) -> None:
    headers = {"X-Forwarded-For": VISITOR.format(1 + KINDS.index(kind))}
    options: Any = {"trust_env": False, "timeout": 60, "limits": httpx.Limits(max_connections=None)}
    answers: Counter[object] = Counter()

    async def repeat(send: Send) -> None:
        while True:
            try:
                answers[(await send()).status_code] += 1
            except httpx.TransportError:
                answers["hung up"] += 1
            await asyncio.sleep(0.1)

    async with httpx.AsyncClient(
        base_url=f"http://{address}", headers=headers, **options
    ) as client:
        sends = await requests_of(kind, client)
        print(flush=True)
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(asyncio.gather(*map(repeat, sends)), SECONDS)
    print(dict(answers))


async def wait_for_hard(client: httpx.AsyncClient, address: str, waits: list[float]) -> None:
    """A person who takes one step each turn, and times the bot's."""
    while True:
        made = (
            await client.post("/api/ui/tables", json={"seats": [{"kind": "human"}, HARD]})
        ).json()
        socket = await socket_to(f"ws://{address}/api/ui/tables/{made['id']}/socket")
        socket.send({"tokens": [made["tokens"]["1"]]})
        version = msgspec.json.decode(await socket.messages.get())[0]["stamp"]["version"]
        began, actions = time.perf_counter(), ["move 1a E8", "end"]
        socket.send(
            {
                "do": "play",
                "id": str(next(IDS)),
                "player": 1,
                "version": version,
                "actions": actions,
            }
        )
        while b'"guide":{' not in await socket.messages.get():
            pass
        waits.append(time.perf_counter() - began)
        await asyncio.sleep(0.5)


async def review_beside(client: httpx.AsyncClient, number: int) -> float:
    began = time.perf_counter()
    answer = await client.post("/api/ui/coach/review", content=long_record(30, number))
    assert "event: reply" in answer.text, answer.text
    return time.perf_counter() - began


async def watch_memory(server: Any, sizes: list[int]) -> None:
    def size() -> int:
        return sum(each.memory_full_info().pss for each in (server, *server.children()))

    while True:
        sizes.append(await asyncio.to_thread(size))
        await asyncio.sleep(1)


async def measure(server: Any, address: str) -> None:
    records = openings()
    async with httpx.AsyncClient(
        base_url=f"http://{address}", trust_env=False, timeout=120
    ) as client:
        print(f"{'the visitor sends':18}  p99 ms  ratio  MB  hard s  review s  answers")
        baseline = 0.0
        for number, kind in enumerate(KINDS):
            idle = deque(
                [await open_table(client, address, r) for r in itertools.islice(records, TABLES)]
            )
            command = [sys.executable, "-m", "benchmarks.server_abuse", kind, address]
            visitor = await asyncio.create_subprocess_exec("nice", *command, stdout=subprocess.PIPE)
            assert visitor.stdout is not None
            await visitor.stdout.readline()
            waits: list[float] = []
            sizes: list[int] = []
            beside = asyncio.gather(
                wait_for_hard(client, address, waits), watch_memory(server, sizes)
            )
            playing = asyncio.create_task(steady_delays(idle, RATE, SECONDS))
            await asyncio.sleep(SECONDS / 2)
            review = await review_beside(client, number)
            p99 = 1e3 * statistics.quantiles(await playing, n=100)[98]
            beside.cancel()
            with contextlib.suppress(asyncio.CancelledError):
                await beside
            answers, baseline = (await visitor.communicate())[0].decode().strip(), baseline or p99
            print(
                f"{kind:18} {p99:7.1f} {p99 / baseline:6.1f} {max(sizes) / 1e6:4.0f} "
                f"{max(waits):6.2f} {review:8.1f}   {answers}",
                flush=True,
            )
            for table in idle:
                for socket in table.sockets:
                    socket.transport.disconnect()


def main() -> None:
    print("Compiled" if is_compiled() else "Plain Python", "(aims: p99 under 100 ms, under 500 MB)")
    with tempfile.TemporaryDirectory() as folder, serving(folder) as server:
        asyncio.run(measure(*server))


if __name__ == "__main__":
    if sys.argv[1:]:
        asyncio.run(abuse(*sys.argv[1:]))
    else:
        main()
