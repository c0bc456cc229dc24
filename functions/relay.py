"""Saves a change, then tells the screens. What changed nothing is answered to its sender."""

from collections.abc import Mapping

from engine import door
from engine.play import Change
from engine.room import Room
from functions import rates, views
from functions.broadcaster import Broadcaster
from functions.call import Call
from functions.rooms import Rooms, Update
from functions.saved_room import SavedRoom
from functions.store import Store, StoreError
from functions.telemetry import Telemetry


class Relay:
    def __init__(
        self, store: Store, rooms: Rooms, broadcaster: Broadcaster, telemetry: Telemetry
    ) -> None:
        self._store = store
        self._rooms = rooms
        self._broadcaster = broadcaster
        self._telemetry = telemetry

    def update(self, call: Call, saved: SavedRoom, change: Change | None) -> Update:
        """Raises the change's refusal, after passing on any deadline that it settled."""
        update = self._rooms.update(saved, call.event.now, change)
        call.count(update)
        if update.refusal:
            if self._is_news(call, update):
                self.tell(call, update.room, _everyone(saved, update))
            raise update.refusal
        return update

    def announce(self, call: Call, saved: SavedRoom, update: Update, resent: bool = False) -> None:
        told = _everyone(saved, update) if self._is_news(call, update, resent) else set()
        self.tell(call, update.room, told | {call.event.connection})

    def hang_up(self, call: Call, code: str, gone: set[str]) -> None:
        now = call.event.now
        if saved := self._rooms.load(code, now):
            update = self.update(call, saved, lambda room, _: door.disconnect(room, gone, now))
            if update.changed or update.conflicts:
                self.tell(call, update.room, update.room.connections)

    def tell(self, call: Call, room: Room, connections: set[str]) -> None:
        gone = self.post(call, views.for_connections(room, connections, call.event.now))
        if gone := gone & room.connections:
            try:
                self.hang_up(call, room.code, gone)
            except StoreError as error:
                # The sender's own message has its outcome. The next broadcast will try again.
                self._telemetry.store_failed(call, error)

    def post(self, call: Call, posts: Mapping[str, bytes]) -> set[str]:
        """Returns the connections that are gone."""
        deliveries = self._broadcaster.send(posts)
        call.counts["FailedPosts"] += list(deliveries.values()).count("failed")
        return {connection for connection, delivery in deliveries.items() if delivery == "gone"}

    def _is_news(self, call: Call, update: Update, resent: bool = False) -> bool:
        """A resend's first handler may have died after saving, and a conflict can be with this
        very write. Either is broadcast as an echo, of which a device has only a few."""
        if update.changed or not (resent or update.conflicts):
            return update.changed
        connection = call.event.connection
        tokens = (d.token for d in update.room.devices if d.connection == connection)
        return rates.may_echo(self._store, next(tokens, connection), call.event.now)


def _everyone(first_read: SavedRoom, update: Update) -> set[str]:
    """Including any socket that has just lost its seat, so that it finds out."""
    return first_read.room.connections | update.before.connections | update.room.connections
