"""The types of the dicts that a `Player` and a game's `view()` return.

Later releases may add keys to them.
"""

from zebradoodle._rules.legend import MarkEntry
from zebradoodle._rules.settings import Settings
from zebradoodle._service.documents import (
    BoardView,
    Card,
    CarriedFigures,
    CellView,
    Day,
    Figures,
    Hint,
    Home,
    Keyboard,
    ModeSummary,
    Next,
    Review,
    ReviewedGuess,
    RuleCard,
    SettingView,
    Stats,
    Today,
    Typed,
    View,
)

__all__ = [
    "BoardView",
    "Card",
    "CarriedFigures",
    "CellView",
    "Day",
    "Figures",
    "Hint",
    "Home",
    "Keyboard",
    "MarkEntry",
    "ModeSummary",
    "Next",
    "Review",
    "ReviewedGuess",
    "RuleCard",
    "SettingView",
    "Settings",
    "Stats",
    "Today",
    "Typed",
    "View",
]
