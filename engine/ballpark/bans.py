"""A banned side is out of the game at once, and cannot win even one that is over."""

from dataclasses import replace
from typing import TypeVar

from engine.ballpark import questions
from engine.ballpark.state import Ballpark, Betting, Guessing, OnQuestion, Tie
from engine.game import Over
from engine.table.seating import Seating
from engine.table.side import SideId

P = TypeVar("P", bound=OnQuestion)


def enforce(game: Ballpark, seating: Seating) -> Ballpark:
    allowed = {side.id for side in seating.lineup.sides if not seating.is_banned(side.id)}
    if len(allowed) == len(seating.lineup.sides):
        return game
    match game.phase:
        case OnQuestion() as phase:
            return replace(game, phase=_only(phase, allowed))
        case Tie(sides=tied):
            tied = tuple(side for side in tied if side in allowed)
            return replace(
                game, phase=questions.decided(tied or questions.in_the_lead(game, seating))
            )
        case Over(winners=winners):
            winners = tuple(side for side in winners if side in allowed)
            return replace(
                game, phase=Over(winners=winners or questions.in_the_lead(game, seating))
            )
    return game


def _only(phase: P, allowed: set[SideId]) -> P:
    """A guess that is already on the mat stays there, since others may have bet on it."""
    played = phase.round
    played = replace(played, chips={s: both for s, both in played.chips.items() if s in allowed})
    if isinstance(phase, Guessing):
        played = replace(played, guesses={s: g for s, g in played.guesses.items() if s in allowed})
    if isinstance(phase, Guessing | Betting):
        return replace(phase, round=played, locked=tuple(s for s in phase.locked if s in allowed))
    return replace(phase, round=played)
