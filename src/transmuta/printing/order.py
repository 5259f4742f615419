"""What to print."""

from dataclasses import dataclass
from typing import Final, Literal

from transmuta import Rules
from transmuta.assets.catalogue import classes_named, say
from transmuta.files.variants import class_names_of

Paper = Literal["a4", "letter"]

# Width and height. Every length in this package is in millimetres, but for sizes of type.
PAPERS: Final[dict[Paper, tuple[float, float]]] = {"a4": (210, 297), "letter": (215.9, 279.4)}


@dataclass(frozen=True)
class Order:
    rules: Rules
    lang: str = "en"
    paper: Paper = "a4"
    players: int = 3
    ink_saving: bool = False
    one_sheet: bool = False
    """The board on a single large page, for a print shop, in place of tiles."""
    full: bool = False
    """Standing figures, a mat on each page and all the rules, in place of the six-page kit."""

    def say(self, key: str, /, **params: object) -> str:
        with classes_named(class_names_of(self.rules)):
            return say(self.lang, key, **params)
