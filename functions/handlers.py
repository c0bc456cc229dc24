"""What happens on each route: parse, apply, save, broadcast."""

import time
from collections.abc import Mapping
from random import Random
from typing import Any

from engine.play import making
from engine.refusal import Refusal
from functions import messages, records, views
from functions.broadcaster import Broadcaster
from functions.call import Call, Event
from functions.hellos import Hellos
from functions.policy import Policy
from functions.relay import Relay
from functions.rooms import Rooms
from functions.saved_room import SavedRoom
from functions.store import Store, StoreError
from functions.telemetry import Telemetry
from packs.library import Library


class Handlers:
    def __init__(
        self,
        store: Store,
        broadcaster: Broadcaster,
        policy: Policy,
        telemetry: Telemetry,
        library: Library | None = None,
        random: Random | None = None,
    ) -> None:
        self._policy = policy
        self._telemetry = telemetry
        self._rooms = Rooms(store, library or Library(), random or Random())
        self._relay = Relay(store, self._rooms, broadcaster, telemetry)
        self._hellos = Hellos(store, self._rooms, self._relay, policy)

    def handle(self, raw_event: Mapping[str, Any]) -> dict[str, int]:
        began = time.perf_counter()
        call = Call(Event.model_validate(raw_event))
        try:
            self._route(call)
        except Refusal as refusal:
            self._refuse(call, refusal)
        except StoreError as error:
            self._telemetry.store_failed(call, error)
            self._refuse(call, Refusal("try-again"))
        self._telemetry.report(call, (time.perf_counter() - began) * 1000)
        return {"statusCode": 403 if call.outcome == "foreign-origin" else 200}

    def _route(self, call: Call) -> None:
        if call.event.type == "CONNECT":
            call.outcome = "ok" if self._policy.allows_origin(call.event) else "foreign-origin"
        elif call.event.type == "DISCONNECT":
            self._hellos.disconnect(call)
        else:
            self._message(call)

    def _message(self, call: Call) -> None:
        # `$default` lands here too, and is refused as malformed.
        match request := messages.parse(call.event.body or ""):
            case messages.Create():
                self._hellos.create(call, request)
            case messages.Join() | messages.Resume() | messages.AskForSeat():
                self._hellos.knock(call, request)
            case messages.MakeMove():
                self._move(call, request)
            case messages.Nudge():
                saved = self._own_room(call, request.room)
                self._relay.announce(call, saved, self._relay.update(call, saved, None))
            case messages.Sync():
                saved = self._own_room(call, request.room)
                self._relay.tell(call, saved.room, {call.event.connection})
            case messages.GetRecord():
                self._record(call, request)

    def _move(self, call: Call, request: messages.MakeMove) -> None:
        event, call.move = call.event, request.move.kind
        change = making(
            request.move,
            connection=event.connection,
            seq=request.seq,
            step=request.step,
            metered=self._policy.meters(event.address),
        )
        saved = self._own_room(call, request.room)
        update = self._relay.update(call, saved, change)
        mover = update.room.seat_on(event.connection)
        if request.move.private and update.changed and mover:
            audience = views.audience_of_private_move(update.before, update.room, mover)
            self._relay.tell(call, update.room, audience)
        else:
            latest = mover is not None and request.seq == mover.last_seq
            self._relay.announce(call, saved, update, resent=latest)

    def _record(self, call: Call, request: messages.GetRecord) -> None:
        saved = self._own_room(call, request.room)
        if not saved.room.seat_on(call.event.connection):
            raise Refusal("not-in-room")
        part = records.part(self._rooms.annexes, saved, request.step, request.part)
        self._relay.post(call, {call.event.connection: messages.encode(part)})

    def _own_room(self, call: Call, code: str) -> SavedRoom:
        """A stranger gets the same answer whether or not the room exists."""
        saved = self._rooms.load(code, call.event.now)
        if not saved or call.event.connection not in saved.room.connections:
            raise Refusal("not-in-room")
        call.room = code
        return saved

    def _refuse(self, call: Call, refusal: Refusal) -> None:
        call.outcome = refusal.code
        if call.event.type == "MESSAGE":
            refused = messages.refusing(call.event.body or "", refusal)
            self._relay.post(call, {call.event.connection: messages.encode(refused)})
