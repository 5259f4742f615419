"""Real servers for any test that asks for one."""

import pytest

from tests import selection
from tests.servers import TEST_OPTIONS, Postgres, Server
from tests.site.hosting import StaticHost, built_once

SLOWEST_FIRST = ("tests/site/", "tests/browser/")


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="skip all but the quick tests")
    parser.addoption("--every-site-case", action="store_true", help="of each test of the page")


def pytest_collection_modifyitems(config, items):
    """Long files come first, so that no worker is left alone with one at the end."""
    repeats = set() if config.getoption("every_site_case") else selection.repeats_on_site(items)
    for item in items:
        if config.getoption("quick") and not selection.is_quick(item):
            item.add_marker(pytest.mark.skip("left out by --quick"))
        elif item in repeats:
            item.add_marker(pytest.mark.skip("on the site, only with --every-site-case"))
    items.sort(key=lambda item: [not item.nodeid.startswith(first) for first in SLOWEST_FIRST])


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """`transmuta serve` on SQLite, shared by the tests that neither stop nor break it."""
    running = Server(tmp_path_factory.mktemp("server"), "serve", *TEST_OPTIONS)
    try:
        yield running.start()
        assert "Traceback" not in running.log(), running.log()
    finally:
        running.stop()


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    return built_once(tmp_path_factory)


@pytest.fixture(scope="session")
def site(site_folder):
    """The static site, shared by the tests that don't interfere with its host."""
    with StaticHost(site_folder) as serving:
        yield serving


@pytest.fixture(params=["server", "site"])
def host(request):
    """Each of the two places that the page is served from. Both have a `url`."""
    return request.getfixturevalue(request.param)


@pytest.fixture
def client(server):
    with server.client() as opened:
        yield opened


@pytest.fixture
def start_server(tmp_path):
    """Starts servers of the test's own. They share one data folder."""
    started = []

    def start(mode="play", *args, database=None, env=None):
        started.append(Server(tmp_path / "data", mode, *args, database=database, env=env))
        return started[-1].start()

    yield start
    logs = "".join(running.log() for running in started)
    for running in started:
        running.stop()
    assert "Traceback" not in logs, logs


@pytest.fixture(scope="session")
def postgres():
    cluster = Postgres()
    try:
        yield cluster.start()
    finally:
        cluster.remove()


@pytest.fixture
def postgres_url(postgres):
    """An empty database."""
    return postgres.new_database()


@pytest.fixture
def dice(monkeypatch):
    """A list of (die, die) for tables in this process to roll; after those, two sixes."""
    rolls = []

    class Loaded:
        @staticmethod
        def randbelow(_):
            first, second = rolls.pop(0) if rolls else (6, 6)
            return 6 * (first - 1) + second - 1

    monkeypatch.setattr("transmuta.app.tables.dice.secrets", Loaded)
    return rolls


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, tmp_path):
    """The address of an empty database of each kind."""
    if request.param == "sqlite":
        return str(tmp_path / "test.sqlite3")
    return request.getfixturevalue("postgres_url")
