"""The little that a room holds of its audience. The members are kept apart from it."""

from dataclasses import dataclass, field, replace
from typing import Literal

from engine.games import AnyCrowd
from engine.table.seat import SeatId

# Who gets in: whoever finds no place or asks to, every newcomer, or nobody new.
Door = Literal["open", "everyone", "closed"]


@dataclass(frozen=True, kw_only=True)
class Leader:
    member: int
    name: str
    seat: SeatId | None
    score: int


@dataclass(frozen=True, kw_only=True)
class Tally:
    """What can be known only from all the members together."""

    # A checksum of the results that it was counted from.
    basis: int = 0
    # The room's version as the count began. A count that finds nothing new is no change.
    as_of: int = field(default=0, compare=False)
    size: int = 0
    leaders: tuple[Leader, ...] = ()
    # How many members have each score, from 0 up.
    scores: tuple[int, ...] = ()
    crowd: AnyCrowd | None = None
    # Once the numbers have run out, some that can be given again.
    vacant: tuple[int, ...] = ()

    def rank(self, score: int) -> int:
        return 1 + sum(self.scores[score + 1 :])


@dataclass(frozen=True, kw_only=True)
class Audience:
    door: Door = "closed"
    # Until someone has come, nobody need be counted or told.
    begun: bool = False
    # Counts the room's games, so that a sheet from an earlier one scores nothing.
    game: int = 0
    tally: Tally = field(default_factory=Tally)
    # Each one's browser, or else its secret. Apart, so that they push out no ban on a player.
    banned: tuple[str, ...] = ()
    # When to count those who have come or gone. The wait lets one count serve a whole rush.
    recount_at: int | None = None
    # When to ask again for a tally that has not come.
    retry_at: int | None = None

    def without_scores(self) -> "Audience":
        return replace(self, tally=replace(self.tally, leaders=(), scores=()))
