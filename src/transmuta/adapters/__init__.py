"""Learning environments: `pettingzoo`, `gymnasium` and `openspiel`, on the same `spaces`."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def _needs_extra(extra: str = "rl") -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        how = f'pip install ".[{extra}]"'
        advice = f"this needs the {extra} extra. In the project's folder, run: {how}"
        raise ModuleNotFoundError(f"{error}: {advice}", name=error.name) from None
