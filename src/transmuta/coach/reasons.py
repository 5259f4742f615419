"""Why one turn is better than another: the facts in which it is ahead, the weightiest first.

A reason compares the two, so none can be as true of the other turn. Its weight is a rough guess at
the chance that the difference is worth, and only puts the reasons in order.
"""

from collections.abc import Iterator
from typing import Any, Final, TypedDict

from transmuta.assets.catalogue import say
from transmuta.choices.automatic import margin_after
from transmuta.coach.facts import Facts, turns_to_walk
from transmuta.engine import bags, gates
from transmuta.engine.actions import AURA, STEAL, Action
from transmuta.engine.classes import CLASSES, level_of
from transmuta.engine.names import COLOURS, PIECES
from transmuta.engine.routes import FAR
from transmuta.engine.state import ACTING, State

MOST: Final = 2

_AN_ORB: Final = 0.025
_A_STEP: Final = 0.002
_A_LEVEL: Final = 0.06
_A_GATE: Final = 0.05
_A_LETHAL_DUEL: Final = 0.4
_A_DUEL: Final = 0.04
# A second reason must weigh this share of the first.
_WORTH_SAYING: Final = 0.2
_IN_TURNS: Final = {"to_pay": "to_pay_turns", "to_transmute": "to_transmute_turns"}


class Reason(TypedDict):
    """A message of the catalogue. In most, `count` is the better turn's figure, beside `other`."""

    key: str
    params: dict[str, Any]


_Weighed = Iterator[tuple[float, Reason]]


def worded(reason: Reason, lang: str) -> str:
    from babel.numbers import format_decimal  # The site has no Babel: its page words reasons.

    params = dict(reason["params"])
    for name in {"turns", "other_turns"} & set(params):
        params[name] = format_decimal(params[name], "0.0", lang)
    for name in {"piece_class", "other_class"} & set(params):
        params[name] = say(lang, "term.class." + params[name])
    for name in {"colour", "other_colour"} & set(params):
        params[name] = say(lang, "term.colour." + params[name]).lower()
    return say(lang, reason["key"], **params)


def reasons_for(start: State, better: list[Action], other: list[Action]) -> list[Reason]:
    """At most MOST. There are none if no fact favours it, and then the chances alone speak."""
    if start.phase != ACTING:
        return [*_of_decision(start, better[0], other[0])]
    ours, theirs = Facts(start, better), Facts(start, other)
    kinds = (_fights, _reach, _gates, _classes, _orbs, _walks, _company)
    found = sorted(
        (each for kind in kinds for each in kind(ours, theirs) if each[0] > 0),
        key=lambda each: -each[0],
    )
    return [reason for weight, reason in found[:MOST] if weight >= _WORTH_SAYING * found[0][0]]


def _reason(key: str, **params: object) -> Reason:
    return {"key": "reason." + key, "params": params}


def _percent(share: float) -> int:
    """What may yet fail is never told as certain, nor the other way round."""
    return round(100 * share) if share in (0, 1) else min(99, max(1, round(100 * share)))


def _fights(ours: Facts, theirs: Facts) -> _Weighed:
    one, other = ours.fight, theirs.fight
    stake = _A_LETHAL_DUEL if ours.state.lethal or theirs.state.lethal else _A_DUEL
    if one:
        told = {"piece": one.piece.name(), "target": one.rival.name(), "count": _percent(one.win)}
        if not other:
            yield stake * one.win, _reason("duel", **told, lose=_percent(one.lose))
        elif _percent(one.win) > _percent(other.win):
            gain = 2 * stake * (one.win - other.win)
            yield gain, _reason("better_duel", **told, other=_percent(other.win))
        elif one.rival.level() > other.rival.level():
            levels = {"count": one.rival.level(), "other": other.rival.level()}
            yield stake / 4, _reason("higher_target", target=one.rival.name(), **levels)
        elif bags.size(one.rival.orbs) > bags.size(other.rival.orbs):
            loads = {"count": bags.size(one.rival.orbs), "other": bags.size(other.rival.orbs)}
            yield _AN_ORB / 2, _reason("richer_target", target=one.rival.name(), **loads)
    elif other and other.lose:
        names = {"piece": other.piece.name(), "target": other.rival.name()}
        chances = {"lose": _percent(other.lose), "win": _percent(other.win)}
        yield (
            stake * max(other.lose / 10, other.lose - 0.75 * other.win),
            _reason("no_duel", **names, **chances),
        )


