"""Why an action can't be played, in a player's terms."""

from typing import Final

# code: (rule, wording). The catalogue words the same codes in every language.
REASONS: Final[dict[str, tuple[str, str]]] = {
    "empty_action": ("10", "There is no action here"),
    "unknown_action": ("10", '"{word}" is not an action; actions start with {verbs}'),
    "bad_notation": ("10", '"{text}" can\'t be read; write it like "{example}"'),
    "game_over": ("4.5", "The game is over: player {winner} has won"),
    "must_roll": ("2.3", "Player {player} must roll first"),
    "must_roll_duel": ("6.3", "Player {player} must roll for the duel first"),
    "must_give_aura": ("6.5", "{piece} must give an aura or pass first"),
    "must_steal": ("6.8", "Player {player} must pick the orb to steal first"),
    "must_recruit": ("8.5", "Player {player} must pick a recruit first"),
    "no_roll_due": ("2.3", "No roll is due now"),
    "no_aura_due": ("6.5", "Auras are given only after both rolls of a duel"),
    "no_steal_due": ("6.8", "There is no orb to steal now"),
    "no_recruit_due": ("8.5", "There is no recruit to pick now"),
    "only_end": ("2.6", "This turn has no roll, so it can only be ended"),
    "must_move": ("2.6", "Take at least one step before you end the turn"),
    "not_your_piece": ("2.1", "{piece} is not yours: it is player {player}'s turn"),
    "off_board": ("2.2", "{piece} is not on the board"),
    "piece_down": ("2.2", "{piece} is down"),
    "piece_tied": ("2.2", "{piece} is tied until its rematch"),
    "no_such_square": ("1.2", "This board has no square {square}"),
    "already_there": ("2.4", "{piece} is already on {square}"),
    "gate_closed": ("1.5", "{square} is behind a gate that is closed to {piece}"),
    "too_far": ("2.4", "{piece} is {distance} steps from {square} and you have {steps} left"),
    "no_steps": ("2.4", "You have no steps left"),
    "not_on_spring": ("3.3", "{piece} is not on a spring"),
    "spring_empty": ("3.3", "The spring on {square} has no {colour} orb"),
    "hands_full": ("3.3", "{piece} can't carry another orb"),
    "nowhere_to_deposit": ("3.4", "{piece} is neither on an altar nor at your first closed gate"),
    "no_such_orb": ("3.6", "Neither {piece} nor your store has a {colour} orb"),
    "colour_paid": ("4.2", "Gate 1 already has all its {colour} orbs"),
    "not_on_altar": ("5.2", "{piece} is not on an altar"),
    "level_3_final": ("5.3", "{piece} is level 3, and that is final"),
    "no_transmutations": ("5.3", "{piece} has no transmutations left"),
    "class_banned": ("11", "These rules ban the {piece_class}"),
    "cannot_become": ("5.2", "{piece} can't become a {piece_class} from what it is now"),
    "carries_too_many": ("5.3", "{piece} carries more than one orb, so it can't change class"),
    "wrong_price": ("5.2", "A {piece_class} costs {price}, not {payment}"),
    "wrong_upgrade_price": ("5.2", "Level 3 costs any {price} orbs, not {payment}"),
    "offering_short": ("5.2", "Your offering lacks {missing}"),
    "own_piece": ("6.1", "{target} is your own piece"),
    "already_challenged": ("6.1", "{piece} has already challenged this turn"),
    "out_of_reach": ("6.1", "{target} is {distance} steps from {piece}, whose reach is {reach}"),
    "reach_closed": ("6.1", "{target} is behind a gate that is closed to {piece}"),
    "outclassed": ("6.2", "{piece} is level 1 and can't challenge the level 3 {target}"),
    "not_a_duellist": ("6.5", "{target} is not in this duel"),
    "aura_too_far": ("6.5", "{target} is more than {range} steps from {piece}"),
    "protector_allies": ("7.3", "A Protector helps only your own pieces"),
    "protector_points": ("7.3", "A Protector adds exactly {points}"),
    "angel_points": ("7.7", "An Angel adds or takes away 1 to {points} points"),
    "loser_lacks": ("6.8", "{piece} carries no {colour} orb"),
    "not_a_queen": ("7.5", "{piece} is not a Queen"),
    "queen_weakened": ("7.5", "{piece} can't harvest while weakened"),
    "harvest_not_ready": ("7.5", "{piece} can't harvest yet; turns to wait: {turns}"),
    "springs_empty": ("7.5", "No spring has a {colour} orb"),
    "recruit_level": ("8.5", "A recruit is level 2: collector, warrior, protector or sacrifice"),
    "no_such_player": ("2.1", "This game has no player {player}"),
    "already_out": ("9.1", "Player {player} is already out"),
    "resign_alone": ("9.1", "The last player can't resign: walk to the centre"),
    "resign_later": ("9.1", "Nobody can resign while a duel or recruiting is under way"),
}


class IllegalAction(ValueError):
    """An action that can't be played. `code` is stable, and `params` fill in its wording."""

    def __init__(self, code: str, params: dict[str, str | int] | None = None) -> None:
        self.code = code
        self.params = params or {}
        self.rule = REASONS[code][0]
        super().__init__(code, self.params)

    def __str__(self) -> str:
        return f"{REASONS[self.code][1].format_map(self.params)} ({self.rule})"


def refuse(code: str, **params: str | int) -> IllegalAction:
    return IllegalAction(code, params)
