"""What the scripts install again and what they leave, and how they explain the installer."""

import re
import runpy
import shutil
import socket
import subprocess
import sys
import sysconfig
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from scripts import runner
from tests.site.programs import program
from transmuta.engine import is_compiled

ROOT = Path(__file__).parents[2]


@pytest.fixture
def script(tmp_path, monkeypatch):
    """The names of scripts/environment.py, with `tmp_path` for its checkout."""
    shutil.copytree(ROOT / "scripts", tmp_path / "scripts")
    monkeypatch.setitem(sys.modules, "runner", runner)
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
    return runpy.run_path(str(tmp_path / "scripts/environment.py"))


@pytest.fixture
def checkout(tmp_path, script):
    """A small one, and its environment, in which the package counts as installed."""
    files = ["pyproject.toml", "setup.py", "constraints.txt", "wheelbuild/zig.py"]
    package = ["engine/play.py", "server/run.py", "web/theme.css", "web/old.js"]
    for name in files + [f"src/transmuta/{each}" for each in package]:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(name)
    environment = script["Environment"](".venv")
    stamp, value = environment._package_stamp()
    stamp.parent.mkdir(parents=True)
    stamp.write_text(value)
    return environment


@pytest.mark.parametrize(
    ("name", "compiles"),
    [
        ("src/transmuta/web/theme.css", False),
        ("src/transmuta/server/run.py", False),
        ("src/transmuta/engine/play.py", True),
        ("src/transmuta/engine/new.py", True),
        ("setup.py", True),
        ("wheelbuild/zig.py", True),
    ],
)
def test_only_a_change_that_can_reach_the_compiled_code_compiles_again(
    checkout, tmp_path, name, compiles
):
    (tmp_path / name).write_text("changed")
    assert checkout.has_package() != compiles


def test_the_layers_that_compile_nothing_lie_above_every_compiled_module(script):
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text())
    rows = [row.split(" | ") for row in settings["tool"]["importlinter"]["contracts"][0]["layers"]]
    height = {layer: -number for number, row in enumerate(rows) for layer in row}
    compiled = set(re.findall(r'^    "(\w+)[\w/]*": "', (ROOT / "setup.py").read_text(), re.M))
    above = set(script["_ABOVE_THE_COMPILED"])
    assert not above & compiled
    assert min(map(height.get, above)) >= max(map(height.get, compiled))


def test_a_refresh_copies_changes_and_deletions_and_keeps_what_was_compiled(checkout, tmp_path):
    libraries = sysconfig.get_path("purelib", "venv", {"base": checkout.folder})
    source, installed = tmp_path / "src/transmuta", Path(libraries, "transmuta")
    shutil.copytree(source, installed)
    (installed / "engine/play.so").write_text("compiled")
    (source / "web/theme.css").write_text("changed")
    (source / "web/new").mkdir()
    (source / "web/old.js").rename(source / "web/new/new.js")
    checkout.refresh_package()
    assert (installed / "web/theme.css").read_text() == "changed"
    assert [path.name for path in installed.rglob("*.js")] == ["new.js"]
    assert (installed / "engine/play.so").exists()


def uv_failure(*arguments):
    options = ["--no-config", "--no-cache", "--dry-run", "--only-binary", ":all:"]
    command = [sys.executable, "-m", "uv", "pip", "install", *options, *arguments]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode
    return str(runner.failure_in(done.stderr))


@pytest.mark.parametrize("file", ["rare-1.0.tar.gz", "rare-1.0-cp27-cp27m-win32.whl"])
@pytest.mark.parametrize("wanted", ["rare", "rare==1.0", "rare>=0.9"])
def test_a_missing_wheel_is_named_and_not_blamed_on_the_network(tmp_path, file, wanted):
    (tmp_path / file).touch()
    message = uv_failure("--no-index", "--find-links", tmp_path, wanted)
    assert "The library rare has no wheel" in message and "online" not in message


def test_an_index_that_does_not_answer_is_blamed_on_the_network(monkeypatch):
    monkeypatch.setenv("UV_HTTP_RETRIES", "0")
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        index = f"http://127.0.0.1:{closed.getsockname()[1]}/simple"
        assert "Is this computer online?" in uv_failure("--default-index", index, "rare")


@pytest.mark.parametrize("python", ["3.11", "3.12", "3.13", "3.14", "3.15"])
def test_each_library_has_one_pin_that_fits_for_each_python(python):
    def holding(lines):
        wanted = [Requirement(line) for line in lines if not line.startswith("#")]
        where = {"python_version": python}
        return [each for each in wanted if not each.marker or each.marker.evaluate(where)]

    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    extras = [line for lines in project["optional-dependencies"].values() for line in lines]
    pins = holding((ROOT / "constraints.txt").read_text().splitlines())
    for library in holding(project["dependencies"] + extras):
        (pin,) = [p for p in pins if canonicalize_name(p.name) == canonicalize_name(library.name)]
        assert str(pin.specifier).removeprefix("==") in library.specifier


def test_actionlint_passes_the_workflow_that_builds_the_wheels():
    workflow = ROOT / ".github" / "workflows" / "wheels.yml"
    done = subprocess.run([program("actionlint"), workflow], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.skipif(not is_compiled(), reason="it refuses a plain engine")
def test_the_game_that_checks_each_wheel_is_played_to_its_end(capsys):
    runpy.run_path(str(ROOT / "wheelbuild" / "short_game.py"))
    assert " won in round " in capsys.readouterr().out
