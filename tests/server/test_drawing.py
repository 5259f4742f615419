import io

import pytest
from pypdf import PdfReader

from transmuta import load_rules


def test_a_board_that_is_still_being_edited_is_drawn_without_its_stray_places(client):
    rules = load_rules("original").to_dict()
    rules["board"]["side_lengths"] = [6, 4, 2]
    drawing = client.post("/api/ui/drawing", json=rules).json()
    assert len(drawing["squares"]) == 15 + 9 + 3 + 1
    assert [(gate["foot"], gate["head"]) for gate in drawing["gates"]] == [
        ("E5", "I3"),
        ("I3", "F1"),
        ("F1", "W"),
    ]


@pytest.mark.parametrize(
    "change", [{"sides": 2}, {"side_lengths": [10**6, 7, 3]}, {"springs": {"<b>": "C"}}]
)
def test_a_shape_that_cannot_be_drawn_is_refused_by_name(client, change):
    rules = load_rules("original").to_dict()
    rules["board"].update(change)
    answer = client.post("/api/ui/drawing", json=rules)
    assert answer.status_code == 422
    assert next(iter(change)) in answer.json()["params"]["field"]


def test_each_board_has_a_picture(client):
    triangle, square = (client.get(f"/static/made/board-{b}-3.svg") for b in ("triangle", "square"))
    assert triangle.headers["content-type"] == "image/svg+xml"
    assert triangle.text.count("<path") == 30 + 18 + 6 + 1 < square.text.count("<path")
    assert client.get("/static/made/nothing.svg").status_code == 404


def test_the_server_prints_custom_rules(client):
    wanted = {"rules": {"extends": "quick", "second_gate": 17}, "lang": "es", "ink_saving": True}
    answer = client.post("/api/ui/print", json=wanted, timeout=120)
    text = "".join(page.extract_text() for page in PdfReader(io.BytesIO(answer.content)).pages)
    assert "17 de cualquier color" in text


@pytest.mark.parametrize(
    "wanted", [{"rules": "mine.toml"}, {"paper": "a9"}, {"players": 4}, {"rules": {"name": "棋"}}]
)
def test_a_wrong_order_is_refused(client, wanted):
    assert client.post("/api/ui/print", json=wanted).status_code == 422
