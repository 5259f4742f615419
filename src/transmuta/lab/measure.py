"""Plays one game and counts what happens in it.

It reads the state around each action, since building the engine's events would cost more than
the game itself. The tests check these counts against those events.
"""

from typing import Final, final

from mypy_extensions import i64

from transmuta.bots.chance import Chance
from transmuta.bots.player import Player
from transmuta.engine import bags, meetings, play
from transmuta.engine.actions import (
    CHALLENGE,
    DEPOSIT,
    END,
    HARVEST,
    MOVE,
    RECRUIT,
    RESIGN,
    ROLL,
    TAKE,
    TRANSMUTE,
    Action,
)
from transmuta.engine.classes import BOUGHT, CLASSES, names_of
from transmuta.engine.gates import next_foot
from transmuta.engine.names import CENTRE, NONE, RING
from transmuta.engine.state import OVER, Duel, Piece, State

SQUARE_COUNT: Final = CENTRE + 1

_BOUGHT: Final = names_of(BOUGHT)

# A row. Players count from 1, and 0 stands for nobody or never.
COLUMNS: Final = (
    "winner",
    "rounds",
    "turns",
    "decisions",
    "idle_turns",
    "lethal_round",
    "first_out_round",
    "wait_turns",
    "wait_decisions",
    "duels",
    "ties",
    "lethal_duels",
    "challenger_wins",
    "orbs_outer",
    "orbs_middle",
    "orbs_harvested",
    "orbs_sacrificed",
    "orbs_gates",
    "orbs_offered",
    "orbs_returned",
    "orbs_destroyed",
    "orbs_left",
    "orbs_stolen",
    "lead_changes",
    "halfway_leader",
    "settled_round",
    "winner_deficit",
    *[f"gate{gate}_round_{player}" for gate in (1, 2) for player in (1, 2, 3)],
    *[f"{what}_{name}" for what in ("duels", "duels_won", "duels_tied") for name in CLASSES],
    *[f"{what}_{name}" for what in ("made", "players_with", "winner_had") for name in _BOUGHT],
)


def standing(state: State, seat: i64) -> i64:
    """A score for who is ahead: a point for each level on the board and each gate opened."""
    player = state.seats[seat]
    points = player.gates
    for number in range(player.first, player.stop):
        piece = state.pieces[number]
        if piece.square != NONE:
            points += piece.level()
    return points


def _carried(state: State) -> i64:
    return sum([bags.size(piece.orbs) for piece in state.pieces])


