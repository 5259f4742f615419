"""Makes the page's types from the messages that the app declares. Needs `npm ci` to have been run.

With --check it writes nothing, and fails if they are stale.
"""

import argparse
import json
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any, get_args, get_origin

import msgspec

from transmuta.app.calls import all_calls
from transmuta.app.protocol.commands import AnyCommand, Hello, Ping
from transmuta.app.protocol.messages import Message
from transmuta.app.protocol.replies import Download
from transmuta.app.work.slices import Encoded
from transmuta.engine.events import Event

ROOT = Path(__file__).resolve().parent.parent
TYPES = ROOT / "src/transmuta/web/transport/protocol.d.ts"
BANNER = "/* Made by scripts/page_types.py from transmuta.app.protocol. Don't edit it. */"

Schema = dict[str, Any]


def an_object(properties: Schema) -> Schema:
    return {"type": "object", "properties": properties, "required": list(properties)}


def schema() -> Schema:
    definitions: Schema = {}

    def of(message: Any) -> Schema:
        if message in (bytes, Download):
            return {"tsType": "Blob"}
        if get_origin(message) is Encoded:
            return of(get_args(message)[0])
        (found,), named = msgspec.json.schema_components([message], ref_template="#/$defs/{name}")
        for name, definition in named.items():
            if definitions.setdefault(name, definition) != definition:
                raise SystemExit(f"Two messages are called {name}.")
        return found

    calls = {
        name: an_object({"request": of(call.request), "reply": of(call.reply)})
        for name, call in sorted(all_calls().items())
    }
    root = {
        "Calls": an_object(calls),
        "Message": {"anyOf": [of(each) for each in get_args(Message)]},
        "Command": {"anyOf": [of(each) for each in get_args(AnyCommand)]},
    }
    of(Hello)
    of(Ping)
    fields: dict[str, list[Schema]] = {}
    for event in Event.__subclasses__():
        declared = msgspec.defstruct(event.__name__, event.__annotations__.items())
        own = definitions.pop(of(declared)["$ref"].rpartition("/")[2])["properties"]
        for name, kind in {"type": {"enum": [event.type]}, **own}.items():
            fields.setdefault(name, []).extend([] if kind in fields.get(name, []) else [kind])
    fields["odds"] = [of(list[float])]
    fields["classes"] = [of(dict[str, str])]
    root["GameEvent"] = {
        **an_object({name: {"anyOf": kinds} for name, kinds in fields.items()}),
        "description": "Any of the engine's events. Its `type` decides which other keys it has.",
    }
    for definition in definitions.values():
        if "events" in definition.get("properties", {}):
            definition["properties"]["events"]["items"] = {"tsType": "GameEvent"}
    return {**an_object({}), "title": "Protocol", "$defs": {**definitions, **root}}


def typescript() -> str:
    tool = shutil.which("json2ts", path=ROOT / "node_modules" / ".bin") or "json2ts"
    options = ["--no-additionalProperties", "--no-unknownAny", "--ignoreMinAndMaxItems"]
    command = [tool, *options, "--unreachableDefinitions", "--bannerComment", BANNER]
    # A dictionary of anything would otherwise become an object with no keys.
    text = json.dumps(schema()).replace('"object"}', '"object", "additionalProperties": true}')
    return subprocess.run(
        command, input=text, stdout=subprocess.PIPE, encoding="utf-8", check=True
    ).stdout


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    if not parser.parse_args().check:
        TYPES.write_text(typescript(), encoding="utf-8", newline="\n")
    elif TYPES.read_text(encoding="utf-8") != typescript():
        sys.exit(f"{TYPES.name} is stale: run scripts/page_types.py")


if __name__ == "__main__":
    main()
