"""Comparing rules, and writing them as TOML."""

from typing import Any

import tomli_w

from transmuta.engine.labels import GRAMMAR, LABELS
from transmuta.engine.options import OPTION_NAMES, OPTIONS
from transmuta.engine.rules import Rules
from transmuta.files.rules_files import load_rules
from transmuta.files.shipped import ORIGINAL, board_names, load_board, preset_names


def plain_values(rules: Rules) -> dict[str, Any]:
    """Every option, with a shipped board by its name."""
    values = rules.to_dict()
    name = rules.board.name
    if name in board_names() and load_board(name) == rules.board:
        values["board"] = name
    return values


def differences(rules: Rules, base: Rules) -> dict[str, Any]:
    """The `plain_values` of `rules` that aren't those of `base`."""
    values = plain_values(rules)
    return {key: values[key] for key in OPTION_NAMES if getattr(rules, key) != getattr(base, key)}


def preset_of(rules: Rules) -> str | None:
    return next((name for name in preset_names() if load_rules(name) == rules), None)


def nearest_preset(rules: Rules) -> str:
    return min(preset_names(), key=lambda name: len(differences(rules, load_rules(name))))


def labels_of(rules: Rules) -> dict[str, Any]:
    return {key: value for key, value in rules.to_dict().items() if key in LABELS}


def class_names_of(rules: Rules) -> dict[str, dict[str, str]]:
    names: dict[str, dict[str, str]] = rules.to_dict().get("class_names", {})
    return names


def format_of(rules: Rules) -> int:
    """Format 2 is for names and added rules, and 3 for other readings, plurals and genders."""
    if any(key in GRAMMAR for each in class_names_of(rules).values() for key in each):
        return 3
    if any(option.reading and getattr(rules, option.name) for option in OPTIONS):
        return 3
    later = any(option.variant and getattr(rules, option.name) for option in OPTIONS)
    return 2 if later or labels_of(rules) else 1


def rules_to_toml(rules: Rules, *, in_full: bool = False) -> str:
    """A rules file that stands alone: what differs from the nearest preset, or every option."""
    base, labels = ORIGINAL if in_full else nearest_preset(rules), labels_of(rules)
    values = plain_values(rules) if in_full else differences(rules, load_rules(base))
    return tomli_w.dumps(
        {
            "format": max(format_of(rules), format_of(load_rules(base))),
            "extends": base,
            **labels,
            **values,
        }
    )
