"""Tables as pages use them, over real sockets."""

import pytest

from tests.server.pages import EASY, HUMAN, MEDIUM, OPEN, Page, Refusal, call, make_table
from tests.server.programs import refusal
from transmuta import Game


def names(view):
    return [seat["name"] for seat in view["seats"]]


def connected(view):
    return [seat["connected"] for seat in view["seats"]]


def test_a_table_starts_when_its_last_seat_is_taken_even_if_its_host_has_left(server):
    table, _ = make_table(server, {**HUMAN, "name": " Ana\n\u202e"}, OPEN, OPEN)
    with Page(server, table) as phone, Page(server, table) as late:
        phone.sit("Bea")
        assert (phone.view["status"], phone.view["mine"]) == ("lobby", [2])
        phone.sit("Carlos")
        assert (phone.view["status"], phone.view["mine"]) == ("playing", [2, 3])
        assert names(phone.view) == ["Ana", "Bea", "Carlos"]
        with pytest.raises(Refusal, match="table_full"):
            late.sit("Dora")
        assert (late.view["status"], late.view["mine"]) == ("playing", [])


def test_anyone_seated_can_leave_seat_a_bot_or_drop_a_seat(server):
    table, tokens = make_table(server, OPEN, HUMAN, OPEN)
    with Page(server, table, tokens[2]) as host, Page(server, table) as guest:
        with pytest.raises(Refusal, match="wrong_seat"):
            guest.do("seat_bot", player=2, target=1, bot="easy")
        guest.sit("Bea")
        with pytest.raises(Refusal, match="seat_taken"):
            host.do("seat_bot", target=1, bot="easy")
        guest.do("stand")
        assert guest.view["mine"] == []
        host.do("remove_seat", target=1)
        assert host.view["mine"] == [1]
        with pytest.raises(Refusal, match="seat_needed"):
            host.do("remove_seat", target=2)
        host.do("seat_bot", target=2, bot="easy")
        assert (host.view["status"], host.view["state"]["players"]) == ("playing", 2)


def test_the_lobby_can_show_what_differs_from_the_original(server, client):
    table, _ = make_table(server, HUMAN, OPEN, rules={"stun": 5})
    assert call(client, "tables/differences", id=table).json() == {"stun": [3, 5]}


def test_everyone_sees_a_move_and_only_the_player_to_act_gets_choices(server):
    table, tokens = make_table(server, HUMAN, HUMAN)
    with (
        Page(server, table, tokens[1]) as first,
        Page(server, table, tokens[1]) as other_tab,
        Page(server, table, tokens[2]) as second,
        Page(server, table) as watcher,
    ):
        assert other_tab.view["guide"]
        first.play("move 1a E8")
        other_tab.until(lambda view: view["version"] == 2)
        other_tab.play("end")
        for page in (first, other_tab, second, watcher):
            page.until(lambda view: view["version"] == 3)
            assert [entry["action"][:4] for entry in page.entries] == ["move", "end", "roll"]
            assert [entry["state"]["turn"] for entry in page.entries] == [1, 2, 2]
            assert bool(page.view["guide"]) == (page is second)
        for page in (first, watcher):
            with pytest.raises(Refusal, match="wrong_seat"):
                page.play("move 2a E18")
        first.until(lambda view: view["spectators"] == 1)
        assert connected(first.view) == [True, True]
        second.close()
        first.until(lambda view: connected(view) == [True, False])


def test_a_resent_command_plays_once(server):
    table, tokens = make_table(server, HUMAN, HUMAN)
    with Page(server, table, tokens[1]) as page:
        for _ in range(2):
            page.play("move 1a E8", id="move", version=1)
            page.do("chat", id="line", text="hello")
        assert (page.view["version"], len(page.entries), len(page.view["chat"])) == (3, 1, 1)


