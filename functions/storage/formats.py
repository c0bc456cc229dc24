"""How a value becomes an item's bytes: a version, then compressed JSON.

Each format's schema is pinned by a test. To change what one holds, add a migration to its chain.
"""

import json
import zlib
from collections.abc import Callable
from functools import cached_property
from typing import Any, Generic, TypeVar

from pydantic import TypeAdapter

from functions.storage import format_1
from functions.storage.store import UnreadableItem

T = TypeVar("T")

# Takes the JSON text of one version, and gives the next version's value.
Migration = Callable[[bytes], Any]

# Higher levels take half as long again, and seldom save one of the KBs that DynamoDB bills by.
_LEVEL = 3


class Format(Generic[T]):
    def __init__(self, shape: Any, *migrations: Migration) -> None:
        self.version = len(migrations) + 1
        self._migrations = migrations
        self._shape = shape

    @cached_property
    def schema(self) -> TypeAdapter[T]:
        return TypeAdapter(self._shape)

    def write(self, value: T) -> bytes:
        return bytes([self.version]) + zlib.compress(self.schema.dump_json(value), _LEVEL)

    def read(self, data: bytes) -> T:
        try:
            return self.schema.validate_json(self._up_to_date(data))
        except (zlib.error, ValueError, LookupError, TypeError) as error:
            # Its own message could put names and answers into the log.
            raise UnreadableItem(type(error).__name__) from None

    def _up_to_date(self, data: bytes) -> bytes:
        if data[0] == format_1.FIRST_BYTE:
            version, text = 1, format_1.unpack(data)
        elif data[0] <= self.version:
            version, text = data[0], zlib.decompress(data[1:])
        else:
            raise UnreadableItem(f"format {data[0]} is from a later release")
        for migrate in self._migrations[version - 1 :]:
            text = json.dumps(migrate(text)).encode()
        return text
