"""`transmuta print`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from transmuta.assets.catalogue import say
from transmuta.cli.failures import fail, require_extra
from transmuta.files import load_rules
from transmuta.files.writing import write_whole


class Language(StrEnum):
    en = "en"
    es = "es"


class PaperSize(StrEnum):
    a4 = "a4"
    letter = "letter"


def command(
    out: Annotated[Path, typer.Option(help="The PDF to write.")] = Path("transmuta.pdf"),
    rules: Annotated[str, typer.Option(help="A preset, a rules file or a board.")] = "original",
    lang: Annotated[Language, typer.Option(case_sensitive=False, help="Language.")] = Language.en,
    paper: Annotated[PaperSize, typer.Option(case_sensitive=False, help="Paper.")] = PaperSize.a4,
    players: Annotated[int, typer.Option(min=2, max=3, help="Print for this many.")] = 3,
    ink_saving: Annotated[
        bool, typer.Option("--ink-saving", help="Black lines on white, with no colour.")
    ] = False,
    one_sheet: Annotated[
        bool, typer.Option("--one-sheet", help="The board on one large page instead of tiles.")
    ] = False,
    full: Annotated[
        bool, typer.Option("--full", help="The full kit: figures to glue, large mats, all rules.")
    ] = False,
) -> None:
    """Make a print-and-play PDF of six pages: board, pieces, markers, mats and a summary.

    Examples:

    transmuta print --out transmuta.pdf

    transmuta print --out mine.pdf --rules mine.toml --lang es --paper letter --ink-saving
    """
    loaded = load_rules(rules)
    require_extra("print")
    from transmuta.printing.document import print_and_play
    from transmuta.printing.order import Order
    from transmuta.printing.pdf import Unprintable

    if out.exists() and Path(rules).exists() and out.samefile(rules):
        fail(f"{out} is the rules file: choose another name for the PDF")
    order = Order(loaded, lang.value, paper.value, players, ink_saving, one_sheet, full)
    try:
        document = print_and_play(order)
    except Unprintable as error:
        fail(say("en", "error.unprintable", name=error.name, letters=error.letters))
    try:
        out.parent.mkdir(parents=True, exist_ok=True)
        write_whole(out, document)
    except OSError as error:
        fail(f"can't write {out}: {error.strerror}", 1)
    typer.echo(out)
