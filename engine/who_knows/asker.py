"""The Asker is a side. Within a team the job passes on with each question."""

from dataclasses import dataclass

from engine.table.seat import SeatId
from engine.table.seating import Seating
from engine.who_knows.card import QUESTIONS, Card


@dataclass(frozen=True, kw_only=True)
class Voice:
    """Who says a question aloud, and on whose phone."""

    seat: SeatId
    name: str


def voice(card: Card, index: int, seating: Seating) -> Voice | None:
    """None if nobody on the Asker's side can."""
    able = (seat for seat in seating.members(card.asker) if seat.can_lead)
    voices = [Voice(seat=seat.id, name=name) for seat in able for name in seating.names_on(seat)]
    times_round = (card.round - 1) // len(card.seats)
    return voices[(times_round * QUESTIONS + index) % len(voices)] if voices else None


def leader(card: Card, index: int, seating: Seating) -> SeatId:
    """Who taps on to the next step."""
    asking = voice(card, index, seating)
    return asking.seat if asking else seating.host


def may_lead(card: Card, seating: Seating, seat: SeatId) -> bool:
    return seat == seating.host or seating.side_of(seat).id == card.asker
