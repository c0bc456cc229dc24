"""Imported packs in storage: for each game, chunks of questions in the order of dealing."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

from engine.games import GAMES
from engine.question import Question
from engine.room.state import Room
from functions.storage import format_1, played
from functions.storage.attachments import Attachments
from functions.storage.formats import Format
from functions.storage.saved_room import Chunks, SavedRoom

# Before compression, so that a chunk and its last question fit an item's 400 KB however random.
CHUNK_BYTES = 256 * 1024

CHUNK: dict[str, Format[list[Question]]] = {
    game: Format(list[Question], partial(format_1.chunk, numeric=rules.numeric))
    for game, rules in GAMES.items()
}


def write(
    attachments: Attachments, room: Room, questions: Mapping[str, Sequence[Question]]
) -> Chunks:
    return {
        game: tuple(attachments.write(room, CHUNK[game], chunk) for chunk in _chunks(listed))
        for game, listed in questions.items()
    }


def read(attachments: Attachments, packs: Iterable[Chunks], game: str) -> Iterator[Question]:
    for chunks in packs:
        for name in chunks.get(game, ()):
            yield from attachments.read(CHUNK[game], name)


def added(attachments: Attachments, saved: SavedRoom, pack_id: str, chunks: Chunks) -> SavedRoom:
    """Dropping a pack and adding it again makes it fresh, as a host who has rehearsed would want.
    A pack that is edited arrives while the old one is still there."""
    fresh = _ids(attachments, [chunks]) - _ids(attachments, saved.chunks.values())
    saved = replace(saved, chunks=saved.chunks | {pack_id: chunks})
    return played.forget(attachments, saved, fresh)


def recounted(attachments: Attachments, saved: SavedRoom) -> SavedRoom:
    """A question in two packs counts for the first, which will deal it."""
    counted, packs = dict.fromkeys(GAMES, frozenset(played.read(attachments, saved))), []
    for pack in saved.room.imported:
        unplayed = {}
        for game in GAMES:
            ids = {question.id for question in read(attachments, [saved.chunks[pack.id]], game)}
            unplayed[game] = len(ids - counted[game])
            counted[game] |= ids
        packs.append(replace(pack, unplayed=unplayed))
    return replace(saved, room=replace(saved.room, imported=tuple(packs)))


def delete(attachments: Attachments, chunks: Chunks) -> None:
    for names in chunks.values():
        for name in names:
            attachments.discard(name)


def _ids(attachments: Attachments, packs: Collection[Chunks]) -> set[str]:
    return {question.id for game in GAMES for question in read(attachments, packs, game)}


def _chunks(questions: Sequence[Question]) -> Iterator[list[Question]]:
    chunk, size = [], 0
    for each in questions:
        chunk.append(each)
        size += len(each.model_dump_json().encode())
        if size >= CHUNK_BYTES:
            yield chunk
            chunk, size = [], 0
    if chunk:
        yield chunk
