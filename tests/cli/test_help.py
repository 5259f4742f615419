import json
import subprocess
import sys

import pytest

from tests.cli.console import commands, parse

HEAVY = {
    *("fastapi", "starlette", "uvicorn", "pydantic", "sqlalchemy", "alembic", "websockets"),
    *("psycopg", "prometheus_client", "numpy", "scipy", "optuna", "dask", "distributed", "jinja2"),
    *("reportlab", "svglib", "pettingzoo", "gymnasium", "pyspiel"),
}
REPORT = "import atexit, json, sys; atexit.register(lambda: print(json.dumps(list(sys.modules))))\n"
RUN = "from transmuta.cli.app import main; main()"


@pytest.mark.parametrize(("code", "arguments"), [("import transmuta", []), (RUN, ["--help"])])
def test_importing_and_asking_for_help_load_no_server_or_lab_library(code, arguments):
    printed = subprocess.check_output([sys.executable, "-c", REPORT + code, *arguments])
    loaded = {name.partition(".")[0] for name in json.loads(printed.splitlines()[-1])}
    assert "transmuta" in loaded
    assert loaded & HEAVY == set()


@pytest.mark.parametrize("name", list(commands()))
def test_each_commands_help_has_examples_that_parse(name):
    text = commands()[name].help
    lines = [line.strip() for line in text.partition("Examples:")[2].splitlines()]
    examples = [line for line in lines if line.startswith("transmuta ")]
    assert any(example.startswith(name) for example in examples)
    for example in examples:
        parse(example)
