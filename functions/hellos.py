"""The first message on a socket. Nothing is written for one until it is sure to be let in."""

from functools import partial

from engine import door
from engine.refusal import Refusal
from engine.room import Room
from engine.seat import Device
from functions import messages, rates
from functions.call import Call, Event
from functions.connections import Connections
from functions.policy import Policy, browser_key, token_key
from functions.relay import Relay
from functions.rooms import Rooms
from functions.saved_room import SavedRoom
from functions.store import Store

Knock = messages.Join | messages.Resume | messages.AskForSeat


class Hellos:
    def __init__(self, store: Store, rooms: Rooms, relay: Relay, policy: Policy) -> None:
        self._store = store
        self._rooms = rooms
        self._relay = relay
        self._policy = policy
        self._connections = Connections(store)

    def create(self, call: Call, request: messages.Create) -> None:
        event, token = call.event, token_key(request.token)
        saved = self._rooms.made_by(token, event.now)
        if not saved:
            if self._policy.meters(event.address):
                rates.NEW_ROOMS.spend(self._store, event.address, event.now)
            if not self._policy.allows_passphrase(request.passphrase):
                raise Refusal("wrong-passphrase")
            saved = self._rooms.create(
                token, partial(_new_room, event, request), request.played, event.now
            )
        self._enter(call, saved, request)

    def knock(self, call: Call, request: Knock) -> None:
        event = call.event
        saved = self._rooms.load(request.room, event.now)
        known = saved and door.knows(saved.room, token_key(request.token))
        if not known and self._policy.meters(event.address):
            # Past the limit a right code is refused too, or guessing could simply go on.
            charge = rates.WRONG_CODES.check if saved else rates.WRONG_CODES.spend
            charge(self._store, event.address, event.now)
        if not saved:
            raise Refusal("no-such-room")
        self._enter(call, saved, request)

    def disconnect(self, call: Call) -> None:
        call.room = self._connections.room_of(call.event.connection)
        if call.room:
            self._relay.hang_up(call, call.room, {call.event.connection})
            self._connections.forget(call.event.connection)

    def _enter(self, call: Call, saved: SavedRoom, request: messages.Create | Knock) -> None:
        event, call.room = call.event, saved.room.code
        device = _device(event, request, call.room)
        way_in = partial(_at_the_door, request, device, event.now)
        resent = way_in(saved.room) == saved.room
        if not resent and not door.has_seat(saved.room, device.token):
            rates.ARRIVALS.spend(self._store, event.address, event.now, call.room)
        # A socket is in one room at a time, or `$disconnect` would miss the other.
        previous = self._connections.room_of(event.connection)
        if previous != call.room:
            if previous:
                self._relay.hang_up(call, previous, {event.connection})
            self._connections.remember(event.connection, call.room, event.now)
        update = self._relay.update(call, saved, lambda room, _: way_in(room))
        # Clients resume as a matter of course, and a new room has nobody else to tell.
        echo = resent and isinstance(request, messages.Join | messages.AskForSeat)
        self._relay.announce(call, saved, update, echo)


def _device(event: Event, hello: messages.Hello, code: str) -> Device:
    return Device(
        token=token_key(hello.token),
        connection=event.connection,
        connected_at=event.connected_at,
        browser=browser_key(hello.browser, code) if hello.browser else None,
    )


def _new_room(event: Event, request: messages.Create, code: str) -> Room:
    return door.create(code, _device(event, request, code), request.name, event.now)


def _at_the_door(request: messages.Create | Knock, device: Device, now: int, room: Room) -> Room:
    match request:
        case messages.Join(name=name):
            return door.join(room, device, name, now)
        case messages.AskForSeat(name=name):
            return door.claim(room, device, name, now)
        case messages.Create() | messages.Resume():
            return door.resume(room, device, now)
