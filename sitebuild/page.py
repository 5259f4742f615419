"""The page's side of the site: its files, and all that can be made before anyone asks."""

import asyncio
import base64
import hashlib
import html
import json
import re
import shutil
import subprocess
from importlib import metadata
from itertools import product
from pathlib import Path

from sitebuild import PACKAGE, ROOT
from sitebuild.cache import cached, files_in
from sitebuild.runtime import installed_libraries
from transmuta import load_rules
from transmuta.app.app import App
from transmuta.app.calls import call_named
from transmuta.app.page_files import page_files
from transmuta.app.ports import Clock, Host, Visitor
from transmuta.app.protocol.replies import EngineBuild, Library
from transmuta.assets.catalogue import LANGUAGES
from transmuta.browser.host import SETTINGS
from transmuta.browser.memory import MemoryStorage
from transmuta.browser.workers import OwnWorker
from transmuta.files import preset_names
from transmuta.printing.document import print_and_play
from transmuta.printing.order import Order
from transmuta.server.credits import licence_of

# So that the start page needs no Python. transport/browser.js has the same list.
ANSWERED_BEFOREHAND = (
    "credits",
    "info",
    "lessons",
    "presets",
    "principles",
    "puzzles",
    "workshop/stock",
)

# All that transport/drawings.js takes from the rules, in its order.
_SKETCHED = ("board", "middle_springs", "first_gate_each", "second_gate")

_POLICY = "default-src 'self'; img-src 'self' data: blob:; script-src 'self' 'sha256-{}'"
_HEAD = """<meta http-equiv="Content-Security-Policy" content="{policy}" />
    <script>{script}</script>
    <script type="module" async src="static/transport/engine.js"></script>
    <link rel="manifest" href="manifest.json" />
    <link rel="apple-touch-icon" href="static/art/icon-180.png" />
    <title>"""


class _SiteHost(Host):
    def __init__(self, compiled: bool) -> None:
        self._compiled = compiled

    def engine(self) -> EngineBuild:
        return {"state": "compiled" if self._compiled else "plain", "remedy": None}

    def libraries(self) -> list[Library]:
        found = metadata.distributions(path=[str(installed_libraries())])
        return [
            {"name": "Pyodide", "licence": "MPL-2.0"},
            {"name": "Python", "licence": "PSF-2.0"},
            {"name": "idb", "licence": "ISC"},
            *(
                Library(name=each.name, licence=licence_of(each.metadata))
                for each in sorted(found, key=lambda each: each.name)
            ),
        ]


def write_page(folder: Path, compiled: bool) -> None:
    shutil.copytree(PACKAGE / "web", folder, ignore=shutil.ignore_patterns("*.ts", "index.html"))
    subprocess.run(["node", Path(__file__).with_name("bundle.js"), folder], check=True)
    shutil.copytree(PACKAGE / "assets" / "art", folder / "art")
    shutil.copytree(Path(__file__).with_name("icons"), folder / "art", dirs_exist_ok=True)
    made = shutil.copytree(_printed(), folder / "made")
    for name, make in page_files().items():
        (made / name).write_bytes(make())
    asyncio.run(_answer(made, _SiteHost(compiled)))
    (folder / "vendor" / "runtime.LICENSE.txt").write_text(_licences(), encoding="utf-8")


def index_html(files: Path, server: str | None) -> str:
    """Its files are still under `static/`."""
    page = (PACKAGE / "web" / "index.html").read_text(encoding="utf-8")
    script = (PACKAGE / "browser" / "stale-page.js").read_text(encoding="utf-8")
    policy = _POLICY.format(base64.b64encode(hashlib.sha256(script.encode()).digest()).decode())
    page = page.replace("<title>", _HEAD.format(policy=policy, script=script))
    page = re.sub(r' *<link rel="modulepreload".*\n', "", page)
    page = page.replace("</head>", f"{_preloads(files.resolve(), page)}</head>")
    named = f'data-server="{html.escape(server)}" ' if server else ""
    return page.replace("<html ", f'<html data-host="browser" data-files="static/" {named}')


def _preloads(web: Path, page: str) -> str:
    """The start page's modules, so that a browser asks for all at once, and not level by level."""
    found = [web / "main.js", web / "shell" / "site.js", web / "screens" / "start" / "screen.js"]
    for module in found:
        names = re.findall(r'\b(?:from|import)"(\.[^"]+)"', module.read_text(encoding="utf-8"))
        imported = ((module.parent / name).resolve() for name in names)
        found += [each for each in imported if each not in found]
    addresses = (f'"static/{each.relative_to(web).as_posix()}"' for each in found)
    return "".join(
        f'  <link rel="modulepreload" href={each} />\n  ' for each in addresses if each not in page
    )


async def _answer(made: Path, host: Host) -> None:
    app = App(SETTINGS, MemoryStorage(), Clock(), [OwnWorker()], host)

    async def write(file: str, name: str, request: str = "") -> None:
        reply = await call_named(name).answer(app.context(Visitor(local=True)), request.encode())
        (made / f"{file}.json").write_bytes(reply.content)

    for name in ANSWERED_BEFOREHAND:
        await write(name.replace("/", "-"), name)
    sketches = _sketches()
    (made / "sketches.json").write_text(f"[{','.join(sketches)}]", encoding="utf-8")
    for number, sketch in enumerate(sketches):
        await write(f"drawing-{number}", "drawing", sketch)


def _sketches() -> list[str]:
    presets = [load_rules(name).to_dict() for name in preset_names()]
    sketches = (
        {**{key: rules[key] for key in _SKETCHED}, "players": players}
        for rules, players in product(presets, (2, 3))
    )
    return sorted(set(map(json.dumps, sketches)))


def _printed() -> Path:
    def print_presets(target: Path) -> None:
        for name, lang, players in product(preset_names(), LANGUAGES, (2, 3)):
            document = print_and_play(Order(load_rules(name), lang, players=players))
            (target / f"transmuta-{name}-{lang}-{players}.pdf").write_bytes(document)

    layers = ("printing", "drawing", "rulebook", "assets")
    sources = [path for layer in layers for path in files_in(PACKAGE / layer)]
    unprinted = re.compile(r"words/../(?!print|rules|term)|weights|puzzles|strategy")
    printed = [path for path in sources if not unprinted.search(path.as_posix())]
    return cached("printed", [*printed, Path(__file__)], print_presets)


def _licences() -> str:
    texts = [
        "Pyodide is under the Mozilla Public License 2.0 (https://mozilla.org/MPL/2.0/). "
        "Its source is at https://github.com/pyodide/pyodide. It is here without the exports "
        "that the game doesn't use, which sitebuild/trim_pyodide.js in Transmuta's source removes.",
        "Python is Copyright (c) 2001 Python Software Foundation, under the licence at "
        "https://docs.python.org/3/license.html. Its standard library is here as bytecode, "
        "without the modules that the game doesn't use.",
        "idb\n\n" + (ROOT / "node_modules" / "idb" / "LICENSE").read_text(encoding="utf-8"),
    ]
    for path in sorted(installed_libraries().glob("*-info/**/LICENSE*")):
        name = path.relative_to(installed_libraries()).parts[0].removesuffix(".dist-info")
        texts.append(f"{name}\n\n{path.read_text(encoding='utf-8')}")
    return "\n\n----\n\n".join(texts)
