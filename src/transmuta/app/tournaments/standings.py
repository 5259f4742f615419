"""A tournament as it stands, worked out from its games each time."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from transmuta.app.ports import StoredTournament
from transmuta.app.protocol.messages import Status
from transmuta.app.protocol.tournaments import Place, TournamentNow
from transmuta.app.tables import saved
from transmuta.app.tournaments.tournament import Tournament, tournament_in


class Result(NamedTuple):
    status: Status
    winner: int | None
    settled: bool
    played: bool = False
    on_time: bool = False
    awaited: tuple[int, ...] = ()

    @property
    def has_ended(self) -> bool:
        return self.status in ("over", "stopped")


def results_in(tournament: Tournament, stored: StoredTournament) -> dict[str, Result]:
    """A game that is damaged, or was deleted for that, counts as stopped."""
    results: dict[str, Result] = defaultdict(lambda: Result("stopped", None, False))
    for game, text in stored.games.items():
        with suppress(ValueError):
            snapshot = saved.snapshot_in(text)
            results[game] = Result(
                snapshot.status,
                snapshot.winner,
                settled=snapshot.awarded is not None and not snapshot.on_time,
                played=snapshot.expires is None,
                on_time=snapshot.on_time,
                awaited=tuple(at for at, seat in enumerate(snapshot.seats, 1) if seat.awaited),
            )
    gone = _gone_since(tournament, results)
    for number, each in enumerate(tournament.rounds):
        for game, seating in each.games.items():
            result = results[game]
            winner = seating[result.winner - 1] if result.winner and not result.settled else None
            if winner in gone and number >= gone[winner]:
                results[game] = result._replace(status="stopped", winner=None)
    return results


def _gone_since(tournament: Tournament, results: Mapping[str, Result]) -> dict[int, int]:
    """For each who was withdrawn for not coming, the first round in which they score nothing."""
    since, came = Counter[int](), set[int]()
    for number, each in enumerate(tournament.rounds, 1):
        for game, seating in each.games.items():
            for player, entrant in enumerate(seating, 1):
                if player in results[game].awaited:
                    came.discard(entrant)
                else:
                    came.add(entrant)
                    since[entrant] = number
    withdrawn = (place for place, each in enumerate(tournament.entrants) if each.withdrawn)
    return {entrant: since[entrant] for entrant in withdrawn if entrant not in came}


def standings(tournament: Tournament, results: Mapping[str, Result]) -> dict[int, Place]:
    """By each entrant's place in the list, best first. docs/tournaments.md has the tie-breaks."""
    everyone = range(len(tournament.entrants))
    met: list[list[int]] = [[] for _ in everyone]
    beaten: list[list[int]] = [[] for _ in everyone]
    played, wins = Counter[int](), Counter[int]()
    byes = Counter(entrant for each in tournament.rounds for entrant in each.byes)
    for each in tournament.rounds:
        for game, seating in each.games.items():
            result = results[game]
            for player, entrant in enumerate(seating if result.has_ended else (), 1):
                rivals = [other for other in seating if other != entrant]
                played[entrant] += 1
                met[entrant] += rivals
                if player == result.winner:
                    wins[entrant] += 1
                    beaten[entrant] += rivals
    swiss = tournament.format == "swiss"
    gone = _gone_since(tournament, results)
    unplayed = Counter(
        entrant
        for number, each in enumerate(tournament.rounds)
        for entrant in (each.byes if swiss else each.walkovers)
        if entrant not in gone or number < gone[entrant]
    )
    points = [wins[entrant] + unplayed[entrant] for entrant in everyone]

    def tie_breaks(entrant: int) -> list[int]:
        buchholz = sum(points[other] for other in met[entrant])
        direct = sum(points[other] == points[entrant] for other in beaten[entrant])
        return [buchholz if swiss else direct, sum(points[other] for other in beaten[entrant])]

    scores = [(points[entrant], *tie_breaks(entrant)) for entrant in everyone]
    ranked = sorted(everyone, key=scores.__getitem__, reverse=True)
    best_first = [scores[entrant] for entrant in ranked]
    return {
        entrant: {
            "rank": 1 + best_first.index(scores[entrant]),
            "name": tournament.entrants[entrant].name,
            "points": points[entrant],
            "wins": wins[entrant],
            "played": played[entrant],
            "byes": byes[entrant],
            "tie_breaks": [*scores[entrant][1:]],
            "withdrawn": tournament.entrants[entrant].withdrawn,
        }
        for entrant in ranked
    }


def view_of(stored: StoredTournament, edition: int = 0) -> TournamentNow:
    tournament = tournament_in(stored.body)
    results = results_in(tournament, stored)
    names, rounds = (
        [each.name for each in tournament.entrants],
        list(enumerate(tournament.rounds, 1)),
    )
    return {
        "id": tournament.id,
        "edition": edition,
        "expires": None if any(each.played for each in results.values()) else tournament.expires,
        "chat": tournament.chat,
        "name": tournament.name,
        "format": tournament.format,
        "players": tournament.players,
        "preset": tournament.preset,
        "variant": tournament.variant,
        "clock": tournament.clock,
        "minutes": tournament.minutes,
        "hold": tournament.hold,
        "held": tournament.held,
        "called": any(each.called for each in tournament.rounds[-1:]),
        "status": tournament.status,
        "round": len(rounds),
        "rounds": tournament.length,
        "standings": [*standings(tournament, results).values()],
        "games": [
            {
                "id": game,
                "round": number,
                "status": results[game].status,
                "winner": results[game].winner,
                "names": [names[entrant] for entrant in seating],
                "settled": results[game].settled,
                "on_time": results[game].on_time,
                "awaited": [*results[game].awaited],
            }
            for number, each in rounds
            for game, seating in each.games.items()
        ],
        "byes": [
            {"round": n, "name": names[entrant]} for n, each in rounds for entrant in each.byes
        ],
    }
