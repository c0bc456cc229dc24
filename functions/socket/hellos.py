"""The first message on a socket. Nothing is written for one until it is sure to be let in."""

from functools import partial

from engine.refusal import Refusal
from engine.room import joining
from engine.room.state import Room
from engine.table.seat import Device
from functions import rates
from functions.policy import Policy, browser_key, secret_key
from functions.socket import messages
from functions.socket.connections import Connections
from functions.socket.invocation import Event, Invocation
from functions.socket.relay import Relay
from functions.storage.rooms import Rooms
from functions.storage.saved_room import SavedRoom
from functions.storage.store import Store

HelloToRoom = messages.Join | messages.Resume | messages.AskForSeat


class Hellos:
    def __init__(self, store: Store, rooms: Rooms, relay: Relay, policy: Policy) -> None:
        self._store = store
        self._rooms = rooms
        self._relay = relay
        self._policy = policy
        self._connections = Connections(store)

    def create(self, invocation: Invocation, request: messages.Create) -> None:
        event, secret = invocation.event, secret_key(request.secret)
        saved = self._rooms.made_by(secret, event.now)
        if not saved:
            if self._policy.meters(event.address):
                rates.NEW_ROOMS.spend(self._store, event.address, event.now)
            if not self._policy.allows_passphrase(request.passphrase):
                raise Refusal("wrong-passphrase")
            saved = self._rooms.create(
                secret, partial(_new_room, event, request), request.played, event.now
            )
        self._let_in(invocation, saved, request)

    def enter(self, invocation: Invocation, request: HelloToRoom) -> None:
        event = invocation.event
        saved = self._rooms.load(request.room, event.now)
        known = saved and joining.knows(saved.room, secret_key(request.secret))
        if not known and self._policy.meters(event.address):
            # Past the limit a right code is refused too, or guessing could simply go on.
            charge = rates.WRONG_CODES.check if saved else rates.WRONG_CODES.spend
            charge(self._store, event.address, event.now)
        if not saved:
            raise Refusal("no-such-room")
        self._let_in(invocation, saved, request)

    def disconnect(self, invocation: Invocation) -> None:
        invocation.room = self._connections.room_of(invocation.event.connection)
        if invocation.room:
            self._relay.hang_up(invocation, invocation.room, {invocation.event.connection})
            self._connections.forget(invocation.event.connection)

    def _let_in(
        self, invocation: Invocation, saved: SavedRoom, request: messages.Create | HelloToRoom
    ) -> None:
        event, invocation.room = invocation.event, saved.room.code
        device = _device(event, request, invocation.room)
        way_in = partial(_admit, request, device, event.now)
        resent = way_in(saved.room) == saved.room
        if not resent and not joining.has_seat(saved.room, device.secret):
            rates.ARRIVALS.spend(self._store, event.address, event.now, invocation.room)
        # A socket is in one room at a time, or `$disconnect` would miss the other.
        previous = self._connections.room_of(event.connection)
        if previous != invocation.room:
            if previous:
                self._relay.hang_up(invocation, previous, {event.connection}, deserted=True)
            self._connections.remember(event.connection, invocation.room, event.now)
        # Clients resume as a matter of course, and a new room has nobody else to tell.
        echo = resent and isinstance(request, messages.Join | messages.AskForSeat)
        self._relay.change(invocation, saved, lambda room, _: way_in(room), echo)


def _device(event: Event, hello: messages.Hello, code: str) -> Device:
    return Device(
        secret=secret_key(hello.secret),
        connection=event.connection,
        connected_at=event.connected_at,
        browser=browser_key(hello.browser, code) if hello.browser else None,
    )


def _new_room(event: Event, request: messages.Create, code: str) -> Room:
    return joining.create(code, _device(event, request, code), request.name, event.now)


def _admit(request: messages.Create | HelloToRoom, device: Device, now: int, room: Room) -> Room:
    match request:
        case messages.Join(name=name):
            return joining.join(room, device, name, now)
        case messages.AskForSeat(name=name):
            return joining.claim(room, device, name, now)
        case messages.Create() | messages.Resume():
            return joining.resume(room, device, now)
