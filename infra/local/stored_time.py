"""Carries a server's time over a restart, during which the laptop's clock may have gone back."""

from collections.abc import Iterator
from contextlib import suppress

from engine import limits
from engine.room import Room
from functions.saved_room import from_item
from functions.store import Item, StoreError
from infra.local.clock import Clock
from infra.local.data_file import ROOM, DataFile

_KEY = "clock"
# No deadline in a file without that item was set further ahead than this.
_LONGEST_TIMER = 77 * limits.SECOND


def clock_of(store: DataFile) -> Clock:
    def note(time: int) -> None:
        expires = (time + limits.ROOM_LIFE) // limits.SECOND
        # The store has said what is wrong, and the rooms hold times of their own.
        with suppress(StoreError):
            store.put(_KEY, Item(data=b"", expires=expires, version=time))

    noted, rooms = store.get(_KEY), list(_rooms(store))
    times = [time for room in rooms for time in _times_in(room)]
    if noted:
        times.append(noted.version)
    else:
        times += [room.deadline - _LONGEST_TIMER for room in rooms if room.deadline]
    return Clock(max(times, default=0), note)


def _rooms(store: DataFile) -> Iterator[Room]:
    for key in store.keys(ROOM):
        # `check_rooms` names those that cannot be read.
        with suppress(Exception):
            if item := store.get(key):
                yield from_item(item).room


def _times_in(room: Room) -> list[int]:
    devices = [seat.device for seat in room.seats] + [claim.device for claim in room.claims]
    return [room.moved_at, *(device.connected_at for device in devices if device)]
