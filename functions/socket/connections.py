"""Which room each socket is in, since `$disconnect` says only which socket closed."""

from engine import limits
from functions.storage.store import Item, Store

# The gateway closes every socket after two hours.
_KEPT_FOR = 3 * limits.HOUR


class Connections:
    def __init__(self, store: Store) -> None:
        self._store = store

    def remember(self, connection: str, code: str, now: int) -> None:
        expires = (now + _KEPT_FOR) // limits.SECOND
        self._store.put(_key(connection), Item(data=code.encode(), expires=expires))

    def room_of(self, connection: str) -> str | None:
        item = self._store.get(_key(connection))
        return item.data.decode() if item else None

    def forget(self, connection: str) -> None:
        self._store.delete(_key(connection))


def _key(connection: str) -> str:
    return f"connection#{connection}"
