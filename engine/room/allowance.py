"""How often one seat or member may move, since every move is a write and a reply."""

from dataclasses import replace

from engine import limits
from engine.refusal import Refusal
from engine.table.seat import Seat


def spend(seat: Seat, now: int) -> Seat:
    return replace(seat, allowance_spent_until=spent(seat.allowance_spent_until, now))


def spent(until: int, now: int) -> int:
    """How far ahead of the clock one more move takes an allowance."""
    cost = limits.SECOND // limits.MOVES_A_SECOND
    until = max(until, now) + cost
    if until - now > limits.MOVES_AT_ONCE * cost:
        raise Refusal("too-fast", limits.MOVES_A_SECOND)
    return until


def check_seq(seq: int, last_seq: int) -> None:
    if seq >= max(limits.FREE_SEQ, last_seq + limits.SEQ_SKIP):
        raise Refusal("malformed")
