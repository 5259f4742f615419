"""The browser tests' fixtures, and those of a host or a browser that a test may break."""

import json
import shutil

import pytest

from tests.browser.chromium import FLAGS, executable, lightest
from tests.browser.conftest import (
    DESKTOP,
    PATIENCE_MS,
    browser,
    check_axe,
    console_errors,
    open_page,
    page,
)
from tests.site.hosting import StaticHost

__all__ = ["browser", "check_axe", "console_errors", "open_page", "page"]


@pytest.fixture
def own_site(site_folder):
    with StaticHost(site_folder) as serving:
        yield serving


@pytest.fixture
def changing_site(site_folder, tmp_path):
    with StaticHost(shutil.copytree(site_folder, tmp_path / "published")) as serving:
        yield serving


@pytest.fixture
def profile(tmp_path):
    (tmp_path / "profile" / "Default").mkdir(parents=True)
    return tmp_path / "profile"


@pytest.fixture
def open_profile(browser, profile, console_errors):
    """Starts another Chromium, which stores on a real disk: the same one each time."""
    contexts = []

    def open_(preferences=None, light=False):
        if preferences:
            (profile / "Default" / "Preferences").write_text(json.dumps(preferences))
        context = browser.browser_type.launch_persistent_context(
            profile,
            **(lightest() if light else {"executable_path": executable(), "args": FLAGS}),
            locale="en",
            reduced_motion="reduce",
            **DESKTOP,
        )
        context.set_default_timeout(PATIENCE_MS)
        console_errors.watch(context)
        contexts.append(context)
        return context.pages[0]

    yield open_
    for context in contexts:
        context.close()
