"""What a game knows of the room around it, and of the world."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random

from engine.question import Question
from engine.seat import Seat, SeatId
from engine.value import value


class QuestionsNeeded(Exception):
    """The engine loads nothing. Try again with this many more questions in the Moment."""

    def __init__(self, game: str, packs: Sequence[str], count: int) -> None:
        super().__init__(game, count)
        self.game = game
        self.packs = packs
        self.count = count


@value
class Moment:
    """Everything from outside that a change to a room may depend on."""

    now: int
    random: Random
    questions: tuple[Question, ...] = ()
    # Some of those questions have been played before.
    packs_ran_out: bool = False


@dataclass
class Dealer:
    """Hands out the moment's questions and collects finished rounds, for one change to a room."""

    moment: Moment
    dealt: int = 0
    filed: list[bytes] = field(default_factory=list)
    unseen: tuple[str, ...] = ()

    def deal(self, game: str, packs: Sequence[str], count: int) -> tuple[Question, ...]:
        questions = self.moment.questions[self.dealt : self.dealt + count]
        if len(questions) < count:
            raise QuestionsNeeded(game, packs, count - len(questions))
        self.dealt += count
        return questions

    def take_back(self, unseen: Iterable[Question]) -> None:
        """They were dealt but never shown, so they can be dealt again."""
        self.unseen += tuple(question.id for question in unseen)

    def file(self, finished_round: bytes) -> None:
        """Puts a round aside for the record, so that later moves need not carry it."""
        self.filed.append(finished_round)


@value
class Seating:
    seats: Mapping[SeatId, Seat]
    host: SeatId

    @property
    def players(self) -> tuple[SeatId, ...]:
        """Everyone who wants to play, in seat order."""
        return tuple(seat.id for seat in self.seats.values() if seat.in_play)

    @property
    def names(self) -> dict[SeatId, str]:
        return {seat.id: seat.name for seat in self.seats.values()}

    def unbanned(self, totals: Mapping[SeatId, int]) -> dict[SeatId, int]:
        return {seat: total for seat, total in totals.items() if not self.seats[seat].banned}

    def stand_in_for(self, leader: SeatId) -> SeatId:
        """Who taps on to the next step: the Asker or Reader if they can, or else the host."""
        seat = self.seats.get(leader)
        able = seat and seat.kind == "person" and not (seat.away or seat.offline or seat.left)
        return leader if able else self.host


@value
class Table(Seating):
    dealer: Dealer

    @property
    def now(self) -> int:
        return self.dealer.moment.now

    @property
    def random(self) -> Random:
        return self.dealer.moment.random
