"""How everyone did at a mode, by day or by word: rows for programs, and a table for people."""

import datetime as dt
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from typing import NamedTuple, TypeVar

from zebradoodle._errors import DamagedSaveError, NotFoundError, SaveError, ZebradoodleError
from zebradoodle._game import streaks
from zebradoodle._game.history import FIRST_DAY, SavedGame, daily_number
from zebradoodle._game.puzzle import Puzzle
from zebradoodle._lists import any_word
from zebradoodle._lists.schedule import Schedule
from zebradoodle._lists.table import set_called
from zebradoodle._messages import players as say
from zebradoodle._messages import saves, translatable
from zebradoodle._messages.play import SENTENCES
from zebradoodle._service.documents import PlayerSummary
from zebradoodle._service.people import attempts, result_files
from zebradoodle._service.people.attempts import Asked, day_of
from zebradoodle._service.people.result_documents import (
    DayResult,
    MissedWord,
    PlayerResults,
    ResultRow,
    ResultsTable,
    WordsTable,
)
from zebradoodle._service.play.starts import read_date
from zebradoodle._service.progress.records import own_streak
from zebradoodle._service.service import Service
from zebradoodle._storage import games as stored
from zebradoodle._storage import recovery
from zebradoodle._storage.games import ROOM_PREFIX, Outcome, outcome_of
from zebradoodle._wording import excerpt

_MOST_MISSED = 20
_T = TypeVar("_T")
_Puzzle = tuple[int | str, tuple[str, ...]]
"""A daily's number or another game's id, with its answers."""


class _Played(NamedTuple):
    """What one player did at a mode over a period."""

    days: dict[int, Outcome]
    """By daily number."""
    streak: int | None
    """As of today, and without carried figures."""
    games: list[SavedGame]


