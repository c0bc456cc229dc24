"""One server's time, which goes on steadily when the laptop's clock is set back."""

import time
from collections.abc import Callable

from engine import limits
from infra.local import events

# Two clocks that are read in turn disagree a little, and that must not add up.
_JITTER = 100
_NOTED_AHEAD = limits.SECOND


class Clock:
    """Follows `events.now` forward, as after a sleep, which a monotonic clock may not count.

    `note` is given a time that has not yet been passed, for a later server to start from.
    """

    def __init__(self, not_before: int = 0, note: Callable[[int], None] = lambda _: None) -> None:
        self._note = note
        self._noted = 0
        self._ticks = _ticks()
        laptop = events.now()
        self._latest = max(laptop, not_before)
        self._lead = self._latest - laptop

    def now(self) -> int:
        """For the event loop alone."""
        ticks, laptop = _ticks(), events.now()
        at_least = self._latest + ticks - self._ticks
        if laptop + self._lead < at_least - _JITTER:
            self._lead = at_least - laptop
        self._ticks, self._latest = ticks, max(self._latest, laptop + self._lead)
        if self._latest >= self._noted:
            self._noted = self._latest + _NOTED_AHEAD
            self._note(self._noted)
        return self._latest


def _ticks() -> int:
    return time.monotonic_ns() // 1_000_000
