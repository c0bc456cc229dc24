"""Items that a room points to. Each has a new random key, so none is ever overwritten."""

import secrets
from contextlib import suppress
from typing import TypeVar

from engine import limits
from engine.room.state import Room
from functions.storage.formats import Format
from functions.storage.store import Item, Store, StoreError, UnreadableItem

T = TypeVar("T")

PREFIX = "annex#"


class Attachments:
    def __init__(self, store: Store) -> None:
        self._store = store

    def write(self, room: Room, kind: Format[T], value: T) -> str:
        name = secrets.token_urlsafe(9)
        expires = (room.created_at + limits.ROOM_LIFE) // limits.SECOND
        self._store.put(PREFIX + name, Item(data=kind.write(value), expires=expires))
        return name

    def read(self, kind: Format[T], name: str) -> T:
        item = self._store.get(PREFIX + name)
        if not item:
            raise UnreadableItem("a room's attachment is missing")
        return kind.read(item.data)

    def discard(self, name: str) -> None:
        """If this fails, the attachment is left to expire."""
        with suppress(StoreError):
            self._store.delete(PREFIX + name)
