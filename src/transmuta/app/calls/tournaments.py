"""Making, following and running a tournament."""

import contextlib
from typing import Final

from transmuta.app.calls.registry import Context, call, shared_rules
from transmuta.app.limits import BODY_BYTES, LISTED
from transmuta.app.ports import ListedRow
from transmuta.app.protocol.replies import Deleted, Download
from transmuta.app.protocol.requests import Nothing
from transmuta.app.protocol.tournaments import (
    LIST_BYTES,
    Attendance,
    CreatedTournament,
    ListedTournament,
    ListText,
    NameList,
    NewLink,
    NewName,
    NewTournament,
    OfEntrant,
    OfRound,
    OfTournament,
    Pasted,
    Settlement,
    Switch,
    TimeLeft,
    ToRead,
    TournamentNow,
    Whose,
    WithSecret,
)
from transmuta.app.refusals import Refused, problem
from transmuta.app.tables import lobby, saved
from transmuta.app.tables.seats import hashed, hashes_of, new_secret, plain
from transmuta.app.tournaments import exports
from transmuta.app.tournaments.names import read_names
from transmuta.app.tournaments.standings import view_of
from transmuta.app.tournaments.tournament import Tournament, founded, tournament_in
from transmuta.app.work.queue import Job, Lane
from transmuta.app.work.slices import Encoded
from transmuta.files.text import decode

# A tournament counts toward its maker's rate of new tables as one round's games, within these,
# or as all the games that its bots may play alone, since those need nobody to come.
_LEAST_COST: Final = 5
_MOST_COST: Final = 50


@call("tournaments/file", LIST_BYTES)
async def text_in(context: Context, data: bytes) -> ListText:
    return {"text": await context.work(Job(decode, data))}


# As JSON in UTF-8, a file's text can be twice as long.
@call("tournaments/names", 2 * LIST_BYTES)
async def names_in(context: Context, pasted: Pasted) -> NameList:
    return await context.work(Job(read_names, pasted))


@call("tournaments", BODY_BYTES)
async def create_tournament(context: Context, wanted: NewTournament) -> CreatedTournament:
    context.check_password(wanted.password)
    secret = new_secret()
    tournament = founded(lobby.new_id(), wanted, shared_rules(wanted.rules), secret)
    context.rates.spend(context.visitor, "table", _cost(tournament))
    tournament.status = "playing" if wanted.start else "lobby"
    await context.tournaments.create(tournament, context.visitor)
    return {"id": tournament.id, "organiser": secret, "tokens": tournament.tokens(secret)}


