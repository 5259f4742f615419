"""`transmuta lab`, run as a user runs it."""

import csv
import json
import signal
import subprocess
import sys
import time
from contextlib import ExitStack

import psutil
import pytest

from tests.cli.console import transmuta
from tests.lab.runners import SHORT, plan, runner, short_file
from transmuta import load_rules
from transmuta.lab.results import without_records
from transmuta.lab.run import run

# Plays as medium does; but in a process's second batch it waits while a file "hold" exists.
WAITING_BOT = """
import os, pathlib, time
from transmuta import make_bot

HERE = pathlib.Path(__file__).parent
DEADLINE = time.monotonic() + 240
made = 0

class Bot:
    def __init__(self, seed=None):
        global made
        made += 1
        self.bot = make_bot("medium", seed)

    def choose(self, game):
        while made > 60 and (HERE / "hold").exists():
            assert time.monotonic() < DEADLINE
            (HERE / f"waiting-{os.getpid()}").touch()
            time.sleep(0.02)
        return self.bot.choose(game)
"""


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    short_file(tmp_path)
    (tmp_path / "waiting.py").write_text(WAITING_BOT)


def figures(*arguments):
    done = transmuta("lab", *arguments, "--json")
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def started(stack, module, *arguments):
    command = [sys.executable, "-m", module, *map(str, arguments)]
    process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
    stack.enter_context(process)
    stack.callback(process.kill)
    return process


def until(condition):
    deadline = time.monotonic() + 180
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return found


HELD = ("run", "--rules", "short.toml", "--bots", "waiting:Bot,medium", "--brief", "--games", 192)


def test_any_number_of_workers_gives_the_same_figures_and_files(tmp_path):
    flags = ("run", "--rules", "short.toml", "--players", 2, "--games", 100, "--brief")
    one, three = figures(*flags, "--workers", 1), figures(*flags, "--workers", 3, "--out", "more")
    assert one == three == without_records(run(runner(), plan(100), SHORT, "short.toml"))
    for ours, theirs in (("lab-run.html", "report.html"), ("lab-run.csv", "games.csv")):
        assert (tmp_path / ours).read_bytes() == (tmp_path / "more" / theirs).read_bytes()
    rows = list(csv.DictReader((tmp_path / "lab-run.csv").read_text().splitlines()))
    winners = [row["winner"] for row in rows]
    assert [winners.count(seat) for seat in "120"] == [*one["wins"], one["unfinished"]]
    assert len(rows) == one["games"] == 100
    assert not list(tmp_path.rglob("*.partial")) + list(tmp_path.rglob("*.draft"))


def test_compare_sweep_and_tune_write_their_files(tmp_path):
    small = ("--players", 2, "--games", 2, "--workers", 1, "--max-rounds", 5)
    done = transmuta("lab", "compare", "original", "short.toml", *small, "--brief", "--lang", "es")
    assert "Original frente a short.toml" in done.stdout
    assert "Hallazgos" in (tmp_path / "lab-compare.html").read_text(encoding="utf-8")
    assert len(figures("sweep", "--option", "stun=1..3", *small, "--brief")["points"]) == 3
    found = figures("tune", "--option", "stun=1,2", "--trials", 2, "--trial-games", 1, *small)
    assert load_rules("lab-tune.toml") == load_rules("original", **found["changes"])


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("run --bots medum", 'did you mean "medium"'),
        ("run --bots easy,medium --players 3", "names 2 bots"),
        ("run --out short.toml/x", "can't make the folder"),
        ("tune --option stun=1,2 --players 3 --aim race_low=60", "games of two players"),
        ("tune --rules short.toml --option stun=1,2 --out short.html", "would replace"),
        ("sweep --option stun=1..20 --option regrow=1..30", "200 settings"),
    ],
)
def test_wrong_use_is_refused_with_its_cause_and_leaves_nothing(tmp_path, arguments, cause):
    done = transmuta("lab", *arguments.split())
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr
    assert {path.name for path in tmp_path.iterdir()} == {"short.toml", "waiting.py"}


