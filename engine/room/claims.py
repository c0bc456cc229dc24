"""Moving a seat to another device. The seat's own device outranks every claim on it."""

from dataclasses import replace

from engine import limits
from engine.refusal import Refusal
from engine.room import hosting, presence, seats
from engine.room.state import Claim, Displaced, Room
from engine.table.seat import Device, Seat, SeatId
from engine.text import name_key


def ask(room: Room, device: Device, name: str, now: int) -> Room:
    people = (seat for seat in room.seats if seat.kind == "person" and not seat.banned)
    wanted = next((seat for seat in people if _goes_by(room, seat, name)), None)
    if not wanted:
        raise Refusal("no-such-seat")
    waiting = room.claim_with(device.secret)
    if waiting and waiting.seat == wanted.id:
        return put(room, replace(waiting, device=device))
    room = _make_way(withdraw(room, device))
    asked = Claim(id=room.version, seat=wanted.id, device=device, asking_until=now + hosting.GRACE)
    return replace(room, claims=(*room.claims, asked))


def put(room: Room, changed: Claim) -> Room:
    return replace(room, claims=tuple(changed if c.id == changed.id else c for c in room.claims))


def withdraw(room: Room, device: Device) -> Room:
    return replace(room, claims=tuple(c for c in room.claims if c.device.secret != device.secret))


def settle(room: Room, now: int) -> Room:
    for claim in room.claims:
        if claim.asking_until is not None and now >= claim.asking_until:
            room = put(room, replace(claim, asking_until=None))
    return room


def answerable(room: Room, by: Seat) -> tuple[Claim, ...]:
    return tuple(claim for claim in room.claims if _may_answer(room, by, claim))


def answer(room: Room, by: SeatId, seat_id: SeatId, claim_id: int, approve: bool) -> Room:
    asked = next((c for c in room.claims if (c.seat, c.id) == (seat_id, claim_id)), None)
    if not asked:
        raise Refusal("too-late")
    if not _may_answer(room, room.seat(by), asked):
        raise Refusal("not-now")
    room = withdraw(room, asked.device)
    if not approve:
        return room.turning_away(asked.device, "claim-refused")
    room = seats.without_secret(room, asked.device.secret)
    room = _give_up(room, seat_id) if by == seat_id else _displace(room, seat_id)
    return _hand_seat(room, seat_id, asked.device)


def take_back(room: Room, displaced: Displaced, device: Device) -> Room:
    """Undoes what later holders did to keep it out, so that neither a ban nor a lock can."""
    seat = room.seat(displaced.seat)
    if seat.left and not seats.has_place_to_play(room):
        # First, while the note of who was displaced keeps this seat from being swept away.
        room = seats.make_place_to_watch(room, at_any_cost=True)
    if seat.device:
        room = room.turning_away(seat.device, "seat-taken-back")
    at = room.displaced.index(displaced)
    later = [old for old in room.displaced[at + 1 :] if old.seat != seat.id]
    if displaced.was_host:
        later = [replace(old, was_host=False) for old in later]
        room = hosting.hand_over(replace(room, absent_host=None), seat.id)
    room = replace(room, displaced=(*room.displaced[:at], *later))
    return _hand_seat(room.with_seat(replace(seat, banned=False)), seat.id, device)


def _goes_by(room: Room, seat: Seat, name: str) -> bool:
    return name_key(name) in map(name_key, (seat.name, room.seating.names_on(seat)[0]))


def _may_answer(room: Room, by: Seat, claim: Claim) -> bool:
    """The seat's own device and the host may at once. Once that device has had time to, so may a
    stand-in or, for a host's seat, a player: but no newcomer."""
    if by.id == claim.seat or by.id == room.host == room.owner:
        return True
    for_a_host = claim.seat in (room.host, room.owner)
    deputy = by.id == room.host or (for_a_host and by.playing)
    # A seat that has been left has no device to ask, and a stand-in may have seen to that.
    was_asked = claim.asking_until is None and not room.seat(claim.seat).left
    return deputy and not by.newcomer and was_asked


def _make_way(room: Room) -> Room:
    """Nobody who is waiting is pushed out, and of those who have gone the latest goes first."""
    if len(room.claims) < limits.CLAIMS:
        return room
    for claim in reversed(room.claims):
        if not claim.device.connection:
            return withdraw(room, claim.device)
    raise Refusal("room-full", limits.CLAIMS, "too-many-claims")


def _give_up(room: Room, seat_id: SeatId) -> Room:
    """A device that agrees keeps no way back, which would be a way round a ban."""
    device = room.seat(seat_id).device
    return room.turning_away(device, "seat-given-up") if device else room


def _displace(room: Room, seat_id: SeatId) -> Room:
    """The earliest holders are kept, so that passing a seat on cannot shake them off."""
    seat, earlier = room.seat(seat_id), sum(old.seat == seat_id for old in room.displaced)
    if not seat.device or seat.left or earlier >= limits.DISPLACED:
        return room
    displaced = Displaced(secret=seat.device.secret, seat=seat_id, was_host=seat_id == room.owner)
    return replace(room, displaced=(*room.displaced, displaced))


def _hand_seat(room: Room, seat_id: SeatId, device: Device) -> Room:
    if room.seat(seat_id).left:
        room = seats.come_back(room, seat_id)
    return presence.arrived(room, room.seat(seat_id), device)
