"""A Swiss tournament of 256 over five rounds, on loopback: python -m benchmarks.tournament

One `transmuta serve` process on SQLite. Each entrant plays through the public routes with their
token, 20 games at a time. A game is a few random actions and a resignation: what is measured is
the tournament around the games, and benchmarks/server_load.py measures the play itself.

Then 256 pages at one address keep the final standings open, as the page does:
it waits on the server for a change, and asks again three seconds after each answer.
"""

import asyncio
import gzip
import json
import random
import statistics
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from email.parser import BytesHeaderParser
from typing import Any

import httpx

from benchmarks.server_load import IDS, serving
from transmuta.engine import is_compiled

ENTRANTS = 256
ROUNDS = 5
ACTIONS = 6
AT_ONCE = 20
READERS = 256
EVERY = 3.0
READS = 2

CHANCE = random.Random(1)
SECONDS: defaultdict[str, list[float]] = defaultdict(list)


@contextmanager
def timed(what: str) -> Iterator[None]:
    began = time.perf_counter()
    yield
    SECONDS[what].append(time.perf_counter() - began)


async def play(client: httpx.AsyncClient, game: Any, tokens: dict[str, str]) -> None:
    path = f"/api/games/{game['id']}"
    now = (await client.get(path)).raise_for_status().json()
    for left in reversed(range(ACTIONS + 1)):
        player = now["to_act"] if left else CHANCE.randint(1, 2)
        harmless = [each for each in now["legal"] if not each.startswith("challenge")]
        action = CHANCE.choice(harmless) if left else f"resign {player}"
        command = {"id": str(next(IDS)), "version": now["version"], "action": action}
        headers = {"Authorization": f"Bearer {tokens[game['names'][player - 1]]}"}
        with timed(f"an action, with {AT_ONCE} in flight"):
            answer = await client.post(f"{path}/actions", json=command, headers=headers)
        now = answer.raise_for_status().json()


async def play_round(client: httpx.AsyncClient, games: list[Any], tokens: dict[str, str]) -> None:
    async def play_some() -> None:
        while games:
            await play(client, games.pop(), tokens)

    await asyncio.gather(*(play_some() for _ in range(AT_ONCE)))


async def read_as_a_school(address: str, server: Any, name: str) -> None:
    """Each reader has a connection of its own, and first reads all of it at the same moment."""
    answers, (host, port) = Counter[int](), address.split(":")

    async def ask(line: Any, seen: int | None) -> bytes:
        body = json.dumps({"id": name, "seen": seen, "wait": True})
        head = f"Host: {address}\r\nX-Forwarded-For: 192.0.2.1\r\nAccept-Encoding: gzip"
        request = f"POST /api/ui/tournaments/read HTTP/1.1\r\n{head}\r\nContent-Length: {len(body)}"
        line[1].write(f"{request}\r\n\r\n{body}".encode())
        status, _, rest = (await line[0].readuntil(b"\r\n\r\n")).partition(b"\r\n")
        answers[int(status.split()[1])] += 1
        size = int(BytesHeaderParser().parsebytes(rest)["content-length"])
        return bytes(await line[0].readexactly(size))

    async def keep_reading(line: Any, edition: int) -> None:
        for _ in range(READS):
            await asyncio.sleep(EVERY)
            assert await ask(line, edition) == b"null"

    lines = [await asyncio.open_connection(host, port) for _ in range(READERS)]
    with timed(f"{READERS} reading them at once"):
        first = await asyncio.gather(*(ask(line, None) for line in lines))
    edition, before = json.loads(gzip.decompress(first[0]))["edition"], processor_time(server)
    began = time.monotonic()
    await asyncio.gather(*(keep_reading(line, edition) for line in lines))
    share = (processor_time(server) - before) / (time.monotonic() - began)
    print(f"{READERS} readers at one address: {share:.3f} of a core; answers by status: {answers}")
    print(f"The standings are {len(first[0]) / 1e3:.0f} kB as sent")
    for line in lines:
        line[1].close()


def processor_time(server: Any) -> float:
    return float(sum(sum(each.cpu_times()[:2]) for each in [server, *server.children()]))


async def run(client: httpx.AsyncClient) -> str:
    names = [f"Entrant {number}" for number in range(ENTRANTS)]
    wanted = {"format": "swiss", "rules": "ascent", "rounds": ROUNDS, "entrants": names}
    with timed("making it, on a server just started"):
        made = (await client.post("/api/tournaments", json=wanted)).raise_for_status().json()

    async def read() -> httpx.Response:
        return (await client.get(f"/api/tournaments/{made['id']}")).raise_for_status()

    now = (await read()).json()
    while games := [game for game in now["games"] if game["status"] == "playing"]:
        await play_round(client, games, made["tokens"])
        with timed("from a round's last result to the next round"):
            now = (await read()).json()
    for _ in range(20):
        with timed("reading the final standings"):
            await read()
    for export in ("standings.csv", "records.zip"):
        with timed(export):
            answer = await client.post(f"/api/ui/tournaments/{export}", json={"id": made["id"]})
        answer.raise_for_status()
    check(now)
    return str(made["id"])


def check(now: Any) -> None:
    games, wins = now["games"], sum(place["wins"] for place in now["standings"])
    assert (now["status"], len(games), wins) == ("over", *[ROUNDS * ENTRANTS // 2] * 2)
    repeats = len(games) - len({frozenset(game["names"]) for game in games})
    first = Counter(game["names"][0] for game in games)
    had = Counter(first[place["name"]] for place in now["standings"])
    print(f"{len(games)} games, {wins} wins counted, {repeats} repeated meetings")
    print("Entrants by their games in the first seat:", dict(sorted(had.items())))


async def measure(server: Any, address: str) -> None:
    options: Any = {"trust_env": False, "timeout": 120}
    async with httpx.AsyncClient(base_url=f"http://{address}", **options) as client:
        with timed("all of it"):
            name = await run(client)
    used = processor_time(server)
    await read_as_a_school(address, server, name)
    print(f"{'milliseconds':46} median   worst")
    for what, times in SECONDS.items():
        print(f"{what:46} {1e3 * statistics.median(times):6.0f} {1e3 * max(times):7.0f}")
    processes = [server, *server.children()]
    memory = sum(each.memory_full_info().pss for each in processes)
    print(f"In all: {SECONDS['all of it'][0]:.0f} s")
    print(f"The server and its workers: {used:.0f} s of processor, {memory / 1e6:.0f} MB")


def main() -> None:
    print("Compiled" if is_compiled() else "Plain Python", flush=True)
    with tempfile.TemporaryDirectory() as folder, serving(folder) as server:
        asyncio.run(measure(*server))


if __name__ == "__main__":
    main()
