"""How much the stage and the table let through in a second."""

from dataclasses import dataclass

# One message in and a post to each of seven screens, since posts may count against the stage.
REQUESTS_PER_MOVE = 8
# A room of 5 KB, written twice because the first try met a conflict. Reads take fewer.
UNITS_PER_MOVE = 10

# In an audience's busiest second each member moves, just in time, and is told of the next step.
# A message in, its answer, and the news.
REQUESTS_PER_MEMBER = 3
# The room of up to 8 KB and the member for the move. The member again to count, and to tell.
READ_UNITS_PER_MEMBER = 5
# A member's item passes 1 KB in a long game.
WRITE_UNITS_PER_MEMBER = 2

# A full room moving at once: 21 moves, each posted to 41 screens.
LEAST_BURST = 1000
# An account's usual quota, with half as much in a burst. A stage that asks for more is refused.
MOST_REQUESTS = 10_000


@dataclass(frozen=True, kw_only=True)
class Throughput:
    # Both are over all rooms.
    moves_per_second: int
    audience: int

    @property
    def requests(self) -> int:
        wanted = self.moves_per_second * REQUESTS_PER_MOVE + self.audience * REQUESTS_PER_MEMBER
        return min(wanted, MOST_REQUESTS)

    @property
    def burst(self) -> int:
        return max(LEAST_BURST, self.requests // 2)

    @property
    def read_units(self) -> int:
        return self.moves_per_second * UNITS_PER_MOVE + self.audience * READ_UNITS_PER_MEMBER

    @property
    def write_units(self) -> int:
        return self.moves_per_second * UNITS_PER_MOVE + self.audience * WRITE_UNITS_PER_MEMBER
