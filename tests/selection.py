"""Which tests a run leaves out. Each of them is reported as skipped, with the reason."""

# `--quick` runs these, on plain Python.
QUICK = """
    adapters app assets bots choices drawing engine files game replay rulebook tutorial
    start/test_environment.py test_fuzzers.py
"""
# But not these files and tests, which play many games,
LONG = """
    app/test_absence_machine.py bots/test_every_bot.py bots/test_hard.py bots/test_medium.py
    bots/test_training.py choices/test_pace.py
    app/test_commands_machine.py game/test_searching.py::test_the_chance_of_a_challenge_is_that_of
"""
# nor any that needs another program.
PROGRAMS = {"server", "start_server", "postgres", "postgres_url", "site_folder"}


def is_quick(item):
    def is_in(names):
        return item.nodeid.startswith(tuple(f"tests/{name}" for name in names.split()))

    needs_program = (
        PROGRAMS & set(item.fixturenames) or _parameter(item, "database") == "postgresql"
    )
    return is_in(QUICK) and not is_in(LONG) and not needs_program


def repeats_on_site(items):
    """Each start of the site takes seconds, so a page's test runs there in its last case alone."""
    on_site = [
        item
        for item in items
        if _parameter(item, "host") == "site" and item.nodeid.startswith("tests/browser/")
    ]
    last = {(item.path, item.originalname): item for item in on_site}
    return set(on_site) - set(last.values())


def _parameter(item, name):
    return item.callspec.params.get(name) if hasattr(item, "callspec") else None
