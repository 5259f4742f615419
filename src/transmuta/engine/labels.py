"""What a variant calls itself and its classes. No rule depends on either."""

import unicodedata
from collections.abc import Mapping
from typing import Any, Final

from transmuta.assets.catalogue import LANGUAGES, messages
from transmuta.engine.checks import Path, fault, mapping
from transmuta.engine.classes import CLASSES

LABELS: Final = ("name", "class_names")
# What may be said of a class beside its names, each with the language that it is about.
GRAMMAR: Final = {"en_plural": "en", "es_plural": "es", "es_gender": "es"}
GENDERS: Final = ("masculine", "feminine")
LONGEST_NAME: Final = 60
LONGEST_CLASS_NAME: Final = 24


def checked_labels(given: Mapping[str, Any]) -> dict[str, Any]:
    """Those that are given and not empty, in one spelling."""
    names = _class_names(given)
    # Release 1.1 let classes share a name. What it stored still opens, with a number added.
    for kind, lang, _ in _clashes(names):
        number = f" {CLASSES.index(kind) + 1}"
        names[kind][lang] = names[kind][lang][: LONGEST_CLASS_NAME - len(number)].strip() + number
    labels = {
        "name": _name(given.get("name", ""), ("name",), LONGEST_NAME),
        "class_names": {kind: each for kind, each in names.items() if each},
    }
    return {key: value for key, value in labels.items() if value}


def check_distinct(given: Mapping[str, Any]) -> None:
    """Refuses a name that two classes would share."""
    names = _class_names(given)
    for kind, lang, other in _clashes(names):
        raise fault("shared_name", ("class_names", kind), names[kind][lang], piece_class=other)


def _class_names(given: Mapping[str, Any]) -> dict[str, dict[str, str]]:
    classes = mapping(given.get("class_names", {}), ("class_names",), CLASSES)
    return {kind: _by_language(classes[kind], kind) for kind in CLASSES if kind in classes}


def _clashes(names: dict[str, dict[str, str]]) -> list[tuple[str, str, str]]:
    """Each renamed class and language, with the other class that has that name already."""
    found = []
    for lang in LANGUAGES if names else ():
        own = {kind: each[lang] for kind, each in names.items() if lang in each}
        usual = {kind: str(messages(lang, "term")["term.class." + kind]) for kind in CLASSES}
        taken = {name.casefold(): kind for kind, name in usual.items() if kind not in own}
        for kind, name in own.items():
            if (other := taken.setdefault(name.casefold(), kind)) != kind:
                found.append((kind, lang, other))
    return found


def _by_language(value: object, kind: str) -> dict[str, str]:
    """One text serves for every language."""
    path = ("class_names", kind)
    keys = (*LANGUAGES, *GRAMMAR)
    given = mapping(
        dict.fromkeys(LANGUAGES, value) if isinstance(value, str) else value, path, keys
    )
    words = {key: _name(given.get(key, ""), (*path, key), LONGEST_CLASS_NAME) for key in keys}
    words["es_gender"] = words["es_gender"].lower()
    if words["es_gender"] not in ("", *GENDERS):
        raise fault("not_a_gender", (*path, "es_gender"), given["es_gender"])
    for key, lang in GRAMMAR.items():
        if words[key] and not words[lang]:
            raise fault("grammar_alone", (*path, key), lang=lang)
    return {key: word for key, word in words.items() if word}


def _name(value: object, path: Path, longest: int) -> str:
    # A long text is slow to normalise.
    if isinstance(value, str) and len(value) <= 5 * longest:
        value = " ".join(unicodedata.normalize("NFC", value).split())
    if not (isinstance(value, str) and len(value) <= longest and is_visible(value)):
        raise fault("not_a_name", path, value, high=longest)
    return value


def is_visible(name: str) -> bool:
    """Joiners are part of emoji, and of words in some scripts."""
    return name.replace("\u200c", "").replace("\u200d", "").isprintable()
