"""From results to a page: no script, and nothing from another file."""

from functools import cache
from pathlib import Path
from typing import Final

import jinja2

from transmuta.assets.catalogue import classes_named
from transmuta.lab.report import compare, run, sweep, tune
from transmuta.lab.report.blocks import Outline
from transmuta.lab.report.wording import Words
from transmuta.lab.results import Results

POLICY: Final = "default-src 'none'; style-src 'unsafe-inline'; img-src data:"

_OUTLINES: Final = {
    "run": run.outline,
    "compare": compare.outline,
    "sweep": sweep.outline,
    "tune": tune.outline,
}


def outline(study: Results, lang: str, site: str = "") -> Outline:
    with classes_named(_class_names(study, lang)):
        return _OUTLINES[study["command"]](Words(lang, site), study)


def _class_names(study: Results, lang: str) -> dict[str, dict[str, str]]:
    """Where two variants name a class differently, the second's name is used."""
    sides = [study[side] for side in "ab"] if study["command"] == "compare" else [study]
    named = [side["rules"].get("class_names", {}) for side in sides]
    return {kind: names for each in named for kind, names in each.items() if lang in names}


def report_html(study: Results, lang: str, site: str) -> str:
    """`site` is the address of the page in which the report's games open."""
    words = Words(lang)
    return _template().render(
        report=outline(study, lang, site),
        lang=lang,
        policy=POLICY,
        findings=words("lab.section.findings"),
        contents=words("lab.contents"),
        intervals=words("lab.intervals"),
        disagree=words("lab.disagree"),
        view=words("lab.view"),
        download=words("lab.download"),
        viewing=words("lab.note.games"),
    )


@cache
def _template() -> jinja2.Template:
    return jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    ).get_template("report.html")
