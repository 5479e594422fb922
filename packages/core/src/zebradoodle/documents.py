"""The types of the dicts that a front end draws, as `Player` and `view()` return them.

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
    Review,
    ReviewedGuess,
    RuleCard,
    Stats,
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
    "Review",
    "ReviewedGuess",
    "RuleCard",
    "Settings",
    "Stats",
    "View",
]
