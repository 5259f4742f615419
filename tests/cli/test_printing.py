from pypdf import PdfReader

from tests.cli.console import transmuta


def test_print_writes_the_pdf_of_a_rules_file(tmp_path):
    rules, out = tmp_path / "mine.toml", tmp_path / "new folder" / "mine.pdf"
    rules.write_text('extends = "quick"\ncomeback = 5\n')
    how = ["--lang", "ES", "--paper", "Letter", "--ink-saving", "--players", "2"]
    done = transmuta("print", "--out", out, "--rules", rules, *how)
    assert (done.returncode, done.stdout.strip(), done.stderr) == (0, str(out), "")
    cover = PdfReader(out).pages[0]
    assert "Reglas a medida" in cover.extract_text()
    assert round(cover.mediabox.width) == 612


def test_wrong_rules_leave_an_earlier_pdf_as_it_was(tmp_path):
    out = tmp_path / "game.pdf"
    out.write_text("earlier")
    done = transmuta("print", "--out", out, "--rules", "quik")
    assert (done.returncode, out.read_text()) == (2, "earlier")
    assert "quick" in done.stderr


def test_the_rules_file_is_never_overwritten(tmp_path):
    rules = tmp_path / "mine.toml"
    rules.write_text("stun = 1\n")
    done = transmuta("print", "--out", rules, "--rules", rules)
    assert (done.returncode, rules.read_text()) == (2, "stun = 1\n")


def test_a_place_that_cannot_be_written_is_named(tmp_path):
    done = transmuta("print", "--out", tmp_path, "--ink-saving")
    assert done.returncode == 1
    assert f"can't write {tmp_path}" in done.stderr


def test_names_keep_their_letters_or_the_missing_ones_are_named(tmp_path):
    rules, out = tmp_path / "mine.toml", tmp_path / "mine.pdf"
    rules.write_text('name = "Игра 棋"\nclass_names = { queen = "Łucznik Ő" }\n', "utf-8")
    done = transmuta("print", "--out", out, "--rules", rules, "--ink-saving", "--one-sheet")
    assert (done.returncode, "fonts lack 棋," in done.stderr, out.exists()) == (2, True, False)
    rules.write_text(rules.read_text("utf-8").replace(" 棋", ""), "utf-8")
    transmuta("print", "--out", out, "--rules", rules, "--ink-saving", "--one-sheet", "--full")
    text = " ".join(" ".join(page.extract_text() for page in PdfReader(out).pages).split())
    assert "Игра" in text
    assert text.count("Łucznik Ő") == text.count("ucznik") > 5
