"""A game that rolls its own dice, stops at a round limit, and scores each player."""

import math
import operator
from typing import Final

from transmuta.adapters.spaces import Spaces
from transmuta.bots.chance import Chance
from transmuta.engine import bags
from transmuta.engine.classes import level_of
from transmuta.engine.names import NONE
from transmuta.engine.state import Seat
from transmuta.game import Game, state_of
from transmuta.game.text import state_in_words

MAX_ROUNDS: Final = 200
MOST_ROUNDS: Final = 5000
RENDER_MODES: Final = ["ansi", "human"]


def checked_rounds(max_rounds: int) -> int:
    if not 1 <= operator.index(max_rounds) <= MOST_ROUNDS:
        raise ValueError(f"max_rounds must be from 1 to {MOST_ROUNDS}, not {max_rounds}")
    return int(max_rounds)


class Episode:
    def __init__(
        self, spaces: Spaces, max_rounds: int, shaping: float, render_mode: str | None
    ) -> None:
        if not math.isfinite(shaping):
            raise ValueError(f"shaping must be a finite number, not {shaping}")
        if render_mode is not None and render_mode not in RENDER_MODES:
            raise ValueError(f"render_mode must be one of {RENDER_MODES}, not {render_mode!r}")
        self._max_rounds = checked_rounds(max_rounds)
        self._shaping = float(shaping)
        self._render_mode = render_mode
        self._dice = Chance()
        self.game = Game(spaces.players, spaces.rules)

    def restart(self, seed: object) -> None:
        """With no seed, the dice go on from where they were."""
        if seed is not None:
            self._dice = Chance(f"{seed}/dice")
        self.game = Game(self.game.players, self.game.rules)
        self.roll()

    def roll(self) -> None:
        """Plays the rolls that are due."""
        while self.game.needs_roll and not self.cut_off():
            self.game.play(self._dice.roll())

    def cut_off(self) -> bool:  # 9.2
        return self.game.round > self._max_rounds

    def is_uneventful(self, players_in: int) -> bool:
        """Whether nobody can have earned a reward or be done, since `players_in` were playing."""
        game = self.game
        going = game.winner is None and game.round <= self._max_rounds
        return going and not self._shaping and state_of(game).remaining == players_in

    def finished(self, player: int) -> bool:
        return self.game.winner is not None or state_of(self.game).seats[player - 1].out

    def score(self, player: int) -> float:
        """The sum of the player's rewards so far."""
        seat = state_of(self.game).seats[player - 1]
        result = -1.0 if seat.out else float(self.game.winner == player)
        return result + self._shaping * self._progress(seat) if self._shaping else result

    def _progress(self, seat: Seat) -> float:
        """From 0 to 1: a third each for gates paid, levels gained and rival pieces removed."""
        state = state_of(self.game)
        prices = (3 * state.rules.first_gate_each, state.rules.second_gate)
        paid: int = sum(prices[: seat.gates]) + bags.size(seat.paid)
        levels: int = sum(
            level_of(piece.kind) - 1 for piece in state.pieces[seat.first : seat.stop]
        )
        rivals = sum(piece.square != NONE and piece.seat != seat.number for piece in state.pieces)
        removed = 1 - rivals / (2 * self.game.players - 2)
        return (paid / float(sum(prices)) + min(levels / 4, 1) + removed) / 3

    def render(self) -> str | None:
        if self._render_mode == "human":
            print(state_in_words(self.game.state(), self.game.rules), end="\n\n")
        return (
            state_in_words(self.game.state(), self.game.rules)
            if self._render_mode == "ansi"
            else None
        )
