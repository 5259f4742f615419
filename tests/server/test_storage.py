"""Storage, on SQLite and on PostgreSQL."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.command import upgrade
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import MetaData, Table, create_engine, insert, inspect, select, text

from transmuta.app.ports import Change, NewGames, Room, TournamentRow
from transmuta.app.refusals import Conflict, Unavailable
from transmuta.server.storage import tournaments
from transmuta.server.storage.backup import back_up, restore
from transmuta.server.storage.database import MIGRATIONS, database_url, open_database
from transmuta.server.storage.failures import BadDatabase
from transmuta.server.storage.schema import REVISION, metadata
from transmuta.server.storage.store import Store

ROOM = Room(100, 100)
FIRST = Path(__file__).parent / "samples" / "0001.sqlite3"


def change(game, version, seat=None, command=None, due=None, body="{}"):
    return Change(game, version, seat, command, "play", body, f"[{version}]", due)


@pytest.fixture
def store(database):
    opened = Store(open_database(database))
    for game in "ab":
        opened.create([change(game, 1)], game.upper(), "{}")
    yield opened
    opened.close()


def versions(store, game):
    return [entry[0] for entry in store.load(game).entries]


def test_the_migrations_make_the_schema(store):
    assert ScriptDirectory(str(MIGRATIONS)).get_heads() == [REVISION]
    with store.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_a_database_of_a_newer_version_is_left_alone(store, database):
    with store.writing() as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(BadDatabase, match="newer Transmuta"):
        open_database(database)


def test_the_log_is_read_from_any_version_beside_the_last_snapshot(store):
    store.append([change("b", 2), change("a", 2, body="two")])
    store.append([change("a", 3, body="three")])
    assert store.load("a", 1) == (
        "A",
        "[3]",
        "{}",
        [(2, "play", "two"), (3, "play", "three")],
        3,
        None,
    )
    assert store.load("c") is None
    assert (store.find("B"), store.find("C"), len(store.listed(None, 10))) == ("b", None, 2)
    assert [row.id for row in store.listed(["b", "c"], 10)] == ["b"]


def test_a_version_is_stored_once_and_a_failed_batch_stores_nothing(store):
    store.append([change("b", 2)])
    with pytest.raises(Conflict):
        store.append([change("a", 2), change("b", 2)])
    assert (versions(store, "a"), store.load("a").snapshot) == ([1], "[1]")


def test_a_command_is_stored_once_for_each_seat(store):
    store.append([change("a", 2, 1, "x")])
    with pytest.raises(Conflict):
        store.append([change("a", 3, 1, "x")])
    store.append([change("a", 3, 2, "x"), change("b", 2, 1, "x")])
    assert (store.has_command("a", 2, "x"), store.has_command("a", 3, "x")) == (True, False)


def test_of_two_writers_of_one_version_one_wins(store, database):
    with closing(Store(open_database(database))) as other:

        def write(writer, version):
            try:
                writer.append(
                    [change("a", version), change("b", version)][:: 1 if writer is store else -1]
                )
            except Conflict:
                return 0
            return 1

        with ThreadPoolExecutor(2) as pool:
            for version in range(2, 20):
                assert sum(pool.map(write, (store, other), (version, version))) == 1
    assert versions(store, "a") == versions(store, "b") == list(range(1, 20))


def test_deleting_a_game_deletes_its_log_and_refuses_late_commands(store):
    store.append([change("a", 2, 1, "x")])
    store.delete("a")
    assert (store.load("a"), store.has_command("a", 1, "x")) == (None, False)
    with pytest.raises(Conflict):
        store.append([change("a", 3)])


def test_due_and_untouched_games_are_found(store):
    store.append([change("a", 2, due=9.5), change("b", 2, due=2.0)])
    assert store.soonest_due(10) == [("b", 2.0), ("a", 9.5)]
    store.append([change("b", 3)])
    assert store.soonest_due(10) == [("a", 9.5)]
    assert tournaments.delete_expired(store, time.time(), 0) == []
    # A slow game may go a week untouched, with its clock running.
    assert tournaments.delete_expired(store, time.time(), time.time() + 60) == ["b"]


def test_uptime_leaves_out_an_outage(store):
    def go_back(seconds):
        with store.writing() as connection:
            connection.execute(text(f"UPDATE uptime SET counted = counted - {seconds}"))

    assert store.count_uptime(1_000) == 0
    go_back(5_000)
    assert store.count_uptime(1_000) == 0
    go_back(500)
    assert 500 <= store.count_uptime(1_000) < 1_000


def test_a_backup_restores_into_an_empty_database_only(store, database, tmp_path, postgres_url):
    store.append([change("a", 2, 1, "x", due=4.0, body='"ñ"')])
    copy = tmp_path / "copy.sqlite3"
    assert back_up(database, copy) == 2
    with pytest.raises(BadDatabase, match="has games already"):
        restore(copy, database)
    target = str(tmp_path / "new.sqlite3") if store.shared else postgres_url
    assert restore(copy, target) == 2
    with closing(Store(open_database(target))) as restored:
        assert (restored.load("a"), restored.soonest_due(5)) == (store.load("a"), [("a", 4.0)])
        assert restored.has_command("a", 1, "x")


def test_a_backup_holds_the_tournaments(store, database, tmp_path, postgres_url):
    ended = change("c", 1)._replace(ended=True)
    tournaments.save(
        store, TournamentRow("due", 1, '"ñ"', "playing"), NewGames([(ended, "C")], "{}"), ROOM
    )
    tournaments.save(
        store,
        TournamentRow("going", 1, "{}", "playing"),
        NewGames([(change("d", 1), "D")], "{}"),
        ROOM,
    )
    target = str(tmp_path / "new.sqlite3") if store.shared else postgres_url
    back_up(database, tmp_path / "copy.sqlite3")
    restore(tmp_path / "copy.sqlite3", target)
    with closing(Store(open_database(target))) as restored:
        assert tournaments.load(restored, "due") == (1, '"ñ"', {"c": "[1]"})
        assert tournaments.due(restored) == ["due"]


def test_a_round_is_stored_once_and_whole(store):
    def save(version, *games):
        new = NewGames([(change(game, 1), game.upper()) for game in games], "{}")
        tournaments.save(store, TournamentRow("t", version, str(games), "playing"), new, ROOM)

    save(1, "c")
    for version, games in [(1, "d"), (3, "d"), (2, "da")]:
        with pytest.raises(Conflict):
            save(version, *games)
    assert tournaments.load(store, "t") == (1, "('c',)", {"c": "[1]"})


def test_a_database_of_the_first_revision_is_backed_up_unchanged_and_migrates_whole(
    database, tmp_path
):
    """On PostgreSQL too, the rows are in place before the migration runs."""
    sample = create_engine(f"sqlite:///file:{FIRST}?immutable=1&uri=true")
    url = database_url(database)
    old = create_engine(url)
    with sample.connect() as reader, old.begin() as writer:
        settings = Config(attributes={"connection": writer})
        settings.set_main_option("script_location", str(MIGRATIONS))
        upgrade(settings, "0001")
        before = {}
        for name in ("games", "commands"):
            table = Table(name, MetaData(), autoload_with=reader)
            rows = reader.execute(select(table).order_by(*table.primary_key))
            before[table] = [dict(row) for row in rows.mappings()]
            writer.execute(insert(table), before[table])
    assert back_up(database, tmp_path / "copy.sqlite3") == 6
    assert not inspect(old).has_table("tournaments")
    for address in (database, str(tmp_path / "copy.sqlite3")):
        with closing(Store(open_database(address))) as store, store.reading() as reader:
            for table, rows in before.items():
                found = reader.execute(select(table).order_by(*table.primary_key))
                assert [dict(row) for row in found.mappings()] == rows
            assert compare_metadata(MigrationContext.configure(reader), metadata) == []
    sample.dispose()
    old.dispose()


def test_a_full_sqlite_file_is_told_apart_and_loses_nothing(tmp_path):
    with closing(Store(open_database(str(tmp_path / "small.sqlite3")))) as store:
        store.create([change("a", 1)], "A", "{}")
        with store.writing() as connection:
            connection.exec_driver_sql("PRAGMA max_page_count=1")
        with pytest.raises(Unavailable) as caught:
            store.append([change("a", 2, body="x" * 100_000)])
        assert caught.value.code == "disk_full"
        assert versions(store, "a") == [1]
