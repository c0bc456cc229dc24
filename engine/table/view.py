"""Sides, as screens are told of them."""

from collections.abc import Mapping
from dataclasses import dataclass

from engine.table.seat import SeatId
from engine.table.seating import Seating
from engine.table.side import SideId

# Beside a question, a message has space for only the best of the sides that have gone.
_GONE_SIDES = 7


@dataclass(frozen=True, kw_only=True)
class SideView:
    id: SideId
    name: str
    is_team: bool
    colour: int
    members: tuple[SeatId, ...]
    points: int


@dataclass(frozen=True, kw_only=True)
class LineupView:
    sides: tuple[SideView, ...]
    # Latecomers who have asked to join a side, and those who will.
    asking: dict[SeatId, SideId]
    joining: dict[SeatId, SideId]


@dataclass(frozen=True, kw_only=True)
class Face:
    """A side, for the audience, which is told nothing of seats."""

    name: str
    look: int
    colour: int


def lineup_view(scores: Mapping[SideId, int], seating: Seating, in_full: bool) -> LineupView:
    lineup = seating.lineup
    scores = seating.unbanned({side.id: scores.get(side.id, 0) for side in lineup.sides})
    gone = sorted((side for side in scores if not seating.members(side)), key=lambda s: -scores[s])
    shown = [side for side in scores if in_full or side not in gone[_GONE_SIDES:]]
    return LineupView(
        sides=tuple(_side(side, scores[side], seating) for side in shown),
        asking=lineup.asking,
        joining={seat: side for seat, side in lineup.joining.items() if side in shown},
    )


def face(side_id: SideId, seating: Seating) -> Face:
    side = seating.side(side_id)
    look = seating.seats[side.founder].look
    return Face(name=seating.name(side_id), look=look, colour=side.colour)


def _side(side_id: SideId, points: int, seating: Seating) -> SideView:
    side = seating.side(side_id)
    return SideView(
        id=side.id,
        name=seating.name(side.id),
        is_team=side.team_name is not None,
        colour=side.colour,
        members=tuple(seat.id for seat in seating.members(side.id)),
        points=points,
    )
