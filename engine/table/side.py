"""Who plays with whom. A game plays sides, and a player alone is a side of one."""

from dataclasses import dataclass, field

from engine.table.seat import SeatId

SideId = str

FEWEST_SIDES = 3
TEAM_SIZE = 3
TEAM_NAMES = (
    *("Wild Guesses", "Long Shots", "Rough Ideas", "Round Numbers"),
    *("Near Misses", "Give or Takes", "Thereabouts"),
)


@dataclass(frozen=True, kw_only=True)
class Side:
    id: SideId
    colour: int
    # Empty once they have all gone. The side then stays only for the scoreboard.
    members: tuple[SeatId, ...]
    # A side with no team name goes by its founder's.
    founder: SeatId
    # Those who have left it during this game, and may return to it.
    former: tuple[SeatId, ...] = ()
    team_name: str | None = None

    @property
    def everyone(self) -> tuple[SeatId, ...]:
        return (self.founder, *self.members, *self.former)


@dataclass(frozen=True, kw_only=True)
class Lineup:
    """The room's sides, for a game that plays them."""

    sides: tuple[Side, ...] = ()
    sides_made: int = 0
    # Latecomers' wishes that the side or the host has yet to agree to.
    asking: dict[SeatId, SideId] = field(default_factory=dict)
    # Where latecomers and returners go at the next question, if there is a place.
    joining: dict[SeatId, SideId] = field(default_factory=dict)

    @property
    def live(self) -> list[Side]:
        return [side for side in self.sides if side.members]

    @property
    def has_teams(self) -> bool:
        return any(side.team_name for side in self.live)

    def side_with(self, seat: SeatId) -> Side | None:
        return next((side for side in self.sides if seat in side.members), None)