def test_a_bot_that_plays_illegally_is_named(tmp_path):
    (tmp_path / "cheat.py").write_text("class Bot:\n    def choose(self, game): return 'move 1a W'")
    done = transmuta("lab", "run", "--bots", "cheat:Bot,easy", "--workers", 1, "--games", 2)
    assert done.returncode == 1
    assert 'in game 0, the bot "cheat:Bot"' in done.stderr


@pytest.fixture(scope="module")
def undisturbed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("undisturbed")
    short_file(folder)
    (folder / "waiting.py").write_text(WAITING_BOT)
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        return figures(*HELD), (folder / "lab-run.csv").read_bytes()


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C can't be sent to one process")
def test_ctrl_c_keeps_what_is_done_and_the_same_command_goes_on(tmp_path, undisturbed):
    (tmp_path / "hold").touch()
    with ExitStack() as stack:
        process = started(stack, "transmuta", "lab", *HELD, "--workers", 1)
        assert "48 of 192 games\n" in process.stderr
        workers = psutil.Process(process.pid).children()
        process.send_signal(signal.SIGINT)
        assert "48 games are kept" in process.communicate(timeout=180)[1]
    assert process.returncode == 130
    until(lambda: not any(map(is_alive, workers)))
    assert not (tmp_path / "lab-run.html").exists()
    (tmp_path / "hold").unlink()
    done = transmuta("lab", *HELD, "--json")
    assert "48 games were kept" in done.stderr
    assert (json.loads(done.stdout), (tmp_path / "lab-run.csv").read_bytes()) == undisturbed


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_a_cluster_gives_the_same_figures_though_a_worker_is_killed(tmp_path, undisturbed):
    (tmp_path / "hold").touch()
    card = tmp_path / "scheduler.json"
    here = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")
    with ExitStack() as stack:
        started(
            stack, "distributed.cli.dask_scheduler", *here, "--port", 0, "--scheduler-file", card
        )
        until(lambda: card.exists() and card.read_text().endswith("}"))
        address = json.loads(card.read_text())["address"]
        flags = (address, *here, "--nthreads", 1, "--no-nanny", "--local-directory", tmp_path)
        workers = [started(stack, "distributed.cli.dask_worker", *flags) for _ in range(2)]
        process = started(stack, "transmuta", "lab", *HELD, "--scheduler", address, "--json")
        victim = until(
            lambda: next((w for w in workers if (tmp_path / f"waiting-{w.pid}").exists()), None)
        )
        victim.kill()
        victim.wait()
        (tmp_path / "hold").unlink()
        output, errors = process.communicate(timeout=300)
    assert process.returncode == 0, errors
    assert (json.loads(output), (tmp_path / "lab-run.csv").read_bytes()) == undisturbed


# Resigns while its settings say so, and crashes in the second batch while a file "crash" exists.
MENDED_BOT = """
import pathlib

made = 0

class Bot:
    def __init__(self):
        global made
        made += 1

    def choose(self, game):
        import temper

        assert made < 60 or not pathlib.Path("crash").exists()
        gives_up = temper.GIVES_UP and pathlib.Path("settings.txt").read_text() == "give up"
        return f"resign {game.to_act}" if gives_up else game.legal_actions()[-1]
"""


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("mended.py", MENDED_BOT.replace("gives_up else", "False else")),
        ("temper.py", "GIVES_UP = False"),
        ("settings.txt", "play on"),
    ],
    ids=["its module", "one that it imports", "its data"],
)
def test_kept_games_are_dropped_once_a_users_bot_is_changed(tmp_path, file, text):
    files = {"mended.py": MENDED_BOT, "temper.py": "GIVES_UP = True", "settings.txt": "give up"}
    for name, content in {**files, "crash": ""}.items():
        (tmp_path / name).write_text(content)
    command = ["lab", "run", "--bots", "mended:Bot,easy", "--games", 96, "--brief", "--workers", 1]
    command += ["--max-rounds", 2, "--json"]
    assert "48 games are kept" in transmuta(*command).stderr
    (tmp_path / "crash").unlink()
    (tmp_path / file).write_text(text)
    done = transmuta(*command)
    assert done.returncode == 0 and "kept from before" not in done.stderr
    with (tmp_path / "lab-run.csv").open(encoding="utf-8") as games:
        assert {row["winner"] for row in csv.DictReader(games)} == {"0"}
