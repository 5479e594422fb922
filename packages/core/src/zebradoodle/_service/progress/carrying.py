"""Bringing figures from another game, correcting them and removing them."""

import datetime as dt
from collections.abc import Mapping

from zebradoodle._errors import NotFoundError, ZebradoodleError
from zebradoodle._game.carried import Carried, carried_problem, is_newer
from zebradoodle._messages import players as say
from zebradoodle._service.catalogue import summary
from zebradoodle._service.service import Service
from zebradoodle._storage import carried
from zebradoodle._storage.database import Connection


class Carrying:
    """Each method returns a message for the player. `Records` adds the figures to the stats."""

    def __init__(self, service: Service) -> None:
        self._database, self._modes, self._clock = service.database, service.modes, service.clock

    def carry(
        self,
        mode_name: str,
        played: int,
        won: int,
        streak: int,
        best: int,
        distribution: Mapping[int, int] | None = None,
    ) -> str:
        """New and newer figures stand as of yesterday, so that no day of a streak counts twice.

        A correction keeps the date of those that it replaces, or the streak would lose the days
        that have been won since.
        """
        mode, yesterday = self._modes.get(mode_name), self._clock().date() - dt.timedelta(days=1)
        wins = {guesses: times for guesses, times in (distribution or {}).items() if times != 0}
        figures = Carried(mode.name, yesterday, 0, played, won, streak, best, wins)
        if problem := carried_problem(figures, summary(mode)["budget"]):
            raise ZebradoodleError(problem)
        if not played:
            raise ZebradoodleError(say.NOTHING_TO_CARRY())
        with self._database.writing(say.FIGURES_NOT_SAVED()) as db:
            before = carried.get(db, mode.name)
            date = before.date if before and not is_newer(figures, before) else yesterday
            self._put(db, figures._replace(date=date))
        self._database.back_up_soon()
        message = say.CORRECTED if before and before.date == date else say.CARRIED
        return message(title=mode.title, date=date)

    def remove(self, mode_name: str) -> str:
        mode = self._modes.get(mode_name)
        with self._database.writing(say.FIGURES_NOT_SAVED()) as db:
            before = carried.get(db, mode.name)
            if before is None:
                raise NotFoundError(say.NONE_CARRIED(title=mode.title))
            self._put(db, Carried(mode.name, before.date, 0))
        self._database.back_up_soon()
        return say.CARRIED_REMOVED(title=mode.title)

    def _put(self, db: Connection, figures: Carried) -> None:
        # A change must count as later than the last, even if the clock has been put back.
        before = carried.everything(db).get(figures.mode)
        changed = max(self._clock().timestamp(), before.changed + 1 if before else 0)
        carried.put(db, figures._replace(changed=changed))
