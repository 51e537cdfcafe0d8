"""A clock that tests move by hand."""

from datetime import timedelta

from django.utils import timezone

from game import uptime


class FakeClock:
    def __init__(self, monkeypatch):
        self.now = timezone.now()
        monkeypatch.setattr(timezone, "now", lambda: self.now)

    def advance(self, seconds):
        self.now += timedelta(seconds=seconds)

    def run_site(self, seconds, parts=(uptime.WEB, uptime.WORKER)):
        """Let time pass while these parts of the site keep beating."""
        for second in range(0, seconds + 1, 2):
            self.advance(2 if second else 0)
            for part in parts:
                uptime.beat(part)
