import pytest


@pytest.fixture
def dice(monkeypatch):
    """A list of (die, die) for tables in this process to roll; after those, two sixes."""
    rolls = []

    class Loaded:
        @staticmethod
        def randbelow(_):
            first, second = rolls.pop(0) if rolls else (6, 6)
            return 6 * (first - 1) + second - 1

    monkeypatch.setattr("transmuta.server.tables.dice.secrets", Loaded)
    return rolls


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, tmp_path):
    """The address of an empty database of each kind."""
    if request.param == "sqlite":
        return str(tmp_path / "test.sqlite3")
    return request.getfixturevalue("postgres_url")
