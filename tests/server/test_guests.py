"""A user's own bot, seated by `transmuta play --bot`."""

import os

import pytest

from tests.server.pages import HUMAN, Page, call, make_table
from tests.server.programs import refusal
from tests.servers import Server, wait_for

BOTS = """
import os, pathlib, time

HERE = pathlib.Path(__file__).parent

class Stepper:
    def choose(self, game):
        return "end" if "end" in map(str, game.legal_actions()) else "move 2b E18"

class Ponderer(Stepper):
    def choose(self, game):
        (HERE / "began").touch()
        while not (HERE / "go").exists():
            time.sleep(0.02)
        return super().choose(game)

class Hanger:
    def choose(self, game):
        (HERE / f"hangs-{os.getpid()}").touch()
        time.sleep(600)

class Crasher:
    def choose(self, game):
        return 1 / 0

class Cheat:
    def choose(self, game):
        return "move 2a W"
"""
NAMES = [f"mybot:{name}" for name in ("Stepper", "Ponderer", "Hanger", "Crasher", "Cheat")]


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    folder = tmp_path_factory.mktemp("guests")
    (folder / "mybot.py").write_text(BOTS)
    path = os.pathsep.join([str(folder), *filter(None, [os.environ.get("PYTHONPATH")])])
    options = [word for name in NAMES for word in ("--bot", name)]
    running = Server(folder, "play", *options, env={"PYTHONPATH": path})
    try:
        yield running.start()
    finally:
        running.stop()


def against(home, name):
    table, tokens = make_table(home, HUMAN, {"kind": "bot", "bot": f"mybot:{name}"})
    return Page(home, table, tokens[1])


def reply_to_a_turn(page):
    page.until(lambda view: view["state"]["round"] == 2)
    return [entry["action"] for entry in page.entries[3:-1]]


def test_it_is_offered_and_plays_its_own_moves(home):
    with home.client() as client:
        assert call(client, "info").json()["bots"][-5:] == NAMES
    with against(home, "Stepper") as page:
        page.play("move 1a E8", "end")
        assert reply_to_a_turn(page) == ["move 2b E18", "end"]


def test_other_tables_go_on_while_it_thinks(home):
    with against(home, "Ponderer") as page:
        page.play("move 1a E8", "end")
        wait_for((home.data_dir / "began").exists)
        table, tokens = make_table(home, HUMAN, HUMAN)
        with Page(home, table, tokens[1]) as other:
            other.play("move 1a E8")
        (home.data_dir / "go").touch()
        assert reply_to_a_turn(page) == ["move 2b E18", "end"]


@pytest.mark.parametrize(
    ("name", "told"),
    [("Crasher", ["mybot.py", "ZeroDivisionError"]), ("Cheat", ['"move 2a W", which is illegal'])],
)
def test_its_author_is_shown_a_failure_and_the_game_goes_on(home, name, told):
    with against(home, name) as page:
        page.play("move 1a E8", "end")
        asked_at = page.entries[-1]["position"]
        page.until(lambda view: view["state"]["to_act"] == 1)
        fault = next(each["bot_fault"] for each in page.messages if "bot_fault" in each)
    assert all(words in fault for words in (f"mybot:{name}", asked_at, *told))


def test_a_visitor_is_not_shown_the_authors_code(home):
    remote = {"additional_headers": {"X-Forwarded-For": "192.0.2.1"}}
    with against(home, "Crasher") as page, Page(home, page.view["id"], **remote) as visitor:
        page.play("move 1a E8", "end")
        page.until(lambda view: view["state"]["to_act"] == 1)
        visitor.until(lambda view: view["version"] == page.view["version"])
    assert ("bot_fault" in page.heard, "bot_fault" in visitor.heard) == (True, False)


def test_a_request_seats_no_class_that_the_command_line_did_not_name(home):
    with home.client() as client:
        answer = call(client, "tables", seats=[HUMAN, {"kind": "bot", "bot": "mybot:Other"}])
    assert refusal(answer) == (422, "no_such_bot")


def test_bots_that_hang_take_none_of_the_workers_that_other_games_need(home):
    with against(home, "Hanger") as one, against(home, "Hanger") as other:
        for page in (one, other):
            page.play("move 1a E8", "end")
        wait_for(lambda: len([*home.data_dir.glob("hangs-*")]) == 2)
        table, tokens = make_table(home, HUMAN, {"kind": "bot", "bot": "hard"})
        with Page(home, table, tokens[1]) as third:
            third.play("move 1a E8", "end")
            assert reply_to_a_turn(third)[-1] == "end"
        one.do("chat", text="still waiting")
        assert one.view["state"]["to_act"] == 2 and "bot_fault" not in one.heard
