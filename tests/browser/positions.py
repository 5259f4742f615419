"""Moments that call for each kind of decision, for `seating.reached`."""


def only(guide, kind, **facts):
    """Whether there is just one such choice within the roll."""
    found = [
        choice
        for choice in guide["choices"]
        if choice["kind"] == kind and not choice["far"] and "minor" not in choice
    ]
    return len(found) == 1 and facts.items() <= found[0].items()


def aura(state, guide):
    if state["phase"] != "aura" or len(guide["choices"]) < 4:
        return False
    return (guide["choices"][0]["leader"] or "0")[0] == str(guide["player"])


def steal(state, guide):
    return state["phase"] == "steal" and not state["lethal"]


def recruit(state, guide):
    return state["phase"] == "recruit"


def harvest(state, guide):
    return any(choice["kind"] == "harvest" for choice in guide["choices"])


def lethal_payment(state, guide):
    return only(guide, "pay", lethal=True)


def transmutation(state, guide):
    return only(guide, "altar", ready=True, cost=0)


def last_survivor(state, guide):
    centres = [choice for choice in guide["choices"] if choice["kind"] == "centre"]
    return centres and all(choice["far"] and choice["actions"] for choice in centres)


def angel(state, guide):
    return state["phase"] == "aura" and len(guide["choices"]) > 10


def lethal_duel(state, guide):
    plain = all(piece["class"] not in ("protector", "angel") for piece in state["pieces"])
    return state["lethal"] and plain and only(guide, "challenge")
