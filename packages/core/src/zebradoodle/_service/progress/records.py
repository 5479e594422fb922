"""What has been played: today at a glance, stats and the calendar."""

import datetime as dt
from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import overload

from zebradoodle._errors import PluginError, ZebradoodleError
from zebradoodle._game import streaks
from zebradoodle._game.blame import blamed_on
from zebradoodle._game.carried import Carried, best_with_carried, streak_with_carried
from zebradoodle._game.engine import MAX_MOVES, is_late
from zebradoodle._game.history import SavedGame, counted, daily_number
from zebradoodle._game.puzzle import Puzzle
from zebradoodle._game.settings import place_of
from zebradoodle._guessing.mode import Mode
from zebradoodle._guessing.position import Position
from zebradoodle._lists.schedule import Schedule
from zebradoodle._messages import play as say
from zebradoodle._messages import translatable
from zebradoodle._messages.rules import GROUPS
from zebradoodle._present import day
from zebradoodle._present.stats import (
    Figures,
    Record,
    Stats,
    StatsPage,
    outcome,
    record_after,
    scoring_of,
    stats_page,
    usual_scores,
)
from zebradoodle._service.catalogue import summary
from zebradoodle._service.documents import Card, Day, Home, Next, State, Today
from zebradoodle._service.play.games import Games
from zebradoodle._storage import carried, games, recovery, settings
from zebradoodle._storage.database import Connection

_DAY = dt.timedelta(days=1)
_LATELY = dt.timedelta(days=7)
_BEFORE_THE_PACKS = ("pinned", "own", "played", "lists", "built-in")


class Records(Games):
    """The part of `Player` that says what the saved games add up to."""

    def today(self) -> Today:
        """The date, the daily's number and the time until the next."""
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
        """Every mode, with the state of today's daily."""
        today = self.today()
        date = dt.date.fromisoformat(today["date"])
        modes, packs = self._modes.scheduled(), self._modes.packs()
        self._end_late(mode for mode, _ in modes)
        # A plugin's code must not run inside a transaction, which would hold up every player.
        fixed = {mode.name for mode, _ in modes if _can_challenge(mode)}
        taught = self._modes.with_lessons()
        with self._database.reading() as db:
            chosen, loss = settings.chosen(db), recovery.news(db, date)
            cards = [
                _card(db, mode, schedule, date, packs.get(mode.name), chosen, fixed, taught)
                for mode, schedule in modes
            ]
            dailies = [
                day.Daily(card["title"], games.on_date(db, card["name"], date, date))
                for card in cards
                if card["own"] and card["state"] != "none"
            ]
        first = [GROUPS[name]() for name in _BEFORE_THE_PACKS]
        groups = list(dict.fromkeys([*first, *packs.values(), GROUPS["hidden"]()]))
        return {
            **today,
            "cards": sorted(cards, key=lambda card: groups.index(card["group"])),
            "progress": day.progress(dailies),
            "share": day.share_text(today["number"], dailies),
            "problems": self._modes.problems(),
            "more_games": self._modes.more_games(),
            "loss": loss,
            "backup_error": self._database.backup_error(),
        }

    def up_next(self, mode: str) -> Next:
        """What to offer after a game of `mode`: an unfinished daily, or else practice."""
        last = self._modes.get(mode)
        cards = sorted(self.home()["cards"], key=lambda card: card["name"] != last.name)
        # A pack may bring dozens of modes, which are not suggested until the player has tried them.
        suggested = [GROUPS[name]() for name in _BEFORE_THE_PACKS]
        for card in cards:
            wanted = card["name"] == last.name or card["group"] in suggested
            if wanted and card["state"] in ("new", "playing"):
                return {"mode": card["name"], "title": card["title"], "kind": "daily"}
        return {"mode": last.name, "title": last.title, "kind": "practice"}

    @overload
    def stats(self, mode: str) -> Stats: ...
    @overload
    def stats(self, mode: None = None) -> dict[str, Stats]: ...
    def stats(self, mode: str | None = None) -> Stats | dict[str, Stats]:
        """The figures of one mode, even one that is gone, or of each by name."""
        if mode is None:
            modes, today = self._modes.scheduled(), self._service.today()
            self._end_late(each for each, _ in modes)
            charts = [(each.name, usual_scores(each), schedule) for each, schedule in modes]
            with self._database.reading() as db:
                return {name: _stats(db, name, usual, days, today) for name, usual, days in charts}
        found, name = self._modes.find(mode), mode.strip().lower()
        if not (found or (name.isascii() and self._database.read(games.was_played, name))):
            raise self._modes.missing(mode)
        schedule, usual = self._modes.schedule(name), usual_scores(found) if found else range(0)
        self._end_late([found] if found else [])
        return self._database.read(_stats, name, usual, schedule, self._service.today())

    def stats_page(self, mode: str) -> StatsPage:
        """The stats of one mode in words, ready to draw."""
        stats, found = self.stats(mode), self._modes.find(mode)
        return stats_page(found.title if found else mode.strip().lower(), stats, scoring_of(found))

    def record(self, game_id: str) -> Record:
        """The part of its mode's `stats_page` that a game belongs to, with its own bar marked."""
        view = self.view(game_id)
        scoring = scoring_of(self._modes.find(view["mode"]))
        return record_after(view, self.stats(view["mode"]), scoring)

    def calendar(self, mode: str, year: int, month: int) -> list[Day]:
        """What was played on each day of a month."""
        found, today = self._modes.get(mode), self._service.today()
        if not (1 <= month <= 12 and dt.MINYEAR <= year < dt.MAXYEAR):
            raise ZebradoodleError(say.BAD_MONTH())
        self._end_late([found])
        first = dt.date(year, month, 1)
        dates = [date for n in range(31) if (date := first + n * _DAY).month == month]
        played = self._database.read(games.dated, found.name, first, min(today, dates[-1]))
        schedule = self._modes.schedule(found.name)
        return [
            _day(found, day, counted((g for g in played if g.date == day), today), schedule, today)
            for day in dates
        ]

    def _end_late(self, modes: Iterable[Puzzle]) -> None:
        """A game's time runs out even while nobody looks."""
        for mode in (mode for mode in modes if mode.time_limit):
            for game in self._database.read(games.in_hand, mode.name):
                if is_late(mode, game.play, game.seconds(self._clock())):
                    # A failing mode or a read-only save is reported when the game is opened.
                    with suppress(ZebradoodleError):
                        self.view(game.id)


