"""What is so once a turn has been played, in counts and odds that the engine can check."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property

from transmuta.bots.hard.plans import after, is_closed
from transmuta.bots.planning import tactics
from transmuta.bots.planning.errands import turns_until_full
from transmuta.bots.planning.trips import orbs_to_lethal, price_so_far
from transmuta.choices.altars import can_rise, higher_classes
from transmuta.choices.chores import payable
from transmuta.engine import auras, bags, danger, duels, gates, odds, orbs
from transmuta.engine.actions import CHALLENGE, END, Action
from transmuta.engine.classes import PRICES, is_top
from transmuta.engine.names import MOST_STEPS, NONE
from transmuta.engine.routes import FAR
from transmuta.engine.state import Piece, State


@dataclass(frozen=True)
class Fight:
    """The challenge with which a turn ends, and its chances."""

    piece: Piece
    rival: Piece
    win: float
    lose: float


@cache
def turns_to_walk(steps: int) -> float:
    """On average, if every step of each roll goes to it. With none to walk, it is the next turn."""
    return 1 + sum(
        (odds.chance_of_steps(total) - odds.chance_of_steps(total + 1))
        * turns_to_walk(steps - total)
        for total in range(2, min(steps, MOST_STEPS + 1))
    )


class Facts:
    """Of the player who chose. `state` is the last before the turn's `end` or its challenge."""

    def __init__(self, start: State, turn: list[Action]) -> None:
        last = turn[-1]
        self.ends = last.kind == END
        self.state = after(start, turn[:-1] if is_closed(turn) else turn)
        self.seat = self.state.seats[start.to_act]
        present = [piece for piece in self.state.pieces if piece.square != NONE]
        self.pieces = [piece for piece in present if piece.seat == self.seat.number]
        self.rivals = [piece for piece in present if piece.seat != self.seat.number]
        self.fight = self._fight(last) if last.kind == CHALLENGE else None

    def _fight(self, challenge: Action) -> Fight:
        piece, rival = self.state.pieces[challenge.actor], self.state.pieces[challenge.aim]
        won, _, lost = odds.backed_chances(self.state, piece, rival)
        return Fight(piece, rival, won / odds.OUTCOMES, lost / odds.OUTCOMES)

    def chance_to_challenge(self, piece: int, rival: int) -> float:
        """In its next turn, as the table shows it: a tied piece may survive its rematch."""
        pieces = self.state.pieces
        if pieces[piece].square == NONE or pieces[rival].square == NONE:
            return 0.0
        steps = danger.steps_to_challenge(self.state, pieces[piece], pieces[rival])
        return odds.chance_of_steps(steps)

    def edge(self, piece: Piece, rival: Piece) -> float:
        """The chance to win that challenge less the chance to lose it, with each side together."""
        if duels.outclasses(self.state.rules, piece, rival):
            return 1.0
        won, _, lost = odds.chances(tactics.lead_in_company(self.state, piece, rival))
        return (won - lost) / odds.OUTCOMES

    @property
    def gate_orbs(self) -> int:
        """Those that its two gates still lack."""
        return int(orbs_to_lethal(self.state, self.seat))

    @property
    def orbs(self) -> int:
        """All that it has gathered: in hands, store and offering, in gates and in classes."""
        rules = self.state.rules
        held = self.seat.offering + self.seat.store + sum(piece.orbs for piece in self.pieces)
        spent = sum(int(price_so_far(rules, piece.kind)) for piece in self.pieces)
        price = int(3 * rules.first_gate_each + rules.second_gate)
        return int(bags.size(held)) + spent + price - self.gate_orbs

    @cached_property
    def class_orbs(self) -> int | None:
        """The fewest that its offering lacks for a higher class; None if no piece can rise."""
        rules, offering = self.state.rules, self.seat.offering
        lacks = [
            max(0, rules.upgrade_price - bags.size(offering))
            if is_top(kind)
            else min(bags.size(bags.lacking(offering, price)) for price in PRICES[kind])
            for piece in self.pieces
            for kind in higher_classes(rules, piece)
        ]
        return min(lacks, default=None)

    @cached_property
    def steps_to_transmute(self) -> int:
        """For a piece that could then rise with the orbs at hand; FAR if none could."""
        seat, rules = self.seat, self.state.rules
        return self._least(
            (piece, seat.routes.nearest_altar(piece.square))
            for piece in self.pieces
            if can_rise(rules, piece, seat.offering + seat.store + piece.orbs)
        )

    @cached_property
    def steps_to_pay(self) -> int:
        foot = gates.next_foot(self.seat)
        paying = [
            piece for piece in self.pieces if foot != NONE and payable(self.state, self.seat, piece)
        ]
        return self._least((piece, foot) for piece in paying)

    @cached_property
    def steps_to_offer(self) -> int:
        routes, wanted = self.seat.routes, self.class_orbs is not None
        carriers = [piece for piece in self.pieces if piece.orbs and wanted]
        return self._least((piece, routes.nearest_altar(piece.square)) for piece in carriers)

    def steps_to_orb(self, pieces: list[Piece], colour: int = NONE) -> int:
        """For one with room, to a spring that will have an orb by its next turn, if left alone."""
        state, rules = self.state, self.state.rules
        return self._least(
            (piece, square)
            for piece in pieces
            for spring, square in enumerate(rules.spring_squares)
            if orbs.has_room(rules, piece)
            and colour in (NONE, rules.spring_colours[spring])
            and turns_until_full(state, state.seats[piece.seat], spring)
            <= (piece.seat == state.current)
        )

    def backing(self, piece: int) -> int:
        """The points that its friends' auras could give it where it stands."""
        own = self.state.pieces[piece]
        friends = [each for each in self.pieces if each is not own and own.square != NONE]
        return sum(int(auras.aura_power(self.state, friend, own)) for friend in friends)

    def _least(self, walks: Iterable[tuple[Piece, int]]) -> int:
        steps = (self.state.distance(piece, to) for piece, to in walks if piece.down <= 1)
        return min(steps, default=FAR)
