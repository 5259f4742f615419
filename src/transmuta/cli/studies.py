"""What the lab's commands share: their workers, progress bar, files and ways of stopping."""

import json
import signal
import textwrap
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import typer
from rich import progress as bars
from rich.console import Console

from transmuta.cli.failures import INTERRUPTED, check_bot, fail
from transmuta.cli.serve import DEFAULT_PORT
from transmuta.engine import is_compiled
from transmuta.engine.rules import Rules
from transmuta.files import load_rules, preset_names
from transmuta.lab.checkpoint import Checkpoint
from transmuta.lab.errors import BadStudy, Cancelled, StudyFailed
from transmuta.lab.outputs import Outputs, text_file
from transmuta.lab.report import outline, report_html
from transmuta.lab.results import Results, without_records
from transmuta.lab.runner import GamesFile, Progress, Runner
from transmuta.lab.series import Lineup
from transmuta.lab.workers import DaskWorkers, LocalWorkers, Workers


def named(source: str) -> tuple[str, Rules]:
    rules = load_rules(source)
    preset = source.strip().lower()
    return preset if preset in preset_names() else Path(source).name, rules


def lineup(bots: str, players: int | None) -> Lineup:
    names = [name.strip() if ":" in name else name.strip().lower() for name in bots.split(",")]
    if len(names) == 1:
        names *= players or 3
    if len(names) > 3 or len(names) != (players or len(names)):
        fail(f"--bots names {len(names)} bots; give one, or one for each of {players or 3} players")
    for name in names:
        check_bot(name)
    return tuple(names)


def conduct(
    study: Callable[[Runner], Results],
    workers: int | None,
    scheduler: str | None,
    out: Path,
    lang: str,
    as_json: bool,
) -> None:
    if workers and scheduler:
        fail("--workers is for local processes; with --scheduler, the cluster decides")
    if not is_compiled() and not scheduler:
        _tell("This build isn't compiled, so games take about ten times as long.")
    progress = Progress()
    try:
        outputs = Outputs.at(out)
        results = _carry_out(study, workers, scheduler, outputs, lang, progress)
    except BadStudy as error:
        fail(str(error))
    except (StudyFailed, OSError) as error:
        cause = f"can't write {out}: {error}" if isinstance(error, OSError) else error
        fail(f"{cause}\n{_kept(progress)}".strip(), 1)
    except (Cancelled, KeyboardInterrupt):
        _tell(f"Stopped. {_kept(progress)}")
        raise SystemExit(INTERRUPTED) from None
    if progress.resumed:
        _tell(f"{progress.resumed:,} games were kept from before, and not played again.")
    if as_json:
        typer.echo(json.dumps(without_records(results)))
    else:
        _print_findings(results, lang)
    _tell(f"Report: {outputs.report}\nGames: {outputs.games}")
    if "rules_file" in results:
        _tell(f"Rules: {outputs.rules}")


def _carry_out(
    study: Callable[[Runner], Results],
    count: int | None,
    scheduler: str | None,
    outputs: Outputs,
    lang: str,
    progress: Progress,
) -> Results:
    checkpoint, finished = Checkpoint(outputs.checkpoint), False
    try:
        # No file is replaced unless all are whole, so they are never of different studies.
        with ExitStack() as files:
            games = files.enter_context(text_file(outputs.games))
            with ExitStack() as stack:
                workers: Workers = DaskWorkers(scheduler) if scheduler else LocalWorkers(count)
                cancel = stack.enter_context(_ctrl_c())
                stack.enter_context(closing(workers))
                stack.enter_context(_bar(progress))
                results = study(Runner(workers, checkpoint, GamesFile(games), progress, cancel))
            games.flush()
            texts = {outputs.report: report_html(results, lang, f"http://127.0.0.1:{DEFAULT_PORT}")}
            if "rules_file" in results:
                texts[outputs.rules] = results["rules_file"]
            for path, text in texts.items():
                print(text, end="", file=files.enter_context(text_file(path)), flush=True)
        finished = True
    finally:
        checkpoint.close(finished=finished)
    return results


@contextmanager
def _ctrl_c() -> Iterator[threading.Event]:
    """Ctrl-C stops the study between two batches, and never in the middle of saving one."""
    pressed = threading.Event()
    before = signal.signal(signal.SIGINT, lambda *_: pressed.set())
    try:
        yield pressed
    finally:
        signal.signal(signal.SIGINT, before)


@contextmanager
def _bar(progress: Progress) -> Iterator[None]:
    """A bar on a terminal, and a line for each tenth in a log."""
    console = Console(stderr=True)
    tenths = 0
    with bars.Progress(
        bars.BarColumn(),
        bars.MofNCompleteColumn(),
        "games",
        bars.TimeRemainingColumn(),
        console=console,
        transient=True,
        disable=not console.is_terminal,
    ) as bar:
        task = bar.add_task("", total=None)

        def changed() -> None:
            nonlocal tenths
            bar.update(task, completed=progress.played, total=progress.planned)
            reached = 10 * progress.played // max(1, progress.planned)
            if reached > tenths and not console.is_terminal:
                tenths = reached
                _tell(f"{progress.played:,} of {progress.planned:,} games")

        progress.changed = changed
        yield


def _kept(progress: Progress) -> str:
    kept = progress.resumed + progress.kept
    return f"{kept:,} games are kept; the same command goes on from there." if kept else ""


def _tell(message: str) -> None:
    typer.echo(message, err=True)


def _print_findings(results: Results, lang: str) -> None:
    report = outline(results, lang)
    typer.secho(report.title, bold=True)
    typer.echo(report.subtitle)
    for finding in report.findings:
        typer.secho(f"\n{finding.headline}", bold=True)
        for text in (finding.text, finding.flag and f"(!) {finding.flag}", finding.source):
            if text:
                typer.echo(textwrap.fill(text, 100, initial_indent="  ", subsequent_indent="  "))