def test_a_page_that_joins_gets_the_log_without_what_was_undone_and_the_chat(server):
    table, tokens = make_table(server, {**HUMAN, "name": "Ana"}, HUMAN)
    with Page(server, table, *tokens.values()) as page, Page(server, table) as watcher:
        page.do("let_in", agree=True)
        page.play("move 1a E8", "move 1a E9")
        page.do("undo", version=page.view["version"])
        page.play("move 1b E6")
        page.do("chat", text="<b>hi</b>", name="Bea")
        watcher.do("chat", text="hola", name="Cai")
    with Page(server, table) as late:
        assert [(entry["n"], entry["action"]) for entry in late.view["log"][1:]] == [
            (2, "move 1b E6")
        ]
        assert [(line["player"], line["name"], line["text"]) for line in late.view["chat"]] == [
            (1, "Ana", "<b>hi</b>"),
            (0, "Cai", "hola"),
        ]


def test_bots_alone_play_to_the_end_with_nobody_watching(server, client):
    table, _ = make_table(server, MEDIUM, EASY, rules="quick")
    now = {"version": 0, "status": "playing"}
    while now["status"] == "playing":
        now = client.get(f"/api/games/{table}", params={"after": now["version"]}).json()
    record = client.get(f"/api/games/{table}/record").text
    assert Game.from_record(record).winner == now["winner"] is not None
    dice = call(client, "tables/dice", id=table).json()
    assert sum(player["rolls"] for player in dice) == record.count("\nroll ")


def test_someone_who_has_just_left_has_their_grace(server):
    table, tokens = make_table(server, HUMAN, HUMAN)
    with Page(server, table, tokens[2]) as waiting:
        assert 0 < waiting.view["seats"][0]["grace"] <= 120
        with pytest.raises(Refusal, match="in_grace"):
            waiting.do("cover", target=1)


def test_a_clock_that_runs_out_hands_the_seat_to_a_bot_until_its_player_is_back(server):
    table, tokens = make_table(server, HUMAN, HUMAN, clock=1)
    with Page(server, table, tokens[2]) as waiting:
        waiting.until(lambda view: view["waiting"] and view["state"]["round"] > 1)
        with Page(server, table, tokens[1]) as returning:
            assert returning.view["seats"][0]["covered"]
            returning.do("back")
            waiting.until(lambda view: not view["seats"][0]["covered"] and not view["waiting"])


def test_the_host_frees_a_seat_or_removes_a_bot_and_a_guest_cannot(server, client):
    made = call(client, "tables", seats=[OPEN, EASY, OPEN]).json()
    with Page(server, made["id"], made["host"]) as host, Page(server, made["id"]) as guest:
        guest.sit("Bea")
        assert (host.view["host"], host.view["mine"], guest.view["host"]) == (True, [], False)
        with pytest.raises(Refusal, match="hosts_choice"):
            guest.do("free_seat", target=2)
        for seat in (1, 2):
            host.do("free_seat", target=seat)
        guest.until(lambda view: [seat["kind"] for seat in view["seats"]] == ["open"] * 3)
        assert guest.view["mine"] == []


def test_no_seat_is_freed_once_the_game_has_begun(server, client):
    made = call(client, "tables", seats=[HUMAN, HUMAN]).json()
    with Page(server, made["id"], made["host"]) as host:
        with pytest.raises(Refusal, match="already_started"):
            host.do("free_seat", target=2)
        call(client, "tables/delete", id=made["id"], tokens=[made["tokens"]["2"]])
    with Page(server, made["id"], made["tokens"]["2"]) as page:
        assert page.view["mine"] == [2]


def test_removing_a_lobby_from_ones_list_frees_the_seat(server, client):
    table, tokens = make_table(server, HUMAN, OPEN, OPEN)
    with Page(server, table, tokens[1]) as host, Page(server, table) as guest:
        secret = guest.sit("Bea")
        host.until(lambda view: names(view)[1] == "Bea")
        assert call(client, "tables/delete", id=table, tokens=[secret]).json() == {"deleted": False}
        host.until(lambda view: view["seats"][1]["kind"] == "open")


def test_the_only_guest_of_a_lobby_frees_their_seat_and_deletes_nothing(server, client):
    made = call(client, "tables", seats=[OPEN, OPEN]).json()
    with Page(server, made["id"]) as guest:
        secret = guest.sit("Bea")
    for token, deleted in ((secret, False), (made["host"], True)):
        answer = call(client, "tables/delete", id=made["id"], tokens=[token])
        assert answer.json() == {"deleted": deleted}


