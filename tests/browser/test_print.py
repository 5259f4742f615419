from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.seating import store
from tests.browser.test_links import packed


def test_the_button_downloads_the_pdf_that_was_chosen(open_page, server, check_axe):
    page = open_page(phone=True, lang="es")
    page.goto(server.url + "/#/print/quick")
    page.get_by_label("Carta").check()
    page.get_by_label("Blanco y negro").check()
    with page.expect_download() as download:
        page.get_by_role("button", name="Descargar el PDF").click()
    assert download.value.suggested_filename == "transmuta-quick-es.pdf"
    cover = PdfReader(download.value.path()).pages[0]
    assert "Reglas: Rápida" in cover.extract_text()
    assert round(cover.mediabox.width) == 612
    check_axe(page)


def test_a_variants_pdf_has_its_name(page, server):
    path = packed('name = "Otoño 2/3"\nstun = 2\n')
    page.goto(f"{server.url}/#/print/custom/{path}")
    page.get_by_label("Black and white").check()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download the PDF").click()
    assert download.value.suggested_filename == "transmuta-Otoño-2-3-en.pdf"


def test_a_games_own_rules_can_be_printed(page, host):
    rules = {"extends": "quick", "board": "square"}
    game = store(page, host, {"rules": rules, "seats": [{"kind": "human"}] * 2})
    page.goto(f"{host.url}/#/print/game/{game['id']}")
    expect(page.get_by_label("Custom")).to_be_checked()
    expect(page.locator("[data-square]")).to_have_count(40 + 24 + 8 + 1)
    page.get_by_label("Original").check()
    expect(page.locator("[data-square]")).to_have_count(30 + 18 + 6 + 1)
