"""The rules, on a state with no history. No I/O, no dice. Numbers such as 6.8 are rule numbers.

Inside the engine seats count from 0, and pieces, squares, colours and classes are small numbers
(`names`). Everything that leaves it (notation, events, refusals, `view`) uses the players' names.
"""

from transmuta.engine import play


def is_compiled() -> bool:
    return not play.__file__.endswith(".py")
