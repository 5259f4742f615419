"""A table with no server around it: each command is decided, settled and logged at once."""

import orjson
import pytest

from tests.positions import filled_in
from transmuta import load_rules
from transmuta.server.tables import flow, lobby, moves, saved
from transmuta.server.tables.denied import Denied
from transmuta.server.tables.log import entry_of
from transmuta.server.tables.seats import Seat
from transmuta.server.tables.table import Draft

PERSON = Seat("human")
PROGRAM = Seat("human", program=True)
BOT = Seat("bot", bot="easy")
OPEN = Seat("open")


class Desk:
    def __init__(self, *seats, position=None, rules="original", **options):
        self.now = 0.0
        self.entries = []
        plan = lobby.Plan(load_rules(rules), seats, **options)
        draft = lobby.open_table("0" * 16, plan, self.now)
        # The state that a page builds up from what it is shown.
        self.on_page = draft.before.game.state()
        if position is not None:
            draft.table.game = position
        self._keep(draft)

    def _keep(self, draft):
        flow.settle(draft)
        self.table = draft.table
        self.entries.append(draft.entry)
        for step in draft.shown:
            self.on_page = filled_in(orjson.loads(step.state), self.on_page)
        if not draft.shown:
            self.on_page = self.table.game.state()
        assert self.on_page == self.table.game.state()
        return [action for _, action in draft.entry.steps]

    def do(self, command, *args):
        """Returns the actions that the command led to."""
        draft = Draft(self.table, "test", self.now)
        command(draft, *args)
        return self._keep(draft)

    def play(self, *actions):
        return self.do(moves.play, self.table.to_act, self.table.version, actions)

    def undo(self, player):
        return self.do(moves.undo, player, self.table.version)

    def bot(self, *actions):
        return self.do(moves.play_for_bot, self.table.played, actions)

    def step(self):
        piece = f"{self.table.to_act}a"
        square = next(p["square"] for p in self.table.game.state()["pieces"] if p["id"] == piece)
        return f"move {piece} E{(int(square[1:]) + 1) % 30}"

    def denied(self, command, *args):
        before = self.table.game.state()
        with pytest.raises(Denied) as caught:
            self.do(command, *args)
        assert self.table.game.state() == before
        return caught.value.code

    def reloaded(self):
        """The table that a restart would bring back, by way of JSON."""
        table = self.table
        snapshot = orjson.loads(orjson.dumps(saved.snapshot(table)))
        entries = [
            entry_of(entry.version, entry.kind, orjson.loads(orjson.dumps(entry.body())))
            for entry in self.entries
        ]
        start = saved.blank(table.id, table.code, table.rules, len(table.seats))
        return saved.advanced(start, snapshot, entries, 10)[0]