def _reach(ours: Facts, theirs: Facts) -> _Weighed:
    """The rival's challenge that it makes less likely, and its own that it makes likelier."""
    if not (ours.ends and theirs.ends):
        return
    lethal = ours.state.lethal or theirs.state.lethal
    dangers: list[tuple[float, Reason]] = []
    threats: list[tuple[float, Reason]] = []
    for piece in theirs.pieces:
        for rival in theirs.rivals:
            names = {"piece": piece.name(), "target": rival.name()}
            stake = _A_LETHAL_DUEL if lethal else _A_DUEL * (1 + int(bags.size(piece.orbs))) / 3
            now, then = (f.chance_to_challenge(rival.number, piece.number) for f in (ours, theirs))
            weight = stake * (then - now) * max(0.0, 0.15 + theirs.edge(rival, piece))
            shares = {"count": _percent(now), "other": _percent(then)}
            dangers.append((weight, _reason("safer", **names, **shares)))
            if lethal and (edge := theirs.edge(piece, rival)) > 0:
                now, then = (
                    f.chance_to_challenge(piece.number, rival.number) for f in (ours, theirs)
                )
                shares = {"count": _percent(now), "other": _percent(then)}
                weight = stake * (now - then) * edge / 4
                threats.append((weight, _reason("threat", **names, **shares)))
    for found in (dangers, threats):
        if found:
            yield max(found, key=lambda each: each[0])


def _gates(ours: Facts, theirs: Facts) -> _Weighed:
    seat, other, rules = ours.seat, theirs.seat, ours.state.rules
    if seat.gates > other.gates:
        lacking = theirs.gate_orbs - (rules.second_gate if seat.gates == 1 else 0)
        key = "opens_ahead" if rules.gate_edge else "opens"
        yield _A_GATE, _reason(key, gate=seat.gates, count=lacking, points=rules.gate_edge)
    elif seat.gates == other.gates and ours.gate_orbs < theirs.gate_orbs:
        owed = {"count": gates.owed(rules, seat), "other": gates.owed(rules, other)}
        gain = _AN_ORB * (theirs.gate_orbs - ours.gate_orbs) / 2
        yield gain, _reason("gate_nearer", gate=seat.gates + 1, **owed)
    if theirs.state.lethal and not ours.state.lethal:
        yield _A_GATE, _reason("not_lethal")


def _classes(ours: Facts, theirs: Facts) -> _Weighed:
    kinds, others = ([piece.kind for piece in facts.pieces] for facts in (ours, theirs))
    for piece in ours.pieces:
        twin = theirs.state.pieces[piece.number]
        if kinds.count(piece.kind) <= others.count(piece.kind) or piece.kind == twin.kind:
            continue
        classes = {"piece_class": CLASSES[piece.kind], "other_class": CLASSES[twin.kind]}
        rise = int(level_of(piece.kind) - level_of(twin.kind))
        if rise > 0:
            levels = {"count": level_of(piece.kind), "other": level_of(twin.kind)}
            yield _A_LEVEL * rise, _reason("rises", piece=piece.name(), **classes, **levels)
        elif rise == 0:
            yield _A_LEVEL / 2, _reason("other_class", piece=piece.name(), **classes)
    lacks, lacked = ours.class_orbs, theirs.class_orbs
    if sorted(kinds) == sorted(others) and lacks is not None and lacked is not None:
        nearer = _reason("class_nearer", count=lacks, other=lacked)
        gain = _AN_ORB * (lacked - lacks) / 2
        yield gain, nearer if lacks else _reason("class_ready", count=lacked)


