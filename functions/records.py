"""The record of the game that has just ended, or of the one before, a part at a time."""

from engine import record
from engine.refusal import Refusal
from functions import saved_room
from functions.annexes import Annexes
from functions.messages import RecordPart
from functions.saved_room import SavedRoom


def part(annexes: Annexes, saved: SavedRoom, step: int, number: int) -> RecordPart:
    if saved.last_game and saved.room.last_game and step == saved.room.last_game.step:
        saved = saved_room.decode(annexes.read(saved.last_game))
    room = saved.room
    if room.step != step:
        raise Refusal("too-late")
    if room.game.stage != "over" or number > len(saved.rounds):
        raise Refusal("not-now")
    if number == 0:
        content = record.head(room)
    else:
        content = record.finished_round(room, annexes.read(saved.rounds[number - 1]))
    parts = len(saved.rounds) + 1
    return RecordPart(part=number, parts=parts, key=room.rules.record_key, content=content)
