"""Routes for everyone's results, and for figures carried from another game."""

from typing import Annotated, Literal

from pydantic import Field

from zebradoodle_web._api.exchange import Fields, Request


class _Table(Fields):
    by: Literal["day", "word"] = "day"
    first: str | None = Field(default=None, alias="from")
    last: str | None = Field(default=None, alias="to")
    class_name: str = Field(default="", alias="class")
    set: str | None = None
    latest: bool = False
    csv: bool = False
    grid: bool = False


class _Figures(Fields):
    played: int
    won: int
    streak: int
    best: int
    distribution: dict[Annotated[str, Field(pattern="^[0-9]{1,6}$")], int] = Field(default={})


def table(request: Request) -> object:
    asked, results = request.options(_Table), request.service.results
    period, alone = (request.subject, asked.first, asked.last), request.role == "solo"
    if asked.by == "day":
        days = results.table(*period, class_name=asked.class_name, alone=alone)
        return {"csv": results.days_csv(days)} if asked.csv else days
    words = results.words(
        *period, class_name=asked.class_name, set_name=asked.set, latest=asked.latest, alone=alone
    )
    return {"csv": results.words_csv(words, asked.grid)} if asked.csv else words


def carry(request: Request) -> object:
    asked = request.json(_Figures)
    wins = {int(guesses): times for guesses, times in asked.distribution.items()}
    figures = (asked.played, asked.won, asked.streak, asked.best, wins)
    return {"message": request.service.carrying.carry(request.subject, *figures)}


def remove_carried(request: Request) -> object:
    return {"message": request.service.carrying.remove(request.subject)}
