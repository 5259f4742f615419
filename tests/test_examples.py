"""Each program in examples/, run as its docstring says."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.cli.console import transmuta

EXAMPLES = Path(__file__).parents[1] / "examples"


@pytest.fixture(autouse=True)
def _in_a_copy(tmp_path, monkeypatch):
    shutil.copytree(EXAMPLES, tmp_path / "examples")
    monkeypatch.chdir(tmp_path)


def python(*arguments):
    environment = {**os.environ, "OMP_NUM_THREADS": "1"}
    return subprocess.check_output(
        [sys.executable, *arguments], text=True, env=environment, timeout=900
    )


def match(bots, rules, games):
    done = transmuta("match", "--bots", bots, "--rules", rules, "--games", games, "--json")
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_a_bot_of_20_lines_enters_a_match():
    assert len((EXAMPLES / "courier.py").read_text("utf-8").splitlines()) <= 20
    result = match("examples.courier:Courier,medium", "quick", 4)
    assert sum(result["wins"]) + result["unfinished"] == 4


def test_a_bot_plays_a_game_on_a_server_over_http(server, client):
    _, game, _, winner, _ = python("examples/remote_bot.py", server.url).split()
    assert client.get(f"/api/games/{game.rstrip(':')}").json()["winner"] == int(winner)


def test_a_trained_policy_enters_a_match_and_beats_random():
    python("examples/train.py")
    result = match("examples.train:Policy,random", "examples/tiny.toml", 100)
    assert result["intervals"][0][0] > 0.5
