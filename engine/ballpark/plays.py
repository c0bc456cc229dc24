"""What a side does: a guess and two betting chips. Any member can, and the latest stands."""

from dataclasses import replace
from typing import TypeVar

from engine.ballpark.mat import ALL_TOO_HIGH
from engine.ballpark.round import CHIPS, IN_HAND, Chip, Guess
from engine.ballpark.state import Betting, Guessing
from engine.question.number import plain
from engine.refusal import Refusal
from engine.table.seat import SeatId
from engine.table.side import SideId

P = TypeVar("P", Guessing, Betting)


def guess(phase: Guessing, side: SideId, by: SeatId, number: str, lock: bool) -> Guessing:
    """A draft never undoes what a teammate has locked in. An empty one withdraws one's own."""
    guesses = dict(phase.round.guesses)
    teammates = side in guesses and guesses[side].by != by
    if teammates and not lock and side in phase.locked:
        raise Refusal("not-now", why="teammate-locked")
    if number or lock:
        guesses[side] = Guess(number=plain(number), by=by)
    elif not teammates:
        guesses.pop(side, None)
    return set_locked(replace(phase, round=replace(phase.round, guesses=guesses)), side, lock)


def place_chip(phase: Betting, side: SideId, which: int, chip: Chip | None, points: int) -> Betting:
    if which not in range(CHIPS):
        raise Refusal("third-bet", CHIPS)
    if chip and chip.slot != ALL_TOO_HIGH and chip.slot not in phase.round.mat:
        raise Refusal("empty-slot")
    if chip and chip.stake < 0:
        raise Refusal("bad-stake")
    first, second = phase.round.chips.get(side, IN_HAND)
    both = (first, chip) if which else (chip, second)
    if sum(placed.stake for placed in both if placed) > points:
        raise Refusal("not-enough-points", points)
    chips = {**phase.round.chips, side: both}
    return set_locked(replace(phase, round=replace(phase.round, chips=chips)), side, False)


def set_locked(phase: P, side: SideId, locked: bool) -> P:
    if locked == (side in phase.locked):
        return phase
    others: tuple[SideId, ...] = tuple(other for other in phase.locked if other != side)
    return replace(phase, locked=(*others, side) if locked else others)
