"""Who is told what. The part of a view that everyone shares is built and encoded once."""

from collections.abc import Iterable

from pydantic_core import to_json

from engine.room import Room
from engine.seat import Seat
from engine.view import room_view, your_view
from functions.messages import AwaitingApproval, Refused, encode


def for_connections(room: Room, connections: Iterable[str], now: int) -> dict[str, bytes]:
    shared = room_view(room, now)
    # With no TypeAdapter: building the views' schemas would add a twentieth to a cold start.
    opening = b'{"type":"view","room":%b,"you":' % to_json(shared)

    def message(connection: str) -> bytes:
        if seat := room.seat_on(connection):
            return b"%b%b}" % (opening, to_json(your_view(room, shared, seat)))
        if claim := room.claim_on(connection):
            return encode(AwaitingApproval(claim=claim.id))
        # Its device will ask to resume, and be told why it cannot.
        return encode(Refused(code="not-in-room"))

    return {connection: message(connection) for connection in connections}


def audience_of_private_move(before: Room, room: Room, mover: Seat) -> set[str]:
    """The mover's side, unless the move turns out to have changed what everyone sees."""
    if _for_all_to_see(before) != _for_all_to_see(room):
        return room.connections | before.connections
    side = map(room.seat, room.game.side_of(mover.id))
    return {seat.connection for seat in side if seat.connection}


def _for_all_to_see(room: Room) -> object:
    game = room.rules.public(room.game, room.seating)
    presence = [(seat.away, seat.offline) for seat in room.seats]
    return room.step, room.host, room.host_deadline, room.claims, presence, game
