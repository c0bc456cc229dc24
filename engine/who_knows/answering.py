from dataclasses import replace

from engine import limits
from engine.question import Question
from engine.refusal import Refusal
from engine.table.seat import SeatId
from engine.table.seating import Seating
from engine.text import clean, is_blank
from engine.who_knows.board import Answer
from engine.who_knows.card import Line
from engine.who_knows.state import Answering


def still_to_lock_in(phase: Answering, seating: Seating) -> tuple[SeatId, ...]:
    return seating.still_to_play(phase.card.seats, phase.locked)


def lock_in(phase: Answering, seat: SeatId, typed: str, count: int) -> Answering:
    typed = "" if is_blank(typed) else clean(typed)
    if len(typed) > limits.TYPED_ANSWER:
        raise Refusal("answer-too-long", limits.TYPED_ANSWER)
    if not 0 <= count <= len(phase.card.seats):
        raise Refusal("bad-count", len(phase.card.seats))
    phase = phase.with_line(phase.line.with_answer(seat, Answer(typed=typed, count=count)))
    return replace(phase, locked=(*unlock(phase, seat).locked, seat))


def unlock(phase: Answering, seat: SeatId) -> Answering:
    """The answer stays on the board: it stands if the table goes on without them."""
    return replace(phase, locked=tuple(other for other in phase.locked if other != seat))


def swap(phase: Answering, by: SeatId, question: Question) -> Answering:
    phase = phase.with_line(Line(question=question))
    return replace(phase, locked=(), swaps=phase.swaps + 1, swapped_by=by)
