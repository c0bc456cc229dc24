"""A place in a room. It belongs to a device's secret, whichever socket that comes in on."""

from dataclasses import dataclass
from typing import Literal

SeatId = str
SeatKind = Literal["person", "practice", "tv"]


@dataclass(frozen=True, kw_only=True)
class Device:
    # Hashed at the edge: the secret itself is never stored.
    secret: str
    connection: str | None
    connected_at: int
    # Hashed too. All the tabs of one browser share it, so that a ban holds for them all.
    browser: str | None = None
    protocol: int = 1

    @property
    def is_old(self) -> bool:
        """It knows of no audience, and of teams only in Ballpark."""
        return self.protocol == 1


@dataclass(frozen=True, kw_only=True)
class Hurry:
    by: SeatId
    at: int


@dataclass(frozen=True, kw_only=True)
class Seat:
    id: SeatId
    kind: SeatKind
    name: str
    # Picks a colour and an animal.
    look: int
    device: Device | None = None
    # The names of those who play on this phone too.
    companions: tuple[str, ...] = ()
    # Wants to play, whether or not the game has a place free.
    playing: bool = True
    # Gone on without, until they tap or their device returns.
    away: bool = False
    # When its lost socket stops passing for a reload or a tunnel.
    offline_at: int | None = None
    # Out of the room, but still named by the game in progress.
    left: bool = False
    banned: bool = False
    # Came while the game was on or the host was quiet, so has no say in who gets a seat.
    newcomer: bool = False
    # Stayed for more than a moment, and did not leave for another room.
    settled_in: bool = True
    # Games won in this room.
    wins: int = 0
    last_seq: int = 0
    # Each move pushes this later. Moves are refused while it is too far ahead of the clock.
    allowance_spent_until: int = 0
    hurry: Hurry | None = None

    @property
    def connection(self) -> str | None:
        return self.device.connection if self.device else None

    @property
    def heads(self) -> int:
        return 1 + len(self.companions)

    @property
    def offline(self) -> bool:
        return self.kind != "practice" and not self.connection and self.offline_at is None

    @property
    def in_play(self) -> bool:
        return self.playing and not self.left

    @property
    def present(self) -> bool:
        return self.playing and not self.left and not self.away

    @property
    def can_be_awaited(self) -> bool:
        return self.kind == "person" and self.present

    @property
    def can_lead(self) -> bool:
        return self.kind == "person" and not (self.away or self.offline or self.left)
