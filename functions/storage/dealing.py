"""The engine loads nothing. When it needs questions, it is run again with them in hand."""

from dataclasses import replace
from random import Random

from engine.play import Change, Outcome, play
from engine.question import Question
from engine.room import imported_packs
from engine.room.state import Room
from engine.table.dealer import Moment, QuestionsNeeded, WholeQuestionNeeded
from functions.storage import pack_chunks, played
from functions.storage.attachments import Attachments
from functions.storage.formats import Format
from functions.storage.saved_room import SavedRoom
from packs.draw import Draw, draw
from packs.imported import ImportedQuestion
from packs.library import Library

QUESTION: Format[Question] = Format(Question)

# A question with more than this of aliases and options is abridged, to keep the room small.
_MOST_ASIDE_BYTES = 400


class Dealing:
    def __init__(self, attachments: Attachments, library: Library, random: Random) -> None:
        self._attachments = attachments
        self._library = library
        self._random = random

    def play(self, saved: SavedRoom, now: int, change: Change | None) -> Outcome:
        moment = Moment(now=now, random=self._random)
        imported: list[tuple[str, ImportedQuestion]] = []
        while True:
            try:
                return _counting(imported, play(saved.room, moment, change))
            except QuestionsNeeded as need:
                drawn = self._draw(saved, need, moment)
                imported += drawn.imported
                questions = (
                    *moment.questions,
                    *(self._fit(saved.room, q) for q in drawn.questions),
                )
                moment = replace(moment, questions=questions, packs_ran_out=drawn.ran_out)
            except WholeQuestionNeeded as need:
                whole = {at: self._attachments.read(QUESTION, at) for at in need.args}
                moment = replace(moment, whole_questions={**moment.whole_questions, **whole})

    def _draw(self, saved: SavedRoom, need: QuestionsNeeded, moment: Moment) -> Draw:
        so_far = (*played.read(self._attachments, saved), *(q.id for q in moment.questions))
        first = pack_chunks.read(self._attachments, saved, need.game)
        return draw(self._library, need, so_far, self._random, first)

    def _fit(self, room: Room, question: Question) -> Question:
        aside = "".join((*question.accept, *question.wrong, *question.choices))
        if len(aside.encode()) <= _MOST_ASIDE_BYTES:
            return question
        return question.abridged(self._attachments.write(room, QUESTION, question))


def _counting(imported: list[tuple[str, ImportedQuestion]], outcome: Outcome) -> Outcome:
    room = outcome.room
    for pack_id, dealt in imported if outcome.changed else ():
        room = imported_packs.count_dealt(room, pack_id, dealt.games)
    return replace(outcome, room=room)
