"""A round's card, with all that was written and bet on it. Points are worked out, never kept."""

from dataclasses import dataclass, field, replace
from typing import Literal

from engine.question import Question
from engine.table.seat import SeatId
from engine.who_knows.board import Answer

QUESTIONS = 5

TokenKind = Literal["knows", "doesnt-know"]
TOKEN_KINDS: tuple[TokenKind, ...] = ("knows", "doesnt-know")


@dataclass(frozen=True, kw_only=True)
class Token:
    kind: TokenKind
    silver: bool


@dataclass(frozen=True, kw_only=True)
class Bet:
    by: SeatId
    on: SeatId
    token: Token


@dataclass(frozen=True, kw_only=True)
class Line:
    """One question of the card."""

    question: Question
    answers: dict[SeatId, Answer] = field(default_factory=dict)
    bets: tuple[Bet, ...] = ()

    def right(self, seat: SeatId) -> bool:
        return seat in self.answers and self.answers[seat].correct

    @property
    def number_right(self) -> int:
        return sum(answer.correct for answer in self.answers.values())

    def counted_exactly(self, seat: SeatId) -> bool:
        return seat in self.answers and self.answers[seat].count == self.number_right

    def winner_of(self, bet: Bet) -> SeatId:
        return bet.by if self.right(bet.on) == (bet.token.kind == "knows") else bet.on

    def with_answer(self, seat: SeatId, answer: Answer) -> "Line":
        return replace(self, answers={**self.answers, seat: answer})


@dataclass(frozen=True, kw_only=True)
class Points:
    answers: int
    counts: int
    tokens: int
    total: int


@dataclass(frozen=True, kw_only=True)
class Card:
    round: int
    # Those it was dealt to, in ring order.
    seats: tuple[SeatId, ...]
    asker: SeatId
    silver: SeatId | None
    lines: tuple[Line, ...]

    def betting_order(self, index: int) -> tuple[SeatId, ...]:
        """Leftward from the totem, which starts left of the Asker and moves a seat a question."""
        totem = (self.seats.index(self.asker) + 1 + index) % len(self.seats)
        return self.seats[totem:] + self.seats[:totem]

    def totem(self, index: int) -> SeatId:
        return self.betting_order(index)[0]

    def tokens_left(self, seat: SeatId) -> tuple[Token, ...]:
        supply = _OWN_AND_SILVER if seat == self.silver else _OWN
        played = [bet.token for line in self.lines for bet in line.bets if bet.by == seat]
        return tuple(token for token in supply if token not in played) if played else supply

    def points(self, seat: SeatId) -> Points:
        answers = sum(line.right(seat) for line in self.lines)
        counts = sum(line.counted_exactly(seat) for line in self.lines)
        tokens = sum(line.winner_of(bet) == seat for line in self.lines for bet in line.bets)
        return Points(
            answers=answers, counts=counts, tokens=tokens, total=answers + counts + tokens
        )

    def has_verdict_by(self, seat: SeatId) -> bool:
        answers = (answer for line in self.lines for answer in line.answers.values())
        return any(verdict.by == seat for answer in answers for verdict in answer.verdicts)

    def with_line(self, index: int, line: Line) -> "Card":
        return replace(self, lines=(*self.lines[:index], line, *self.lines[index + 1 :]))


_OWN = tuple(Token(kind=kind, silver=False) for kind in TOKEN_KINDS)
_OWN_AND_SILVER = _OWN + tuple(Token(kind=kind, silver=True) for kind in TOKEN_KINDS)
