"""The screen that each step opens."""

from zebradoodle_cli._screens import steps
from zebradoodle_cli._screens.context import Context
from zebradoodle_cli._screens.pages.backups import BackupsPage
from zebradoodle_cli._screens.pages.form import FormPage
from zebradoodle_cli._screens.pages.lessons import LessonsPage
from zebradoodle_cli._screens.pages.players import PlayersPage
from zebradoodle_cli._screens.pages.question import QuestionPage
from zebradoodle_cli._screens.pages.result import ResultPage
from zebradoodle_cli._screens.pages.results import ResultsPage
from zebradoodle_cli._screens.pages.review import ReviewPage
from zebradoodle_cli._screens.pages.rules import RulesPage
from zebradoodle_cli._screens.pages.settings import SettingsPage
from zebradoodle_cli._screens.pages.stats import StatsPage
from zebradoodle_cli._screens.play.screen import PlayScreen
from zebradoodle_cli._screens.screen import Screen


def screen_for(step: steps.Step, context: Context, beneath: Screen) -> Screen:
    match step:
        case steps.ShowGame(view):
            return PlayScreen(context, view)
        case steps.ShowResult(view):
            return ResultPage(context, view)
        case steps.ShowReview(view):
            return ReviewPage(context, view)
        case steps.ShowLessons(mode, lessons):
            return LessonsPage(context, mode, lessons)
        case steps.ShowStats(mode):
            return StatsPage(context, mode)
        case steps.ShowRules(mode, keys, lesson):
            return RulesPage(context, mode, keys, lesson)
        case steps.ShowSettings(view):
            return SettingsPage(context, view)
        case steps.Go.BACKUPS:
            return BackupsPage(context)
        case steps.Go.PLAYERS:
            return PlayersPage(context)
        case steps.ShowResults(mode):
            return ResultsPage(context, mode)
        case steps.Ask():
            return FormPage(context, step)
        case steps.Confirm():
            return QuestionPage(context, step, beneath)
    raise ValueError(f"{step!r} opens no screen")
