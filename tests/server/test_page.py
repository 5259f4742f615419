"""The page's files, as they are served."""

import json
import re
import subprocess
from pathlib import Path

import pytest

from transmuta.assets.catalogue import areas, messages
from transmuta.server.page import WEB, as_served

# The tokens of each pair of scripts, compared. Within a template, a browser ignores indents.
DIFFERING = """
const { tokenize } = require("espree");
const tokens = (source) => JSON.stringify(
  tokenize(source, { ecmaVersion: "latest", sourceType: "module", loc: true })
    .map(({ value, loc }) => [value.replace(/\\n +/g, "\\n"), loc.start.line]),
);
const pairs = Object.entries(JSON.parse(require("fs").readFileSync(0, "utf8")));
console.log(JSON.stringify(pairs.filter(([, [a, b]]) => tokens(a) !== tokens(b)).map(([n]) => n)));
"""


def test_a_served_script_is_the_same_program_on_the_same_lines():
    scripts = {
        str(path): [path.read_text(encoding="utf-8"), as_served(path).decode()]
        for path in WEB.resolve().rglob("*.js")
    }
    assert sum(len(a) - len(b) for a, b in scripts.values()) > 50_000
    compared = subprocess.run(
        ["node", "-e", DIFFERING],
        input=json.dumps(scripts),
        cwd=Path(__file__).parents[2],
        capture_output=True,
        encoding="utf-8",
        check=True,
    )
    assert json.loads(compared.stdout) == []


def test_the_page_is_sent_every_message_that_its_scripts_name(client):
    code = "".join(path.read_text(encoding="utf-8") for path in WEB.rglob("*.js"))
    whole = set(re.findall(r'"(\w+\.[\w.]+)"', code))
    begun = tuple(re.findall(r"`(\w+\.[\w.]*)\$", code))
    known = [key for area in areas() for key in messages("en", area)]
    named = {key for key in known if key in whole or key.startswith(begun)}
    assert len(named) > 500
    first, more = (client.get(f"/static/made/{n}-en.json").json() for n in ("words", "more-words"))
    assert named - set(first) - set(more) == set()
    later = [
        WEB / "screens" / name for name in ("about", "rules", "strategy", "tutorial", "workshop")
    ]
    later.append(WEB / "screens" / "puzzles" / "screen.js")
    for path in WEB.rglob("*.js"):
        if not any(map(path.is_relative_to, later)):
            areas_named = set(re.findall(r'["`](\w+)\.', path.read_text(encoding="utf-8")))
            assert areas_named.isdisjoint(key.split(".")[0] for key in more), path


def test_a_library_keeps_its_licence(client):
    assert "@license" in client.get("/static/vendor/lit-html.js").text


@pytest.mark.parametrize("name", ["table/table.js", "made/words-es.json", "art/orbs/C.svg"])
def test_a_file_is_compressed_for_whoever_asks_and_is_not_sent_twice(client, name):
    packed, plain = (
        client.get(f"/static/{name}", headers={"Accept-Encoding": each})
        for each in ("gzip", "identity")
    )
    assert packed.content == plain.content
    assert packed.num_bytes_downloaded < plain.num_bytes_downloaded
    again = client.get(f"/static/{name}", headers={"If-None-Match": packed.headers["etag"]})
    assert (again.status_code, again.content) == (304, b"")
