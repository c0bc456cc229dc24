"""The engine loads nothing. When it needs questions, it is run again with them in hand."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from engine import importing
from engine.play import Change, Outcome, play
from engine.table import Moment, QuestionsNeeded
from engine.value import value
from functions import own_packs
from functions.annexes import Annexes
from functions.saved_room import SavedRoom
from packs.draw import draw
from packs.library import Library
from packs.own import OwnQuestion


@value
class Dealt:
    outcome: Outcome
    # The new list of questions played, if any were dealt or taken back.
    played: Sequence[str] | None


class Dealing:
    def __init__(self, annexes: Annexes, library: Library, random: Random) -> None:
        self._annexes = annexes
        self._library = library
        self._random = random

    def play(self, saved: SavedRoom, now: int, change: Change | None) -> Dealt:
        moment, played = Moment(now=now, random=self._random), None
        own: list[tuple[str, OwnQuestion]] = []
        while True:
            try:
                outcome = play(saved.room, moment, change)
            except QuestionsNeeded as need:
                so_far = played or self._annexes.read_played(saved.played)
                first = own_packs.read(self._annexes, saved, need.game)
                drawn = draw(self._library, need, so_far, self._random, first)
                own += drawn.own
                played = drawn.played
                questions = moment.questions + drawn.questions
                moment = replace(moment, questions=questions, packs_ran_out=drawn.ran_out)
                continue
            if outcome.unseen:
                so_far = played or self._annexes.read_played(saved.played)
                played = tuple(question for question in so_far if question not in outcome.unseen)
            counts = own and outcome.room is not saved.room
            return Dealt(outcome=_counting(own, outcome) if counts else outcome, played=played)


def _counting(own: Sequence[tuple[str, OwnQuestion]], outcome: Outcome) -> Outcome:
    room = outcome.room
    for pack_id, dealt in own:
        room = importing.count_dealt(room, pack_id, dealt.games)
    return replace(outcome, room=room)