def _state(game: SavedGame | None) -> State:
    return game.play.status if game and game.began else "new"


def _day(
    mode: Puzzle, date: dt.date, game: SavedGame | None, schedule: Schedule, today: dt.date
) -> Day:
    score = streaks.score_of(game.play) if game and _state(game) == "won" else None
    return {
        "date": date.isoformat(),
        "playable": date <= today and schedule.has_puzzle(date),
        "state": _state(game),
        "kind": game.kind(today) if game and game.began else None,
        "turns": len(game.play.moves) if game else 0,
        "score": score,
        "text": outcome(_state(game), score, scoring_of(mode)),
    }


def _solved(game: SavedGame | None) -> int:
    if game and isinstance(position := game.play.state, Position):
        return sum(board.solved for board in position.boards)
    return int(_state(game) == "won")


def _can_challenge(mode: Puzzle) -> bool:
    # One mode's error must not take the home screen down. It is reported if the mode is played.
    with suppress(PluginError), blamed_on(mode.name):
        return not isinstance(mode, Mode) or bool(mode.game.fixed_answers)
    return False


def _card(
    db: Connection,
    mode: Puzzle,
    schedule: Schedule,
    today: dt.date,
    pack: str | None,
    chosen: Mapping[str, str],
    fixed: set[str],
    taught: set[str],
) -> Card:
    game = games.on_date(db, mode.name, today, today)
    still_open = _yesterday_open(db, mode.name, today)
    results = schedule.counted(games.daily_results(db, mode.name, today))
    brought = carried.get(db, mode.name)
    # Results are read lazily, and only carried figures need all of them, twice.
    results = list(results) if brought else results
    played_here = _streak(None, results, schedule, today, still_open)
    streak = _streak(brought, results, schedule, today, still_open) if brought else played_here
    following = schedule.next_puzzle(today)
    practising = _state(games.open_practice(db, mode.name)) != "new"
    played = practising or games.was_played(db, mode.name)
    place = place_of(chosen, mode.name)
    lately = games.outcomes(db, mode.name, today - _LATELY, today, today)
    own = place == "pinned" or (place == "listed" and bool(lately))
    if place != "listed":
        group: str = GROUPS[place]()
    elif own:
        group = GROUPS["own"]()
    elif played:
        group = GROUPS["played"]()
    else:
        group = pack or GROUPS["lists"]()
    return {
        **summary(mode),
        "description": translatable(mode.description),
        "present_colour": mode.present_colour if isinstance(mode, Mode) else "yellow",
        "state": _state(game) if schedule.has_puzzle(today) or schedule.is_daily else "none",
        "turns": len(game.play.moves) if game else 0,
        "score": game.play.result.score if game and game.play.result else None,
        "solved": _solved(game),
        "streak": streak,
        "carried": streak > played_here,
        "next": following.isoformat() if following else None,
        "overdue": (today - _DAY).isoformat() if still_open else None,
        "played": played,
        "own": own,
        "practising": practising,
        "can_challenge": mode.name in fixed,
        "guessing": isinstance(mode, Mode),
        "own_list": pack is None,
        "lessons": mode.name in taught,
        "answers": mode.boards * mode.answers_per_board if isinstance(mode, Mode) else 0,
        "more_is_better": mode.more_is_better,
        "unit": translatable(mode.unit),
        "place": place,
        "group": group,
    }


