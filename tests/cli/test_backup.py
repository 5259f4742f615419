import threading
from concurrent.futures import ThreadPoolExecutor

from tests.cli.console import transmuta
from tests.server.programs import Remote
from transmuta import Game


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
