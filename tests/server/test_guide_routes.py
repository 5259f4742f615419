import pytest

from transmuta import Game
from transmuta.files import preset_names


def seen(**first_piece):
    game = Game(2, "original")
    state = game.state()
    state["pieces"][0] |= first_piece
    return {"rules": game.rules.to_dict(), "seats": state["seats"], "pieces": state["pieces"]}


def test_presets_come_shortest_first(client):
    presets = client.get("/api/ui/guide/presets").json()["presets"]
    assert presets[0]["name"] == "quick"
    assert {preset["name"] for preset in presets} == set(preset_names())


def test_ranges_follow_the_state_that_is_sent(client):
    found = client.post("/api/ui/guide/ranges", json=seen(**{"class": "elite"})).json()
    assert len(found["1a"]["threat"]) == 55
    assert len(found["1b"]["threat"]) == 17


@pytest.mark.parametrize(
    "fault", [{"square": "E30"}, {"square": "x y"}, {"id": "3a"}, {"class": "king"}, {"down": -1}]
)
def test_a_position_that_cannot_be_is_refused(client, fault):
    assert client.post("/api/ui/guide/ranges", json=seen(**fault)).status_code == 422


def test_the_summary_of_no_game_is_not_found(client):
    assert client.get("/api/ui/guide/summary/nothing").status_code == 404
