"""The screen that each step opens."""

from zebradoodle_cli._screens import steps
from zebradoodle_cli._screens.context import Context
from zebradoodle_cli._screens.screen import Screen


def screen_for(step: steps.Step, context: Context, beneath: Screen) -> Screen:
    """Screens are imported as they are opened, to keep them out of the first frame's way."""
    match step:
        case steps.ShowGame(view):
            from zebradoodle_cli._screens.play.screen import PlayScreen

            return PlayScreen(context, view)
        case steps.ShowResult(view):
            from zebradoodle_cli._screens.pages.result import ResultPage

            return ResultPage(context, view)
        case steps.ShowReview(view):
            from zebradoodle_cli._screens.pages.review import ReviewPage

            return ReviewPage(context, view)
        case steps.ShowStats(mode):
            from zebradoodle_cli._screens.pages.stats import StatsPage

            return StatsPage(context, mode)
        case steps.ShowRules(mode, view):
            from zebradoodle_cli._screens.pages.rules import RulesPage

            return RulesPage(context, mode, view)
        case steps.ShowSettings(view):
            from zebradoodle_cli._screens.pages.settings import SettingsPage

            return SettingsPage(context, view)
        case steps.Go.BACKUPS:
            from zebradoodle_cli._screens.pages.backups import BackupsPage

            return BackupsPage(context)
        case steps.Go.PLAYERS:
            from zebradoodle_cli._screens.pages.players import PlayersPage

            return PlayersPage(context)
        case steps.ShowResults(mode):
            from zebradoodle_cli._screens.pages.results import ResultsPage

            return ResultsPage(context, mode)
        case steps.Ask():
            from zebradoodle_cli._screens.pages.form import FormPage

            return FormPage(context, step)
        case steps.Confirm():
            from zebradoodle_cli._screens.pages.question import QuestionPage

            return QuestionPage(context, step, beneath)
    raise ValueError(f"{step!r} opens no screen")
