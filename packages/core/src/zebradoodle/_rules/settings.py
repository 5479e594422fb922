"""The settings that both front ends offer."""

from collections.abc import Mapping
from typing import NamedTuple

from zebradoodle._rules.layouts import LAYOUTS


class Setting(NamedTuple):
    label: str
    about: str
    choices: Mapping[str, str]
    """Each value with its label. The first is the default."""


SETTINGS = {
    "difficulty": Setting(
        "Difficulty",
        "Hard: keep greens in place and reuse every find. Ultra: fit every clue. "
        "A game's first guess fixes it.",
        {"normal": "Normal", "hard": "Hard", "ultra": "Ultra"},
    ),
    "palette": Setting(
        "Palette",
        "The colour-blind palette marks tiles in orange and blue.",
        {"standard": "Standard", "colour-blind": "Colour-blind"},
    ),
    "theme": Setting(
        "Theme",
        "Light or dark, or as your system has it.",
        {"system": "System", "light": "Light", "dark": "Dark"},
    ),
    "motion": Setting(
        "Motion",
        "Tiles that turn, rows that shake, and confetti.",
        {"on": "On", "off": "Off"},
    ),
    "keyboard": Setting(
        "Keyboard",
        "How A to Z are laid out on screen.",
        {
            name: name.upper() if name.endswith(("rty", "rtz")) else name.capitalize()
            for name in ("qwerty", *LAYOUTS)
        },
    ),
}


def with_defaults(chosen: Mapping[str, str]) -> dict[str, str]:
    return {name: chosen.get(name, next(iter(s.choices))) for name, s in SETTINGS.items()}


def setting_fault(name: str, value: str) -> str | None:
    if name not in SETTINGS:
        return f"a setting must be one of {', '.join(SETTINGS)}"
    if value not in SETTINGS[name].choices:
        return f"{name} must be one of {', '.join(SETTINGS[name].choices)}"
    return None
