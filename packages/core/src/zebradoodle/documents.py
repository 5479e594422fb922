"""The types of the dicts that a front end draws, as `Player` and `view()` return them.

Later releases may add keys to them.
"""

from zebradoodle._game.drawing import (
    BoardsView,
    ButtonView,
    CellView,
    CoveredView,
    GridView,
    InputView,
    ItemsView,
    LineView,
    MeterView,
    OrderView,
    OutlineView,
    PartView,
    PickView,
    PictureView,
    SwapView,
    TableView,
    TextBoxView,
    TextView,
    TilesView,
    TileView,
    TypingView,
)
from zebradoodle._game.marks import MarkEntry
from zebradoodle._game.settings import Settings
from zebradoodle._guessing.scenes.fields import BoardView
from zebradoodle._present.rule_card import RuleCard
from zebradoodle._present.stats import CarriedFigures, Figures, Record, Stats, StatsPage
from zebradoodle._present.view import ClockView, OfferView, ResultView, SceneView, View
from zebradoodle._service.documents import (
    Card,
    Day,
    Hint,
    Home,
    Keyboard,
    Review,
    ReviewedGuess,
)
from zebradoodle._service.play.lessons import Lesson

__all__ = [
    "BoardView",
    "BoardsView",
    "ButtonView",
    "Card",
    "CarriedFigures",
    "CellView",
    "ClockView",
    "CoveredView",
    "Day",
    "Figures",
    "GridView",
    "Hint",
    "Home",
    "InputView",
    "ItemsView",
    "Keyboard",
    "Lesson",
    "LineView",
    "MarkEntry",
    "MeterView",
    "OfferView",
    "OrderView",
    "OutlineView",
    "PartView",
    "PickView",
    "PictureView",
    "Record",
    "ResultView",
    "Review",
    "ReviewedGuess",
    "RuleCard",
    "SceneView",
    "Settings",
    "Stats",
    "StatsPage",
    "SwapView",
    "TableView",
    "TextBoxView",
    "TextView",
    "TileView",
    "TilesView",
    "TypingView",
    "View",
]
