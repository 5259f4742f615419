"""The reply that holds the rules in words. It is apart, so that a game loads none of those."""

from transmuta.app.protocol.replies import KnownRules
from transmuta.engine.shapes import GameState
from transmuta.rulebook import Rulebook


class Reading(KnownRules):
    book: Rulebook
    opening: GameState
