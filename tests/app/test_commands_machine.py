"""Every command, from anyone, in every state of a table and its rematches, gets a proper answer."""

import json
import random
from types import SimpleNamespace
from typing import get_args
from unittest.mock import patch

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from tests.app.simulation import DAY, Simulation
from transmuta import make_bot
from transmuta.app.protocol.commands import AnyCommand

KINDS = sorted(each.__struct_config__.tag for each in get_args(AnyCommand))
HOLDERS = st.lists(
    st.sampled_from(["person", "person", "open", "bot:easy"]), min_size=2, max_size=3
)
# Pages 1 to 3 begin with those seats' secrets, and page 0 with none.
PAGES = st.integers(0, 3)


def fields(sim, page, target, yes):
    """Enough for any command."""
    table = sim.table
    actions = [str(make_bot("medium", 0).choose(table.game.copy()))] if table.to_act else ["end"]
    return {
        "version": table.version,
        "actions": actions,
        "target": target,
        "agree": yes,
        "on": yes,
        "choices": {},
        "text": "hello",
        "name": f"Guest {page}",
        "bot": "easy",
        "secret": sim.secret(page),
    }


def ask(sim, page, kind, target=1, yes=True, player=None):
    if page not in sim.pages:
        sim.join(page)
    if player is None:
        player = 0 if kind in ("sit", "reclaim") else [*sim.seats_of(page), 0][0]
    return sim.do(page, kind, player=player, **fields(sim, page, target, yes))


class Commands(RuleBasedStateMachine):
    sim = None

    @initialize(holders=HOLDERS, clock=st.sampled_from([None, 30, DAY]), seed=st.integers(0, 99))
    def sit_down(self, holders, clock, seed):
        dice = SimpleNamespace(randbelow=random.Random(seed).randrange)
        self.patches = [
            patch("transmuta.app.tables.dice.secrets", dice),
            # Bots that are left alone stop soon.
            patch("transmuta.app.limits.GAME_ACTIONS", 60),
        ]
        for each in self.patches:
            each.start()
        self.sim = Simulation(*holders, clock=clock)

    def teardown(self):
        if self.sim is not None:
            for each in self.patches:
                each.stop()
            self.sim.close()

    @rule(
        page=PAGES,
        kinds=st.lists(st.sampled_from(KINDS), min_size=1, max_size=4),
        seat=st.integers(1, 3),
        yes=st.booleans(),
        player=st.sampled_from([None, None, None, 0, 3]),
    )
    def command(self, page, kinds, seat, yes, player):
        for kind in kinds:
            assert ask(self.sim, page, kind, seat, yes, player) != "server_fault"

    @rule(page=PAGES)
    def leave(self, page):
        if page in self.sim.pages:
            self.sim.leave(page)

    @rule(seconds=st.sampled_from([35, 2 * DAY]))
    def wait(self, seconds):
        self.sim.wait_long(seconds)

    @rule(page=PAGES)
    def end_and_play_again(self, page):
        sim = self.sim
        for each in range(4):
            ask(sim, each, "stop")
        if ask(sim, page, "rematch") == "done":
            before, seated = sim.table, {each: bool(sim.seats_of(each)) for each in range(4)}
            sim.go_to(before.rematch)
            for each in range(4):
                assert sim.join(each)["follows"] == before.id
                assert bool(sim.seats_of(each)) == seated[each]

    @rule()
    def restart(self):
        before = self.sim.table
        self.sim.restart()
        after = self.sim.table
        assert (after.seats, after.status) == (before.seats, before.status)
        assert after.game.position() == before.game.position()

    @invariant()
    def a_lobby_waits_only_for_someone(self):
        table = self.sim.table
        awaited = any(seat.kind == "open" or not seat.ready for seat in table.seats)
        assert (table.status == "lobby") == awaited
        assert table.game.players == len(table.seats)

    @invariant()
    def every_line_of_chat_is_its_seats(self):
        table, greeting = self.sim.table, self.sim.look(*map(self.sim.secret, range(4)))
        for line in greeting["chat"]:
            assert not line["player"] or line["name"] == table.seat(line["player"]).name
        assert json.dumps(self.sim.call("tables/mine", tables={table.id: []})).count("damaged") == 0


TestCommands = Commands.TestCase
TestCommands.settings = settings(
    max_examples=80,
    stateful_step_count=25,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)


@pytest.mark.parametrize("target", [1, 2, 3])
def test_removing_any_seat_starts_a_game_of_the_other_two(simulate, target):
    sim = simulate(*("open" if player == target else "person" for player in (1, 2, 3)))
    assert ask(sim, target % 3 + 1, "remove_seat", target) == "done"
    assert (sim.table.status, sim.table.people()) == ("playing", [1, 2])
