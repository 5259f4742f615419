"""Importing this registers the OpenSpiel game "transmuta". OpenSpiel counts players from 0."""

import json
from functools import lru_cache
from typing import Any, Final

from transmuta.adapters import _needs_extra
from transmuta.adapters.episode import MAX_ROUNDS, checked_rounds
from transmuta.adapters.spaces import Spaces
from transmuta.engine.actions import ROLLS, Action
from transmuta.engine.rules import Rules
from transmuta.files import load_rules
from transmuta.game import Game, actions_of
from transmuta.game.text import state_in_words

with _needs_extra("openspiel"):
    import numpy as np
    import pyspiel

__all__ = ["TransmutaGame", "TransmutaState"]

_DEFAULTS: Final = {"players": 3, "rules": "original", "max_rounds": MAX_ROUNDS}
# Over a game, turns average fewer actions than this: 13 to move and end, 6 duels of 13, and the
# taking and depositing of the 33 orbs that springs and Sacrifices can bring in one turn.
_MOST_IN_A_TURN: Final = 250
_TYPE: Final = pyspiel.GameType(
    short_name="transmuta",
    long_name="Transmuta",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
    information=pyspiel.GameType.Information.PERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.ZERO_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=3,
    min_num_players=2,
    provides_information_state_string=True,
    provides_information_state_tensor=False,
    provides_observation_string=True,
    provides_observation_tensor=True,
    parameter_specification=_DEFAULTS,
)


# OpenSpiel copies and pickles a state's attributes, so a state looks its spaces up.
@lru_cache(maxsize=16)
def _spaces(players: int, rules: Rules) -> Spaces:
    return Spaces(players, rules)


class TransmutaGame(pyspiel.Game):  # type: ignore[misc]
    """Parameters: `players`, `rules` (a preset or a rules file) and `max_rounds`."""

    def __init__(self, params: dict[str, Any] | None = None) -> None:
        params = {**_DEFAULTS, **(params or {})}
        self.spaces = _spaces(params["players"], load_rules(params["rules"]))
        self.max_rounds = checked_rounds(params["max_rounds"])
        players = self.spaces.players
        info = pyspiel.GameInfo(
            num_distinct_actions=self.spaces.actions,
            max_chance_outcomes=len(ROLLS),
            num_players=players,
            min_utility=-1 / (players - 1),
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=_MOST_IN_A_TURN * players * self.max_rounds,
        )
        super().__init__(_TYPE, info, params)

    def __reduce__(self) -> tuple[object, ...]:
        # OpenSpiel's own pickle of a game leaves out its Python attributes.
        return TransmutaGame, (self.get_parameters(),)

    def new_initial_state(self) -> "TransmutaState":
        return TransmutaState(self)

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> "_Observer":
        if params:
            raise ValueError(f"observations take no parameters, not {params}")
        return _Observer(self.spaces, bool(iig_obs_type and iig_obs_type.perfect_recall))


class TransmutaState(pyspiel.State):  # type: ignore[misc]
    """`game` is the `transmuta.Game` inside, which a bot's `choose` may be given."""

    def __init__(self, game: TransmutaGame) -> None:
        super().__init__(game)
        self.game = Game(game.spaces.players, game.spaces.rules)
        self._max_rounds = game.max_rounds

    def current_player(self) -> Any:
        player = self.game.to_act
        if player is None or self.game.round > self._max_rounds:
            return pyspiel.PlayerId.TERMINAL
        return pyspiel.PlayerId.CHANCE if self.game.needs_roll else player - 1

    def is_terminal(self) -> bool:
        return self.game.winner is not None or self.game.round > self._max_rounds

    def returns(self) -> list[float]:
        """+1 for the winner and -1 shared by the others; zeros for a game cut off (9.2)."""
        players, winner = self.game.players, self.game.winner
        if winner is None:
            return [0.0] * players
        return [1.0 if seat + 1 == winner else -1 / (players - 1) for seat in range(players)]

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return [(number, 1 / len(ROLLS)) for number in range(len(ROLLS))]

    def _legal_actions(self, player: int) -> list[int]:
        return sorted(_spaces(self.game.players, self.game.rules).legal_numbers(self.game))

    def _apply_action(self, action: int) -> None:
        if self.is_terminal():
            raise ValueError("the game has ended, so no action can be applied")
        self.game.play(self._action(self.current_player(), action))

    def _action_to_string(self, player: int, action: int) -> str:
        return str(self._action(player, action))

    def _action(self, player: int, number: int) -> Action:
        if player != pyspiel.PlayerId.CHANCE:
            return _spaces(self.game.players, self.game.rules).to_action(number, player + 1)
        if not 0 <= number < len(ROLLS):
            raise ValueError(f"rolls are numbered from 0 to {len(ROLLS) - 1}, not {number}")
        return ROLLS[number]

    def __str__(self) -> str:
        return state_in_words(self.game.state(), self.game.rules)


class _Observer:
    """With perfect recall, the actions so far; otherwise the position."""

    def __init__(self, spaces: Spaces, recalls: bool) -> None:
        self._spaces, self._recalls = spaces, recalls
        self.tensor = None if recalls else np.zeros(spaces.size, np.float32)
        self.dict = {} if recalls else {"observation": self.tensor}

    def set_from(self, state: TransmutaState, player: int) -> None:
        if self.tensor is not None:
            self.tensor[:] = self._spaces.observation(state.game, player + 1)

    def string_from(self, state: TransmutaState, player: int) -> str:
        if self._recalls:
            return "\n".join(map(str, actions_of(state.game)))
        return json.dumps(state.game.state(), separators=(",", ":"))


pyspiel.register_game(_TYPE, TransmutaGame)