def test_a_list_tells_watched_games_from_ones_own_and_shows_a_waiting_rematch(server, client):
    table, tokens = make_table(server, HUMAN, HUMAN)
    watched, _ = make_table(server, HUMAN, HUMAN)
    with Page(server, table, tokens[1]) as ana:
        ana.do("resign")
        rematch = ana.do("rematch")["id"]
    known = {table: [tokens[2]], rematch: [tokens[2]], watched: []}
    rows = {row["id"]: row for row in call(client, "tables/mine", tables=known).json()}
    assert (rows[watched]["mine"], rows[table]["mine"]) == ([], [2])
    assert rows[table]["rematch"] == rematch
    assert rows[rematch]["mine"] == rows[rematch]["awaited"] == [1]


def test_a_rematch_rotates_the_seats_and_waits_for_everyone(server):
    seats = {**HUMAN, "name": "Ana"}, {**HUMAN, "name": "Bea"}, EASY
    table, tokens = make_table(server, *seats, rules="quick", hints=True, clock=600)
    with Page(server, table, tokens[1]) as ana, Page(server, table, tokens[2]) as bea:
        with pytest.raises(Refusal, match="not_finished"):
            ana.do("rematch")
        ana.do("stop", agree=True)
        bea.do("stop", agree=True)
        following = ana.do("rematch")
        assert bea.do("rematch") == following
        assert (following["status"], bea.view["rematch"]) == ("lobby", following["id"])
    with Page(server, following["id"], tokens[2]) as bea:
        bea.do("accept")
        view = bea.view
        assert (view["status"], view["mine"], names(view)) == ("playing", [1], ["Bea", "", "Ana"])
        assert (view["preset"], view["hints"], view["clock"]["seconds"]) == ("quick", True, 600)


@pytest.mark.parametrize(
    ("rival", "hints", "allowed"), [(EASY, False, True), (HUMAN, False, False), (OPEN, True, True)]
)
def test_hints_among_people_are_off_unless_the_table_was_made_with_them(
    server, rival, hints, allowed
):
    with Page(server, make_table(server, HUMAN, rival, hints=hints)[0]) as page:
        assert page.view["hints"] is allowed


def test_a_table_starts_from_any_point_of_a_record(server, client):
    game = Game(players=2, rules="quick")
    for action in ("roll 6 6", "move 1a E10", "take 1a M"):
        game.play(action)
    wanted = game.state()
    game.play("end")
    table, tokens = make_table(server, HUMAN, EASY, record=game.record(), upto=3)
    with Page(server, table, tokens[1]) as page:
        assert (page.view["state"], page.view["preset"]) == (wanted, "quick")
    three = client.post("/api/ui/tables", json={"seats": [HUMAN] * 3, "record": game.record()})
    assert refusal(three) == (422, "record_players")
    wrong = game.record() + "end\n"
    broken = client.post("/api/ui/tables", json={"seats": [HUMAN] * 2, "record": wrong})
    assert refusal(broken) == (422, "illegal_action")
    assert broken.json()["line"] == wrong.count("\n")


def test_a_table_is_deleted_only_by_someone_who_holds_all_its_seats(server, client):
    table, tokens = make_table(server, HUMAN, HUMAN)

    def delete(*held):
        return call(client, "tables/delete", id=table, tokens=held).json()

    assert delete(tokens[1]) == {"deleted": False}
    assert delete(tokens[1], tokens[2]) == {"deleted": True}
    with pytest.raises(Refusal, match="no_such_game"):
        Page(server, table)


def test_metrics_count_commands_and_sockets(server, client):
    def reading(name):
        lines = client.get("/metrics").text.splitlines()
        return float(next(line for line in lines if line.startswith(f"{name} ")).split()[1])

    table, tokens = make_table(server, HUMAN, HUMAN)
    with Page(server, table, tokens[1]) as page:
        before = reading("transmuta_commands_total")
        page.play(page.step())
        assert reading("transmuta_commands_total") > before
        assert reading("transmuta_sockets") >= 1
