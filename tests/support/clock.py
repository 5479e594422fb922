import datetime as dt
from zoneinfo import ZoneInfo


class Clock:
    """A player's clock that a test sets."""

    def __init__(self, time="2026-03-02 12:00", zone="UTC"):
        self.set(time, zone)

    def set(self, time, zone=None):
        zone = ZoneInfo(zone) if zone else self.now.tzinfo
        self.now = dt.datetime.fromisoformat(time).replace(tzinfo=zone)

    def advance(self, **span):
        self.now = (self.now.astimezone(dt.UTC) + dt.timedelta(**span)).astimezone(self.now.tzinfo)

    def fly_to(self, zone):
        self.now = self.now.astimezone(ZoneInfo(zone))

    def __call__(self):
        return self.now
