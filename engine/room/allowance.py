"""How often one seat may change the room, since every change is a write and a broadcast."""

from dataclasses import replace

from engine import limits
from engine.refusal import Refusal
from engine.table.seat import Seat


def spend(seat: Seat, now: int) -> Seat:
    cost = limits.SECOND // limits.MOVES_A_SECOND
    spent_until = max(seat.allowance_spent_until, now) + cost
    if spent_until - now > limits.MOVES_AT_ONCE * cost:
        raise Refusal("too-fast", limits.MOVES_A_SECOND)
    return replace(seat, allowance_spent_until=spent_until)
