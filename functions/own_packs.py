"""Imported packs in storage: for each game, annexes of questions in the order of dealing."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache

from pydantic import TypeAdapter

from engine.games import GAMES
from engine.room import Room
from functions.annexes import Annexes
from functions.saved_room import Chunks, SavedRoom
from packs.own import OwnQuestion, OwnQuestions

# Before compression, so that a chunk and its last question fit an item's 400 KB however random.
CHUNK_BYTES = 256 * 1024


def write(annexes: Annexes, room: Room, questions: Mapping[str, Sequence[OwnQuestion]]) -> Chunks:
    return {
        game: tuple(annexes.write(room, chunk) for chunk in _chunks(listed))
        for game, listed in questions.items()
    }


def read(annexes: Annexes, saved: SavedRoom, game: str) -> OwnQuestions:
    """A chunk is fetched only if those before it have not filled the deal."""
    for pack in saved.room.imported:
        for name in saved.chunks[pack.id].get(game, ()):
            for line in annexes.read(name).splitlines():
                yield pack.id, _adapter().validate_json(line)


def ids(annexes: Annexes, saved: SavedRoom) -> set[str]:
    return {own.question.id for game in GAMES for _, own in read(annexes, saved, game)}


def recounted(annexes: Annexes, saved: SavedRoom) -> SavedRoom:
    """A question in two packs counts for the first, which will deal it. This reads every chunk,
    so a deal only takes its own questions off the counts."""
    played, unplayed = annexes.read_played(saved.played), Counter[tuple[str, str]]()
    for game in GAMES:
        counted = set(played)
        for pack_id, own in read(annexes, saved, game):
            unplayed[pack_id, game] += own.question.id not in counted
            counted.add(own.question.id)
    packs = tuple(
        replace(pack, unplayed={game: unplayed[pack.id, game] for game in pack.suits})
        for pack in saved.room.imported
    )
    return replace(saved, room=replace(saved.room, imported=packs))


def delete(annexes: Annexes, chunks: Chunks) -> None:
    for names in chunks.values():
        for name in names:
            annexes.discard(name)


def _chunks(questions: Sequence[OwnQuestion]) -> Iterator[bytes]:
    chunk = bytearray()
    for question in questions:
        chunk += _adapter().dump_json(question, exclude_defaults=True) + b"\n"
        if len(chunk) >= CHUNK_BYTES:
            yield bytes(chunk)
            chunk.clear()
    if chunk:
        yield bytes(chunk)


@cache
def _adapter() -> TypeAdapter[OwnQuestion]:
    """Built on first use, as most rooms import nothing."""
    return TypeAdapter(OwnQuestion)
