"""What has been played: today at a glance, stats and the calendar."""

import datetime as dt
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import NamedTuple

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
from zebradoodle._present.stats import Figures, Stats, outcome, scoring_of, usual_scores
from zebradoodle._service.catalogue import Catalogue, summary
from zebradoodle._service.documents import Card, Day, Home, Next, State, Today
from zebradoodle._storage import carried, games, recovery, settings
from zebradoodle._storage.database import Connection, Database

_DAY = dt.timedelta(days=1)
_LATELY = dt.timedelta(days=7)


class ModeHistory(NamedTuple):
    """How one player did at a mode over a period."""

    days: dict[int, games.Outcome]
    """By daily number."""
    streak: int | None
    """As of today, and without carried figures."""


class Records:
    """What one player's saved games add up to. Looking at a game, by `view`, may end it."""

    def __init__(
        self,
        database: Database,
        modes: Catalogue,
        clock: Callable[[], dt.datetime],
        view: Callable[[str], object],
    ) -> None:
        self._view = view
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
        modes, packs = self._modes.scheduled(), self._modes.packs()
        self._end_late(mode for mode, _ in modes)
        # A plugin's code must not run inside a transaction, which would hold up every player.
        fixed = {mode.name for mode, _ in modes if _can_challenge(mode)}
        taught = self._modes.with_lessons()
        with self._database.reading() as db:
            chosen, loss = settings.chosen(db), recovery.news(db, date)
            cards = [
                _card(
                    db,
                    mode,
                    schedule,
                    date,
                    mode.name in fixed,
                    mode.name in taught,
                    packs.get(mode.name),
                    chosen,
                )
                for mode, schedule in modes
            ]
            dailies = [
                day.Daily(card["title"], games.on_date(db, card["name"], date, date))
                for card in cards
                if card["own"] and card["state"] != "none"
            ]
        first = [GROUPS[name]() for name in ("pinned", "own", "played", "built-in", "lists")]
        groups = list(dict.fromkeys([*first, *packs.values(), GROUPS["hidden"]()]))
        return {
            **today,
            "cards": sorted(cards, key=lambda card: groups.index(card["group"])),
            "progress": day.progress(dailies),
            "share": day.share_text(today["number"], dailies),
            "problems": self._modes.problems(),
            "more_games": self._modes.more_games(),
            "loss": loss,
            "restorable": None,
            "backup_error": self._database.backup_error(),
        }

    def up_next(self, mode_name: str) -> Next:
        """This daily if it is unfinished, or the first on Home that is, or else practice."""
        mode = self._modes.get(mode_name)
        cards = sorted(self.home()["cards"], key=lambda card: card["name"] != mode.name)
        # A pack may bring dozens of modes, which are not suggested until the player has tried them.
        suggested = [GROUPS[name]() for name in ("pinned", "own", "played", "lists", "built-in")]
        for card in cards:
            wanted = card["name"] == mode.name or card["group"] in suggested
            if wanted and card["state"] in ("new", "playing"):
                return {"mode": card["name"], "title": card["title"], "kind": "daily"}
        return {"mode": mode.name, "title": mode.title, "kind": "practice"}

    def stats(self, mode_name: str) -> Stats:
        """A mode that is gone still has the stats of its games."""
        mode, name = self._modes.find(mode_name), mode_name.strip().lower()
        schedule, usual = self._modes.schedule(name), usual_scores(mode) if mode else range(0)
        self._end_late([mode] if mode else [])
        with self._database.reading() as db:
            if mode or (name.isascii() and games.was_played(db, name)):
                return _stats(db, name, usual, schedule, self._clock().date())
        raise self._modes.missing(mode_name)

    def all_stats(self) -> dict[str, Stats]:
        modes, today = self._modes.scheduled(), self._clock().date()
        self._end_late(mode for mode, _ in modes)
        charts = [(mode.name, usual_scores(mode), schedule) for mode, schedule in modes]
        with self._database.reading() as db:
            return {name: _stats(db, name, usual, days, today) for name, usual, days in charts}

    def calendar(self, mode_name: str, year: int, month: int) -> list[Day]:
        """Every day of a month."""
        mode = self._modes.get(mode_name)
        today = self._clock().date()
        if not (1 <= month <= 12 and dt.MINYEAR <= year < dt.MAXYEAR):
            raise ZebradoodleError(say.BAD_MONTH())
        self._end_late([mode])
        first = dt.date(year, month, 1)
        dates = [date for n in range(31) if (date := first + n * _DAY).month == month]
        with self._database.reading() as db:
            played = games.dated(db, mode.name, first, min(today, dates[-1]))
        schedule = self._modes.schedule(mode.name)
        return [
            _day(mode, date, counted((g for g in played if g.date == date), today), schedule, today)
            for date in dates
        ]

    def history(self, name: str, first: dt.date, last: dt.date, schedule: Schedule) -> ModeHistory:
        """It reads no game's document, since a class asks for everyone's at once."""
        today = self._clock().date()
        with self._database.reading() as db:
            days = games.outcomes(db, name, first, last, today)
            results = schedule.counted(games.daily_results(db, name, today))
            still_open = _yesterday_open(db, name, today)
            streak = streaks.current_streak(results, schedule.due(today), still_open)
            return ModeHistory(days, streak)

    def begun(
        self, name: str, first: dt.date, last: dt.date, *, dated: bool, others: bool
    ) -> list[SavedGame]:
        """The games of a period that a host set, the `dated` ones, and all `others`.

        One with no date counts for the day on which it was last played.
        """
        with self._database.reading() as db:
            undated = games.undated(db, name, first, only_hosts=not others)
            found = games.dated(db, name, first, last) if dated else []
        found += [game for game in undated if first <= game.moved.date() <= last]
        return [game for game in found if game.began]

    def loss(self) -> str | None:
        """What to say if this save has taken the place of one that was damaged or missing."""
        with self._database.reading() as db:
            return recovery.news(db, self._clock().date())

    def game(self, game_id: str) -> SavedGame | None:
        with self._database.reading() as db:
            return games.get(db, game_id)

    def lost_today(self, room_prefix: str) -> set[tuple[str, str]]:
        with self._database.reading() as db:
            return games.lost_on(db, self._clock().date(), room_prefix)

    def latest_today(self) -> SavedGame | None:
        """The game that was last dealt or played, if that was today."""
        with self._database.reading() as db:
            game = games.latest(db)
        return game if game and game.moved.date() == self._clock().date() else None

    def _end_late(self, modes: Iterable[Puzzle]) -> None:
        """A game's time runs out even while nobody looks."""
        for mode in (mode for mode in modes if mode.time_limit):
            with self._database.reading() as db:
                in_hand = games.in_hand(db, mode.name)
            for game in in_hand:
                if is_late(mode, game.play, game.seconds(self._clock())):
                    # A failing mode or a read-only save is reported when the game is opened.
                    with suppress(ZebradoodleError):
                        self._view(game.id)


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
    can_challenge: bool,
    gives_lessons: bool,
    pack: str | None,
    chosen: Mapping[str, str],
) -> Card:
    game = games.on_date(db, mode.name, today, today)
    still_open = _yesterday_open(db, mode.name, today)
    results = schedule.counted(games.daily_results(db, mode.name, today))
    brought = carried.get(db, mode.name)
    # Results are read lazily, and only carried figures need all of them, twice.
    results = list(results) if brought else results
    own_streak = _current_streak(None, results, schedule, today, still_open)
    streak = (
        _current_streak(brought, results, schedule, today, still_open) if brought else own_streak
    )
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
        "carried": streak > own_streak,
        "next": following.isoformat() if following else None,
        "overdue": (today - _DAY).isoformat() if still_open else None,
        "played": played,
        "own": own,
        "practising": practising,
        "can_challenge": can_challenge,
        "guessing": isinstance(mode, Mode),
        "own_list": pack is None,
        "lessons": gives_lessons,
        "answers": mode.boards * mode.answers_per_board if isinstance(mode, Mode) else 0,
        "more_is_better": mode.more_is_better,
        "unit": translatable(mode.unit),
        "place": place,
        "group": group,
    }


def _stats(db: Connection, name: str, usual: range, schedule: Schedule, today: dt.date) -> Stats:
    results = list(schedule.counted(games.daily_results(db, name, today)))
    still_open = _yesterday_open(db, name, today)
    scores = streaks.by_day(results)
    brought = carried.get(db, name)
    charted = Counter(brought.distribution if brought else {})
    figures = _figures(usual, Counter(scores.values()) + charted)
    stats: Stats = {
        "played": len(scores),
        "won": figures["won"] - charted.total(),
        "distribution": figures["distribution"],
        "current_streak": _current_streak(brought, results, schedule, today, still_open),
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


def _current_streak(
    brought: Carried | None,
    results: Iterable[streaks.Result],
    schedule: Schedule,
    today: dt.date,
    still_open: bool,
) -> int:
    due = schedule.due(today)
    if brought is None:
        return streaks.current_streak(results, due, still_open)
    day = schedule.count(brought.date)
    return streak_with_carried(brought, day, results, due, still_open)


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
