"""The engine in WebAssembly: it plays as the native one does, and its thinking holds nothing up."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from sitebuild.webassembly import missing_tool
from tests.browser.seating import module, scripted, sit
from tests.engine.test_playthroughs import FOLDER
from tests.site import seeded
from tests.site.visiting import expect_my_turn, make_a_move
from transmuta import load_rules
from transmuta.bots.match import play_game
from transmuta.puzzles import puzzles

RUN_PYTHON = """async (source) => {
  const { download, startPython } = await import(new URL("runtime.js", location.href));
  return (await startPython(await download(() => {}))).runPython(source);
}"""


@pytest.mark.skipif(missing_tool() is not None, reason="needs Emscripten")
def test_the_compiled_site_plays_the_stored_and_the_seeded_games_as_this_build_does(site, page):
    records = {path.stem: path.read_text("utf-8") for path in FOLDER.glob("*.transmuta")}
    # A turn of `hard` takes seconds in plain Python.
    arguments = (records, 25 if seeded.is_compiled() else 2)
    source = Path(seeded.__file__).read_text("utf-8")
    source += f"json.dumps([is_compiled(), outcomes(*{arguments!r})])"
    page.goto(f"{site.url}/{next(site.folder.glob('v-*')).name}/browser/")
    compiled, outcomes = json.loads(page.evaluate(RUN_PYTHON, source))
    assert compiled
    assert outcomes == seeded.outcomes(*arguments)


DROP_IMPORTED = """async () => {
  const runtime = await import(new URL("runtime.js", location.href));
  const parts = await runtime.download(() => {});
  const python = await runtime.startPython(parts);
  python.runPython("import transmuta.browser.host");
  runtime.dropImported(python, parts.game);
  return [parts.game.byteLength, python.runPython(`
from transmuta.app.calls import all_calls
from transmuta.puzzles import puzzles
all_calls()
len(puzzles())`)];
}"""


def test_the_archive_is_freed_and_what_was_not_yet_needed_is_still_there(site, page):
    page.goto(f"{site.url}/{next(site.folder.glob('v-*')).name}/browser/")
    assert page.evaluate(DROP_IMPORTED) == [0, len(puzzles())]


START_A_REVIEW = f"""async (record) => {{
  const {{ call }} = await {module("transport/app.js")};
  window.review = {{ share: 0, done: false }};
  const onProgress = (share) => (review.share = share);
  call("coach/review", new Blob([record]), {{ onProgress }}).then(() => (review.done = true));
}}"""


def test_in_one_python_neither_a_move_nor_a_bot_waits_for_a_review(site, page):
    # A review that is far longer than this test.
    record = play_game(load_rules(), ["easy"] * 3, 1, 200).record()
    sit(page, site, scripted("roll 6 6"), bots={2: "hard"}, pace="skip")
    page.evaluate(START_A_REVIEW, record)
    page.wait_for_function("() => review.share > 0")
    make_a_move(page)
    page.get_by_role("button", name="End turn").click()
    expect(page.get_by_role("heading", name="Round 2")).to_be_visible()
    expect_my_turn(page)
    assert page.evaluate("review.done") is False
    page.wait_for_function("(share) => review.share > share", arg=page.evaluate("review.share"))
    assert len(page.workers) == 1
