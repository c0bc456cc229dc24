"""What each socket is sent. The part of a view that everyone shares is built and encoded once."""

from collections.abc import Iterable

from pydantic_core import to_json

from engine import limits
from engine.audience.member import Member
from engine.audience.view import show_view, your_show
from engine.room.short_names import with_short_names
from engine.room.state import Room
from engine.room.view import room_view, your_view
from functions.socket.messages import AwaitingApproval, Refused, encode


def for_connections(room: Room, connections: Iterable[str], now: int) -> dict[str, bytes]:
    messages = _encoded(room, connections, now)
    if too_big := [to for to, message in messages.items() if len(message) >= limits.MESSAGE_BYTES]:
        messages |= _encoded(with_short_names(room), too_big, now)
    return messages


def _encoded(room: Room, connections: Iterable[str], now: int) -> dict[str, bytes]:
    shared = room_view(room, now)
    # With no TypeAdapter: building the views' schemas would add a twentieth to a cold start.
    opening = b'{"type":"view","room":%b,"you":' % to_json(shared)

    def message(connection: str) -> bytes:
        if seat := room.seat_on(connection):
            if seat.device and room.is_too_new_for(seat.device):
                return encode(Refused(code="old-protocol"))
            return b"%b%b}" % (opening, to_json(your_view(room, seat)))
        if claim := room.claim_on(connection):
            return encode(AwaitingApproval(claim=claim.id))
        # Its device will ask to resume, and be told why it cannot.
        return encode(Refused(code="not-in-room"))

    return {connection: message(connection) for connection in connections}


def for_members(room: Room, members: Iterable[Member], now: int) -> dict[str, bytes]:
    opening = b'{"type":"show","room":%b,"you":' % to_json(show_view(room, now))

    def message(member: Member) -> bytes:
        if member.is_in(room):
            return b"%b%b}" % (opening, to_json(your_show(room, member)))
        return encode(Refused(code="not-in-room"))

    return {m.device.connection: message(m) for m in members if m.device.connection}
