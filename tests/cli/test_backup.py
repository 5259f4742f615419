import os
import signal
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta

import pytest

from tests.cli.console import transmuta
from tests.server.programs import Remote
from transmuta import Game
from transmuta.cli import backup as backup_command
from transmuta.server.storage.database import open_database


def test_a_backup_made_during_play_serves_the_game_with_its_secrets(
    server, client, start_server, tmp_path
):
    game, backup, done = Remote(client), tmp_path / "backup.sqlite3", threading.Event()
    now = game.play("move 1a E8")
    before = game.record()

    def play_on(now):
        while not done.wait(0.02):
            action = "end" if "end" in now["legal"] else now["legal"][0]
            now = game.play(action, player=now["to_act"], version=now["version"])

    with ThreadPoolExecutor(1) as pool:
        playing = pool.submit(play_on, now)
        try:
            result = transmuta("backup", backup, TRANSMUTA_DATA=str(server.data_dir))
        finally:
            done.set()
        playing.result()
    assert result.returncode == 0, result.stderr
    after = game.record()

    restored = f"sqlite:///{tmp_path / 'restored.sqlite3'}"
    assert transmuta("backup", backup, "--restore", "--database", restored).returncode == 0
    with start_server("serve", database=restored).client() as game.client:
        record = game.record()
        assert record.startswith(before)
        assert after.startswith(record)
        assert Game.from_record(record).state() == game.now()["state"]
        game.play(game.now()["legal"][0])


def test_it_replaces_no_file_unasked_and_invents_no_database(tmp_path):
    kept = tmp_path / "kept"
    kept.write_text("precious")
    refused = transmuta("backup", kept, TRANSMUTA_DATA=str(tmp_path / "data"))
    assert (refused.returncode, "--force" in refused.stderr) == (2, True)
    failed = transmuta("backup", kept, "--force", TRANSMUTA_DATA=str(tmp_path / "data"))
    assert (failed.returncode, "there is no database" in failed.stderr) == (1, True)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["precious"]


def dated(day, time="000000", ending=""):
    return f"transmuta-{day}-{time}.sqlite3{ending}"


def names(folder):
    return sorted(path.name for path in folder.iterdir())


@pytest.fixture
def folder(tmp_path):
    made = tmp_path / "backups"
    made.mkdir()
    return made


@pytest.fixture
def database(tmp_path):
    open_database(address := str(tmp_path / "games.sqlite3")).dispose()
    return address


def test_a_folder_keeps_the_last_days_that_have_a_backup_and_all_other_files(folder, database):
    gone = [dated(20200101), dated(20200102, ending=".damaged")]
    kept = [
        dated(20200105),
        *(dated(20200301, f"12000{n}") for n in range(5)),
        dated(20200302, ending=".damaged"),
        dated(29990101),
        dated(20190101, ending=".gz"),
        "transmuta-before-the-upgrade.sqlite3",
    ]
    for name in gone + kept:
        (folder / name).touch()
    done = transmuta("backup", folder, "--keep", 3, "--database", database)
    assert done.returncode == 0, done.stderr
    (new,) = set(names(folder)) - set(kept)
    assert names(folder) == sorted([*kept, new])
    assert all(name in done.stdout for name in (new, *gone))


def test_failing_nights_delete_no_sound_backup_and_do_not_pile_up(folder, tmp_path):
    sound = [dated(20200101), dated(20200102)]
    damaged = [dated(20200103 + n, ending=".damaged") for n in range(4)]
    for name in sound + damaged:
        (folder / name).touch()
    failed = transmuta("backup", folder, "--keep", 2, TRANSMUTA_DATA=str(tmp_path / "nothing"))
    assert failed.returncode == 1
    assert names(folder) == sound + damaged[-2:]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["monday.sqlite3", "--keep", 3], "there is no folder monday.sqlite3"),
        (["monday.sqlite3", "--nightly"], "there is no folder monday.sqlite3"),
        (["monday.sqlite3", "--restore", "--keep", 3], "doesn't go with"),
        ([".", "--restore"], "needs the backup's file"),
    ],
)
def test_options_that_make_no_sense_are_refused(arguments, cause, folder, monkeypatch):
    monkeypatch.chdir(folder)
    refused = transmuta("backup", *arguments)
    assert (refused.returncode, cause in refused.stderr, names(folder)) == (2, True, [])


def test_nightly_backs_up_once_a_day_and_outlives_a_failure(folder, database, monkeypatch, capsys):
    class Clock(datetime):
        moment = datetime(2020, 1, 1, 15, 30)

        @classmethod
        def now(cls):
            return cls.moment

    def sleep(seconds):
        Clock.moment += timedelta(seconds=seconds)
        if Clock.moment == datetime(2020, 1, 2, 12):
            os.rename(database, f"{database}.away")
        if Clock.moment == datetime(2020, 1, 3, 12):
            os.rename(f"{database}.away", database)
        if Clock.moment == datetime(2020, 1, 5, 12):
            raise KeyboardInterrupt

    monkeypatch.setattr(backup_command, "datetime", Clock)
    monkeypatch.setattr(backup_command, "sleep", sleep)
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    (folder / dated(20200101)).touch()
    with pytest.raises(KeyboardInterrupt):
        backup_command.command(folder, database, keep=3, nightly=True)
    assert names(folder) == [dated(20200102), dated(20200104), dated(20200105)]
    printed = capsys.readouterr()
    assert (printed.out.count("Copied"), printed.err.count("there is no database")) == (3, 1)
