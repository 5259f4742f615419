"""What each study finds, and how its report tells it."""

import base64
import json
import re
import sqlite3
import zlib
from collections import Counter
from contextlib import closing
from html.parser import HTMLParser
from pathlib import Path

import pytest

from tests.lab.runners import SHORT, plan, runner
from transmuta import BadFile, Game
from transmuta.files import rules_from_text
from transmuta.lab.aims import Target, change, read_aims
from transmuta.lab.batches import Batch, Job
from transmuta.lab.checkpoint import Checkpoint
from transmuta.lab.code import fingerprint
from transmuta.lab.compare import compare
from transmuta.lab.errors import BadStudy
from transmuta.lab.ranges import read_ranges
from transmuta.lab.report import outline, report_html
from transmuta.lab.run import run
from transmuta.lab.series import Plan
from transmuta.lab.statistics import Estimate
from transmuta.lab.sweep import sweep
from transmuta.lab.tune import Search, tune

MARKUP = '<img src=x onerror="alert(1)">'
LONGER = SHORT.replace(first_gate_each=3)
OFF = [f"{aim}=off" for aim in ("seats", "strongest", "weakest", "idle", "finished")]


@pytest.fixture(scope="module")
def studies():
    length = run(runner(), plan(48), LONGER, "")["measures"]["minutes"]["value"]
    ranges = {"first_gate_each": [1, 3], "angel_range": [4, 5]}
    search = Search(SHORT, ranges, read_aims([*OFF, f"minutes={length}"]), [plan(48)], 8, 12)
    return {
        "run": run(runner(), plan(24, players=3, brief=False), SHORT, MARKUP),
        "compare": compare(runner(), plan(48), (MARKUP, SHORT), ("longer", LONGER)),
        "sweep": sweep(runner(), plan(24), SHORT, MARKUP, {"first_gate_each": [1, 2, 3]}),
        "grid": sweep(runner(), plan(4), SHORT, "", {"stun": [1, 2], "banned": [[], ["angel"]]}),
        "tune": tune(runner(), search, MARKUP),
    }


