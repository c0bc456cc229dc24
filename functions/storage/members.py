"""The audience's members: an item each, numbered by a counter so that no index is needed."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from random import Random

from engine import limits
from engine.audience.member import Member
from engine.refusal import Refusal
from engine.room.state import Room
from functions.storage.formats import Format
from functions.storage.store import Conflict, Item, Store, StoreError

MEMBER: Format[Member] = Format(Member)
NUMBER: Format[int] = Format(int)
# The most that DynamoDB reads in one call.
BLOCK = 100
_TRIES = 8


class Members:
    def __init__(self, store: Store, room: Room) -> None:
        self._store = store
        self._room = room
        # A code is given again once its room has gone.
        self._prefix = f"audience#{room.code}#{room.created_at}#"
        self._expires = (room.created_at + limits.ROOM_LIFE) // limits.SECOND

    def numbers_given(self) -> int:
        counter = self._store.get(f"{self._prefix}count")
        return min(counter.version, limits.AUDIENCE) if counter else 0

    def get(self, number: int) -> Member | None:
        return _member(self._store.get(self._key(number)))

    def block(self, block: int, numbers_given: int) -> list[Member]:
        """Asks for no more than there can be, as a missing item costs a read too."""
        numbers = range(numbers_given)[block * BLOCK :][:BLOCK]
        keys = list(map(self._key, numbers))
        items = self._store.get_many(keys).values() if keys else ()
        return [MEMBER.read(item.data) for item in items]

    def find(self, identity: str) -> Member | None:
        pointer = self._store.get(self._pointer(identity))
        member = self.get(NUMBER.read(pointer.data)) if pointer else None
        return member if member and member.identity == identity else None

    def change(self, number: int, change: Callable[[Member | None], Member]) -> Member:
        """Writes only if something has changed."""
        item = self._store.get(self._key(number))
        for _ in range(_TRIES):
            before = _member(item)
            after = change(before)
            try:
                if after != before:
                    self._replace(self._key(number), item, MEMBER.write(after))
                return after
            except Conflict as conflict:
                item = conflict.current
        raise StoreError("too many conflicts")

    def hang_up(self, number: int, connection: str) -> None:
        def change(member: Member | None) -> Member:
            if not member or member.device.connection != connection:
                raise Refusal("not-in-room")
            return member.hung_up()

        with suppress(Refusal):
            self.change(number, change)

    def add(self, newcomer: Member, random: Random) -> Member:
        """The pointer is written first, so that two copies of one hello end at one number."""
        key, numbers = self._pointer(newcomer.identity), self._free_numbers(random)
        pointer = self._store.get(key)
        while True:
            if pointer and (member := self._take(NUMBER.read(pointer.data), newcomer)):
                return member
            try:
                pointer = self._replace(key, pointer, NUMBER.write(next(numbers)))
            except Conflict as conflict:
                pointer = conflict.current

    def _take(self, number: int, newcomer: Member) -> Member | None:
        def change(holder: Member | None) -> Member:
            if holder and (holder.identity == newcomer.identity or holder.counts(self._room)):
                return holder
            return replace(newcomer, number=number)

        holder = self.change(number, change)
        return holder if holder.identity == newcomer.identity else None

    def _free_numbers(self, random: Random) -> Iterator[int]:
        while (
            given := self._store.count(f"{self._prefix}count", self._expires)
        ) <= limits.AUDIENCE:
            yield given - 1
        vacant = self._room.audience.tally.vacant
        yield from random.sample(vacant, min(len(vacant), _TRIES))
        raise Refusal("audience-full", limits.AUDIENCE)

    def _replace(self, key: str, old: Item | None, data: bytes) -> Item:
        new = Item(data=data, expires=self._expires, version=old.version + 1 if old else 0)
        self._store.put_if(key, new, old.version if old else None)
        return new

    def _key(self, number: int) -> str:
        return f"{self._prefix}{number}"

    def _pointer(self, identity: str) -> str:
        return f"{self._prefix}who#{identity}"


def blocks(numbers_given: int) -> range:
    return range(-(-numbers_given // BLOCK))


def _member(item: Item | None) -> Member | None:
    return MEMBER.read(item.data) if item else None
