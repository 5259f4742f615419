from tests.positions import position
from transmuta import Game, load_rules, parse_action
from transmuta.bots.match import play_game
from transmuta.game import actions_of
from transmuta.replay.frames import frame_of


def test_a_frame_names_who_played_and_the_position_after_it():
    played = play_game(load_rules("ascent"), ["medium"] * 3, 1, 60)
    game = Game(3, played.rules)
    for number, action in enumerate(actions_of(played), 1):
        player, frame = game.to_act, frame_of(game, action, number)
        assert (frame["n"], frame["player"], frame["action"]) == (number, player, str(action))
        assert Game.from_position(frame["position"], game.rules).state() == game.state()


def test_an_event_has_the_class_that_each_of_its_pieces_then_had():
    played = play_game(load_rules("ascent"), ["medium"] * 3, 1, 60)
    game, kinds = Game(3, played.rules), set()
    for action in actions_of(played):
        classes = {piece["id"]: piece["class"] for piece in game.state()["pieces"]}
        for event in frame_of(game, action, 1)["events"]:
            if event["type"] == "recruited":
                classes[event["piece"]] = event["piece_class"]
            named = {value for value in event.values() if isinstance(value, str)} & set(classes)
            assert named <= set(event.get("classes", {}))
            assert event.get("classes", {}).items() <= classes.items()
            kinds.add(event["type"])
    assert {"removed", "recruited", "transmuted"} <= kinds


def test_an_event_names_an_ally_only_if_it_is_of_the_same_class():
    game = position("1a queen", "1b warrior")
    removals = frame_of(game, parse_action("resign 1"), 1)["events"][:2]
    assert [event["classes"] for event in removals] == [{"1a": "queen"}, {"1b": "warrior"}]
    removal = frame_of(game, parse_action("resign 2"), 2)["events"][0]
    assert removal["classes"] == {"2a": "bearer", "2b": "bearer"}
