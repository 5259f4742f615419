"""A Swiss tournament of 200 over five rounds, on loopback: python -m benchmarks.tournament

One `transmuta serve` process on SQLite. Each entrant plays through the public routes with their
token, 20 games at a time. A game is a few random actions and a resignation: what is measured is
the tournament around the games, and benchmarks/server_load.py measures the play itself.
"""

import asyncio
import random
import statistics
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import httpx

from benchmarks.server_load import IDS, started
from transmuta.engine import is_compiled

ENTRANTS = 200
ROUNDS = 5
ACTIONS = 6
AT_ONCE = 20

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


async def run(client: httpx.AsyncClient) -> None:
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
    with timed(f"{ENTRANTS} reading them at once"):
        await asyncio.gather(*(read() for _ in names))
    for export in ("standings.csv", "records.zip"):
        with timed(export):
            answer = await client.post(f"/api/ui/tournaments/{export}", json={"id": made["id"]})
        answer.raise_for_status()
    report(now)


def report(now: Any) -> None:
    games, wins = now["games"], sum(place["wins"] for place in now["standings"])
    assert (now["status"], len(games), wins) == ("over", *[ROUNDS * ENTRANTS // 2] * 2)
    repeats = len(games) - len({frozenset(game["names"]) for game in games})
    first = Counter(game["names"][0] for game in games)
    had = Counter(first[place["name"]] for place in now["standings"])
    print(f"{len(games)} games, {wins} wins counted, {repeats} repeated meetings")
    print("Entrants by their games in the first seat:", dict(sorted(had.items())))
    print(f"{'milliseconds':46} median   worst")
    for what, times in SECONDS.items():
        print(f"{what:46} {1e3 * statistics.median(times):6.0f} {1e3 * max(times):7.0f}")


async def measure(server: Any, address: str) -> None:
    options: Any = {"trust_env": False, "timeout": 120}
    async with httpx.AsyncClient(base_url=f"http://{address}", **options) as client:
        with timed("all of it"):
            await run(client)
    processes = [server, *server.children()]
    used = sum(sum(each.cpu_times()[:2]) for each in processes)
    memory = sum(each.memory_full_info().pss for each in processes)
    print(f"In all: {SECONDS['all of it'][0]:.0f} s")
    print(f"The server and its workers: {used:.0f} s of processor, {memory / 1e6:.0f} MB")


def main() -> None:
    print("Compiled" if is_compiled() else "Plain Python", flush=True)
    with tempfile.TemporaryDirectory() as folder:
        serve = [
            "-m",
            "transmuta",
            "serve",
            "--exempt",
            "127.0.0.1",
            "--proxies",
            "1",
            "--port",
            "0",
            "--database",
            f"{folder}/games.sqlite3",
        ]
        with started(*serve) as server:
            asyncio.run(measure(*server))


if __name__ == "__main__":
    main()
