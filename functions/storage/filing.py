"""What each thing that the engine reports means for a room's attachments."""

from collections.abc import Mapping
from dataclasses import replace

from engine import events
from engine.play import Outcome
from functions.storage import pack_chunks, played
from functions.storage.attachments import Attachments
from functions.storage.saved_room import FINISHED_ROUND, ROOM, Chunks, SavedRoom

_RECOUNT = (events.QuestionsDealt, events.QuestionsUnseen, events.PackAdded, events.PackDropped)


def file(
    attachments: Attachments, old: SavedRoom, outcome: Outcome, arriving: Mapping[str, Chunks]
) -> SavedRoom:
    """`arriving` has the chunks of a pack that the room has yet to point to."""
    saved = replace(old, room=outcome.room)
    for event in outcome.events:
        match event:
            case events.QuestionsDealt(ids):
                saved = played.add(attachments, saved, ids)
            case events.QuestionsUnseen(ids):
                saved = played.forget(attachments, saved, ids)
            case events.RoundFinished(finished):
                name = attachments.write(saved.room, FINISHED_ROUND, finished)
                saved = replace(saved, rounds=(*saved.rounds, name))
            case events.GamePutAway(had_results=True):
                saved = replace(saved, rounds=(), last_game=attachments.write(old.room, ROOM, old))
            case events.PackAdded(pack_id):
                saved = pack_chunks.added(attachments, saved, pack_id, arriving[pack_id])
            case events.PackDropped(pack_id):
                saved = replace(
                    saved, chunks={p: c for p, c in saved.chunks.items() if p != pack_id}
                )
    if saved.room.imported and any(isinstance(event, _RECOUNT) for event in outcome.events):
        return pack_chunks.recounted(attachments, saved)
    return saved
