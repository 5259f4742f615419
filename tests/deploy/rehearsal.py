"""The services of compose.yaml, run by buildah. deploy/rehearse.sh builds them and starts this."""

import json
import signal
import ssl
import subprocess

import httpx
import psutil
import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import launch
from tests.browser.playing import MOST_GESTURES, NEXT, PLACE
from tests.browser.seating import call, prefer
from tests.deploy.compose import CADDYFILE, DOMAIN, caddy_environment, services
from tests.servers import PATIENCE, wait_for
from tests.site.programs import program
from transmuta import Game
from transmuta.files import read_record

URL = f"https://{DOMAIN}"
TABLE = {"seats": [{"kind": "human", "name": "Ana"}, {"kind": "open"}], "rules": "ascent"}


def buildah(*arguments):
    return subprocess.check_output(["buildah", *arguments], text=True).strip()


class Service:
    """One service in one image, with the command, settings and volumes that Compose gives it."""

    def __init__(self, folder, name, tag):
        self.plan = services(folder)[name]
        self.container = buildah("from", "--pull-never", f"localhost/transmuta:{tag}")
        self.image = json.loads(buildah("inspect", self.container))["Docker"]["config"]
        # Docker lets a named volume cover one that the image declares, and buildah doesn't.
        for declared in self.image["Volumes"]:
            buildah("config", f"--volume={declared}-", self.container)
        self.options = [f"--cap-drop={each}" for each in self.plan["cap_drop"]]
        self.options += [f"--env={k}={v}" for k, v in self.plan["environment"].items()]
        for volume in self.plan["volumes"]:
            place = folder / volume["source"]
            if not place.exists():
                # Docker starts a new volume as a copy of the folder that it covers.
                covered = buildah("mount", self.container) + volume["target"]
                subprocess.run(["cp", "-a", covered, place], check=True)
            self.options.append(f"--volume={place}:{volume['target']}")

    def _line(self, command):
        return ["buildah", "run", *self.options, self.container, "--", *command]

    def run(self, *command):
        return subprocess.check_output(self._line(command), text=True).strip()

    def is_healthy(self):
        check = self.plan["healthcheck"]["test"] if "healthcheck" in self.plan else None
        kind, *command = check or self.image["Healthcheck"]["Test"]
        command = ["sh", "-c", *command] if kind == "CMD-SHELL" else command
        return subprocess.run(self._line(command), capture_output=True).returncode == 0

    def start(self):
        self.process = psutil.Popen(self._line(self.plan["command"]))
        wait_for(lambda: self.process.poll() is not None or self.is_healthy(), "the health check")
        assert self.process.poll() is None

    def stop(self, how=signal.SIGTERM):
        """Signals the command itself, as Docker does, and returns its exit status."""
        inside = self.process.children(recursive=True)
        next(each for each in inside if each.name() == "transmuta").send_signal(how)
        return self.process.wait(PATIENCE)


@pytest.fixture
def containers(tmp_path):
    wanted = [("server", "older"), ("server", "new"), ("backup", "new")]
    made = [Service(tmp_path, name, tag) for name, tag in wanted]
    yield made
    buildah("rm", *(each.container for each in made))


@pytest.fixture
def visitor(tmp_path):
    """A client of Caddy's that trusts only Caddy's own authority."""
    command = [program("caddy"), "run", "--config", CADDYFILE]
    with (tmp_path / "caddy.log").open("w") as log:
        caddy = subprocess.Popen(command, env=caddy_environment(tmp_path), stderr=log)
    wait_for(lambda: list(tmp_path.glob("caddy/certificates/local/*/*.crt")), "the certificate")
    trusted = ssl.create_default_context(cafile=tmp_path / "caddy/pki/authorities/local/root.crt")
    with httpx.Client(base_url=URL, verify=trusted, timeout=PATIENCE, trust_env=False) as client:
        yield client
    caddy.terminate()
    caddy.wait()


@pytest.fixture
def pages():
    with sync_playwright() as playwright:
        options = {"ignore_https_errors": True, "locale": "en", "reduced_motion": "reduce"}
        both = [launch(playwright).new_page(**options) for _ in range(2)]
        for page in both:
            page.set_default_timeout(PATIENCE * 1000)
            prefer(page, pace="skip", autoEnd=False)
        yield both


