"""Who is here: devices that go and return, and going on without someone."""

from collections.abc import Iterable
from dataclasses import replace

from engine import limits
from engine.room import hosting
from engine.room.state import Room
from engine.table.seat import Device, Seat, SeatId

# Long enough for a reload or a change of network.
GRACE = 10 * limits.SECOND


def tapped(room: Room, seat: Seat) -> Room:
    seat = replace(seat, away=False)
    return hosting.heard_from(room.with_seat(seat), seat)


def arrived(room: Room, seat: Seat, device: Device) -> Room:
    """The server may never have learnt that the last socket died, so any new one ends being away.
    It also shows that the seat has no need of another device."""
    seat = replace(seat, device=device, away=False, offline_at=None)
    room = room.with_seat(seat).without_claims(seat.id, "claim-outranked")
    return hosting.heard_from(room, seat)


def gone(room: Room, seat: Seat, device: Device, now: int, deserted: bool) -> Room:
    room = room.with_seat(
        replace(
            seat,
            device=replace(device, connection=None),
            offline_at=now + GRACE if seat.kind == "person" else None,
            settled_in=not deserted and (seat.settled_in or now >= device.connected_at + GRACE),
        )
    )
    # In the lobby the host is most likely off sending the link.
    missed = seat.id == room.host and room.game.stage != "lobby"
    return hosting.missed(room, now) if missed else room


def settle(room: Room, now: int) -> Room:
    for seat in room.seats:
        if seat.offline_at is not None and now >= seat.offline_at:
            room = room.with_seat(replace(seat, offline_at=None))
    if room.game.deadline is not None and now >= room.game.deadline:
        # The table has sat out one timer for them, and need not sit out the next.
        room = _mark_away(room, holding_up(room))
    return room


def holding_up(room: Room) -> tuple[SeatId, ...]:
    """Those of the awaited who are offline, with no teammate to play for them."""
    gone = (s for s in map(room.seat, room.awaited) if s.offline and s.can_be_awaited)
    return tuple(s.id for s in gone if all(mate.offline for mate in _awaitable_side(room, s.id)))


def go_on_without(room: Room, seat_id: SeatId) -> Room:
    """Without their whole side, unless it is only that their own phone has gone."""
    side = _awaitable_side(room, seat_id)
    dead_phone = room.seat(seat_id).offline
    return _mark_away(room, (seat.id for seat in side if seat.offline or not dead_phone))


def _awaitable_side(room: Room, seat_id: SeatId) -> list[Seat]:
    return [room.seat(seat) for seat in room.seating.people_of([room.seating.side_of(seat_id).id])]


def _mark_away(room: Room, seat_ids: Iterable[SeatId]) -> Room:
    for seat_id in seat_ids:
        room = room.with_seat(replace(room.seat(seat_id), away=True))
    return room
