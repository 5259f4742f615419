"""`transmuta match`."""

import csv
import json
import statistics
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from transmuta.bots.ladder import STYLE_NAMES
from transmuta.cli.failures import INTERRUPTED, check_bot, fail
from transmuta.files import load_rules
from transmuta.files.writing import write_whole

if TYPE_CHECKING:
    from transmuta.bots.match import Match, Outcome

MOST_BOTS = 12


def command(
    bots: Annotated[
        str,
        typer.Option(
            help="Two or more of random, easy, medium, hard and package.module:Class, or of "
            f"medium's styles: {', '.join(STYLE_NAMES)}. Options follow a name, as in "
            "hard:nodes=100."
        ),
    ],
    games: Annotated[int, typer.Option(min=1, max=1_000_000, help="In all.")] = 100,
    players: Annotated[
        int | None,
        typer.Option(
            min=2, max=3, help="Seats at a table.", show_default="three for three bots, else two"
        ),
    ] = None,
    duplicate: Annotated[
        bool, typer.Option("--duplicate", help="Play the same dice again from every seat.")
    ] = False,
    seed: Annotated[int, typer.Option(help="The same seed gives the same games.")] = 0,
    rules: Annotated[str, typer.Option(help="A preset or a rules file.")] = "original",
    max_rounds: Annotated[
        int, typer.Option(min=1, max=5000, help="A longer game counts as unfinished.")
    ] = 500,
    workers: Annotated[
        int | None, typer.Option(min=1, max=512, help="Processes.", show_default="all cores")
    ] = None,
    time_limit: Annotated[
        float | None,
        typer.Option(
            min=0.001,
            max=86_400,
            metavar="SECONDS",
            help="For one decision of a bot of your own. A late bot stops the match.",
            show_default="none",
        ),
    ] = None,
    save: Annotated[
        Path | None,
        typer.Option(metavar="FOLDER", help="Save every game there, and list them in results.csv."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Play bots against each other, with seats rotated, and rate them.

    Ctrl-C stops the match and prints the score so far.

    Examples:

    transmuta match --bots medium,easy --games 200 --seed 1

    transmuta match --bots random,easy,medium,hard --duplicate --games 120

    transmuta match --bots hard:nodes=100,medium-bold --save games

    transmuta match --bots mybot:Greedy,medium,medium --rules quick --json
    """
    from transmuta.bots.match import Match
    from transmuta.processes import usable

    names = tuple(name.strip() for name in bots.split(","))
    players = players or (3 if len(names) == 3 else 2)
    if not players <= len(names) <= MOST_BOTS:
        fail(f"--bots takes {players} to {MOST_BOTS} names with commas between, not {len(names)}")
    for name in names:
        check_bot(name)
    match = Match(
        load_rules(rules), names, seed, max_rounds, players, duplicate, time_limit, save is not None
    )
    if duplicate or len(names) > players:  # so that each table plays as often from every seat
        games += -games % (players * len(match.tables))
    outcomes = _play(match, games, min(usable(workers), games), save)
    if len(outcomes) < games:
        typer.echo(f"Stopped after {len(outcomes)} of {games} games.", err=True)
    if outcomes:
        result = _summary(match, outcomes)
        typer.echo(json.dumps(result) if as_json else _lines(result))
    if len(outcomes) < games:
        raise SystemExit(INTERRUPTED)


def _play(match: "Match", games: int, workers: int, save: Path | None) -> "list[Outcome]":
    """Fewer than `games`, after Ctrl-C."""
    from concurrent.futures.process import BrokenProcessPool

    from rich.console import Console
    from rich.progress import track

    from transmuta.bots.guests import BotFailure

    played = match.outcomes(games, workers)
    outcomes: list[Outcome] = []
    try:
        with closing(played), suppress(KeyboardInterrupt):
            kept = played if save is None else _saving(played, save, len(str(games)))
            outcomes.extend(track(kept, "Playing", games, console=Console(stderr=True)))
    except BotFailure as failure:
        fail(f"{failure}\n{_saved(failure.record)}", 1)
    except BrokenProcessPool:
        fail(f"a process died while playing {', '.join(match.names)}; try --workers 1", 1)
    return outcomes


def _saving(outcomes: "Iterator[Outcome]", folder: Path, digits: int) -> "Iterator[Outcome]":
    """Passes each on once it is saved, without its record."""
    results = folder / "results.csv"
    if results.exists() or any(folder.glob("game-*.transmuta")):
        fail(f"{folder} has the games of another match; choose another folder with --save")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with results.open("w", encoding="utf-8", newline="", buffering=1) as stream:
            rows = csv.writer(stream)
            rows.writerow(["file", "winner", "winning_bot", "rounds", "bot_1", "bot_2", "bot_3"])
            for number, each in enumerate(outcomes, 1):
                name = f"game-{number:0{digits}}.transmuta"
                bot = each.seating[each.player - 1] if each.player else ""
                result = f"Player {each.player} ({bot}) won in" if bot else "Unfinished after"
                write_whole(
                    folder / name, f"{each.record}# {result} round {each.rounds}.\n".encode()
                )
                rows.writerow([name, each.player, bot, each.rounds, *(*each.seating, "")[:3]])
                yield replace(each, record="")
    except OSError as error:
        fail(f"can't save the games in {folder}: {error.strerror}", 1)


def _saved(record: str) -> str:
    paths = (Path(f"failed-game-{number}.transmuta") for number in count(1))
    path = next(path for path in paths if not path.exists())
    try:
        write_whole(path, record.encode())
    except OSError as error:
        return f"The record can't be saved ({error.strerror}), so here it is:\n{record}"
    return f"The game up to that decision is saved in {path}"


def _summary(match: "Match", outcomes: "list[Outcome]") -> dict[str, Any]:
    from transmuta.bots.match import interval
    from transmuta.bots.ratings import ratings

    games = len(outcomes)
    entrants = [outcome.entrant for outcome in outcomes]
    players = [outcome.player for outcome in outcomes]
    wins = [entrants.count(entrant) for entrant in range(len(match.names))]
    played = [sum(each in outcome.table for outcome in outcomes) for each in range(len(wins))]
    rated = ratings(outcomes, len(wins))
    return {
        "games": games,
        "players": match.players,
        "duplicate": match.duplicate,
        "seed": match.seed,
        "bots": list(match.names),
        "wins": wins,
        "played": played,
        "rates": [won / max(1, count) for won, count in zip(wins, played, strict=True)],
        "intervals": [list(interval(*each)) for each in zip(wins, played, strict=True)],
        "ratings": [round(each.value) for each in rated],
        "rating_intervals": [[round(each.low), round(each.high)] for each in rated],
        "seat_wins": [players.count(seat + 1) for seat in range(match.players)],
        "unfinished": players.count(None),
        "max_rounds": match.max_rounds,
        "median_rounds": statistics.median(outcome.rounds for outcome in outcomes),
    }


def _lines(result: dict[str, Any]) -> str:
    width = max(len(name) for name in result["bots"])
    lines = [f"{'bot':{width}}    wins    rate   95% interval      rating   95% interval"]
    columns = ("bots", "wins", "rates", "intervals", "ratings", "rating_intervals")
    rows = sorted(zip(*(result[name] for name in columns), strict=True), key=lambda row: -row[4])
    for name, won, rate, (low, high), rating, (least, most) in rows:
        rates = f"{low:.1%} to {high:.1%}"
        lines.append(
            f"{name:{width}} {won:7} {rate:7.1%}   {rates:17} {rating:6}   {least} to {most}"
        )
    lines.append(
        f"{result['games']} games, {result['unfinished']} unfinished after "
        f"{result['max_rounds']} rounds; median {result['median_rounds']:g} rounds."
    )
    return "\n".join(lines)
