"""What has been played: today at a glance, stats and the calendar."""

import datetime as dt
from collections import Counter
from collections.abc import Callable, Mapping

from zebradoodle._errors import ZebradoodleError
from zebradoodle._rules import streaks
from zebradoodle._rules.dealing import FIRST_DAY, daily_number
from zebradoodle._rules.history import SavedGame, counted
from zebradoodle._rules.mode import Mode
from zebradoodle._service.catalogue import Catalogue, summary
from zebradoodle._service.documents import Card, Day, Figures, Home, Next, State, Stats, Today
from zebradoodle._storage import games
from zebradoodle._storage.backups import date_of
from zebradoodle._storage.database import Connection, Database

_DAY = dt.timedelta(days=1)
# How many bars to draw for a mode with no budget, or a very large one, before any is won.
_BARS = 8


class Records:
    def __init__(
        self, database: Database, modes: Catalogue, clock: Callable[[], dt.datetime]
    ) -> None:
        self._database = database
        self._modes = modes
        self._clock = clock

    def today(self) -> Today:
        now = self._clock()
        midnight = dt.datetime.combine(now.date() + _DAY, dt.time(), now.tzinfo)
        # The system's zone, unlike a bare offset, knows if the clocks change tonight.
        if isinstance(now.tzinfo, dt.timezone) and now.utcoffset() == now.astimezone().utcoffset():
            midnight = midnight.replace(tzinfo=None)
        return {
            "date": now.date().isoformat(),
            "number": daily_number(now.date()),
            "seconds_left": int(midnight.timestamp()) - int(now.timestamp()),
        }

    def home(self) -> Home:
        today = self.today()
        date = dt.date.fromisoformat(today["date"])
        modes, own_lists = self._modes.all(), self._modes.own_lists()
        offered = self._database.offered_backup()
        with self._database.reading() as db:
            cards = [_card(db, mode, date, mode.name in own_lists) for mode in modes]
        return {
            **today,
            "cards": cards,
            "problems": self._modes.problems(),
            "restorable": date_of(offered) if offered else None,
        }

    def up_next(self, mode_name: str) -> Next:
        """The first daily still to finish, from this mode on, or else practice in this mode."""
        mode = self._modes.get(mode_name)
        cards = self.home()["cards"]
        here = [card["name"] for card in cards].index(mode.name)
        for card in cards[here:] + cards[:here]:
            if card["state"] in ("new", "playing"):
                return {"mode": card["name"], "title": card["title"], "kind": "daily"}
        return {"mode": mode.name, "title": mode.title, "kind": "practice"}

    def stats(self, mode_name: str) -> Stats:
        mode = self._modes.get(mode_name)
        today = self._clock().date()
        with self._database.reading() as db:
            results = list(games.daily_results(db, mode.name, today))
            practice = games.practice_scores(db, mode.name)
            still_open = _yesterday_open(db, mode, today)
        scores = streaks.by_day(results)
        return {
            **_figures(mode, Counter(scores.values())),
            "current_streak": streaks.current_streak(results, daily_number(today), still_open),
            "best_streak": streaks.best_streak(scores),
            "practice": _figures(mode, practice),
        }

    def calendar(self, mode_name: str, year: int, month: int) -> list[Day]:
        """Every day of a month."""
        mode = self._modes.get(mode_name)
        today = self._clock().date()
        if not (1 <= month <= 12 and dt.MINYEAR <= year < dt.MAXYEAR):
            raise ZebradoodleError("There is no such month")
        first = dt.date(year, month, 1)
        dates = [date for day in range(31) if (date := first + day * _DAY).month == month]
        with self._database.reading() as db:
            played = games.dated(db, mode.name, first, min(today, dates[-1]))
        return [
            _day(date, counted((game for game in played if game.date == date), today), today)
            for date in dates
        ]


def _state(game: SavedGame | None) -> State:
    return game.position.status if game and game.began else "new"


def _day(date: dt.date, game: SavedGame | None, today: dt.date) -> Day:
    return {
        "date": date.isoformat(),
        "playable": FIRST_DAY <= date <= today,
        "state": _state(game),
        "kind": game.kind(today) if game and game.began else None,
        "turns": len(game.position.guesses) if game else 0,
    }


def _card(db: Connection, mode: Mode, today: dt.date, own_list: bool) -> Card:
    game = counted(games.dated(db, mode.name, today, today), today)
    still_open = _yesterday_open(db, mode, today)
    results = games.daily_results(db, mode.name, today)
    return {
        **summary(mode),
        "description": mode.description,
        "present_colour": mode.present_colour,
        "state": _state(game),
        "turns": len(game.position.guesses) if game else 0,
        "solved": sum(board.solved for board in game.position.boards) if game else 0,
        "streak": streaks.current_streak(results, daily_number(today), still_open),
        "overdue": (today - _DAY).isoformat() if still_open else None,
        "practising": _state(games.open_practice(db, mode.name)) == "playing",
        "can_challenge": bool(mode.game.fixed_answers),
        "own_list": own_list,
    }


def _yesterday_open(db: Connection, mode: Mode, today: dt.date) -> bool:
    game = counted(games.dated(db, mode.name, today - _DAY, today - _DAY), today)
    return bool(game and not game.finished and game.kind(today) == "daily")


def _figures(mode: Mode, scores: Mapping[int, int]) -> Figures:
    wins = {score: times for score, times in scores.items() if score != streaks.LOST}
    usual = mode.boards + _BARS - 1
    ends = [min(mode.boards, mode.budget or usual), min(usual, mode.budget or usual), *wins]
    bars = {str(turns): wins.get(turns, 0) for turns in range(min(ends), max(ends) + 1)}
    return {"played": sum(scores.values()), "won": sum(wins.values()), "distribution": bars}
