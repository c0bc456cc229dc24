"""A room as it is stored."""

from dataclasses import dataclass, field

from engine import limits
from engine.games import AnyFinished
from engine.room.state import Room
from functions.storage import format_1
from functions.storage.formats import Format
from functions.storage.store import Item

# The attachments that hold an imported pack's questions, for each game.
Chunks = dict[str, tuple[str, ...]]


@dataclass(frozen=True, kw_only=True)
class SavedRoom:
    """What a move seldom needs is kept in attachments: items that are written once, before the
    room that points to them, so that they change exactly when it does."""

    room: Room
    # The questions played.
    played: str | None = None
    # Each finished round of the present game.
    rounds: tuple[str, ...] = ()
    # This room as it was when its last game was over.
    last_game: str | None = None
    # By the id of each imported pack.
    chunks: dict[str, Chunks] = field(default_factory=dict)


ROOM: Format[SavedRoom] = Format(SavedRoom, format_1.room)
FINISHED_ROUND: Format[object] = Format(AnyFinished, format_1.finished_round)


def to_item(saved: SavedRoom) -> Item:
    expires = saved.room.expires_at // limits.SECOND
    return Item(data=ROOM.write(saved), expires=expires, version=saved.room.version)
