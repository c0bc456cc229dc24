"""The store of `hunch serve`, which speaks up when the file or a room in it fails."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from engine.games import GAMES
from functions.storage import attachments, pack_chunks, played, rooms
from functions.storage.saved_room import FINISHED_ROUND, ROOM
from functions.storage.sqlite import DatabaseError, SQLiteStore
from functions.storage.store import Item, StoreError
from infra.local.gateway import InvocationFailed
from infra.local.trouble import Trouble, advice


class DataFile(SQLiteStore):
    def __init__(self, folder: Path) -> None:
        file = folder / "hunch.sqlite3"
        self._trouble = Trouble(file)
        # The room that each thread last read, which is the one that its handler is working on.
        self._reading = threading.local()
        try:
            folder.mkdir(parents=True, exist_ok=True)
            super().__init__(file, on_failure=self._trouble.database_failed)
        except OSError as error:
            raise StoreError(f"{error.strerror}. Choose another folder with --data.") from error
        except DatabaseError as error:
            raise StoreError(advice(file, error)) from error

    def get(self, key: str) -> Item | None:
        item = super().get(key)
        if key.startswith(rooms.PREFIX):
            self._reading.room = key
        elif key.startswith(attachments.PREFIX) and not item:
            self._report_damage()
        return item

    def check_rooms(self) -> None:
        with suppress(DatabaseError):
            for key in self.keys(rooms.PREFIX):
                if self._is_damaged(key):
                    self._report_damage()

    @contextmanager
    def explaining_damage(self) -> Iterator[None]:
        """Around a handler. A crash that a damaged room accounts for needs no traceback."""
        self._reading.room = None
        try:
            yield
        except InvocationFailed:
            raise
        except Exception:
            if not (self._reading.room and self._is_damaged(self._reading.room)):
                raise
            self._report_damage()
            raise InvocationFailed("Internal server error") from None

    def _report_damage(self) -> None:
        if key := getattr(self._reading, "room", None):
            self._trouble.room_is_damaged(key.removeprefix(rooms.PREFIX))

    def _is_damaged(self, key: str) -> bool:
        try:
            if item := self.get(key):
                _read_whole_room(item, attachments.Attachments(self))
        except DatabaseError:
            return False
        except Exception:
            # zlib, JSON and pydantic each fail in ways of their own.
            return True
        return False


def _read_whole_room(item: Item, attached: attachments.Attachments) -> None:
    saved = ROOM.read(item.data)
    played.read(attached, saved)
    for name in saved.rounds:
        attached.read(FINISHED_ROUND, name)
    for game in GAMES:
        list(pack_chunks.read(attached, saved, game))
