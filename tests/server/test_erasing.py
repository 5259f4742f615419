"""What is erased or deleted is gone from pages, exports, later backups and the database's file."""

import json
import random
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed

from tests.cli.console import transmuta
from tests.server.organisers import Organiser
from tests.server.pages import HUMAN, Page, call, make_table
from tests.server.programs import refusal
from transmuta.app.ports import Change
from transmuta.server.storage.backup import back_up
from transmuta.server.storage.database import open_database
from transmuta.server.storage.store import Store


def stored_bytes(database, folder):
    """Of a new backup, and of the database itself if it is a file."""
    back_up(database, folder / "backup.sqlite3")
    files = [] if "://" in database else Path(database).parent.glob(Path(database).name + "*")
    return b"".join(path.read_bytes() for path in [folder / "backup.sqlite3", *files])


def chatting(server, *names):
    table, tokens = make_table(server, *({**HUMAN, "name": name} for name in names))
    for player, name in enumerate(names, 1):
        with Page(server, table, tokens[player]) as page:
            page.do("chat", text=f"words of {name}")
    return table, tokens


def test_people_erase_themselves_and_an_organiser_deletes(start_server, database, tmp_path):
    server = start_server("serve", database=database)
    table, tokens = chatting(server, "Zuleima", "Quirino")
    with server.client() as client, Page(server, table, tokens[2]) as rival:
        assert refusal(call(client, "tables/erase", id=table, tokens=["x" * 32])) == (
            403,
            "wrong_seat",
        )
        call(client, "tables/erase", id=table, tokens=[tokens[1]]).raise_for_status()
        rival.until(lambda view: view["seats"][0]["name"] == "")
        assert [line["text"] for line in rival.view["chat"]] == ["words of Quirino"]
        assert "Zuleima" not in client.get(f"/api/games/{table}/record").text

        club = Organiser(client, "Wenceslao", "Ximena", "Yolanda", chat=True)
        games = club.play_out()["games"]
        game = next(each for each in games if "Wenceslao" in each["names"])
        with Page(server, game["id"], club.tokens["Wenceslao"]) as page:
            page.do("chat", text="words of the entrant")
        call(
            client, "tables/erase", id=game["id"], tokens=[club.tokens["Wenceslao"]]
        ).raise_for_status()
        assert club.column("points") == {"#1": 2, "Ximena": 1, "Yolanda": 0}
        stored = stored_bytes(database, tmp_path)
        gone = (b"Zuleima", b"Wenceslao", b"words of the entrant")
        assert [text for text in (*gone, b"Quirino", b"Ximena") if text not in stored] == [*gone]

        def delete(token):
            headers = {"Authorization": f"Bearer {token}"} if token else {}
            return client.delete(f"/api/tournaments/{club.id}", headers=headers).status_code

        with Page(server, game["id"]) as watcher:
            assert [delete(None), delete(club.tokens["Ximena"]), delete(club.secret)] == [
                401,
                403,
                204,
            ]
            with pytest.raises(ConnectionClosed):
                watcher.until(lambda _: False)
        paths = [f"/api/tournaments/{club.id}", *(f"/api/games/{each['id']}" for each in games)]
        assert {client.get(path).status_code for path in paths} == {404} == {delete(club.secret)}
        assert b"Ximena" not in stored_bytes(database, tmp_path)


def test_an_operator_acts_while_the_server_runs(start_server, database, tmp_path):
    server = start_server("serve", database=database)

    def admin(*arguments, code=0):
        done = transmuta("admin", *arguments, DATABASE_URL=database)
        assert done.returncode == code, done.stderr
        return done.stdout or done.stderr

    table, tokens = chatting(server, "Rudeword", "Lucía")
    with server.client() as client, Page(server, table, tokens[2]) as page:
        club = Organiser(client, "Wenceslao", "Ximena", name="Third year")
        (game,) = club.going()
        assert [each["id"] for each in json.loads(admin("list", "--json"))] == [club.id, table]
        assert admin("list", "--name", "LUCIA").startswith(table)
        admin("rename", f"{server.url}/#/game/{table}", "rudeword", "Pepe")
        page.until(lambda view: view["seats"][0]["name"] == view["chat"][0]["name"] == "Pepe")
        assert "Nobody of that name" in admin("erase", table, "Nobody", code=1)
        admin("erase", table, "Lucía", "--chat")
        page.until(lambda view: view["chat"] == [])
        page.do("resign")
        admin("rename", game["id"], "Wenceslao", "W.")
        assert (
            sorted(club.column("points"))
            == sorted(client.get(f"/api/games/{game['id']}").json()["names"])
            == ["W.", "Ximena"]
        )
        admin("delete", club.id)
        assert client.get(f"/api/games/{game['id']}").status_code == 404
    stored = stored_bytes(database, tmp_path)
    names = ("Rudeword", "Lucía", "words of", "Wenceslao", "Ximena", "Third year", "Pepe")
    assert [name for name in names if name.encode() in stored] == ["Pepe"]


def test_the_machines_own_user_deletes_anything_and_a_guest_does_not(start_server):
    server = start_server("play")
    with server.client() as owner, server.client(headers={"X-Forwarded-For": "192.0.2.9"}) as guest:
        club = Organiser(guest, *"ABCD", name="A guest's")
        game = club.going()[0]["id"]
        assert call(guest, "tables/delete", id=game, tokens=[]).json() == {"deleted": False}
        assert refusal(club.ask("delete", secret="")) == (403, "not_organiser")
        assert call(owner, "tables/delete", id=game, tokens=[]).json() == {"deleted": True}
        assert len(club.going()) == 1
        assert call(owner, "tournaments/all").json() == [{"id": club.id, "title": "A guest's"}]
        call(owner, "tournaments/delete", id=club.id, secret="").raise_for_status()
        assert (
            call(owner, "tables/mine", tables={}).json()
            == call(owner, "tournaments/all").json()
            == []
        )


def test_no_copy_of_a_row_is_left_where_pages_were_rearranged(tmp_path):
    path, chance = tmp_path / "games.sqlite3", random.Random(1)
    with closing(Store(open_database(str(path)))) as store:
        for game in range(200):
            store.create(
                [Change(str(game), 1, None, None, "create", "{}", "{}", None)], str(game), "{}"
            )
        with closing(sqlite3.connect(path)) as older, older:
            older.execute("PRAGMA secure_delete=OFF")
            for game in chance.choices(range(200), k=2_000):
                text = f"NAME{game}x" + "." * chance.randrange(900)
                older.execute("UPDATE games SET snapshot = ? WHERE id = ?", [text, game])
        for game in range(0, 200, 2):
            store.delete(str(game))
        store.scrub(quiet=False)
        stored = b"".join(each.read_bytes() for each in tmp_path.iterdir())
    assert [game for game in range(200) if f"NAME{game}x".encode() in stored] == [*range(1, 200, 2)]
