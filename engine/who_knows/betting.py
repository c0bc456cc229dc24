from dataclasses import replace

from engine.refusal import Code, Refusal
from engine.table.seat import SeatId
from engine.table.seating import Seating
from engine.who_knows.card import Bet, Card, Line, TokenKind
from engine.who_knows.state import Betting


def opening(card: Card, index: int) -> Betting:
    return Betting(card=card, index=index, to_bet=card.betting_order(index))


def targets(phase: Betting, by: SeatId) -> tuple[SeatId, ...]:
    return tuple(on for on in phase.card.seats if not _objection(phase.line, by, on))


def can_bet(phase: Betting, seating: Seating, seat: SeatId) -> bool:
    return seating.is_present(seat) and bool(phase.card.tokens_left(seat) and targets(phase, seat))


def bet(phase: Betting, on: SeatId, kind: TokenKind) -> Betting:
    by = phase.to_bet[0]
    if objection := _objection(phase.line, by, on):
        raise Refusal(objection)
    token = next((token for token in phase.card.tokens_left(by) if token.kind == kind), None)
    if not token:
        raise Refusal("no-such-token")
    bets = (*phase.line.bets, Bet(by=by, on=on, token=token))
    return end_turn(phase.with_line(replace(phase.line, bets=bets)))


def end_turn(phase: Betting) -> Betting:
    return replace(phase, to_bet=phase.to_bet[1:])


def skip_ahead(phase: Betting, seat: SeatId, question: str, skip: bool) -> Betting:
    if question != phase.line.question.id:
        raise Refusal("too-late")
    others = tuple(other for other in phase.skipping if other != seat)
    return replace(phase, skipping=(*others, seat) if skip else others)


def _objection(line: Line, by: SeatId, on: SeatId) -> Code | None:
    if on == by:
        return "bet-on-self"
    if on not in line.answers:
        return "did-not-answer"
    if any(bet.on == on for bet in line.bets):
        return "already-bet-on"
    return None
