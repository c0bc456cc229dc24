"""A game of Ballpark and its phases."""

from collections.abc import Hashable, Iterable
from dataclasses import field
from typing import Annotated, Literal

from pydantic import Field

from engine.ballpark import timer as timers
from engine.ballpark.round import Round, SideId
from engine.ballpark.timer import Timer
from engine.game import Game, Stage
from engine.seat import SeatId
from engine.value import value

QUESTIONS = 7
FEWEST_SIDES, MOST_SIDES = 3, 7
TEAM_SIZE = 3

Seconds = Literal[30, 45, 60]


@value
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
    # From finished questions only.
    points: int = 0
    # It has finished a question, so the record names it.
    has_played: bool = False

    @property
    def everyone(self) -> tuple[SeatId, ...]:
        return (self.founder, *self.members, *self.former)


@value
class Replaced:
    """Why the question before this one was thrown out."""

    why: Literal["swapped", "voided", "no-guesses"]
    by: SeatId | None


@value
class Lobby:
    kind: Literal["lobby"] = "lobby"


@value
class OnQuestion:
    round: Round
    timer: Timer | None = None


@value
class Guessing(OnQuestion):
    kind: Literal["guessing"] = "guessing"
    locked: tuple[SideId, ...] = ()
    replaced: Replaced | None = None


@value
class Betting(OnQuestion):
    kind: Literal["betting"] = "betting"
    locked: tuple[SideId, ...] = ()


@value
class BetsClosed(OnQuestion):
    kind: Literal["bets-closed"] = "bets-closed"


@value
class PayingOut(OnQuestion):
    kind: Literal["paying-out"] = "paying-out"


@value
class Tie:
    kind: Literal["tie"] = "tie"
    sides: tuple[SideId, ...]


@value
class Over:
    kind: Literal["over"] = "over"
    winners: tuple[SideId, ...]


Phase = Lobby | Guessing | Betting | BetsClosed | PayingOut | Tie | Over


@value
class Ballpark(Game):
    name: Literal["ballpark"] = "ballpark"
    # None is no timer.
    seconds: Seconds | None = 30
    # The Reader's steps run by themselves.
    automatic: bool = False
    # None is the host.
    reader: SeatId | None = None
    sides: tuple[Side, ...] = ()
    sides_made: int = 0
    # Latecomers' wishes that the side or the host has yet to agree to.
    asking: dict[SeatId, SideId] = field(default_factory=dict)
    # Where latecomers and returners go at the next question, if there is a place.
    joining: dict[SeatId, SideId] = field(default_factory=dict)
    phase: Annotated[Phase, Field(discriminator="kind")] = field(default_factory=Lobby)
    paused: bool = False
    questions_finished: int = 0
    questions_dealt: int = 0

    @property
    def stage(self) -> Stage:
        return self.phase.kind if isinstance(self.phase, Lobby | Over) else "playing"

    @property
    def step(self) -> Hashable:
        return self.questions_dealt, self.phase.kind

    @property
    def deadline(self) -> int | None:
        return timers.deadline(self.phase.timer) if isinstance(self.phase, OnQuestion) else None

    @property
    def places(self) -> int:
        return MOST_SIDES * TEAM_SIZE if self.has_teams else MOST_SIDES

    @property
    def team_names(self) -> Iterable[str]:
        return (side.team_name for side in self.sides if side.team_name)

    @property
    def live_sides(self) -> list[Side]:
        return [side for side in self.sides if side.members]

    @property
    def has_teams(self) -> bool:
        return any(side.team_name and side.members for side in self.sides)

    @property
    def winning_seats(self) -> tuple[SeatId, ...]:
        winners = self.phase.winners if isinstance(self.phase, Over) else ()
        return tuple(seat for side in self.sides if side.id in winners for seat in side.members)

    @property
    def has_results(self) -> bool:
        return self.questions_finished > 0

    def mentions(self, seat: SeatId) -> bool:
        replaced = self.phase.replaced if isinstance(self.phase, Guessing) else None
        if replaced and seat == replaced.by:
            return True
        return self.stage != "lobby" and any(seat in side.everyone for side in self.sides)

    def side_with(self, seat: SeatId) -> Side | None:
        return next((side for side in self.sides if seat in side.members), None)

    def side_of(self, seat: SeatId) -> tuple[SeatId, ...]:
        side = self.side_with(seat)
        return side.members if side else (seat,)
