"""What the learned evaluation sees of the duels that one player could fight, all as odds."""

from typing import Final

from mypy_extensions import i64

from transmuta.bots.hard.inputs import Inputs, advantage
from transmuta.bots.planning import tactics
from transmuta.bots.planning.trips import missed_turns
from transmuta.engine import auras, bags, duels, edges, odds
from transmuta.engine.names import NONE
from transmuta.engine.routes import FAR
from transmuta.engine.state import Piece, Seat, State

_SIGHT: Final = 24


def _chance_to_reach(state: State, piece: Piece, rival: Piece) -> float:
    """That `piece` can challenge `rival` in its owner's next turn."""
    rules = state.rules
    if missed_turns(state, piece) > 0 or rival.down > 1 or duels.outclasses(rules, rival, piece):
        return 0.0
    reach = 1 if duels.outclasses(rules, piece, rival) else duels.reach(rules, piece)
    return odds.chance_of_steps(state.distance(piece, rival.square) - reach)


def describe_duels(state: State, seat: Seat, inputs: Inputs) -> None:
    rules = state.rules
    attacks = dangers = pressing = loot = at_risk = contact = 0.0
    striking = standing = together = 0.0
    worst, best = 1.0, -1.0
    pairs: i64 = 0
    barred: i64 = 0
    sheltered: i64 = 0
    backed: i64 = 0
    prey: i64 = _SIGHT
    hunter: i64 = _SIGHT
    for number in range(seat.first, seat.stop):
        piece = state.pieces[number]
        if piece.square == NONE:
            continue
        attack = danger = 0.0
        safe = True
        company = tactics.company(state, piece)
        for other in range(seat.first, seat.stop):
            if other != number:
                backed += auras.aura_power(state, state.pieces[other], piece)
        for rival in state.pieces:
            if rival.seat == seat.number or rival.square == NONE:
                continue
            # As the challenger, as the challenged, and on average with every aura at hand.
            if duels.outclasses(rules, piece, rival):
                strike = stand = full = 1.0
            elif duels.outclasses(rules, rival, piece):
                strike = stand = full = -1.0
            else:
                ahead, behind = edges.lead(state, piece, rival), edges.lead(state, rival, piece)
                helped = odds.backing(state, piece, rival) - odds.backing(state, rival, piece)
                escorted = company - tactics.company(state, rival)
                strike, stand = advantage(helped + ahead), advantage(helped - behind)
                full = (advantage(escorted + ahead) + advantage(escorted - behind)) / 2.0
            mine = _chance_to_reach(state, piece, rival)
            theirs = _chance_to_reach(state, rival, piece)
            attack = max(attack, mine * strike)
            danger = max(danger, -theirs * stand)
            if rival.seat == state.current:
                pressing = max(pressing, -theirs * stand)
            loot = max(loot, mine * (1.0 + strike) * float(bags.size(rival.orbs)) / 2.0)
            at_risk = max(at_risk, theirs * (1.0 - stand) * float(bags.size(piece.orbs)) / 2.0)
            contact = max(contact, mine)
            pairs += 1
            striking += strike
            standing += stand
            together += full
            worst, best = min(worst, full), max(best, full)
            there, back = state.distance(piece, rival.square), state.distance(rival, piece.square)
            barred += 1 if there == FAR else 0
            safe = safe and back == FAR
            if strike > 0.0 or full > 0.0:
                prey = min(prey, there)
            if stand < 0.0 or full < 0.0:
                hunter = min(hunter, back)
        attacks += attack
        dangers += danger
        sheltered += 1 if safe else 0
    inputs.add(attacks)
    inputs.add(dangers)
    inputs.add(pressing)
    inputs.add(loot)
    inputs.add(at_risk)
    inputs.add(contact)
    inputs.add(striking / float(pairs))
    inputs.add(standing / float(pairs))
    inputs.add(together / float(pairs))
    inputs.add(worst)
    inputs.add(best)
    inputs.share(barred, pairs)
    inputs.share(sheltered, 2)
    inputs.share(backed, 6)
    inputs.share(_SIGHT - prey, _SIGHT)
    inputs.share(_SIGHT - hunter, _SIGHT)
