"""The samples, and the ways in which people and their editors save a text."""

import codecs
import unicodedata
from pathlib import Path

SAMPLES = Path(__file__).parent / "samples"
RECORD = SAMPLES / "format1.transmuta"
RULES = SAMPLES / "format1-rules.toml"
BOARD = SAMPLES / "format1-board.toml"

FORMS = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "notepad-utf16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf16-be": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "utf32": lambda text: text.encode("utf-32"),
    "windows-1252": lambda text: text.encode("cp1252"),
    "split-accents": lambda text: unicodedata.normalize("NFD", text).encode(),
    "no-last-newline": lambda text: text.rstrip().encode(),
    "blank-lines": lambda text: ("\n" + text.replace("\n", "\n \n\n")).encode(),
    "extra-spaces": lambda text: text.replace(" ", "   ").replace("\n", " \t\n  ").encode(),
    "tabs": lambda text: text.replace(" ", "\t").encode(),
    "fixed-spaces": lambda text: text.replace(" ", "\xa0").encode(),
    "upper": lambda text: text.upper().replace("FORMAT1-BOARD.TOML", BOARD.name).encode(),
    "lower": lambda text: text.lower().encode(),
    "single-quotes": lambda text: text.replace('"', "'").encode(),
    "curly-quotes": lambda text: text.replace('"', "”").encode(),
    "comments": lambda text: text.replace("\n", ' # it\'s "so" [actions]\n').encode(),
}
