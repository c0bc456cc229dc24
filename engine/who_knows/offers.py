"""Whom the table is waiting for, and what each seat may do."""

from engine.game import Lobby
from engine.move import GoOnWithout, Next, Offers, Swap
from engine.table.seat import SeatId
from engine.table.seating import Seating
from engine.who_knows import answering, betting, moves, verdicts
from engine.who_knows.card import Card
from engine.who_knows.state import Answering, Betting, Reveal, Scores, Settled, WhoKnows


def awaited(game: WhoKnows, seating: Seating) -> tuple[SeatId, ...]:
    match game.phase:
        case Answering() as phase:
            return seating.people_of(answering.still_to_lock_in(phase, seating))
        case Betting(to_bet=to_bet):
            return seating.people_of(to_bet[:1])
        case Reveal(card=card) as phase:
            writers = seating.people_of(verdicts.unconfirmed(phase.line, seating))
            return writers or (seating.stand_in_for(card.asker),)
        case Settled(card=card) | Scores(card=card):
            return (seating.stand_in_for(card.asker),)
    return ()


def offers(game: WhoKnows, seating: Seating, seat: SeatId) -> Offers:
    match game.phase:
        case Lobby() if seat == seating.host:
            return {moves.SetTarget: ()}
        case Answering() as phase:
            return _answering(phase, seating, seat)
        case Betting() as phase:
            return _betting(phase, seating, seat)
        case Reveal(card=card) if _leads(card, seating, seat):
            return {moves.GiveVerdict: (), moves.Settle: ()}
        case Reveal() as phase if seat in phase.line.answers:
            return {moves.GiveVerdict: ()}
        case Settled(card=card) if _leads(card, seating, seat):
            return {Next: ()}
        case Scores(card=card) if _leads(card, seating, seat):
            return {moves.GiveVerdict: (), Next: ()}
    return {}


def _leads(card: Card, seating: Seating, seat: SeatId) -> bool:
    return seat in (card.asker, seating.host)


def _answering(phase: Answering, seating: Seating, seat: SeatId) -> Offers:
    offered: Offers = {}
    if seat in phase.card.seats and seating.is_present(seat):
        offered |= {moves.LockIn: (), moves.Unlock: ()}
    if _leads(phase.card, seating, seat):
        slow = seating.people_of(answering.still_to_lock_in(phase, seating))
        offered |= {Swap: (), GoOnWithout: tuple(other for other in slow if other != seat)}
    return offered


def _betting(phase: Betting, seating: Seating, seat: SeatId) -> Offers:
    offered: Offers = {}
    turn = phase.to_bet[0]
    if seat in phase.to_bet and betting.can_bet(phase, seating, seat):
        offered[moves.SkipAhead] = ()
    if seat == turn:
        offered |= {moves.PlaceToken: betting.targets(phase, seat), moves.Skip: ()}
    elif _leads(phase.card, seating, seat):
        offered |= {moves.SkipTurn: (turn,), GoOnWithout: (turn,)}
    return offered
