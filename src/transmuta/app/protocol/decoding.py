"""Reading a message from outside. It stops at the first thing that is wrong."""

from typing import Any, Final, TypeVar

import msgspec

from transmuta.app.limits import NESTING
from transmuta.app.refusals import Refused, malformed

Decoded = TypeVar("Decoded")

_ANYTHING: Final[msgspec.json.Decoder[Any]] = msgspec.json.Decoder()


def decode(decoder: msgspec.json.Decoder[Decoded], data: bytes | str) -> Decoded:
    try:
        return decoder.decode(data)
    except RecursionError:
        raise Refused("too_deep", limit=NESTING) from None
    except (msgspec.DecodeError, UnicodeError) as error:
        raise malformed(error) from None


def decode_shallow(message: type[Decoded], data: bytes) -> Decoded:
    """For the public routes, which refuse JSON that is deeper than `NESTING` as such."""
    level = [decode(_ANYTHING, data)]
    for _ in range(NESTING):
        level = [
            part
            for item in level
            if isinstance(item, dict | list)
            for part in (item.values() if isinstance(item, dict) else item)
        ]
    if any(isinstance(item, dict | list) for item in level):
        raise Refused("too_deep", limit=NESTING)
    return decode(msgspec.json.Decoder(message), data)