class Results:
    """The results as the player of `service` may see them.

    The default player keeps the computer, and sees all the others' games. Any other sees their
    class's games of a puzzle once they have finished it, and never what was typed in them.
    Nobody is told a word that their own game still hides.
    """

    days_csv = staticmethod(result_files.days_csv)
    words_csv = staticmethod(result_files.words_csv)

    def __init__(self, service: Service) -> None:
        self._service = service
        self._sees_all = service is service.default

    def table(
        self,
        mode_name: str,
        first: dt.date | str | None = None,
        last: dt.date | str | None = None,
        *,
        class_name: str = "",
        alone: bool = False,
    ) -> ResultsTable:
        """`last` is today by default, and `first` is `last`. If `alone`, no one else is shown."""
        modes, me, today = self._service.modes, self._service.player_id, self._service.today()
        mode, (first, last) = modes.get(mode_name), _period(first or last or today, last or today)
        schedule, is_list = modes.schedule(mode.name), modes.list_modes(mode.name) is not None
        class_name, players = self._players(class_name, alone)

        def read(player: Service) -> _Played:
            with player.database.reading() as db:
                days = stored.outcomes(db, mode.name, first, min(last, today), today)
                streak = own_streak(db, mode.name, schedule, today)
            # A class asks for a year of everyone's dailies, so those are not read without need.
            dated = is_list or player.player_id == me
            return _Played(days, streak, self._games(player, mode, first, last, dated))

        everyone, problems = self._read(players, read)
        mine = next((played for player, played in everyone if player["id"] == me), None)
        told = {_puzzle(game) for game in mine.games if self._is_told(game)} if mine else set()
        all_days = {day for _, played in everyone for day in played.days}
        if not self._sees_all:
            everyone = self._as_seen(everyone, mine, mode.name) if mine else []
        summaries, rows, asked = [], list[ResultRow](), []
        for player, played in everyone:
            if played.days or not player["default"] or len(everyone) == 1:
                summaries.append(_summary(player, played, schedule))
            is_open = self._sees_all and player["id"] != me
            rows += _rows(player, played, mode.unit, None if is_open else told)
            if is_list:
                known = (game for game in played.games if is_open or _puzzle(game) in told)
                asked.append((player, self._asked(player, filter(_is_set, known), problems)))
        dates = sorted({date for player in summaries for date in player["days"]})
        unit, is_plain = translatable(mode.unit), mode.unit == "guesses"
        return {
            "mode": mode.name,
            "title": mode.title,
            "first": first.isoformat(),
            "last": last.isoformat(),
            "class_name": class_name,
            "unit": unit,
            "key": say.WON_IN_GUESSES() if is_plain else say.WON_WITH(unit=unit),
            "has_words": attempts.has_words(modes, mode),
            "dates": dates,
            "hidden": len(all_days) - len(dates),
            "players": summaries,
            "rows": sorted(rows, key=lambda row: row["date"]),
            "missed": _missed(asked) if is_list else None,
            "problems": problems,
        }

    def words(
        self,
        mode_name: str,
        first: dt.date | str | None = None,
        last: dt.date | str | None = None,
        *,
        class_name: str = "",
        set_name: str | None = None,
        latest: bool = False,
        alone: bool = False,
    ) -> WordsTable:
        """What each player typed for each word: by default, of every set and every day so far.

        With `latest`, it is of the current set or, if no one has tried that, the last one played.
        """
        modes, today = self._service.modes, self._service.today()
        mode, (since, last) = modes.get(mode_name), _period(first or FIRST_DAY, last or today)
        if not attempts.has_words(modes, mode):
            raise ZebradoodleError(say.NO_WORDS(title=mode.title))
        class_name, players = self._players(class_name, alone or not self._sees_all)
        games, problems = self._read(players, lambda each: self._games(each, mode, since, last))
        everyone = [(player, self._asked(player, own, problems)) for player, own in games]
        order, played_sets = list[str](), list[str]()
        if own_list := modes.list_modes(mode.name):
            sets = attempts.Sets(own_list, today)
            tried = sorted((a for _, own in everyone for a in own), key=lambda a: a.game.moved)
            names = list(map(sets.of, tried))
            played_sets = sorted(set(names).intersection(sets.names), key=sets.names.index)
            if set_name is not None:
                offered = sets.names if self._sees_all else played_sets
                set_name = _set_called(set_name, offered, mode.title)
            elif latest and names:
                set_name = (sets.current if sets.current in names else names[-1]) or None
            if set_name is not None:
                everyone = [(p, [a for a in own if sets.of(a) == set_name]) for p, own in everyone]
            order = sets.words(set_name)
        elif set_name is not None:
            raise NotFoundError(say.NO_SETS(title=mode.title))
        everyone = [(p, own) for p, own in everyone if own or not p["default"]]
        kinds = {each.strict for _, own in everyone for each in own}
        words, rows = attempts.word_table(everyone, order, strict=True in kinds)
        key = [say.KEY_OF_SPELLING() if True in kinds else say.KEY_OF_FINDING()]
        return {
            "mode": mode.name,
            "title": mode.title,
            "first": since.isoformat() if first else None,
            "last": last.isoformat(),
            "class_name": class_name,
            "set": set_name,
            "sets": played_sets,
            "key": SENTENCES(parts=[*key, say.KEY_OF_BRACKETS()] if len(kinds) > 1 else key),
            "words": words,
            "players": rows,
            "rows": [
                {"player": player["name"], "word": word["word"], "attempts": cell["attempts"]}
                for player in rows
                for word, cell in zip(words, player["cells"], strict=True)
                if cell and cell["attempts"]
            ],
            "problems": problems,
        }

    def _players(self, class_name: str, alone: bool) -> tuple[str, list[PlayerSummary]]:
        """The class to show, and its players."""
        players, me = self._service.players, self._service.player_id
        if alone:
            return "", [players.by_id(me)]
        classes = players.classes()
        if not self._sees_all:
            class_name = next((name for name, ids in classes.items() if me in ids), "")
        if class_name and (class_name := players.checked_class(class_name)) not in classes:
            raise NotFoundError(say.NO_SUCH_CLASS(name=class_name))
        everyone = players.all()
        return class_name, [p for p in everyone if not class_name or p["id"] in classes[class_name]]

    def _read(
        self, players: Iterable[PlayerSummary], read: Callable[[Service], _T]
    ) -> tuple[list[tuple[PlayerSummary, _T]], list[str]]:
        everyone, problems = [], list[str]()
        for player in players:
            try:
                theirs = self._service.players.service(player["id"])
                everyone.append((player, _again_if_damaged(partial(read, theirs))))
                is_theirs_to_know = self._sees_all or player["id"] == self._service.player_id
                if is_theirs_to_know and (
                    loss := theirs.database.read(recovery.news, theirs.today())
                ):
                    problems.append(saves.LOSS_OF(name=player["name"], loss=loss))
            except SaveError as error:
                problems.append(say.LEFT_OUT(name=player["name"], error=error.message))
        return everyone, problems

    def _games(
        self, player: Service, mode: Puzzle, first: dt.date, last: dt.date, dated: bool = True
    ) -> list[SavedGame]:
        """Every game of a list. Of any other mode, those that the host set, and the `dated`.

        One with no date counts for the day on which it was last played.
        """
        own = self._service.modes.list_modes(mode.name)
        with player.database.reading() as db:
            games = stored.dated(db, mode.name, first, last) if dated else []
            games += stored.undated(db, mode.name, first, only_hosts=own is None)
            if own:
                # A word that the host adds to a list is played apart from it, under its title.
                titles = {edition.title for edition in own.own.editions}
                apart = stored.undated(db, any_word.NAME, first, only_hosts=True)
                games += [game for game in apart if game.play.state.display.title in titles]
        begun = (game for game in games if game.began and first <= day_of(game) <= last)
        return sorted(begun, key=lambda game: game.began or game.moved)

    def _is_told(self, game: SavedGame) -> bool:
        """Whether this player has been shown the answers of a game of their own."""
        return not (game.play.open or game.play.offer or self._service.player._withholds(game))

    def _asked(
        self, player: PlayerSummary, games: Iterable[SavedGame], problems: list[str]
    ) -> list[Asked]:
        found = []
        for game in games:
            # A lesson shows each word as soon as it has been tried.
            is_mine = player["id"] == self._service.player_id and game.origin != "lesson"
            hides = is_mine and not self._is_told(game)
            try:
                asked = attempts.asked_in(self._service.modes, game)
            except ZebradoodleError as error:
                problems.append(say.GAME_LEFT_OUT(name=player["name"], error=error.message))
            else:
                found += [each for each in asked if each.right or not hides]
        return found

    def _as_seen(
        self, everyone: list[tuple[PlayerSummary, _Played]], mine: _Played, mode_name: str
    ) -> list[tuple[PlayerSummary, _Played]]:
        finished = {_puzzle(game)[0] for game in mine.games if game.finished}
        days = {day for day, game in mine.days.items() if game.status != "playing"}
        # Another's streak would tell how they did today.
        today = self._service.today()
        todays = self._service.database.read(stored.on_date, mode_name, today, today)

        def seen(played: _Played) -> _Played:
            return _Played(
                {day: game for day, game in played.days.items() if day in days},
                played.streak if todays and todays.finished else None,
                [game for game in played.games if _puzzle(game)[0] in finished],
            )

        return [(player, own if own is mine else seen(own)) for player, own in everyone]


