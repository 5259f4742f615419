"""Learning environments: `pettingzoo`, `gymnasium` and `openspiel`, on the same `spaces`."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def _needs_extra() -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        advice = 'this needs the rl extra. In the project\'s folder, run: pip install ".[rl]"'
        raise ModuleNotFoundError(f"{error}: {advice}", name=error.name) from None
