"""Whom the table is waiting for, and what each seat may do."""

from engine.game import Lobby
from engine.move import GoOnWithout, Next, Offers, Swap
from engine.table.seat import SeatId
from engine.table.seating import Seating
from engine.who_knows import answering, asker, betting, moves, verdicts
from engine.who_knows.card import QUESTIONS
from engine.who_knows.state import Answering, Betting, Reveal, Scores, Settled, WhoKnows


def awaited(game: WhoKnows, seating: Seating) -> tuple[SeatId, ...]:
    match game.phase:
        case Answering() as phase:
            return seating.people_of(answering.still_to_lock_in(phase, seating))
        case Betting(to_bet=to_bet):
            return seating.people_of(to_bet[:1])
        case Reveal(card=card, index=index) as phase:
            writers = seating.people_of(verdicts.unconfirmed(phase.line, seating))
            return writers or (asker.leader(card, index, seating),)
        case Settled(card=card, index=index):
            return (asker.leader(card, index, seating),)
        case Scores(card=card):
            return (asker.leader(card, QUESTIONS - 1, seating),)
    return ()


def offers(game: WhoKnows, seating: Seating, seat: SeatId) -> Offers:
    match game.phase:
        case Lobby() if seat == seating.host:
            return {moves.SetTarget: ()}
        case Answering() as phase:
            return _answering(phase, seating, seat)
        case Betting() as phase:
            return _betting(phase, seating, seat)
        case Reveal(card=card) if asker.may_lead(card, seating, seat):
            return {moves.GiveVerdict: (), moves.Settle: ()}
        case Reveal() as phase if seating.side_of(seat).id in phase.line.answers:
            return {moves.GiveVerdict: ()}
        case Settled(card=card) if asker.may_lead(card, seating, seat):
            return {Next: ()}
        case Scores(card=card) if asker.may_lead(card, seating, seat):
            return {moves.GiveVerdict: (), Next: ()}
    return {}


def _answering(phase: Answering, seating: Seating, seat: SeatId) -> Offers:
    offered: Offers = {}
    side = seating.side_of(seat)
    if side.id in phase.card.seats and seating.seats[seat].present:
        offered |= {moves.LockIn: (), moves.Unlock: ()}
        if len(side.members) > 1:
            offered[moves.WriteDraft] = ()
    if asker.may_lead(phase.card, seating, seat):
        slow = seating.people_of(answering.still_to_lock_in(phase, seating))
        # Whoever can answer for their side has no need to go on without it.
        own = side.members if seating.seats[seat].in_play else ()
        offered |= {Swap: (), GoOnWithout: tuple(other for other in slow if other not in own)}
    return offered


def _betting(phase: Betting, seating: Seating, seat: SeatId) -> Offers:
    offered: Offers = {}
    turn, side = phase.to_bet[0], seating.side_of(seat).id
    playing = seating.seats[seat].in_play
    if playing and side in phase.to_bet and betting.can_bet(phase, seating, side):
        offered[moves.SkipAhead] = ()
    if playing and side == turn:
        offered |= {moves.PlaceToken: betting.targets(phase, side), moves.Skip: ()}
    elif asker.may_lead(phase.card, seating, seat):
        offered |= dict.fromkeys((moves.SkipTurn, GoOnWithout), seating.people_of([turn]))
    return offered