def _period(first: dt.date | str, last: dt.date | str) -> tuple[dt.date, dt.date]:
    first, last = read_date(first), read_date(last)
    if first > last:
        raise ZebradoodleError(say.BACKWARDS(first=first, last=last))
    return first, last


def _again_if_damaged(read: Callable[[], _T]) -> _T:
    try:
        return read()
    except DamagedSaveError:
        # A backup has now taken its place.
        return read()


def _set_called(asked: str, names: list[str], title: str) -> str:
    if (name := set_called(asked, names)) is not None:
        return name
    problem = say.NO_SUCH_SET if names else say.NO_SETS
    raise NotFoundError(problem(title=title, name=excerpt(asked), names=names))


def _puzzle(game: SavedGame) -> _Puzzle:
    return daily_number(game.date) if game.date else game.id, game.play.answers


def _is_set(game: SavedGame) -> bool:
    """Whether it is the class's work, and not a player's own practice."""
    return game.origin in ("dated", "lesson") or game.id.startswith(ROOM_PREFIX)


def _missed(everyone: Iterable[tuple[PlayerSummary, list[Asked]]]) -> list[MissedWord]:
    played, missed, words = Counter[str](), Counter[str](), dict[str, str]()
    by: dict[str, dict[str, PlayerSummary]] = defaultdict(dict)
    for player, asked in everyone:
        played.update(each.key for each in asked if each.right or each.missed)
        for each in asked:
            if each.missed:
                missed[each.key] += 1
                by[each.key][player["id"]] = player
                words.setdefault(each.key, each.word if each.game.shown else each.word.upper())
    worst = sorted(missed, key=lambda key: (-missed[key], played[key], key))
    return [
        {
            "word": words[key],
            "missed": missed[key],
            "played": played[key],
            "by": [*by[key].values()],
        }
        for key in worst[:_MOST_MISSED]
    ]


