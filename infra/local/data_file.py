"""The store of `hunch serve`, which speaks up when the file or a room in it fails."""

import json
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from engine.games import GAMES
from functions import own_packs
from functions.annexes import Annexes
from functions.saved_room import from_item
from functions.sqlite_store import DatabaseError, SQLiteStore
from functions.store import Item, StoreError
from infra.local.gateway import InvocationFailed
from infra.local.trouble import Trouble, advice

ROOM = "room#"
_ANNEX = "annex#"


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
        if key.startswith(ROOM):
            self._reading.room = key
        elif key.startswith(_ANNEX) and not item:
            self._report_damage()
        return item

    def check_rooms(self) -> None:
        with suppress(DatabaseError):
            for key in self.keys(ROOM):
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
            self._trouble.room_is_damaged(key.removeprefix(ROOM))

    def _is_damaged(self, key: str) -> bool:
        try:
            if item := self.get(key):
                _read_whole_room(item, Annexes(self))
        except DatabaseError:
            return False
        except Exception:
            # zlib, JSON and pydantic each fail in ways of their own.
            return True
        return False


def _read_whole_room(item: Item, annexes: Annexes) -> None:
    saved = from_item(item)
    annexes.read_played(saved.played)
    for name in saved.rounds:
        json.loads(annexes.read(name))
    for game in GAMES:
        list(own_packs.read(annexes, saved, game))
