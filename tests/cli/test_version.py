from tests.cli.console import transmuta
from transmuta import __version__
from transmuta.engine import play


def test_version_says_which_build_runs():
    done = transmuta("--version")
    build = "plain Python" if play.__file__.endswith(".py") else "compiled"
    assert done.returncode == 0
    assert done.stdout.startswith(f"transmuta {__version__} ({build}")
