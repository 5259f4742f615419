import csv
import json
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from scipy.stats import binomtest

from tests.cli.console import transmuta
from tests.servers import wait_for
from transmuta.game import open_record

BOTS = """
class Crashes:
    def choose(self, game):
        return 1 / 0

class Cheats:
    def choose(self, game):
        return "move 1a W"

class ResignsForOthers:
    def choose(self, game):
        return f"resign {3 - game.to_act}"

class Hangs:
    def choose(self, game):
        while True:
            pass

class Lasts:
    def __init__(self, rounds=1):
        self.rounds = rounds

    def choose(self, game):
        return game.legal_actions()[-1] if game.round < self.rounds else f"resign {game.to_act}"

class Resigns:
    def choose(self, game):
        return f"resign {game.to_act}"
"""


@pytest.fixture(autouse=True)
def own_bots(tmp_path, monkeypatch):
    (tmp_path / "mine.py").write_text(BOTS)
    monkeypatch.chdir(tmp_path)


def match(bots, *flags):
    done = transmuta("match", "--bots", bots, "--rules", "quick", "--json", *flags)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_a_seed_gives_the_same_result_on_any_workers_with_wilsons_intervals():
    one, two = (match("medium,easy,easy", "--games", 30, "--workers", n) for n in (1, 2))
    assert one == two
    assert sum(one["wins"]) + one["unfinished"] == 30
    for wins, interval in zip(one["wins"], one["intervals"], strict=True):
        assert interval == pytest.approx(binomtest(wins, 30).proportion_ci(method="wilson"))


def test_seats_rotate():
    result = match("mine:Resigns,easy", "--games", 6, "--workers", 1)
    assert (result["wins"], result["seat_wins"]) == ([0, 6], [3, 3])


def test_a_game_that_is_cut_off_is_counted_and_won_by_nobody():
    result = match("random,random", "--games", 4, "--max-rounds", 3, "--workers", 1)
    assert (result["wins"], result["unfinished"]) == ([0, 0], 4)


def test_more_bots_than_seats_meet_equally_often_and_are_listed_best_first():
    flags = ("--players", 2, "--games", 20, "--workers", 1, "--rules", "ascent")
    result = match("easy,mine:Resigns,medium", *flags)
    assert (result["games"], result["played"], result["wins"][1]) == (24, [16, 16, 16], 0)
    for rating, (low, high) in zip(result["ratings"], result["rating_intervals"], strict=True):
        assert low < rating < high
    rows = transmuta("match", "--bots", "easy,mine:Resigns,medium", *flags).stdout.splitlines()
    assert [row.split()[0] for row in rows[1:4]] == ["medium", "easy", "mine:Resigns"]
    assert rows[1].endswith("{} to {}".format(*result["rating_intervals"][2]))


def test_on_duplicate_dice_a_bot_and_its_twin_win_alike():
    result = match("medium,medium", "--duplicate", "--games", 39, "--workers", 1)
    assert (result["duplicate"], result["wins"]) == (True, [20, 20])


@pytest.mark.parametrize(
    ("bot", "cause"),
    [("Crashes", "ZeroDivisionError"), ("Cheats", "illegal"), ("ResignsForOthers", "for a rival")],
)
def test_a_bot_that_fails_is_named_and_its_game_is_saved(bot, cause):
    done = transmuta("match", "--bots", f"mine:{bot},medium", "--games", 2)
    assert done.returncode == 1
    assert f'"mine:{bot}"' in done.stderr and cause in done.stderr
    game = open_record("failed-game-1.transmuta")
    assert (game.to_act, game.needs_roll) == (1, False)


@pytest.mark.parametrize(
    ("bots", "cause"),
    [
        ("medium", "2 to 12 names"),
        ("hrad,easy", '"hard"'),
        ("hard:depth=2,easy", "nodes and seconds"),
        ("hard:nodes=0,easy", "above 0"),
    ],
)
def test_wrong_bots_are_wrong_use(bots, cause):
    done = transmuta("match", "--bots", bots)
    assert (done.returncode, cause in done.stderr) == (2, True)


@pytest.mark.parametrize(
    ("source", "where"),
    [
        ("class Bot:\n    def __init__(self):\n        self.missing\n", "line 3"),
        ("import sys\nsys.exit(0)\n", "line 2"),
        ("import no_such_library\n", "line 1"),
    ],
)
def test_a_bot_that_fails_as_it_loads_shows_its_author_where(tmp_path, monkeypatch, source, where):
    (tmp_path / "unready.py").write_text(source)
    monkeypatch.chdir(tmp_path)
    done = transmuta("match", "--bots", "unready:Bot,easy")
    assert (done.returncode, f'unready.py", {where}' in done.stderr) == (2, True)
    assert "File" not in transmuta("match", "--bots", "unready_:Bot,easy").stderr


def test_options_in_a_name_reach_the_bot():
    result = match("mine:Lasts:rounds=3,hard:nodes=5", "--games", 2, "--workers", 1)
    assert (result["wins"], result["median_rounds"]) == ([0, 2], 3)


@pytest.mark.parametrize("workers", [1, 2])
def test_a_bot_that_passes_the_time_limit_is_named_with_where_it_was(workers):
    flags = ("--games", 2, "--time-limit", 0.2, "--workers", workers)
    done = transmuta("match", "--bots", "mine:Hangs,easy", *flags)
    assert done.returncode == 1
    assert all(words in done.stderr for words in ("mine:Hangs", "limit of 0.2 s", "mine.py"))


def test_every_game_is_saved_with_its_result_and_never_over_another_match():
    flags = ("--games", 2, "--workers", 1, "--save", "games", "--time-limit", 600)
    match("mine:Resigns,easy", *flags)
    rows = list(csv.DictReader(Path("games/results.csv").read_text().splitlines()))
    assert [(row["winner"], row["winning_bot"]) for row in rows] == [("2", "easy"), ("1", "easy")]
    assert [open_record(Path("games", row["file"])).winner for row in rows] == [2, 1]
    done = transmuta("match", "--bots", "easy,easy", *flags)
    assert (done.returncode, "another match" in done.stderr) == (2, True)


@pytest.mark.skipif(sys.platform == "win32", reason="there, Ctrl-C can't be sent to one process")
def test_ctrl_c_prints_the_score_so_far():
    flags = ["--games", "100000", "--workers", "2", "--save", "games", "--json"]
    command = [sys.executable, "-m", "transmuta", "match", "--bots", "mine:Resigns,easy", *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        try:
            wait_for(Path("games/game-000003.transmuta").exists)
            process.send_signal(signal.SIGINT)
            result = json.loads(process.communicate(timeout=60)[0])
        finally:
            process.kill()
    assert process.returncode == 130
    assert 2 <= result["games"] == result["wins"][1] < 100_000
