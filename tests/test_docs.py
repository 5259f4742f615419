"""The examples and links of the READMEs and docs/.

A page runs from top to bottom in a folder that has examples/ and a finished game.transmuta.

    python              is run, with the page's other blocks in one namespace
    pycon               is a doctest, in that namespace
    toml title="NAME"   is saved under that name (any language), and loaded if it is ours
    console             each `$ ` line is run, and must print the lines under it, if any
    sh                  is not run, but each `transmuta` line must parse

In expected output, `...` matches anything.
"""

import doctest
import json
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.parse import unquote

import pytest

from tests.cli.console import parse, transmuta
from transmuta import Event, Game, load_rules
from transmuta import __all__ as PUBLIC_NAMES
from transmuta.engine.options import OPTIONS
from transmuta.engine.refusals import REASONS
from transmuta.game import open_record

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
FENCE = re.compile(r'^```(\w*)(?: title="(.+?)")?\n(.*?)^```$', re.MULTILINE | re.DOTALL)
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def save(name, text):
    Path(name).write_text(text, "utf-8")
    if name.endswith(".toml"):
        load_rules(name)
    elif name.endswith(".transmuta"):
        open_record(name)


def run_console(text):
    for line, expected in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", text, re.MULTILINE):
        program, *arguments = shlex.split(line, comments=True)
        if program == "transmuta":
            done = transmuta(*arguments)
        else:
            assert program == "python", f"{line!r} belongs in an sh block"
            done = subprocess.run([sys.executable, *arguments], capture_output=True, text=True)
        fails = expected.startswith("Error:")
        assert (done.returncode != 0) == fails, done.stderr
        printed = done.stderr if fails else done.stdout
        assert not expected or doctest.OutputChecker().check_output(expected, printed, FLAGS), (
            printed
        )


def run_doctest(text, names, page):
    test = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
    test.globs = names
    assert not doctest.DocTestRunner(optionflags=FLAGS).run(test, clear_globs=False).failed


@each_page
def test_the_examples_run(page, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    shutil.copy(
        ROOT / "tests/engine/playthroughs/quick-square.transmuta", tmp_path / "game.transmuta"
    )
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setenv("TRANSMUTA_DATA", str(tmp_path / "data"))
    names = {"__name__": "docs"}
    for language, title, text in FENCE.findall(page.read_text("utf-8")):
        if title:
            save(title, text)
        elif language == "python":
            exec(compile(text, page.name, "exec"), names)
        elif language == "pycon":
            run_doctest(text, names, page)
        elif language == "console":
            run_console(text)
        elif language == "sh":
            for line in re.findall(r"^transmuta .*", text.replace("\\\n", " "), re.MULTILINE):
                parse(line)


def test_the_first_bot_has_under_60_lines_needs_no_import_and_beats_medium(tmp_path, monkeypatch):
    blocks = FENCE.findall((ROOT / "docs/first-bot.md").read_text("utf-8"))
    (source,) = [text for _, title, text in blocks if title == "angels.py"]
    assert len(source.splitlines()) < 60 and not re.search(r"import|\._", source)
    monkeypatch.chdir(tmp_path)
    save("angels.py", source)
    flags = ["--games", 60, "--max-rounds", 200, "--workers", 1, "--json"]
    result = json.loads(transmuta("match", "--bots", "angels:Angels,medium", *flags).stdout)
    assert result["intervals"][0][0] > 0.5


def prose(page):
    return FENCE.sub("", page.read_text("utf-8"))


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    """The file and the anchor of each link or image within the project."""
    text = re.sub(r"`[^`\n]*`", "", prose(page))
    for target in map("".join, re.findall(r'\]\(([^)\s]+)|(?:src|href)="(.+?)"', text)):
        if ":" not in target:
            name, _, anchor = unquote(target).partition("#")
            yield (page.parent / name).resolve() if name else page.resolve(), anchor


@each_page
def test_the_links_lead_somewhere(page):
    for target, anchor in links(page):
        assert target.exists(), target
        assert not anchor or anchor in anchors(target), f"{target}#{anchor}"


def test_the_readme_links_to_every_page():
    linked = {target for target, _ in links(ROOT / "README.md")}
    assert {page.resolve() for page in ROOT.glob("docs/*.md")} - linked == set()


def rows(name):
    """The tables' rows, by the code in their first cell."""
    return dict(re.findall(r"^\| `(\w+)` \|(.*)", prose(ROOT / "docs" / name), re.MULTILINE))


def test_each_option_is_listed_with_its_limits():
    listed = rows("rules-files.md")
    for option in OPTIONS:
        numeric = option.type in ("number", "reach")
        assert (f" {option.low} to {option.high}" if numeric else "") in listed[option.name]


def test_each_public_name_is_described():
    text = prose(ROOT / "docs/python.md")
    methods = [f"game.{name}" for name in dir(Game) if not name.startswith("_")]
    named = {name.lower() for name in re.findall(r"`([\w.]+)", text)}
    assert [name for name in (*PUBLIC_NAMES, *methods) if name.lower() not in named] == []


def test_each_event_and_each_refusal_is_listed():
    listed, text = rows("python.md"), prose(ROOT / "docs/python.md")
    for event in Event.__subclasses__():
        assert all(f"`{name}`" in listed[event.type] for name in event.__annotations__)
    assert [code for code in REASONS if f"`{code}`" not in text] == []