def _cost(tournament: Tournament) -> int:
    players, bots = tournament.players, sum(each.bot is not None for each in tournament.entrants)
    swiss = tournament.format == "swiss"
    alone = tournament.length * (bots // players) if swiss else bots * (bots - 1) // 2
    return max(alone, min(max(len(tournament.entrants) // players, _LEAST_COST), _MOST_COST))


@call("tournaments/read")
async def read_tournament(context: Context, wanted: ToRead) -> Encoded[TournamentNow | None]:
    if wanted.wait and wanted.seen is not None:
        await context.tournaments.await_change(wanted.id, wanted.seen)
    reading = await context.tournaments.read(wanted.id, context.visitor)
    if reading.edition == wanted.seen:
        return Encoded(b"null")
    return Encoded(reading.view.data, reading.view.zipped)


@call("tournaments/whose")
async def whose_secret(context: Context, wanted: WithSecret) -> Whose:
    tournament = (await context.tournaments.read(wanted.id, context.visitor)).tournament
    secret, digest = wanted.secret, hashed(wanted.secret)
    if digest == tournament.organiser:
        return {"organiser": True, "name": None, "tokens": tournament.tokens(secret)}
    name = next((each.name for each in tournament.entrants if each.hash == digest), None)
    return {"organiser": False, "name": name, "tokens": {}}


@call("tournaments/enter")
async def enter(context: Context, wanted: WithSecret) -> Whose:
    """A personal link is opened."""
    tournament = (await context.tournaments.read(wanted.id, context.visitor)).tournament
    link = hashed(wanted.secret)
    if any(each.hash == link and not each.opened for each in tournament.entrants):
        with contextlib.suppress(Refused):  # They can play all the same.
            await context.tournaments.note_opened(wanted.id, link)
    return await whose_secret(context, wanted)


@call("tournaments/attendance")
async def attendance(context: Context, wanted: WithSecret) -> Attendance:
    reading = await context.tournaments.read(wanted.id, context.visitor)
    reading.tournament.check_organiser(wanted.secret)
    opened = [each.name for each in reading.tournament.entrants if each.opened]
    return {"opened": opened, "seated": await context.tournaments.seated(reading, context.visitor)}


@call("tournaments/time")
async def time_left(context: Context, wanted: OfTournament) -> TimeLeft:
    """Of the latest round. A page can't work it out, since its own clock may be wrong."""
    rounds = (await context.tournaments.read(wanted.id, context.visitor)).tournament.rounds
    time_up = rounds[-1].time_up if rounds else None
    return {"seconds": None if time_up is None else time_up - context.services.uptime.now()}


@call("tournaments/hold")
async def hold_rounds(context: Context, wanted: Switch) -> Whose:
    def hold(tournament: Tournament) -> None:
        tournament.hold, tournament.held = wanted.on, False

    await context.tournaments.change(wanted.id, wanted.secret, hold)
    return await whose_secret(context, wanted)


@call("tournaments/next")
async def release_round(context: Context, wanted: OfRound) -> Whose:
    def release(tournament: Tournament) -> None:
        if tournament.held and wanted.round == len(tournament.rounds):
            tournament.held, tournament.released = False, wanted.round + 1

    await context.tournaments.change(wanted.id, wanted.secret, release)
    return await whose_secret(context, wanted)


@call("tournaments/call-time")
async def call_time(context: Context, wanted: OfRound) -> Whose:
    now = context.services.uptime.now()
    await context.tournaments.change(
        wanted.id, wanted.secret, lambda tournament: tournament.call_time(wanted.round, now)
    )
    return await whose_secret(context, wanted)


@call("tournaments/add")
async def add_entrant(context: Context, wanted: OfEntrant) -> Whose:
    context.spend("table")
    await context.tournaments.change(
        wanted.id, wanted.secret, lambda tournament: tournament.add(wanted.secret, wanted.name)
    )
    return await whose_secret(context, wanted)


@call("tournaments/rename")
async def rename_entrant(context: Context, wanted: NewName) -> Whose:
    def rename(tournament: Tournament) -> None:
        place, name = tournament.entrant_named(wanted.name), plain(wanted.to)
        if not name or name.lower().startswith("bot:") or tournament.entrants[place].bot:
            raise Refused("not_a_persons_name")
        tournament.rename(place, name)

    await context.tournaments.change(wanted.id, wanted.secret, rename)
    return await whose_secret(context, wanted)


@call("tournaments/start")
async def start(context: Context, wanted: WithSecret) -> Whose:
    def begin(tournament: Tournament) -> None:
        if tournament.status == "lobby":
            tournament.status = "playing"

    await context.tournaments.change(wanted.id, wanted.secret, begin)
    return await whose_secret(context, wanted)


@call("tournaments/withdraw")
async def withdraw(context: Context, wanted: OfEntrant) -> Whose:
    def leave(tournament: Tournament) -> None:
        tournament.entrants[tournament.entrant_named(wanted.name)].withdrawn = True
        tournament.unsettled = True

    await context.tournaments.change(wanted.id, wanted.secret, leave)
    return await whose_secret(context, wanted)


@call("tournaments/link")
async def replace_link(context: Context, wanted: NewLink) -> Whose:
    def replace(tournament: Tournament) -> None:
        place = tournament.entrant_named(wanted.name)
        entrant = tournament.entrants[place]
        if entrant.hash == hashed(wanted.old):
            entrant.links += 1
            tournament.give_link(wanted.secret, place)
            tournament.unsettled = True

    await context.tournaments.change(wanted.id, wanted.secret, replace)
    return await whose_secret(context, wanted)


@call("tournaments/chat")
async def allow_chat(context: Context, wanted: Switch) -> Whose:
    def allow(tournament: Tournament) -> None:
        tournament.chat, tournament.unsettled = wanted.on, True

    context.spend("table")  # It rewrites every game.
    await context.tournaments.change(wanted.id, wanted.secret, allow)
    return await whose_secret(context, wanted)


@call("tournaments/erase")
async def erase_me(context: Context, wanted: WithSecret) -> Whose:
    context.spend("chat")
    await context.tournaments.erase(wanted.id, hashes_of([wanted.secret]))
    return await whose_secret(context, wanted)


@call("tournaments/delete")
async def delete_tournament(context: Context, wanted: WithSecret) -> Deleted:
    """For its organiser, or for the machine's own user."""
    if not context.visitor.local:
        await context.tournaments.check_organiser(wanted.id, wanted.secret)
    await context.tournaments.delete(wanted.id)
    return {"deleted": True}


@call("tournaments/all", local=True)
async def list_tournaments(context: Context, _: Nothing) -> list[ListedTournament]:
    return await context.work(Job(_titles, await context.tournaments.listed(LISTED)))


def _titles(rows: list[ListedRow]) -> list[ListedTournament]:
    titles = dict.fromkeys((row.id for row in rows), "")
    for row in rows:
        with contextlib.suppress(Refused):  # A damaged one is listed too, to be deleted.
            titles[row.id] = tournament_in(row.snapshot).name
    return [{"id": name, "title": title} for name, title in titles.items()]


@call("tournaments/settle")
async def settle(context: Context, wanted: Settlement) -> Whose:
    await context.tournaments.settle(wanted, context.visitor)
    return await whose_secret(context, wanted)


@call("tournaments/results.xlsx")
async def export_workbook(context: Context, wanted: OfTournament) -> Download:
    job = Job(exports.workbook, context.visitor.lang)
    data = await context.tournaments.study(wanted.id, context.visitor, job, Lane.STUDY)
    return Download(data, exports.WORKBOOK_TYPE)


@call("tournaments/standings.csv")
async def export_standings(context: Context, wanted: OfTournament) -> Download:
    job = Job(exports.standings_csv, context.visitor.lang)
    return Download(await context.tournaments.study(wanted.id, context.visitor, job), "text/csv")


@call("tournaments/games.csv")
async def export_games(context: Context, wanted: OfTournament) -> Download:
    job = Job(exports.games_csv, context.visitor.lang)
    return Download(await context.tournaments.study(wanted.id, context.visitor, job), "text/csv")


@call("tournaments/records.zip")
async def export_records(context: Context, wanted: OfTournament) -> Download:
    context.spend("table")
    view = await context.tournaments.study(wanted.id, context.visitor, Job(view_of))
    records = {}
    for game in view["games"]:
        name, job = f"round-{game['round']:02}/{game['id']}.transmuta", Job(saved.record_of)
        try:
            records[name] = await context.tables.study(game["id"], context.visitor, job, Lane.STUDY)
        except Refused as refusal:
            if refusal.code not in ("damaged_game", "no_such_game"):
                raise
            records[f"{name}.txt"] = problem(refusal, context.visitor.lang)[1]["message"]
    return Download(
        await context.work(Job(exports.records_zip, records), Lane.STUDY), "application/zip"
    )
