"""The form in Stats that brings figures from another game."""

from functools import partial

from zebradoodle.documents import Card, Stats
from zebradoodle_cli._language import date_text, labelled, say, worded
from zebradoodle_cli._lines.carried import distribution_text, read_distribution, read_figure
from zebradoodle_cli._private import Service
from zebradoodle_cli._screens.context import Context
from zebradoodle_cli._screens.pages.form import FormPage
from zebradoodle_cli._screens.steps import Message, Next


def carry_form(context: Context, card: Card) -> FormPage:
    """Filled in with what is already carried, to be corrected."""
    stats = context.player.stats(card["name"])
    labels = [
        say("Games played"),
        say("Games won"),
        say("Current streak"),
        say("Best streak"),
        say("Wins by guesses"),
    ]
    values = [""] * len(labels)
    about = say("Give your figures as they stood yesterday. A win here today extends the streak.")
    if carried := stats.get("carried"):
        figures = (carried["played"], carried["won"], carried["streak"], carried["best"])
        values = [*map(str, figures), distribution_text(stats)]
        about = say(
            "These figures stand as of {date}. To remove them, make games played 0.",
            date=date_text(carried["date"]),
        )
    wins = say("Wins by guesses may be empty. Write them as 0,4,30,51,12,3, fewest guesses first.")
    fields = dict(zip(labels, values, strict=True))
    title = labelled(card["title"], say("Bring a streak"))
    save = partial(_save, context.service, card["name"], stats)
    return FormPage(context, title, f"{about} {wins}", fields, save)


def _save(service: Service, mode: str, stats: Stats, *typed: str) -> Next:
    if "carried" in stats and read_figure(typed[0]) == 0:
        return Message(worded(service.carrying.remove(mode)))
    played, won, streak, best = map(read_figure, typed[:4])
    wins = read_distribution(typed[4], stats)
    return Message(worded(service.carrying.carry(mode, played, won, streak, best, wins)), "good")
