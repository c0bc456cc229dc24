"""Joining a side in mid-game, which takes its consent or the host's."""

from dataclasses import replace

from engine.refusal import Refusal
from engine.room import teams
from engine.room.state import Room
from engine.table.seat import SeatId
from engine.table.side import SideId


def placed_by(room: Room, by: SeatId) -> tuple[SeatId, ...]:
    """Each can choose for themselves, a side answers those who ask it, and the host places any."""
    side, asking = room.seating.side_of(by).id, room.lineup.asking
    return tuple(s for s in teams.unplaced(room) if by in (s, room.host) or asking.get(s) == side)


def team_up(room: Room, by: SeatId, seat: SeatId, side_id: SideId | None) -> Room:
    """With no side named, the latecomer will play alone, or is being told no."""
    if by not in (seat, room.host) and side_id not in (None, room.lineup.asking.get(seat)):
        raise Refusal("bad-target")
    asking = {other: side for other, side in room.lineup.asking.items() if other != seat}
    joining = {other: side for other, side in room.lineup.joining.items() if other != seat}
    room = _with_requests(room, asking, joining)
    side = teams.with_place(room, side_id, seat) if side_id or by == seat else None
    if not side:
        return teams.forget_old_side(room, seat) if by == seat else room
    if by == seat != room.host and seat not in side.former:
        return _with_requests(room, asking | {seat: side.id}, joining)
    return _with_requests(room, asking, joining | {seat: side.id})


def bring_up_to_date(room: Room) -> Room:
    """Someone who is placed or gone holds no request, and a returner is bound for their side."""
    if not room.plays_lineup:
        return room
    lineup, waiting = room.lineup, teams.unplaced(room)
    live = {side.id for side in lineup.live}
    asking = {s: side for s, side in lineup.asking.items() if s in waiting and side in live}
    returning = {seat: side.id for side in lineup.sides for seat in side.former}
    agreed = returning | {seat: side for seat, side in lineup.joining.items() if side in live}
    joining = {s: side for s, side in agreed.items() if s in waiting and s not in asking}
    return _with_requests(room, asking, joining)


def _with_requests(room: Room, asking: dict[SeatId, SideId], joining: dict[SeatId, SideId]) -> Room:
    return replace(room, lineup=replace(room.lineup, asking=asking, joining=joining))
