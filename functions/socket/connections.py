"""Where each socket is, since `$disconnect` says only which socket closed."""

from dataclasses import dataclass

from engine import limits
from functions.storage.store import Conflict, Item, Store

# The gateway closes every socket after two hours.
_KEPT_FOR = 3 * limits.HOUR


@dataclass(frozen=True)
class Place:
    room: str
    # The identity of a member of its audience. Empty at the table.
    member: str = ""


class Connections:
    def __init__(self, store: Store) -> None:
        self._store = store

    def place_of(self, connection: str) -> Place | None:
        return _place(self._store.get(_key(connection)))

    def remember(self, connection: str, place: Place, now: int) -> None:
        self._store.put(_key(connection), _item(place, now))

    def settle(self, connection: str, place: Place, now: int) -> Place:
        """Where the socket is now: here, unless it was somewhere already. Of two hellos that run
        at once, only one gets it."""
        try:
            self._store.put_if(_key(connection), _item(place, now), None)
        except Conflict as conflict:
            return _place(conflict.current) or place
        return place

    def forget(self, connection: str) -> None:
        self._store.delete(_key(connection))


def _key(connection: str) -> str:
    return f"connection#{connection}"


def _item(place: Place, now: int) -> Item:
    text = f"{place.room} {place.member}".strip()
    return Item(data=text.encode(), expires=(now + _KEPT_FOR) // limits.SECOND)


def _place(item: Item | None) -> Place | None:
    return Place(*item.data.decode().split()) if item else None
