"""One question, with its guesses and bets. Payouts are worked out, never kept."""

from dataclasses import dataclass, field
from functools import cached_property

from engine.ballpark.mat import ODDS, Mat, lay_out, winning_slot
from engine.question import Question
from engine.table.seat import SeatId
from engine.table.side import SideId

BONUS = 3
CHIPS = 2


@dataclass(frozen=True, kw_only=True)
class Guess:
    number: str
    by: SeatId


@dataclass(frozen=True, kw_only=True)
class Chip:
    """A betting chip on the mat, with the points staked beneath it."""

    slot: int
    stake: int
    by: SeatId

    @property
    def pays(self) -> int:
        return (1 + self.stake) * ODDS[self.slot]


# A side's two betting chips, each on the mat or still in hand.
Chips = tuple[Chip | None, Chip | None]
IN_HAND: Chips = (None, None)


@dataclass(frozen=True, kw_only=True)
class Payout:
    bonus: int
    winnings: int
    losses: int
    net: int


@dataclass(frozen=True, kw_only=True)
class Round:
    question: Question
    guesses: dict[SideId, Guess] = field(default_factory=dict)
    chips: dict[SideId, Chips] = field(default_factory=dict)

    @cached_property
    def mat(self) -> Mat:
        return lay_out(guess.number for guess in self.guesses.values())

    @cached_property
    def winning_slot(self) -> int:
        return winning_slot(self.mat, self.question.answer)

    def slot_of(self, side: SideId) -> int | None:
        guess = self.guesses.get(side)
        return next((slot for slot, n in self.mat.items() if guess and n == guess.number), None)

    def placed(self, side: SideId) -> list[Chip]:
        return [chip for chip in self.chips.get(side, IN_HAND) if chip]

    def payout(self, side: SideId) -> Payout:
        bonus = BONUS if self.slot_of(side) == self.winning_slot else 0
        winnings = sum(chip.pays for chip in self.placed(side) if chip.slot == self.winning_slot)
        losses = sum(chip.stake for chip in self.placed(side) if chip.slot != self.winning_slot)
        return Payout(bonus=bonus, winnings=winnings, losses=losses, net=bonus + winnings - losses)
