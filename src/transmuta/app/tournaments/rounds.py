"""From one round to the next. These are jobs: they change no storage themselves."""

from transmuta.app.ports import NewGames, StoredTournament
from transmuta.app.tables import flow, lobby, saved
from transmuta.app.tables.seats import Seat
from transmuta.app.tables.table import Draft
from transmuta.app.tournaments import pairing
from transmuta.app.tournaments.lookahead import Past
from transmuta.app.tournaments.standings import Result, results_in, standings
from transmuta.app.tournaments.swiss import swiss
from transmuta.app.tournaments.tournament import Round, Seating, Tournament, tournament_in


def scheduled(tournament: Tournament) -> Tournament:
    if tournament.format == "round_robin":
        tournament.schedule = pairing.round_robin(len(tournament.entrants), tournament.players)
        tournament.length = len(tournament.schedule)
    return tournament


def following(stored: StoredTournament, now: float) -> tuple[int, Tournament, NewGames] | None:
    """The next version, with its next round, a wait for the organiser or its end, if one is due."""
    tournament = tournament_in(stored.body)
    results = results_in(tournament, stored)
    if tournament.status != "playing" or not all(each.has_ended for each in results.values()):
        return None
    active = [place for place, each in enumerate(tournament.entrants) if not each.withdrawn]
    games: list[Draft] = []
    # The last one left in a round robin still has walkovers to be given.
    goes_on = len(active) > 1 or tournament.format == "round_robin"
    has_more = goes_on and len(tournament.rounds) < tournament.length
    held = has_more and tournament.hold and len(tournament.rounds) >= tournament.released
    if held and tournament.held:
        return None
    tournament.held = held
    time_up = now + 60 * tournament.minutes if tournament.minutes else None
    while not held and goes_on and not games and len(tournament.rounds) < tournament.length:
        planned = _tables(tournament, results, active)
        tables = {lobby.new_id(): each for each in planned if len(each) > 1}
        seated = {entrant for seating in tables.values() for entrant in seating}
        byes = [each for each in active if each not in seated]
        walkovers = [each for each in byes if [each] in planned]
        tournament.rounds.append(Round(tables, byes, walkovers, time_up))
        games = [opened(tournament, game, seating, now) for game, seating in tables.items()]
    if not games and not held:
        tournament.status = "over"
    new = NewGames(
        [(saved.change_of(draft), draft.table.code) for draft in games], tournament.rules
    )
    return stored.version + 1, tournament, new


def _tables(tournament: Tournament, results: dict[str, Result], active: list[int]) -> list[Seating]:
    if tournament.format == "round_robin":
        planned = tournament.schedule[len(tournament.rounds)]
        return [[each for each in table if each in active] for table in planned]
    places = standings(tournament, results)
    points = [places[each]["points"] for each in range(len(places))]
    # A latecomer has sat out already.
    byes = [
        max(places[each]["byes"], int(places[each]["played"] < len(tournament.rounds)))
        for each in range(len(places))
    ]
    earlier = [seating for each in tournament.rounds for seating in each.games.values()]
    ranked = [each for each in places if each in active]
    past, left = Past(earlier, byes, tournament.players), tournament.length - len(tournament.rounds)
    tables, *tournament.schedule = swiss(ranked, points, past, left, tournament.schedule)
    return tables


def opened(tournament: Tournament, game: str, seating: Seating, now: float) -> Draft:
    seats = tuple(
        Seat("bot", each.name, each.bot)
        if each.bot
        else Seat("human", each.name, hashes=(each.hash,), awaited=True)
        for each in map(tournament.entrants.__getitem__, seating)
    )
    plan = lobby.Plan(
        saved.rules_of(tournament.rules),
        seats,
        clock=tournament.clock,
        tournament=tournament.id,
        time_up=tournament.rounds[-1].time_up,
        chat_allowed=tournament.chat,
        expires=tournament.expires,
    )
    draft = lobby.open_table(game, plan, now, there=())
    flow.settle(draft)
    return draft
