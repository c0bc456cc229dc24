"""A room as it is stored."""

from dataclasses import field
from typing import Literal

from pydantic import ConfigDict, TypeAdapter

from engine import limits
from engine.room import Room
from engine.value import value
from functions.squeeze import squeeze, unsqueeze
from functions.store import Item

# The annexes that hold an imported pack's questions, for each game.
Chunks = dict[str, tuple[str, ...]]


@value
class SavedRoom:
    """What a move seldom needs is kept in annexes: items that are written once, before the room
    that points to them, so that they change exactly when it does."""

    # A failed load must not put names and answers into the log.
    __pydantic_config__ = ConfigDict(hide_input_in_errors=True)

    format: Literal[1] = 1
    room: Room
    # The annex that lists the questions played.
    played: str | None = None
    # An annex for each finished round of the present game.
    rounds: tuple[str, ...] = ()
    # The annex that holds this room as it was when its last game was over.
    last_game: str | None = None
    # By the id of each imported pack.
    chunks: dict[str, Chunks] = field(default_factory=dict)


_SAVED_ROOM = TypeAdapter(SavedRoom)
_REMEMBERED_ROOMS = 300


def encode(saved: SavedRoom) -> bytes:
    return _SAVED_ROOM.dump_json(saved)


def decode(text: bytes) -> SavedRoom:
    return _SAVED_ROOM.validate_json(text)


def to_item(saved: SavedRoom) -> Item:
    return Item(
        data=squeeze(encode(saved)),
        expires=saved.room.expires_at // limits.SECOND,
        version=saved.room.version,
    )


def from_item(item: Item) -> SavedRoom:
    return decode(unsqueeze(item.data))


class Memo:
    """Spares a warm instance decoding a room that it has just encoded. It never stands in for a
    read: it is used only when the store gives back the very same bytes."""

    def __init__(self) -> None:
        self._latest: dict[str, tuple[bytes, SavedRoom]] = {}

    def to_item(self, saved: SavedRoom) -> Item:
        item = to_item(saved)
        if len(self._latest) > _REMEMBERED_ROOMS:
            self._latest.clear()
        self._latest[saved.room.code] = item.data, saved
        return item

    def from_item(self, code: str, item: Item) -> SavedRoom:
        latest = self._latest.get(code)
        return latest[1] if latest and latest[0] == item.data else from_item(item)
