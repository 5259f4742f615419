"""The public `Game`, and the ways in which our own layers reach inside one."""

from transmuta.game.game import (
    Game,
    actions_of,
    begin,
    idle_of,
    open_record,
    replay,
    rewound,
    staged,
    state_of,
)

__all__ = [
    "Game",
    "actions_of",
    "begin",
    "idle_of",
    "open_record",
    "replay",
    "rewound",
    "staged",
    "state_of",
]
