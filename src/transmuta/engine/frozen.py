"""Compiled, a `Final` attribute can't be changed. This gives plain Python the same behaviour."""

from typing import Any


def freeze(cls: Any) -> None:
    if "__dict__" in vars(cls):  # a compiled class's instances have none
        cls.__setattr__ = _set_once
        cls.__delattr__ = _keep


def _set_once(instance: object, name: str, value: object) -> None:
    if hasattr(instance, name):
        raise AttributeError(f"attribute {name!r} of {type(instance).__name__!r} is not writable")
    object.__setattr__(instance, name, value)


def _keep(instance: object, name: str) -> None:
    raise AttributeError(f"attribute {name!r} of {type(instance).__name__!r} can't be deleted")