def _stats(db: Connection, name: str, usual: range, schedule: Schedule, today: dt.date) -> Stats:
    results = list(schedule.counted(games.daily_results(db, name, today)))
    scores, still_open = streaks.by_day(results), _yesterday_open(db, name, today)
    brought = carried.get(db, name)
    charted = Counter(brought.distribution if brought else {})
    figures = _figures(usual, Counter(scores.values()) + charted)
    stats: Stats = {
        "played": len(scores),
        "won": figures["won"] - charted.total(),
        "distribution": figures["distribution"],
        "current_streak": _streak(brought, results, schedule, today, still_open),
        "best_streak": streaks.best_streak(scores),
        "practice": _figures(usual, games.practice_scores(db, name)),
    }
    if brought:
        stats["played"] += brought.played
        stats["won"] += brought.won
        stats["best_streak"] = best_with_carried(brought, schedule.count(brought.date), scores)
        stats["carried"] = {
            "played": brought.played,
            "won": brought.won,
            "distribution": {str(turns): wins for turns, wins in charted.items()},
            "date": brought.date.isoformat(),
            "streak": brought.streak,
            "best": brought.best,
        }
    return stats


def _streak(
    brought: Carried | None,
    results: Iterable[streaks.Result],
    schedule: Schedule,
    today: dt.date,
    still_open: bool,
) -> int:
    due = schedule.due(today)
    if brought is None:
        return streaks.current_streak(results, due, still_open)
    return streak_with_carried(brought, schedule.count(brought.date), results, due, still_open)


def own_streak(db: Connection, name: str, schedule: Schedule, today: dt.date) -> int:
    """Without carried figures, it reads only as many results as it counts."""
    results = schedule.counted(games.daily_results(db, name, today))
    return _streak(None, results, schedule, today, _yesterday_open(db, name, today))


def _yesterday_open(db: Connection, mode_name: str, today: dt.date) -> bool:
    yesterday = games.outcomes(db, mode_name, today - _DAY, today - _DAY, today)
    return any(game.status == "playing" and not game.late for game in yesterday.values())


def _figures(usual: range, scores: Mapping[int, int]) -> Figures:
    wins = {score: times for score, times in scores.items() if score != streaks.LOST}
    ends = [*wins, *usual]
    span = range(min(ends), max(ends) + 1) if ends else range(0)
    # Points may lie millions apart.
    listed = span if len(span) <= MAX_MOVES else sorted(wins)
    bars = {str(score): wins.get(score, 0) for score in listed}
    return {"played": sum(scores.values()), "won": sum(wins.values()), "distribution": bars}