@final
class Race:
    """Who leads as each round ends. A leader stays so until another is ahead of everyone."""

    def __init__(self) -> None:
        self.leader: i64 = NONE
        self.changes: i64 = 0
        self.since: i64 = 0
        self.leaders: Final[list[int]] = []
        self.deficits: Final = [0, 0, 0]

    def note(self, state: State) -> None:
        best: i64 = -1
        ahead: i64 = NONE
        for seat in range(state.players):
            points = standing(state, seat)
            if points >= best:
                ahead = seat if points > best else NONE
                best = points
        for seat in range(state.players):
            behind: int = best - standing(state, seat)
            if behind > self.deficits[seat]:
                self.deficits[seat] = behind
        self.leaders.append(self.leader if ahead == NONE else ahead)
        if ahead != NONE and ahead != self.leader:
            if self.leader != NONE:
                self.changes += 1
            self.leader = ahead
            self.since = len(self.leaders)

    def columns(self, winner: i64, rounds: i64) -> list[int]:
        halfway = self.leaders[len(self.leaders) // 2] + 1 if self.leaders else 0
        if winner == NONE:
            return [self.changes, halfway, 0, 0]
        settled = self.since if self.leader == winner else rounds
        return [self.changes, halfway, settled, self.deficits[winner]]


@final
class Fights:
    """The duels of a game, by the class that each piece has when it fights."""

    def __init__(self) -> None:
        self.fought: Final = [0] * len(CLASSES)
        self.won: Final = [0] * len(CLASSES)
        self.tied: Final = [0] * len(CLASSES)
        self.duels: i64 = 0
        self.ties: i64 = 0
        self.lethal: i64 = 0
        self.challenger_wins: i64 = 0
        self.stolen: i64 = 0
        self.returned: i64 = 0
        self.destroyed: i64 = 0

    def play(self, state: State, action: Action, piece: Piece, rival: Piece) -> None:
        """Plays an action that may end the duel of `piece`, the challenger, and `rival`."""
        duel: Duel | None = state.duel
        kind, rival_kind = piece.kind, rival.kind
        # The action may also start the next turn, in which a weakened winner recovers.
        level, rival_level = piece.level(), rival.level()
        orbs, rival_orbs = bags.size(piece.orbs), bags.size(rival.orbs)
        play.apply(state, action)
        if duel is None:
            if state.duel is not None and not state.fight().rematch:
                return
            winner = piece  # 6.2
        elif state.duel is duel:
            return
        elif duel.margin == 0:
            self._count(state, kind, rival_kind)
            self.ties += 1
            self.tied[kind] += 1
            self.tied[rival_kind] += 1
            return
        else:
            winner = state.pieces[duel.leader()]
        self._count(state, kind, rival_kind)
        gain, rival_gain = bags.size(piece.orbs) - orbs, bags.size(rival.orbs) - rival_orbs
        if winner is piece:
            self.challenger_wins += 1
        self.won[kind if winner is piece else rival_kind] += 1
        self.stolen += gain if winner is piece else rival_gain
        if (level if winner is piece else rival_level) == 3:  # 6.8
            self.destroyed -= gain + rival_gain
        else:
            self.returned -= gain + rival_gain

    def _count(self, state: State, kind: i64, rival_kind: i64) -> None:
        self.duels += 1
        if state.lethal:
            self.lethal += 1
        self.fought[kind] += 1
        self.fought[rival_kind] += 1


@final
class Meter:
    """Plays the actions of one game, and gives its row. `stops` counts where moves end."""

    def __init__(self, state: State, stops: list[int]) -> None:
        self.state: Final = state
        self.stops: Final = stops
        self.race: Final = Race()
        self.fights: Final = Fights()
        self.gate_rounds: Final = [0] * 6
        self.made: Final = [0] * len(CLASSES)
        self.makers: Final = [0] * len(CLASSES)  # a bit for each seat
        self.turn: i64 = 0
        self.round: i64 = 1
        self.turns: i64 = 1
        self.decisions: i64 = 0
        self.idle: i64 = 0
        self.out_round: i64 = 0
        self.out_turns: i64 = 0
        self.out_decisions: i64 = 0
        self.outer: i64 = 0
        self.middle: i64 = 0
        self.harvested: i64 = 0
        self.from_store: i64 = 0
        self.to_gates: i64 = 0
        self.offered: i64 = 0

    def play(self, action: Action) -> None:
        state, kind = self.state, action.kind
        if kind != ROLL:
            self.decisions += 1
        duel = state.duel
        if duel is not None:
            self._fight(action, duel.challenger, duel.defender())
        elif kind == CHALLENGE:
            self._fight(action, action.actor, action.aim)
        elif kind == DEPOSIT:
            self._deposit(action)
        elif kind == MOVE and meetings.happens_on(state, state.pieces[action.actor], action.aim):
            self._meet(action)
        else:
            self._count(action)
            play.apply(self.state, action)
        if self.out_round == 0 and state.remaining < state.players:
            self.out_round = self.round
            self.out_turns = self.turns
            self.out_decisions = self.decisions
        if state.turn != self.turn:
            self.turn = state.turn
            self.turns += 1
            if state.round() != self.round:
                self.round = state.round()
                self.race.note(state)

    def _count(self, action: Action) -> None:
        state, kind = self.state, action.kind
        if kind == MOVE:
            self.stops[action.aim] += 1
        elif kind == END:
            if state.roll == NONE:
                self.idle += 1
        elif kind == TAKE:
            if state.pieces[action.actor].square < RING:
                self.outer += 1
            else:
                self.middle += 1
        elif kind == HARVEST:
            self.harvested += 1
        elif kind in (TRANSMUTE, RECRUIT):
            self.made[action.aim] += 1
            self.makers[action.aim] |= 1 << state.to_act
        elif kind == RESIGN:
            seat = state.seats[action.aim]
            for number in range(seat.first, seat.stop):
                self.fights.returned += bags.size(state.pieces[number].orbs)

    def _fight(self, action: Action, challenger: i64, defender: i64) -> None:
        state = self.state
        self.fights.play(state, action, state.pieces[challenger], state.pieces[defender])

    def _meet(self, action: Action) -> None:
        """A meeting is no duel, but it destroys orbs (6.14)."""
        self._count(action)
        carried = _carried(self.state)
        play.apply(self.state, action)
        self.fights.destroyed += carried - _carried(self.state)

    def _deposit(self, action: Action) -> None:
        piece = self.state.pieces[action.actor]
        seat = self.state.seats[piece.seat]
        gates = seat.gates
        if bags.count(piece.orbs, action.aim) == 0:
            self.from_store += 1
        if piece.square == next_foot(seat):
            self.to_gates += 1
        else:
            self.offered += 1
        play.apply(self.state, action)
        if seat.gates != gates:
            self.gate_rounds[gates * 3 + seat.number] = self.round

    def row(self) -> list[int]:
        """The values of `COLUMNS`. A game that isn't over was cut off as a round began."""
        state, fights, winner = self.state, self.fights, self.state.winner
        unplayed: i64 = 1 if winner == NONE else 0
        rounds, turns = self.round - unplayed, self.turns - unplayed
        stored: int = sum([bags.size(seat.store) for seat in state.seats])
        carried: int = _carried(state)
        row: list[int] = [winner + 1, rounds, turns, self.decisions, self.idle]
        row.append(min([at for at in self.gate_rounds[3:] if at] or [0]))
        if self.out_round:
            row += [self.out_round, turns - self.out_turns, self.decisions - self.out_decisions]
        else:
            row += [0, 0, 0]
        row += [fights.duels, fights.ties, fights.lethal, fights.challenger_wins]
        row += [self.outer, self.middle, self.harvested, stored + self.from_store - self.harvested]
        row += [self.to_gates, self.offered, fights.returned, fights.destroyed]
        row += [stored + carried, fights.stolen]
        row += self.race.columns(winner, rounds)
        row += self.gate_rounds + fights.fought + fights.won + fights.tied
        row += [self.made[kind] for kind in BOUGHT]
        row += [self.makers[kind].bit_count() for kind in BOUGHT]
        winners: int = 0 if winner == NONE else 1 << winner
        return row + [1 if self.makers[kind] & winners else 0 for kind in BOUGHT]


def play_measured(
    state: State, players: list[Player], dice: Chance, max_rounds: i64, stops: list[int]
) -> list[int]:
    """The row of a game between built-in bots, played with no history."""
    meter = Meter(state, stops)
    while state.phase != OVER and meter.round <= max_rounds:
        meter.play(dice.roll() if state.needs_roll() else players[state.to_act].decide(state))
    return meter.row()