class Tags(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.found = []
        self.feed(page)

    def handle_starttag(self, tag, attrs):
        self.found.append((tag, dict(attrs)))


@pytest.mark.parametrize("lang", ["en", "es"])
def test_a_report_stands_alone_and_names_stay_text(studies, lang):
    for study in studies.values():
        page = report_html(json.loads(json.dumps(study)), lang, "http://site")
        tags = Tags(page).found
        assert not {"script", "img", "iframe"} & {tag for tag, _ in tags}
        for _, attributes in tags:
            assert attributes.get("href", "#").startswith(("#", "data:", "http://site/#/"))
        assert page.index('class="findings"') < page.index('class="blocks"')
        assert not re.search(r"\{\w+\}|\bnan\b|\bNone\b", page)
        assert f'<html lang="{lang}">' in page


def test_every_figure_is_within_its_interval_and_every_finding_names_its_bots(studies):
    found = studies["run"]
    for each in found["measures"].values():
        assert each["low"] <= each["value"] <= each["high"]
    assert sum(found["wins"]) + found["unfinished"] == found["games"] == 24
    assert {each["topic"] for each in found["findings"]} == {
        *("length", "unfinished", "seats", "openings", "idle", "lethal", "wait", "lead", "skill"),
        *("early", "middle", "race", "level3", "standoffs"),
    }
    assert all("Medium" in finding.source for finding in outline(found, "en").findings)


def test_a_reports_games_are_the_ones_that_it_says(studies):
    found = studies["run"]
    games = {each["kind"]: Game.from_record(each["record"]) for each in found["examples"]}
    lengths = list(map(int, found["lengths"]))
    assert (games["shortest"].round, games["longest"].round) == (min(lengths), max(lengths))
    assert games["typical"].round == found["rounds_within"]["50"]
    packed = re.search(r"/record/([\w=-]+)", report_html(found, "en", ""))[1]
    assert zlib.decompress(base64.urlsafe_b64decode(packed)).decode() == games["typical"].record()


def test_games_that_are_cut_off_count_in_every_rate():
    found = run(runner(), plan(5, max_rounds=2, brief=False), SHORT, "")
    assert (found["wins"], found["unfinished"]) == ([0, 0], 5)
    assert found["measures"]["rounds"]["value"] == 2
    assert found["measures"]["opening/warrior"]["value"] == 0
    assert found["rounds_within"]["50"] is None
    assert "Some games did not end" in report_html(found, "en", "")


def test_one_game_is_enough_for_a_report():
    found = compare(runner(), plan(1), ("a", SHORT), ("a", SHORT))
    assert "No difference stands out" in report_html(found, "en", "")
    assert "Every game ended" in report_html(run(runner(), plan(1), SHORT, ""), "en", "")


def test_a_disagreeing_style_is_flagged_in_the_report(studies):
    found = json.loads(json.dumps(studies["run"]))
    idle = next(each for each in found["findings"] if each["topic"] == "idle")
    idle["disagreeing"] = [
        {"measure": "idle", "bot": "medium-bold", "value": 0.5, "low": 0.4, "high": 0.6}
    ]
    assert "With Medium (bold), Turns with no active piece: 50.0%" in report_html(found, "en", "")


@pytest.mark.parametrize("players", [2, 3])
@pytest.mark.parametrize("banned", [[], ["warrior"], ["warrior", "collector"]])
def test_every_opening_sits_equally_often_in_every_seat(players, banned):
    (series,) = plan(100, players).openings(SHORT.replace(banned=banned))
    sat = Counter(each for game in range(series.games) for each in enumerate(series.lineup(game)))
    assert (len(sat), len(set(sat.values()))) == (players * (4 - len(banned)), 1)


def test_different_bots_rotate_and_are_rated():
    found = run(runner(), Plan(("medium", "random"), 20, "1", brief=True), SHORT, "")
    assert found["measures"]["bot_wins/medium"]["value"] > 0.5
    assert min(found["wins"]) > 0


def test_variants_with_different_bans_are_compared_on_what_they_share():
    one_class = SHORT.replace(banned=["warrior", "collector", "sacrifice"])
    found = compare(runner(), plan(2, brief=False), ("a", SHORT), ("b", one_class))
    assert not [each for each in found["differences"] if each["measure"].startswith("opening/")]
    assert "Banned classes: none → Collector" in report_html(found, "en", "")


def test_a_comparison_finds_that_a_dearer_gate_makes_a_longer_game(studies):
    found = {each["measure"]: each for each in studies["compare"]["differences"]}
    assert found["minutes"]["real"] and found["minutes"]["difference"]["low"] > 0
    assert studies["compare"]["changed"] == ["first_gate_each"]


def test_a_sweep_finds_the_same(studies):
    found = studies["sweep"]["findings"][0]
    assert [found[key] for key in ("measure", "least", "most", "real")] == ["minutes", 0, 2, True]


def test_tuning_finds_the_one_change_that_gives_a_length(studies):
    found = studies["tune"]
    assert found["changes"]["first_gate_each"] == 3
    assert rules_from_text(found["rules_file"]) == SHORT.replace(**found["changes"])
    assert found["confirmations"][0]["seed"] == "1/confirm"
    assert found["confirmations"][0]["targets"][0]["verdict"] != "missed"


def test_tuning_leaves_rules_alone_that_meet_the_aims():
    search = Search(
        SHORT, {"angel_range": [3, 4, 5]}, read_aims([*OFF, "idle=90"]), [plan(9)], 5, 2
    )
    found = tune(runner(), search, "")
    assert (found["changes"], found["met"]) == ({}, True)


def test_an_aim_is_met_or_missed_only_by_a_whole_interval():
    target = Target("idle", "idle", 0, 0.1, 0.05)
    found = [Estimate(value, value - 0.02, value + 0.02, 99) for value in (0.07, 0.09, 0.11, 0.15)]
    assert [target.verdict(each) for each in found] == ["met", "unclear", "unclear", "missed"]
    assert change(SHORT, SHORT) == 0 < change(SHORT.replace(stun=2), SHORT)
    assert change(SHORT.replace(stun=2), SHORT) < change(SHORT.replace(stun=5), SHORT)


def test_ranges_are_read():
    texts = ["elite-reach=2..6:2, Anywhere", "outclass=TRUE,false", "banned=none,angel+elite"]
    assert read_ranges(texts, SHORT) == {
        "elite_reach": [2, 4, 6, "anywhere"],
        "outclass": [True, False],
        "banned": [[], ["angel", "elite"]],
    }


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("stunn=1..2", 'did you mean "stun"'),
        ("stun", "give the values"),
        ("stun=3..1", "empty"),
        ("stun=0..2", "from 1 to 20"),
        ("stun=1..999999", "more than 100"),
        ("outclass=maybe", "true or false"),
    ],
)
def test_a_bad_range_is_refused_with_its_cause(text, cause):
    with pytest.raises((BadStudy, BadFile), match=cause):
        read_ranges([text], SHORT)


