"""A game in a few figures for each player, for the end screen."""

from collections import Counter

from transmuta.game import Game, actions_of

_COUNTED = {"took": "orbs", "harvested": "orbs", "orb_stolen": "orbs", "gate_opened": "gates"}
_FIGURES = ("gates", "orbs", "transmutations", "duels_won", "duels_lost", "steps")


def summary(game: Game) -> list[dict[str, float | None]]:
    counts: dict[str, Counter[str]] = {str(seat + 1): Counter() for seat in range(game.players)}
    replayed = Game(game.players, game.rules)
    for action in actions_of(game):
        for happened in replayed.play_with_events(action):
            event = happened.to_dict()
            kind = event["type"]
            actor = str(event.get("piece") or event.get("player") or event.get("winner") or "")
            if not actor:
                continue
            own = counts[actor[0]]
            if kind in _COUNTED:
                own[_COUNTED[kind]] += 1
            elif kind == "transmuted":
                own["transmutations"] += 1
            elif kind == "moved":
                own["steps"] += len(event["path"]) - 1
            elif kind == "rolled":
                own.update(rolls=1, pips=sum(event["dice"]))
            elif kind == "duel_ended":
                loser = event["defender" if actor == event["challenger"] else "challenger"]
                own["duels_won"] += 1
                counts[loser[0]]["duels_lost"] += 1
    return [
        {name: own[name] for name in _FIGURES}
        | {"mean_roll": own["pips"] / own["rolls"] if own["rolls"] else None}
        for own in counts.values()
    ]