def _orbs(ours: Facts, theirs: Facts) -> _Weighed:
    more = ours.orbs - theirs.orbs
    yield _AN_ORB * more, _reason("more_orbs", count=more)
    removed = len(theirs.rivals) - len(ours.rivals)
    yield (
        _A_LETHAL_DUEL * removed,
        _reason("fewer_rivals", count=len(ours.rivals), other=len(theirs.rivals)),
    )
    standing, stood = (sum(piece.active() for piece in f.pieces) for f in (ours, theirs))
    yield _A_LEVEL * (standing - stood), _reason("no_meeting")


def _walks(ours: Facts, theirs: Facts) -> _Weighed:
    """Steps are only compared between turns that have left none to take."""
    if not (ours.ends and theirs.ends):
        return
    for key, steps, others in (
        ("to_transmute", ours.steps_to_transmute, theirs.steps_to_transmute),
        ("to_pay", ours.steps_to_pay, theirs.steps_to_pay),
        ("to_orb", ours.steps_to_orb(ours.pieces), theirs.steps_to_orb(theirs.pieces)),
    ):
        if others != FAR:
            yield _A_STEP * (others - steps), _nearer(key, steps, others)
        elif steps != FAR and key == "to_transmute":
            yield _AN_ORB / 2, _reason("can_transmute", count=steps)
    steps, others = ours.steps_to_offer, theirs.steps_to_offer
    if others != FAR and ours.steps_to_transmute == FAR:
        yield _A_STEP * (others - steps) / 2, _reason("to_offer", count=steps, other=others)
    steps, others = ours.steps_to_orb(ours.rivals), theirs.steps_to_orb(theirs.rivals)
    if steps != FAR:
        yield _A_STEP * (steps - others) / 2, _reason("denies", count=steps, other=others)
    if ours.steps_to_orb(ours.pieces) >= theirs.steps_to_orb(theirs.pieces):
        yield from _nearer_colour(ours, theirs)


def _nearer(key: str, steps: int, others: int) -> Reason:
    """A gate or a class is also told in turns, where those differ."""
    if key in _IN_TURNS and steps < others:
        turns, other_turns = (round(turns_to_walk(each), 1) for each in (steps, others))
        if turns != other_turns:
            told = {"turns": turns, "other_turns": other_turns}
            return _reason(_IN_TURNS[key], count=steps, other=others, **told)
    return _reason(key, count=steps, other=others)


def _nearer_colour(ours: Facts, theirs: Facts) -> _Weighed:
    """To a colour that gate 1 lacks."""
    found = []
    for colour, name in enumerate(COLOURS):
        steps, others = (f.steps_to_orb(f.pieces, colour) for f in (ours, theirs))
        owed = not ours.seat.gates and gates.owed_in(ours.state.rules, ours.seat, colour)
        if owed and others != FAR:
            reason = _reason("to_colour", colour=name, count=steps, other=others)
            found.append((_A_STEP * (others - steps) / 3, reason))
    if found:
        yield max(found, key=lambda each: each[0])


def _company(ours: Facts, theirs: Facts) -> _Weighed:
    if not (ours.ends and theirs.ends and ours.pieces):
        return
    piece = max(ours.pieces, key=lambda one: ours.backing(one.number) - theirs.backing(one.number))
    points, others = ours.backing(piece.number), theirs.backing(piece.number)
    stake = _A_LETHAL_DUEL if ours.state.lethal else _A_DUEL
    told = {"piece": piece.name(), "count": points, "other": others}
    yield stake * (points - others) / 20, _reason("backed", **told)


def _of_decision(start: State, better: Action, other: Action) -> Iterator[Reason]:
    if better.kind == AURA:
        duel = start.fight()
        first, second = (margin_after(duel, aura) for aura in (better, other))
        if first * second <= 0 and first != second:
            leader = PIECES[duel.first if first > 0 else duel.second]
            yield _reason("aura_leads", piece=leader) if first else _reason("aura_ties")
    elif better.kind == STEAL:
        seat = start.seats[start.to_act]
        owed, others = (gates.owed_in(start.rules, seat, each.aim) for each in (better, other))
        if owed > others:
            colours = {"colour": COLOURS[better.aim], "other_colour": COLOURS[other.aim]}
            yield _reason("steal_owed", **colours, count=owed, other=others)