def _summary(player: PlayerSummary, played: _Played, schedule: Schedule) -> PlayerResults:
    """A late game is shown on its day, but is in no total: its word may have been common talk."""
    on_time = {day: game for day, game in played.days.items() if not game.late}
    finished = {day: game for day, game in on_time.items() if game.status != "playing"}
    wins = [game for game in finished.values() if game.status == "won"]
    scores = [(day, 1 if game.status == "won" else streaks.LOST) for day, game in finished.items()]
    return {
        **player,
        "days": {_date_of(day): _day(game) for day, game in played.days.items()},
        "played": len(finished),
        "won": len(wins),
        "mean_guesses": _mean([game.moves for game in wins]),
        "mean_score": _mean([game.score or 0 for game in wins]),
        "hints": sum(game.hints for game in on_time.values()),
        "streak": played.streak,
        "best_streak": streaks.best_streak(dict(schedule.counted(scores))),
    }


@cache
def _date_of(day: int) -> str:
    return (FIRST_DAY + dt.timedelta(days=day - 1)).isoformat()


def _mean(figures: list[int]) -> float | None:
    return round(sum(figures) / len(figures), 2) if figures else None


def _day(game: Outcome) -> DayResult:
    return {
        "status": game.status,
        "guesses": game.moves,
        "hints": game.hints,
        "late": game.late,
        "score": game.score if game.status == "won" else None,
    }


def _rows(
    player: PlayerSummary, played: _Played, unit: str, told: set[_Puzzle] | None
) -> Iterator[ResultRow]:
    """Only the puzzles that are `told` have their answers, or with None, all that are finished."""

    def row(puzzle: int | str, date: str, game: Outcome) -> ResultRow:
        is_told = game.status != "playing" and (told is None or (puzzle, game.answers) in told)
        return {
            "player": player["name"],
            "date": date,
            **_day(game),
            "unit": unit,
            "kind": "daily",
            "answers": list(game.answers) if is_told else None,
        }

    yield from (row(day, _date_of(day), game) for day, game in played.days.items())
    for game in played.games:
        if _is_set(game) and not game.date:
            yield {
                **row(game.id, day_of(game).isoformat(), outcome_of(game)),
                "unit": game.shown["unit"] if game.shown else unit,
                "kind": "lesson" if game.origin == "lesson" else "host",
            }