@pytest.mark.parametrize("texts", [["seat=3"], ["idle=nan"], ["idle"], ["minutes=-1"], OFF])
def test_a_bad_aim_is_refused(texts):
    with pytest.raises(BadStudy, match="aim"):
        read_aims(texts)


def test_kept_games_serve_only_the_same_rules_bots_and_seed(tmp_path):
    checkpoint = Checkpoint(tmp_path / "kept")
    first, again = runner(checkpoint=checkpoint), runner(checkpoint=checkpoint)
    series = plan(2).main(SHORT)
    assert first.tally([series])[0].estimates() == again.tally([series])[0].estimates()
    assert again.workers.tasks == 0
    others = [plan(2, seed="2"), plan(2, bot="easy"), plan(2, max_rounds=9), plan(3)]
    again.tally([plan(2).main(LONGER), *(other.main(SHORT) for other in others)])
    assert again.workers.tasks == 5
    checkpoint.close(finished=True)


def test_a_checkpoint_of_format_1_is_read_and_a_newer_one_refused(tmp_path):
    class Stored:
        key, has_guests = "sample", False

    path = tmp_path / "games.partial"
    with closing(sqlite3.connect(path)) as db:
        db.executescript((Path(__file__).parent / "samples" / "checkpoint1.sql").read_text())
    checkpoint = Checkpoint(path)
    assert checkpoint.get(Job(Stored, 0, 1, "")) == Batch(b"rows", b"stops")
    checkpoint.close(finished=False)
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA user_version = 2")
    with pytest.raises(BadStudy, match="another version"):
        Checkpoint(path)


def test_the_findings_of_a_comparison_name_real_differences_beyond_the_headlines(studies):
    findings = outline(studies["compare"], "en").findings
    (lesser,) = [each for each in findings if "lesser" in each.headline]
    assert "gate" in lesser.text.lower()


def test_kept_games_serve_only_the_code_that_played_them(tmp_path):
    checkpoint, job = Checkpoint(tmp_path / "kept"), Job(plan(2).main(SHORT), 0, 2)
    checkpoint.put(job, Batch(b"rows", b"stops"))
    assert checkpoint.get(job) and not checkpoint.get(job._replace(code="other"))
    checkpoint.close(finished=True)


@pytest.mark.parametrize(
    "file", ["engine/duels.py", "bots/hard/bot.py", "assets/weights/hard.json"]
)
def test_a_change_to_the_rules_or_a_bot_is_other_code(tmp_path, file):
    (tmp_path / file).parent.mkdir(parents=True)
    found = []
    for text in (b"one\n", b"one\r\n", b"two\n"):
        (tmp_path / file).write_bytes(text)
        found.append(fingerprint(tmp_path))
    assert found[0] == found[1] != found[2]


def test_a_report_calls_a_class_by_the_variants_own_name(studies):
    rules = {**studies["run"]["rules"], "class_names": {"warrior": {"en": "Archer"}}}
    told = str(outline({**studies["run"], "rules": rules}, "en"))
    assert "Archer" in told and "Warrior" not in told
