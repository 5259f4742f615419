"""Who reads and writes a game's chat."""

import pytest

from tests.server.organisers import Organiser
from tests.server.pages import HUMAN, OPEN, Page, Refusal, make_table


def texts(page):
    return [line["text"] for line in page.view["chat"]]


def caught_up(page, other):
    page.until(lambda view: view["version"] >= other.view["version"])
    return page


def test_spectators_join_only_while_every_player_agrees_and_never_read_what_came_before(server):
    table, tokens = make_table(server, {**HUMAN, "name": "Ana"}, HUMAN)
    with (
        Page(server, table, tokens[1]) as ana,
        Page(server, table, tokens[2]) as bea,
        Page(server, table) as watcher,
    ):
        ana.do("chat", text="private one")
        ana.do("let_in", agree=True)
        ana.do("chat", text="private two")
        for command in (
            {"do": "chat", "text": "hello"},
            {"do": "let_in", "player": 2, "agree": True},
        ):
            with pytest.raises(Refusal, match=r"chat_private|wrong_seat"):
                watcher.do(**command)
        bea.do("let_in", agree=True)
        bea.do("chat", text="aloud")
        with pytest.raises(Refusal, match="players_name"):
            watcher.do("chat", text="hello", name=" ANA ")
        watcher.do("chat", text="hello", name="Cai")
        with Page(server, table) as latecomer:
            assert texts(latecomer) == texts(watcher) == ["aloud", "hello"]
        ana.do("let_in", agree=False)
        ana.do("chat", text="private three")
        assert texts(caught_up(watcher, ana)) == []
        assert len(texts(caught_up(bea, ana))) == 5
        assert "private " not in watcher.heard.replace("chat_private", "") + latecomer.heard


def test_lines_follow_a_lobbys_seats(server):
    table, tokens = make_table(server, OPEN, OPEN, HUMAN)
    with Page(server, table, tokens[3]) as host, Page(server, table) as guest:
        guest.sit("Bea")
        guest.do("chat", text="I must go")
        host.do("chat", text="bye")
        guest.do("stand")
        assert texts(guest) == []
        host.do("rename", name="Ana")
        host.do("remove_seat", target=1)
        said = [{"n": 2, "player": 2, "name": "Ana", "text": "bye"}]
        assert host.view["chat"] == said
    with Page(server, table, tokens[3]) as again:
        assert again.view["chat"] == said


def test_a_tournament_has_no_chat_until_its_organiser_allows_it_and_never_for_strangers(
    server, client
):
    club = Organiser(client, "Ana", "Bea")
    (game,) = club.going()
    with (
        Page(server, game["id"], *club.tokens.values()) as both,
        Page(server, game["id"]) as stranger,
    ):
        with pytest.raises(Refusal, match="chat_off"):
            both.do("chat", text="hola")
        club.do("chat", on=True)
        both.do("let_in", agree=True)
        both.do("chat", text="hola")
        with pytest.raises(Refusal, match="chat_private"):
            stranger.do("chat", text="hello")
        club.play_out()
        club.do("chat", on=False)
        with pytest.raises(Refusal, match="chat_off"):
            both.do("chat", text="adiós")
        assert texts(both) == ["hola"]
        assert "hola" not in caught_up(stranger, both).heard


def test_a_replaced_link_loses_its_finished_games_too_and_no_entrant_is_renamed(server, client):
    club = Organiser(client, "Ana", "Bea", "Cai", chat=True)
    game = next(each for each in club.play_out()["games"] if "Ana" in each["names"])
    player, old = game["names"].index("Ana") + 1, club.tokens["Ana"]
    with Page(server, game["id"], old) as page:
        page.do("chat", text="hola")
        with pytest.raises(Refusal, match="already_started"):
            page.do("rename", name="Bea")
        new = club.do("link", name="Ana", old=old)["tokens"]["Ana"]
        with pytest.raises(Refusal, match="wrong_seat"):
            page.do("chat", player=player, text="as Ana")
        assert (page.view["mine"], texts(page)) == ([], [])
    assert club.post(game, old, "end").status_code == 401
    assert club.ask("erase", secret=old).status_code == 403
    with Page(server, game["id"], new) as page:
        assert (page.view["mine"], texts(page)) == ([player], ["hola"])
