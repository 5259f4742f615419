"""`transmuta review`."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from transmuta.assets.catalogue import say
from transmuta.game import open_record

if TYPE_CHECKING:
    from transmuta.coach.report import Review

_BARS = "▁▂▃▄▅▆▇█"
_WIDTH = 60
_WORST_TURNS = 8


def command(
    file: Annotated[Path, typer.Argument(help="A .transmuta record.")],
    lang: Annotated[Literal["en", "es"], typer.Option(help="The language of the text.")] = "en",
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Grade a game: chances to win, turning points, costly turns, and luck.

    Examples:

    transmuta review game.transmuta

    transmuta review game.transmuta --json
    """
    from rich.console import Console
    from rich.progress import Progress

    from transmuta.coach import review_game

    game = open_record(file)
    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(say(lang, "verdict.working"))
        review = review_game(game, lambda share: bar.update(task, completed=share, total=1))
    if as_json:
        typer.echo(json.dumps(review))
    else:
        parts = (_graph, _turning_points, _costly_turns, _summary)
        typer.echo("\n\n".join("\n".join(lines) for part in parts if (lines := part(review, lang))))


def _percent(chance: float) -> int:
    return round(100 * chance)


def _graph(review: "Review", lang: str) -> list[str]:
    points = review["chances"]
    width = min(_WIDTH, len(points))
    shown = [points[(len(points) - 1) * at // max(1, width - 1)] for at in range(width)]
    lines = [say(lang, "verdict.chances", last=points[-1]["round"])]
    for seat in range(review["players"]):
        bars = "".join(_BARS[min(7, int(8 * point["chances"][seat]))] for point in shown)
        lines.append(f"  {seat + 1} {bars} {_percent(points[-1]['chances'][seat])}%")
    return lines


def _turning_points(review: "Review", lang: str) -> list[str]:
    lines = [
        "  "
        + say(
            lang,
            "verdict.swing." + point["cause"],
            round=review["turns"][point["turn"]]["round"],
            player=point["player"],
            other=review["turns"][point["turn"]]["player"],
            points=_percent(point["swing"]),
        )
        for point in review["turning_points"]
    ]
    return lines and [say(lang, "verdict.turning_points"), *lines]


def _costly_turns(review: "Review", lang: str) -> list[str]:
    from transmuta.coach import worded

    flawed = [turn for turn in review["turns"] if turn["grade"] not in ("best", "good")]
    worst = sorted(flawed, key=lambda turn: -turn["loss"])[:_WORST_TURNS]
    lines = []
    for turn in sorted(worst, key=lambda turn: turn["start"]):
        grade = say(lang, "verdict.grade." + turn["grade"])
        facts = {**turn, "grade": grade, "points": _percent(turn["loss"])}
        lines += [
            "  " + say(lang, "verdict.turn", **facts),
            "    " + say(lang, "verdict.played", actions="; ".join(turn["played"])),
        ]
        if (better := turn["better"]) and better["actions"]:
            lines.append("    " + say(lang, "verdict.better", actions="; ".join(better["actions"])))
        lines += ["    " + worded(reason, lang) for reason in (better["reasons"] if better else [])]
        if reply := turn["reply"]:
            lines.append("    " + say(lang, "verdict.reply", actions="; ".join(reply["actions"])))
    return lines and [say(lang, "verdict.costly_turns"), *lines]


def _summary(review: "Review", lang: str) -> list[str]:
    lines = [
        say(lang, "verdict.resigned", **turn, percent=_percent(turn["resigned_at"]))
        for turn in review["turns"]
        if turn["resigned_at"] is not None
    ]
    for row in review["summary"]:
        counts = row["grades"].items()
        grades = ", ".join(f"{say(lang, 'verdict.grade.' + name)} {n}" for name, n in counts)
        figures = {"luck": f"{_percent(row['luck']):+}", "lost": _percent(row["lost"])}
        lines.append(say(lang, "verdict.player", player=row["player"], grades=grades, **figures))
    return [*lines, say(lang, "verdict.luck_share", percent=_percent(review["luck_share"]))]
