"""The store of `hunch serve`, which speaks up when the file or a room in it fails."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from engine import limits
from engine.room.state import Room
from functions.storage import pack_chunks, rooms
from functions.storage.attachments import Attachments
from functions.storage.saved_room import FINISHED_ROUND, ROOM
from functions.storage.sqlite import DatabaseError, SQLiteStore
from functions.storage.store import Item, StoreError, UnreadableItem
from infra.local.clock import Clock
from infra.local.trouble import Trouble, advice

_CLOCK = "clock"
# No deadline in a file without that item was set further ahead than this.
_LONGEST_TIMER = 77 * limits.SECOND


class DataFile(SQLiteStore):
    def __init__(self, folder: Path) -> None:
        file = folder / "hunch.sqlite3"
        self.trouble = Trouble(file)
        try:
            folder.mkdir(parents=True, exist_ok=True)
            super().__init__(file, on_failure=self.trouble.database_failed)
        except OSError as error:
            raise StoreError(f"{error.strerror}. Choose another folder with --data.") from error
        except DatabaseError as error:
            raise StoreError(advice(file, error)) from error

    def clock(self) -> Clock:
        """It goes on from the last server's, though the laptop's may have gone back meanwhile."""
        noted = self.get(_CLOCK)
        times = [noted.version if noted else 0]
        for room in self._healthy_rooms():
            times += [room.moved_at, *(device.connected_at for device in room.devices)]
            times += [room.deadline - _LONGEST_TIMER] if room.deadline and not noted else []
        return Clock(max(times), self._note)

    def _note(self, time: int) -> None:
        expires = (time + limits.ROOM_LIFE) // limits.SECOND
        # The store has said what is wrong, and the rooms hold times of their own.
        with suppress(StoreError):
            self.put(_CLOCK, Item(data=b"", expires=expires, version=time))

    def _healthy_rooms(self) -> Iterator[Room]:
        """The others are named in the terminal."""
        attachments = Attachments(self)
        for key, item in self.starting_with(rooms.PREFIX).items():
            try:
                saved = pack_chunks.recounted(attachments, ROOM.read(item.data))
                for name in saved.rounds:
                    attachments.read(FINISHED_ROUND, name)
                yield saved.room
            except UnreadableItem:
                self.trouble.room_is_damaged(key.removeprefix(rooms.PREFIX))
