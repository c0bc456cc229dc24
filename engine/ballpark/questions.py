"""From one question to the next: dealing, banking and who has won."""

from dataclasses import replace

from engine.ballpark import pace, record, sides
from engine.ballpark.round import Round, SideId
from engine.ballpark.state import (
    QUESTIONS,
    Ballpark,
    Guessing,
    Over,
    PayingOut,
    Replaced,
    Tie,
)
from engine.table import Seating, Table


def deal(game: Ballpark, table: Table, replaced: Replaced | None = None) -> Ballpark:
    (question,) = table.dealer.deal(game.name, game.packs, 1)
    game = replace(
        sides.regroup(game, table),
        phase=Guessing(round=Round(question=question), replaced=replaced),
        questions_dealt=game.questions_dealt + 1,
    )
    # If nobody is guessing, a game that runs by itself must not burn through the packs.
    deserted = replaced and replaced.why == "no-guesses"
    return pace.start_timer(game, table.now) if game.automatic and not deserted else game


def points_with(game: Ballpark, played: Round) -> dict[SideId, int]:
    return {side.id: side.points + played.payout(side.id).net for side in game.sides}


def move_on(game: Ballpark, played: Round, table: Table) -> Ballpark:
    game = _bank(game, played, table)
    if game.questions_finished < QUESTIONS:
        return deal(game, table)
    return replace(game, phase=decided(leaders(game, table)))


def leaders(game: Ballpark, seating: Seating) -> tuple[SideId, ...]:
    contenders = sides.unbanned(game, seating) if game.has_results else []
    top = max((side.points for side in contenders), default=0)
    return tuple(side.id for side in contenders if side.points == top)


def decided(level: tuple[SideId, ...]) -> Tie | Over:
    return Tie(sides=level) if level[1:] else Over(winners=level)


def end(game: Ballpark, table: Table) -> Ballpark:
    """A question counts once its answer is shown."""
    if isinstance(game.phase, PayingOut):
        game = _bank(game, game.phase.round, table)
    return replace(game, phase=Over(winners=leaders(game, table)))


def reset(game: Ballpark) -> Ballpark:
    return Ballpark(
        packs=game.packs,
        seconds=game.seconds,
        automatic=game.automatic,
        reader=game.reader,
        sides=tuple(replace(s, points=0, has_played=False, former=()) for s in game.live_sides),
        sides_made=game.sides_made,
    )


def _bank(game: Ballpark, played: Round, table: Table) -> Ballpark:
    points = points_with(game, played)
    table.dealer.file(record.filed(played, points))
    banked = tuple(replace(side, points=points[side.id], has_played=True) for side in game.sides)
    return replace(game, sides=banked, questions_finished=game.questions_finished + 1)
