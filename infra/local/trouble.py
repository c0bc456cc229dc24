"""Tells whoever runs the server what is wrong with its data, where, and what to do."""

import logging
import sqlite3
import threading
import time
from pathlib import Path

from functions.storage.sqlite import DatabaseError

_QUIET_SECONDS = 5 * 60

_DAMAGED = (
    "{file} is damaged. Move its folder aside, or choose another with --data, and start Hunch "
    "again. The rooms in it will not carry over."
)
_UNWRITABLE = (
    "{file} cannot be opened for writing. Check its permissions and the disk's free space, or "
    "choose another folder with --data."
)
_ADVICE = {
    sqlite3.SQLITE_FULL: "The disk that holds {file} is full. Free some space. A server that is "
    "running then carries on by itself.",
    sqlite3.SQLITE_IOERR: "The disk that holds {file} is full, failing or unplugged. Free some "
    "space, or check the disk. A server that is running then carries on by itself.",
    sqlite3.SQLITE_BUSY: "Another Hunch server, or some other program, is using {file}. Stop it, "
    "or choose another folder with --data.",
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: _DAMAGED,
    sqlite3.SQLITE_CANTOPEN: _UNWRITABLE,
    sqlite3.SQLITE_READONLY: _UNWRITABLE,
}
_UNKNOWN = "{file} cannot be used ({error}). Start Hunch again, with another --data if this lasts."

_log = logging.getLogger(__name__)


def advice(file: Path, error: DatabaseError) -> str:
    return _ADVICE.get(error.code, _UNKNOWN).format(file=file, error=error)


class Trouble:
    """Every phone resends every few seconds, so each sentence is then held back for a while."""

    def __init__(self, file: Path) -> None:
        self._file = file
        self._lock = threading.Lock()
        self._said_at: dict[str, float] = {}

    def database_failed(self, error: DatabaseError) -> None:
        self._say(f"Hunch cannot keep its rooms. {advice(self._file, error)}")

    def room_is_damaged(self, code: str) -> None:
        self._say(
            f"Room {code} in {self._file} is damaged, or was saved by a newer Hunch. Its players "
            "should make a new room. Other rooms are not affected."
        )

    def _say(self, sentence: str) -> None:
        with self._lock:
            now, said_at = time.monotonic(), self._said_at.get(sentence)
            if said_at is None or now - said_at >= _QUIET_SECONDS:
                self._said_at[sentence] = now
                _log.error(sentence)
