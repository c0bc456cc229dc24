"""Imported packs in storage: for each game, chunks of questions in the order of dealing."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

from engine.games import GAMES
from engine.room.state import Room
from functions.storage import format_1, played
from functions.storage.attachments import Attachments
from functions.storage.formats import Format
from functions.storage.saved_room import Chunks, SavedRoom
from packs.imported import ImportedQuestion, ImportedQuestions

# Before compression, so that a chunk and its last question fit an item's 400 KB however random.
CHUNK_BYTES = 256 * 1024

CHUNK: dict[str, Format[list[ImportedQuestion]]] = {
    game: Format(list[ImportedQuestion], partial(format_1.chunk, numeric=rules.numeric))
    for game, rules in GAMES.items()
}


def write(
    attachments: Attachments, room: Room, questions: Mapping[str, Sequence[ImportedQuestion]]
) -> Chunks:
    return {
        game: tuple(attachments.write(room, CHUNK[game], chunk) for chunk in _chunks(listed))
        for game, listed in questions.items()
    }


def read(attachments: Attachments, saved: SavedRoom, game: str) -> ImportedQuestions:
    """A chunk is fetched only if those before it have not filled the deal."""
    for pack_id, chunks in saved.chunks.items():
        for name in chunks.get(game, ()):
            yield from ((pack_id, each) for each in attachments.read(CHUNK[game], name))


def added(attachments: Attachments, saved: SavedRoom, pack_id: str, chunks: Chunks) -> SavedRoom:
    """Dropping a pack and adding it again makes it fresh, as a host who has rehearsed would want.
    A pack that is edited arrives while the old one is still there."""
    fresh = _ids(attachments, replace(saved, chunks={pack_id: chunks})) - _ids(attachments, saved)
    return played.forget(
        attachments, replace(saved, chunks=saved.chunks | {pack_id: chunks}), fresh
    )


def recounted(attachments: Attachments, saved: SavedRoom) -> SavedRoom:
    """A question in two packs counts for the first, which will deal it. This reads every chunk,
    so a deal only takes its own questions off the counts."""
    spent, unplayed = played.read(attachments, saved), Counter[tuple[str, str]]()
    for game in GAMES:
        counted = set(spent)
        for pack_id, each in read(attachments, saved, game):
            unplayed[pack_id, game] += each.question.id not in counted
            counted.add(each.question.id)
    packs = tuple(
        replace(pack, unplayed={game: unplayed[pack.id, game] for game in pack.suits})
        for pack in saved.room.imported
    )
    return replace(saved, room=replace(saved.room, imported=packs))


def delete(attachments: Attachments, chunks: Chunks) -> None:
    for names in chunks.values():
        for name in names:
            attachments.discard(name)


def _ids(attachments: Attachments, saved: SavedRoom) -> set[str]:
    return {each.question.id for game in GAMES for _, each in read(attachments, saved, game)}


def _chunks(questions: Sequence[ImportedQuestion]) -> Iterator[list[ImportedQuestion]]:
    chunk, size = [], 0
    for each in questions:
        chunk.append(each)
        size += len(each.question.model_dump_json().encode())
        if size >= CHUNK_BYTES:
            yield chunk
            chunk, size = [], 0
    if chunk:
        yield chunk
