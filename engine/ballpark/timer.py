"""A timer is a deadline in the room. Screens nudge, and the server's clock decides."""

from dataclasses import dataclass
from typing import Literal

from engine import limits

# A guess sent as the clock shows zero must not be overtaken by the nudge.
GRACE = 2 * limits.SECOND


@dataclass(frozen=True, kw_only=True)
class Running:
    kind: Literal["running"] = "running"
    length: int
    ends_at: int


@dataclass(frozen=True, kw_only=True)
class Paused:
    kind: Literal["paused"] = "paused"
    length: int
    left: int


Timer = Running | Paused


def start(seconds: int, now: int, paused: bool) -> Timer:
    length = seconds * limits.SECOND
    return set_paused(Running(length=length, ends_at=now + length), now, paused)


def set_paused(timer: Timer, now: int, paused: bool) -> Timer:
    left = timer.left if isinstance(timer, Paused) else max(0, timer.ends_at - now)
    if paused:
        return Paused(length=timer.length, left=left)
    return timer if isinstance(timer, Running) else Running(length=timer.length, ends_at=now + left)


def deadline(timer: Timer | None) -> int | None:
    return timer.ends_at + GRACE if isinstance(timer, Running) else None
