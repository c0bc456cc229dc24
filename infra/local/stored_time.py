"""Carries a server's time over a restart, during which the laptop's clock may have gone back."""

from collections.abc import Iterator
from contextlib import suppress

from engine import limits
from engine.room.state import Room
from functions.storage.rooms import PREFIX
from functions.storage.saved_room import ROOM
from functions.storage.store import Item, StoreError
from infra.local.clock import Clock
from infra.local.data_file import DataFile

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
    for key in store.keys(PREFIX):
        # `check_rooms` names those that cannot be read.
        with suppress(Exception):
            if item := store.get(key):
                yield ROOM.read(item.data).room


def _times_in(room: Room) -> list[int]:
    return [room.moved_at, *(device.connected_at for device in room.devices)]
