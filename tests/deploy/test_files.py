"""Each file that deploys a server passes its tool's validator, and fits the commands.

deploy/rehearse.sh runs the image.
"""

import json
import re
import shlex
import subprocess
import sys

import yaml

from tests.cli.console import commands, parse
from tests.deploy.compose import CADDYFILE, ROOT, caddy_environment, read_compose, services
from tests.site.programs import program
from transmuta.cli.serve import DEFAULT_PORT

UNITS = sorted((ROOT / "deploy").glob("transmuta*"))


def read_by(command):
    """The variables that the command reads."""
    named = (each.envvar for each in commands()[f"transmuta {command}"].params if each.envvar)
    names = {name for each in named for name in ([each] if isinstance(each, str) else each)}
    return names | {"TRANSMUTA_DATA"}


def test_compose_needs_only_the_domain_and_says_so(tmp_path):
    refused = read_compose(tmp_path, "")
    assert refused.returncode != 0
    assert "write DOMAIN=" in refused.stderr
    found = services(tmp_path, "DOMAIN=games.example.org")
    assert found["caddy"]["environment"] == {"DOMAIN": "games.example.org"}
    for name in ("server", "backup"):
        command = found[name]["command"]
        parse(shlex.join(command))
        assert set(found[name]["environment"]) - {"DOMAIN"} <= read_by(command[1])


def test_compose_hands_on_the_optional_settings(tmp_path):
    database = "postgresql://transmuta@db/transmuta"
    settings = f"""DOMAIN=games.example.org
TRANSMUTA_PASSWORD='el $año #1'
TRANSMUTA_DATABASE={database}
SERVE_OPTIONS=--keep-days 365 --metrics
"""
    found = services(tmp_path, settings)
    # Compose prints a dollar as it would read it: doubled.
    assert found["server"]["environment"]["TRANSMUTA_PASSWORD"] == "el $$año #1"
    assert found["server"]["command"][-3:] == ["--keep-days", "365", "--metrics"]
    parse(shlex.join(found["server"]["command"]))
    for name in ("server", "backup"):
        assert found[name]["environment"]["TRANSMUTA_DATABASE"] == database


def test_caddy_accepts_the_caddyfile_which_leads_to_the_servers_port(tmp_path):
    def caddy(*arguments):
        command, environment = [program("caddy"), *arguments], caddy_environment(tmp_path)
        done = subprocess.run(command, env=environment, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout

    caddy("validate", "--config", CADDYFILE)
    assert caddy("fmt", CADDYFILE) == CADDYFILE.read_text()
    assert f'"dial":"127.0.0.1:{DEFAULT_PORT}"' in caddy("adapt", "--config", CADDYFILE)


def test_systemd_accepts_the_units(tmp_path):
    for unit in UNITS:
        text = unit.read_text()
        # The verifier wants the program to exist.
        (tmp_path / unit.name).write_text(
            text.replace("/opt/transmuta/bin/transmuta", sys.executable)
        )
        if unit.suffix == ".service":
            (line,) = re.findall(r"^ExecStart=/opt/transmuta/bin/([^$\n]*)", text, re.MULTILINE)
            parse(line)
            assert set(re.findall(r"(TRANSMUTA_\w+)=", text)) <= read_by(line.split()[1])
    command = [program("systemd-analyze"), "verify", "--recursive-errors=no", *tmp_path.iterdir()]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")


def test_the_image_starts_a_command_that_exists():
    text = (ROOT / "Dockerfile").read_text()
    (command,) = re.findall(r"^CMD (.*)", text, re.MULTILINE)
    parse(shlex.join(json.loads(command)))


def test_the_blueprint_gives_the_server_its_database_and_only_settings_that_it_reads(client):
    blueprint = yaml.safe_load((ROOT / "render.yaml").read_text())
    (service,), (database,) = blueprint["services"], blueprint["databases"]
    settings = {each["key"]: each for each in service["envVars"]}
    assert set(settings) <= read_by("serve")
    assert settings["DATABASE_URL"]["fromDatabase"]["name"] == database["name"]
    assert service["region"] == database["region"]
    assert client.get(service["healthCheckPath"]).status_code == 200