def seat(ana, bea):
    ana.goto(f"{URL}/#/about")
    table = call(ana, "tables", {**TABLE, "hints": True})
    ana.goto(f"{URL}/#/join/seat/{table['id']}/{table['tokens']['1']}")
    link = ana.get_by_label("Link to this table").input_value()
    assert link.startswith(f"{URL}/")
    bea.goto(link)
    bea.get_by_label("Your name", exact=True).fill("Bea")
    bea.get_by_role("button", name="Take a seat", exact=True).click()
    return table["id"]


def play(pages, taps):
    """Follows the gold button until each page has had so many taps, or both show the ending."""
    made = dict.fromkeys(pages, 0)

    def tap():
        selectors = [page.evaluate(NEXT) for page in pages]
        for page, selector in zip(pages, selectors, strict=True):
            if selector not in (None, "over") and (place := page.evaluate(PLACE, selector)):
                page.mouse.click(*place)
                made[page] += 1
                return "tapped"
        return "over" if set(selectors) == {"over"} else None

    while min(made.values()) < taps and wait_for(tap, "a move to make") != "over":
        pass


def test_a_game_goes_on_across_an_upgrade_a_crash_and_a_restore(
    containers, visitor, pages, tmp_path
):
    older, server, backup = containers
    print(
        older.run("transmuta", "--version"), "to", version := server.run("transmuta", "--version")
    )
    assert "compiled" in version
    assert server.run("id", "-u") != "0"
    assert server.run("sh", "-c", "cat /etc/pip.conf /run/trusted.crt; true") == ""
    assert not server.is_healthy()

    older.start()
    table = seat(*pages)

    def record():
        return visitor.get(f"/api/games/{table}/record").raise_for_status().text

    def actions():
        return [each.text for each in read_record(record()).actions]

    def interrupt(running, how, meanwhile=lambda: None):
        for page in pages:
            expect(page.locator('.table[data-waiting="server"]')).to_have_count(0)
        before = actions()
        assert running.stop(how) == 0 or how == signal.SIGKILL
        for page in pages:
            expect(page.get_by_text("Reconnecting")).to_be_visible(timeout=PATIENCE * 1000)
        meanwhile()
        server.start()
        for page in pages:
            expect(page.get_by_text("Reconnecting")).to_be_hidden(timeout=PATIENCE * 1000)
            if running is older:
                expect(page.get_by_role("alert")).to_contain_text("has been updated")
                page.get_by_role("button", name="Try again").click()
            expect(page.locator(".table .board")).to_be_visible(timeout=PATIENCE * 1000)
        assert actions() == before
        play(pages, 4)
        assert len(actions()) > len(before)
        print(f"The game went on from action {len(before)}.")

    def restore():
        assert not backup.is_healthy()
        backup.start()
        assert backup.stop() == 0
        (file,) = (tmp_path / "backups").iterdir()
        backup.run("sh", "-c", "mkdir replaced && mv games.sqlite3* replaced")
        print(backup.run("transmuta", "backup", f"/backups/{file.name}", "--restore"))

    play(pages, 4)
    interrupt(older, signal.SIGTERM)
    interrupt(server, signal.SIGKILL)
    interrupt(server, signal.SIGTERM, restore)
    play(pages, MOST_GESTURES)
    game = Game.from_record(record())
    assert game.winner is not None
    print(f"Player {game.winner} won after {len(actions())} actions.")

    assert visitor.post("/api/ui/print", json={}).content.startswith(b"%PDF")
    assert visitor.get("/metrics").status_code == 404
    assert visitor.get(f"http://{DOMAIN}/").headers["location"] == f"{URL}/"
    # A visitor who names another address each time is still one visitor.
    assert 429 in (
        visitor.post(
            "/api/ui/tables", json=TABLE, headers={"X-Forwarded-For": f"192.0.2.{n}"}
        ).status_code
        for n in range(250)
    )
    inside = server.process.children(recursive=True)
    used = sum(each.memory_full_info().pss for each in inside if "buildah" not in each.name())
    print(f"The server and its workers hold {used / 1e6:.0f} MB.")

    assert server.stop() == 0
    assert visitor.get(f"/api/games/{table}").status_code == 502
    assert table not in (tmp_path / "caddy.log").read_text()
