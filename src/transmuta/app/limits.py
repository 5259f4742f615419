"""What one table may hold. Each limit is well above real use; docs/hosting.md lists them."""

from typing import Final

GAME_ACTIONS: Final = 30_000
LOG_ENTRIES: Final = 60_000
# Commands beyond one for each action. Past this, only those that move a game on are taken.
SPARE_COMMANDS: Final = 20_000
COMMAND_ACTIONS: Final = 200
# The actions that a bot is asked for at one time.
BOT_RUN: Final = 100
CHAT_LINES: Final = 2_000
CHAT_LENGTH: Final = 500
NAME_LENGTH: Final = 40
PASSWORD_LENGTH: Final = 200
SEAT_SECRETS: Final = 16
CLOCK_LOW: Final = 1
CLOCK_HIGH: Final = 3_600
SLOW_CLOCKS: Final = (86_400, 3 * 86_400, 7 * 86_400)
# Seconds that a request may wait for a change.
LONG_POLL: Final = 30.0
# How often a write is tried again after another server was first.
ATTEMPTS: Final = 8
LISTED: Final = 500
COMPARED_GAMES: Final = 20_000
BODY_BYTES: Final = 64 * 1024
# A record that is uploaded. The first release let a game's last command pass GAME_ACTIONS.
RECORD_BYTES: Final = 2 * 1024 * 1024
RECORD_ACTIONS: Final = GAME_ACTIONS + COMMAND_ACTIONS
NESTING: Final = 16
