"""Every transition of the game: those a move causes, then those that follow from a condition."""

from dataclasses import replace

from engine.ballpark import bans, moves, pace, plays, practice, questions, sides
from engine.ballpark.offers import still_to_lock_in
from engine.ballpark.round import CHIPS, Chip
from engine.ballpark.state import (
    Ballpark,
    BetsClosed,
    Betting,
    Guessing,
    Lobby,
    OnQuestion,
    Over,
    PayingOut,
    Phase,
    Replaced,
    Side,
    Tie,
)
from engine.move import Move, Next, Swap
from engine.refusal import Refusal
from engine.seat import SeatId
from engine.table import Table


def apply(game: Ballpark, table: Table, by: SeatId, move: Move) -> Ballpark:
    match move:
        case moves.HostChoice():
            return _host_chooses(game, table, move)
        case moves.TeamUp():
            return _team_up(game, table, by, move)
        case moves.NameTeam(seat=seat, name=name):
            return sides.name_team(game, table, _side_with(game, seat), name)
        case moves.StartTimer():
            return pace.start_timer(game, table.now)
        case moves.Close() | moves.TurnOver() | Next():
            return _step_on(game, table)
        case Swap():
            return questions.deal(game, table, Replaced(why="swapped", by=by))
        case moves.Void():
            return questions.deal(game, table, Replaced(why="voided", by=by))
        case moves.Youngest():
            return replace(game, phase=_break_tie(game.phase, move))
    return replace(game, phase=_side_plays(game.phase, _side_with(game, by), by, move))


def _step_on(game: Ballpark, table: Table) -> Ballpark:
    """To the next step, whether the Reader, the clock or the last lock brought it."""
    phase: OnQuestion
    match game.phase:
        case Guessing(round=played) if not played.guesses:
            return questions.deal(game, table, Replaced(why="no-guesses", by=None))
        case Guessing(round=played):
            phase = Betting(round=played)
        case Betting(round=played):
            phase = BetsClosed(round=played)
        case BetsClosed(round=played):
            phase = PayingOut(round=played)
        case PayingOut(round=played):
            return questions.move_on(game, played, table)
        case _:
            raise NotImplementedError(game.phase.kind)
    return pace.start_timer(replace(game, phase=phase), table.now)


def _host_chooses(game: Ballpark, table: Table, move: moves.HostChoice) -> Ballpark:
    match move:
        case moves.SetTimer(seconds=seconds):
            return pace.set_seconds(game, seconds, table.now)
        case moves.SetAutomatic(automatic=automatic):
            return pace.set_automatic(game, automatic, table.now)
        case moves.SetReader(seat=seat):
            return replace(game, reader=None if seat == table.host else seat)
        case moves.Pause(paused=paused):
            return pace.set_paused(game, table.now, paused)
        case moves.Split(teams=teams):
            return sides.split(game, table, teams)
    raise NotImplementedError(move.kind)


def _team_up(game: Ballpark, table: Table, by: SeatId, move: moves.TeamUp) -> Ballpark:
    if isinstance(game.phase, Lobby):
        return sides.team_up(game, table, move.seat, move.side)
    if by == move.seat:
        return sides.ask(game, table, by, move.side)
    return sides.admit(game, table, by, move.seat, move.side)


def _side_plays(phase: Phase, side: Side, by: SeatId, move: Move) -> Phase:
    match phase, move:
        case Guessing() as now, moves.MakeGuess(number=number, lock=lock):
            return plays.guess(now, side, by, number, lock)
        case Betting() as now, moves.PlaceChip(chip=which, slot=slot, stake=stake):
            chip = None if slot is None else Chip(slot=slot, stake=stake, by=by)
            return plays.place_chip(now, side, which, chip)
        case Betting() as now, moves.LockChips(locked=locked):
            return plays.set_locked(now, side.id, locked)
    raise NotImplementedError(phase.kind, move.kind)


def _break_tie(phase: Phase, move: moves.Youngest) -> Over:
    if not isinstance(phase, Tie) or move.side not in (None, *phase.sides):
        raise Refusal("bad-target")
    return Over(winners=(move.side,) if move.side else phase.sides)


def _side_with(game: Ballpark, seat: SeatId) -> Side:
    side = game.side_with(seat)
    if not side:
        raise Refusal("bad-target")
    return side


def advance(game: Ballpark, table: Table) -> Ballpark:
    if isinstance(game.phase, Lobby):
        return sides.regroup(game, table)
    game = bans.enforce(game, table)
    # The next timer starts from now, so a room where everyone slept moves on one step only.
    if game.deadline is not None and table.now >= game.deadline:
        game = _step_on(game, table)
    while isinstance(game.phase, Guessing | Betting):
        phase = _practice_plays(game, game.phase, table)
        game = replace(game, phase=phase)
        if not phase.locked or still_to_lock_in(game, phase, table):
            break
        game = _step_on(game, table)
    return sides.with_requests_up_to_date(game, table)


def _practice_plays(game: Ballpark, phase: Guessing | Betting, table: Table) -> Guessing | Betting:
    """A practice player acts for a side that has no person to do it."""
    shared_error = practice.misjudgement(table.random)
    for side in still_to_lock_in(game, phase, table):
        present = [table.seats[member] for member in side.members if table.seats[member].present]
        if any(seat.kind == "person" for seat in present):
            continue
        by = present[0].id
        if isinstance(phase, Guessing):
            typed = phase.round.guesses.get(side.id)
            made_up = practice.guess(phase.round.question, shared_error, table.random)
            phase = plays.guess(phase, side, by, typed.number if typed else made_up, lock=True)
        else:
            phase = _practice_bets(phase, side, by, table)
    return phase


def _practice_bets(phase: Betting, side: Side, by: SeatId, table: Table) -> Betting:
    if not phase.round.placed(side.id):
        for which in range(CHIPS):
            slot, stake = practice.bet(phase.round.mat, side.points, table.random)
            phase = plays.place_chip(phase, side, which, Chip(slot=slot, stake=stake, by=by))
    return plays.set_locked(phase, side.id, True)
