"""A game in three moments and a few statistics, for the end screen."""

from collections import Counter
from collections.abc import Generator
from typing import TypedDict

from transmuta.game import Game, actions_of, rewound
from transmuta.replay.frames import frame_of
from transmuta.replay.moments import Moment, Story

_COUNTED = {"took": "orbs", "harvested": "orbs", "orb_stolen": "orbs", "gate_opened": "gates"}


class Statistics(TypedDict):
    gates: int
    orbs: int
    transmutations: int
    duels_won: int
    duels_lost: int
    steps: int
    mean_roll: float | None


class Summary(TypedDict):
    moments: list[Moment]
    players: list[Statistics]


def summary(game: Game) -> Generator[None, None, Summary]:
    """It pauses after each action, so that a long game can wait for other work."""
    counts: dict[str, Counter[str]] = {str(seat + 1): Counter() for seat in range(game.players)}
    replayed = rewound(game)
    story = Story(replayed.round)
    for number, action in enumerate(actions_of(game), 1):
        yield
        frame = frame_of(replayed, action, number)
        story.add(frame)
        for event in frame["events"]:
            kind = event["type"]
            actor = str(event.get("piece") or event.get("player") or event.get("winner") or "")
            if not actor:
                continue
            own = counts[actor[0]]
            if kind == "met":
                own["duels_lost"] += 1
                counts[event["winner"][0]]["duels_won"] += 1
            elif kind in _COUNTED:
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
    players: list[Statistics] = [
        {
            "gates": own["gates"],
            "orbs": own["orbs"],
            "transmutations": own["transmutations"],
            "duels_won": own["duels_won"],
            "duels_lost": own["duels_lost"],
            "steps": own["steps"],
            "mean_roll": own["pips"] / own["rolls"] if own["rolls"] else None,
        }
        for own in counts.values()
    ]
    return {"moments": story.moments(), "players": players}
