"""A game's record, as anyone may download it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from engine.ballpark.round import Round
from engine.ballpark.state import Ballpark
from engine.game import RecordHead
from engine.table.seating import Seating
from engine.table.side import SideId


@dataclass(frozen=True, kw_only=True)
class FinishedQuestion:
    name: Literal["ballpark"] = "ballpark"
    round: Round
    banks: dict[SideId, int]


@dataclass(frozen=True, kw_only=True)
class BallparkHead(RecordHead):
    game: Literal["ballpark"] = "ballpark"
    sides: dict[str, tuple[str, ...]]


@dataclass(frozen=True, kw_only=True)
class RecordedChip:
    by: str
    slot: int
    stake: int


@dataclass(frozen=True, kw_only=True)
class BallparkRound:
    id: str
    text: str
    answer: str
    unit: str
    guesses: dict[str, str]
    slots: dict[str, int | None]
    winning_slot: int
    # The sides whose guess won.
    best: tuple[str, ...]
    bets: tuple[RecordedChip, ...]
    gains: dict[str, int]
    banks: dict[str, int]


def head(game: Ballpark, seating: Seating) -> BallparkHead:
    name, scores = seating.name, seating.unbanned(game.scores(seating))
    return BallparkHead(
        winners=tuple(map(name, game.winners)),
        scores={name(side): points for side, points in scores.items()},
        sides={name(side): seating.names_in(side) for side in scores},
    )


def finished_question(
    finished: FinishedQuestion, _: Iterable[FinishedQuestion], seating: Seating
) -> BallparkRound:
    played, name = finished.round, seating.name
    return BallparkRound(
        id=played.question.id,
        text=played.question.text,
        answer=played.question.answer,
        unit=played.question.unit_or_year,
        guesses={name(side): guess.number for side, guess in played.guesses.items()},
        slots={name(side): played.slot_of(side) for side in played.guesses},
        winning_slot=played.winning_slot,
        best=tuple(name(side) for side in played.guesses if played.payout(side).bonus),
        bets=tuple(
            RecordedChip(by=name(side), slot=chip.slot, stake=chip.stake)
            for side in finished.banks
            for chip in played.placed(side)
        ),
        gains={name(side): played.payout(side).net for side in {**played.guesses, **played.chips}},
        banks={name(side): points for side, points in finished.banks.items()},
    )
