"""What the learned evaluation sees of the rules. The weights depend on the order of the inputs."""

from mypy_extensions import i64

from transmuta.bots.hard.inputs import Inputs, advantage
from transmuta.engine import odds
from transmuta.engine.classes import (
    ANGEL,
    COLLECTOR,
    ELITE,
    LEVEL_3,
    PROTECTOR,
    QUEEN,
    WARRIOR,
    parent_of,
)
from transmuta.engine.names import NONE, PIECES_EACH
from transmuta.engine.rules import Rules
from transmuta.engine.state import new_state


def describe_rules(rules: Rules, inputs: Inputs) -> None:
    inputs.share(rules.stun - 1, 3)
    inputs.share(rules.stun_top - 1, 3)
    inputs.share(rules.regrow - 1, 3)
    inputs.share(rules.first_gate_each - 1, 3)
    inputs.share(rules.second_gate - 2, 7)
    inputs.share(rules.upgrade_price - 1, 4)
    inputs.share(8 - rules.comeback, 6)
    inputs.share(rules.sacrifice_wait + rules.sacrifice_rest - 4, 6)
    inputs.share(rules.queen_every - 1, 4)
    inputs.share(rules.warrior_reach - 1, 4)
    inputs.share(12 - rules.reaches[ELITE], 12)
    inputs.flag(not rules.outclass)
    inputs.flag(not rules.middle_springs)
    for kind in LEVEL_3:
        inputs.flag(not rules.allowed[kind] or not rules.allowed[parent_of(kind)])
    # No input names an option that gives points. These duels show what they come to.
    inputs.add(_trial(rules, COLLECTOR, 0, False))
    inputs.add(_trial(rules, COLLECTOR, 1, False))
    inputs.add(_trial(rules, QUEEN, 0, False))
    inputs.add(_trial(rules, WARRIOR, 0, False))
    inputs.add(_trial(rules, ELITE, 0, False))
    inputs.add(_trial(rules, PROTECTOR, 0, False))
    inputs.add(_trial(rules, ANGEL, 0, False))
    inputs.add(_trial(rules, ANGEL, 0, True))


def _trial(rules: Rules, kind: i64, gates_ahead: i64, alone: bool) -> float:
    """A lethal challenge by one of a pair of this class, against a Collector."""
    state = new_state(rules, 2)
    state.lethal = True
    state.seats[0].gates = gates_ahead
    challenger, friend, rival = state.pieces[0], state.pieces[1], state.pieces[PIECES_EACH]
    challenger.kind = friend.kind = kind
    rival.kind = COLLECTOR
    rival.square = challenger.square
    if alone:
        friend.square = NONE
    return advantage(odds.backed_lead(state, challenger, rival))
