"""Every transition of the game: those a move causes, then those that follow from a condition."""

from dataclasses import replace

from engine.game import Over
from engine.move import Move, Next, Swap
from engine.table.seat import SeatId
from engine.table.seating import Table
from engine.who_knows import answering, betting, moves, practice, rounds, verdicts
from engine.who_knows.card import QUESTIONS
from engine.who_knows.state import (
    Answering,
    Betting,
    Phase,
    Reveal,
    Scores,
    Settled,
    Waiting,
    WhoKnows,
)


def apply(game: WhoKnows, table: Table, by: SeatId, move: Move) -> WhoKnows:
    match game.phase, move:
        case _, moves.SetTarget(target=target):
            return replace(game, target=target)
        case Answering() as phase, Swap():
            (question,) = table.dealer.deal(game.name, game.packs, 1)
            return replace(game, phase=answering.swap(phase, by, question))
        case Scores(card=card), Next():
            return rounds.move_on(game, card, table)
    return replace(game, phase=_within_round(game.phase, table, by, move))


def _within_round(phase: Phase, table: Table, by: SeatId, move: Move) -> Phase:
    side = table.side_of(by).id
    match phase, move:
        case Answering() as now, moves.LockIn(typed=typed, count=count):
            return answering.lock_in(now, side, by, typed, count)
        case Answering() as now, moves.WriteDraft(typed=typed, count=maybe):
            return answering.write(now, by, typed, maybe)
        case Answering() as now, moves.Unlock():
            return answering.unlock(now, side, by)
        case Betting() as now, moves.PlaceToken(on=on, token=kind):
            return betting.bet(now, by, on, kind)
        case Betting() as now, moves.Skip() | moves.SkipTurn():
            return betting.end_turn(now)
        case Betting() as now, moves.SkipAhead(question=question, skip=skip):
            return betting.skip_ahead(now, table, by, question, skip)
        case Reveal() | Scores() as now, moves.GiveVerdict() as given:
            card = verdicts.rule(now, table, by, given.index, given.writer, given.correct)
            return replace(now, card=card)
        case Reveal(card=card, index=index), moves.Settle():
            return Settled(card=card, index=index)
        case Settled(card=card, index=index), Next():
            return betting.opening(card, index + 1) if index + 1 < QUESTIONS else Scores(card=card)
    raise NotImplementedError(phase.kind, move.kind)


def advance(game: WhoKnows, table: Table) -> WhoKnows:
    if isinstance(game.phase, Waiting):
        game = rounds.deal(game, table)
    elif isinstance(game.phase, Answering):
        game = rounds.deal_in_returners(game, game.phase, table)
    elif isinstance(game.phase, Over):
        # A winner may have been banned since.
        game = rounds.end(game, table)
    phase = game.phase
    while following := _follows(phase, table):
        phase = following
    return game if phase is game.phase else replace(game, phase=phase)


def _follows(phase: Phase, table: Table) -> Phase | None:
    match phase:
        case Answering():
            return _follows_answering(phase, table)
        case Betting():
            return _follows_betting(phase, table)
        case Reveal():
            return _practice_confirms(phase, table)
    return None


def _follows_answering(phase: Answering, table: Table) -> Phase | None:
    awaited = answering.still_to_lock_in(phase, table)
    for side in awaited:
        if by := table.practice_player(side):
            question = table.dealer.whole(phase.line.question)
            typed, count = practice.answer(question, len(phase.card.seats), table.random)
            return answering.lock_in(phase, side, by, typed, count)
    if awaited:
        return None
    if phase.index + 1 < QUESTIONS:
        return Answering(card=phase.card, index=phase.index + 1)
    return betting.opening(phase.card, 0)


def _follows_betting(phase: Betting, table: Table) -> Phase | None:
    if not phase.to_bet:
        judged = verdicts.suggest(phase.line, table.dealer.whole(phase.line.question))
        return Reveal(card=phase.card, index=phase.index).with_line(judged)
    side = phase.to_bet[0]
    if betting.skipper(phase, table, side) or not betting.can_bet(phase, table, side):
        return betting.end_turn(phase)
    if not (by := table.practice_player(side)):
        return None
    tokens, targets = phase.card.tokens_left(side), betting.targets(phase, side)
    choice = practice.bet(tokens, targets, QUESTIONS - phase.index, table.random)
    return betting.bet(phase, by, *choice) if choice else betting.end_turn(phase)


def _practice_confirms(phase: Reveal, table: Table) -> Reveal | None:
    for side in verdicts.unconfirmed(phase.line, table):
        if by := table.practice_player(side):
            correct = phase.line.answers[side].suggested
            card = verdicts.rule(phase, table, by, phase.index, side, correct)
            return replace(phase, card=card)
    return None
