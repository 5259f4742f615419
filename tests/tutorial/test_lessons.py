import copy

import pytest

from transmuta import IllegalAction
from transmuta.assets.catalogue import LANGUAGES, messages
from transmuta.choices import describe
from transmuta.engine.classes import CLASSES
from transmuta.tutorial.attempt import Attempt, OffScript
from transmuta.tutorial.lessons import LESSONS


def gestures(attempt):
    """All that the page could send now."""
    guide = describe(attempt.game, 1)
    payments = [p for each in guide["altars"].values() for c in each for p in c["payments"]]
    single = [(str(action),) for action in attempt.game.legal_actions()]
    return {(), *single, *(tuple(each["actions"]) for each in guide["choices"] + payments)}


def endings(attempt):
    if attempt.done:
        return [attempt]
    accepted = [gesture for gesture in gestures(attempt) if attempt.accepts(list(gesture))]
    assert tuple(attempt.view()["step"]["solution"]) in accepted, attempt.step.name
    found = []
    for gesture in accepted:
        onward = copy.copy(attempt)
        onward.play(list(gesture))
        found += endings(onward)
    return found


def views(name):
    attempt = Attempt(LESSONS[name])
    found = [attempt.view()]
    while not attempt.done:
        attempt.play(found[-1]["step"]["solution"])
        found.append(attempt.view())
    return found


def events(name, kind):
    entries = [entry for view in views(name) for entry in view["frames"]]
    return [event for entry in entries for event in entry["events"] if event["type"] == kind]


@pytest.mark.parametrize("name", LESSONS)
def test_no_accepted_gesture_leaves_the_learner_stuck(name):
    assert {each.game.to_act or each.game.winner for each in endings(Attempt(LESSONS[name]))} == {1}


@pytest.mark.parametrize(
    ("name", "duels"),
    [
        ("duels", [("1a", [9, 5]), (None, [7, 7])]),
        ("final", [("1a", [10, 5]), ("1b", [8, 5])]),
        ("climbing", [("1a", [8, 7]), ("1b", [9, 8]), ("1a", [8, 7])]),
        ("protector", [("1a", [8, 7]), ("1a", [5, 4])]),
    ],
)
def test_duels_go_as_the_words_say(name, duels):
    fought = events(name, "duel_ended")
    assert [(duel["winner"], [side["total"] for side in duel["sides"]]) for duel in fought] == duels


@pytest.mark.parametrize(
    ("name", "kinds"),
    [
        ("orbs", "took"),
        ("gates", "gate_opened"),
        ("transmuting", "transmuted"),
        ("duels", "orb_stolen downed"),
        ("final", "turned_lethal removed player_out won"),
        ("collector", "transmuted harvested"),
        ("warrior", "orb_returned orb_destroyed downed"),
        ("sacrifice", "sacrificed gate_opened"),
        ("three", "recruited"),
    ],
)
def test_a_lesson_shows_what_it_tells_of(name, kinds):
    assert all(events(name, kind) for kind in kinds.split())


def test_the_angel_has_both_the_buttons_that_its_step_speaks_of():
    [guide] = [view["guide"] for view in views("protector") if view["step"]["name"] == "sway"]
    buttons = {each["actions"][0] for each in guide["choices"] if "minor" not in each}
    assert buttons == {"aura 1a 1a +3", "aura 1a 2a -3"}


def test_the_learner_gets_to_hold_every_class():
    pieces = [p for name in LESSONS for view in views(name) for p in view["state"]["pieces"]]
    assert {piece["class"] for piece in pieces if piece["player"] == 1} == set(CLASSES)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_each_step_has_its_words_and_none_is_left_over(lang):
    steps = {f"{name}.{step.name}": step for name in LESSONS for step in LESSONS[name].steps}
    wanted = {f"lesson.say.{key}" for key in steps}
    wanted |= {f"lesson.task.{key}" for key, step in steps.items() if step.solution}
    worded = {key for key in messages(lang, "lesson") if key.split(".")[1] in ("say", "task")}
    assert worded == wanted


def test_a_wrong_gesture_changes_nothing():
    attempt = Attempt(LESSONS["gates"])
    for _ in range(2):
        attempt.play(attempt.view()["step"]["solution"])
    before = attempt.view()
    with pytest.raises(OffScript):
        attempt.play(["end"])
    with pytest.raises(IllegalAction):
        attempt.play(["move 1b I12"])
    assert attempt.view() == before
