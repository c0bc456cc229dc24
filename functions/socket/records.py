"""The record of the game that has just ended, or of the one before, a part at a time."""

from dataclasses import replace

from engine.refusal import Refusal
from functions.socket.messages import RecordPart
from functions.storage.attachments import Attachments
from functions.storage.saved_room import FINISHED_ROUND, ROOM, SavedRoom


def part(attachments: Attachments, saved: SavedRoom, step: int, number: int) -> RecordPart:
    made_up = saved.room.made_up_names
    if saved.last_game and saved.room.last_game and step == saved.room.last_game.step:
        saved = attachments.read(ROOM, saved.last_game)
    room, rounds = replace(saved.room, made_up_names=made_up), saved.rounds
    if room.step != step:
        raise Refusal("too-late")
    if room.game.stage != "over" or number > len(rounds):
        raise Refusal("not-now")
    content: object
    if number == 0:
        content = room.rules.record_head(room.game, room.seating)
    else:
        finished = attachments.read(FINISHED_ROUND, rounds[number - 1])
        earlier = (attachments.read(FINISHED_ROUND, name) for name in rounds[: number - 1])
        content = room.rules.record_round(finished, earlier, room.seating)
    return RecordPart(
        part=number, parts=len(rounds) + 1, key=room.rules.record_key, content=content
    )
