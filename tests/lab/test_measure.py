"""The lab's counts, read from the state, must be those that the engine's events give."""

import random
from collections import Counter

import pytest

from tests.engine.random_games import random_rules
from transmuta import Game, load_rules, parse_action
from transmuta.engine.names import SQUARES
from transmuta.game import actions_of, staged, state_of
from transmuta.lab.batches import Job, play_batch, record_of
from transmuta.lab.measure import COLUMNS, SQUARE_COUNT, Meter, Race
from transmuta.lab.samples import ORB_FATES, ORB_SOURCES, rows_of
from transmuta.lab.series import Series

LEAD = {"lead_changes", "halfway_leader", "settled_round", "winner_deficit"}
ORBS = {
    "harvested": "orbs_harvested",
    "orb_returned": "orbs_returned",
    "orb_destroyed": "orbs_destroyed",
    "orb_stolen": "orbs_stolen",
}


def counted_from_events(played, max_rounds):
    game = Game(played.players, played.rules)
    n, stops, owners, classes = Counter(turns=1, rounds=1), Counter(), set(), {}
    for action in actions_of(played):
        n["decisions"] += action.verb != "roll"
        n["wait_decisions"] += action.verb != "roll" and n["first_out_round"] > 0
        for event in game.play_with_events(action):
            if event.type == "turn_started" and event.round > max_rounds:
                break
            if event.type in ORBS:
                n[ORBS[event.type]] += 1
            match event.type:
                case "turn_started":
                    n["rounds"] = event.round
                    n.update(turns=1, wait_turns=int(n["first_out_round"] > 0))
                case "no_roll":
                    n["idle_turns"] += 1
                case "moved":
                    stops[event.path[-1]] += 1
                case "took":
                    n["orbs_outer" if event.square[0] == "E" else "orbs_middle"] += 1
                case "sacrificed":
                    n["orbs_sacrificed"] += 3
                case "deposited":
                    n["orbs_offered" if event.into == "offering" else "orbs_gates"] += 1
                case "gate_opened" if event.gate < 3:
                    n[f"gate{event.gate}_round_{event.player}"] = n["rounds"]
                case "turned_lethal":
                    n["lethal_round"] = n["rounds"]
                case "player_out":
                    n["first_out_round"] = n["first_out_round"] or n["rounds"]
                case "transmuted" | "recruited":
                    kind = event.new_class if event.type == "transmuted" else event.piece_class
                    n[f"made_{kind}"] += 1
                    owners.add((int(event.piece[0]), kind))
                case "duel_ended":
                    classes = {side["piece"]: side["piece_class"] for side in event.sides}
                    n.update(duels=1, ties=int(event.winner is None))
                    n["lethal_duels"] += n["lethal_round"] > 0
                    n["challenger_wins"] += event.winner == event.challenger
                    for piece, kind in classes.items():
                        n[f"duels_{kind}"] += 1
                        n[f"duels_won_{kind}"] += piece == event.winner
                        n[f"duels_tied_{kind}"] += event.winner is None
    for player, kind in owners:
        n[f"players_with_{kind}"] += 1
        n[f"winner_had_{kind}"] += player == game.winner
    n["winner"] = game.winner or 0
    return n, stops


@pytest.mark.parametrize("seed", range(16))
def test_a_row_agrees_with_the_events_of_its_record(seed):
    rng = random.Random(seed)
    rules = random_rules(rng) if seed % 2 else load_rules("original", first_gate_each=1)
    bots = ("medium", "medium-sacrifice", "medium-bold", "medium-collector", "easy", "random")
    series = Series("main", rules, (tuple(rng.sample(bots, 2 + seed % 3 % 2)),), 3, str(seed), 90)
    for number in range(series.games):
        batch = play_batch(Job(series, number, number + 1))
        row = dict(zip(COLUMNS, rows_of(batch)[0].tolist(), strict=True))
        expected, stops = counted_from_events(Game.from_record(record_of(series, number)), 90)
        # What starts the turn after the last round is in the state, but is no event of the game.
        loose = {"orbs_left"} | (set() if row["winner"] else {"orbs_sacrificed"})
        names = [name for name in COLUMNS if name not in LEAD | loose]
        assert {name: row[name] for name in names} == {name: expected[name] for name in names}
        assert {
            SQUARES[at]: n for at, n in enumerate(memoryview(batch.stops).cast("i")) if n
        } == stops
        came, went = (sum(row[f"orbs_{n}"] for n in side) for side in (ORB_SOURCES, ORB_FATES))
        assert came == went


def test_a_resignation_returns_the_orbs_carried():
    game = staged("original", 3, "2a collector E4 CM")
    meter = Meter(state_of(game), [0] * SQUARE_COUNT)
    meter.play(parse_action("resign 2"))
    row = dict(zip(COLUMNS, meter.row(), strict=True))
    assert (row["orbs_returned"], row["first_out_round"]) == (2, 1)


def test_the_lead_passes_only_to_a_player_ahead_of_everyone():
    race = Race()
    level = ["1a warrior E4", "2a warrior E9"]
    for lines in ([], ["1a elite E4"], level, level, ["2a warrior E9"], ["2a angel E9"]):
        race.note(state_of(staged("original", 2, *lines)))
    # Lead changes, the leader at halfway, the round it was settled, and the winner's deficit.
    assert race.columns(1, 7) == [1, 1, 5, 2]
    assert race.columns(0, 7) == [1, 1, 7, 2]
    assert race.columns(-1, 7) == [1, 1, 0, 0]
