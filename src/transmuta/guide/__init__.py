"""What the page needs to know of the rules: a player's choices, their odds, and advice."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from transmuta import Action, Game

__all__ = ["automatic", "describe"]


def describe(game: Game, player: int) -> dict[str, Any]:
    """The choices that `player` has now, ready for JSON."""
    legal = game.legal_actions() if game.to_act == player else []
    return {"player": player, "choices": [{"actions": [str(action)]} for action in legal]}


def automatic(game: Game, always_help: bool) -> Action | None:
    """The decision that passes by itself, if the one at hand does."""
    legal = game.legal_actions()
    return legal[0] if len(legal) == 1 and str(legal[0]) == "end" else None
