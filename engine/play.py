"""The one way in which a room changes: deadlines first, then the change, then what follows."""

from collections.abc import Callable
from dataclasses import replace

from engine import allowance, claims, hosting, limits, presence, room_rules, seats
from engine.move import Move
from engine.offers import offers
from engine.refusal import Code, Refusal
from engine.room import Room
from engine.room_moves import HostGone, RoomMove
from engine.seat import Seat
from engine.table import Dealer, Moment
from engine.value import value

Change = Callable[[Room, Dealer], Room]


@value
class Outcome:
    # The very room that went in, if there is nothing to save.
    room: Room
    # A refused change leaves no trace, but a deadline that it found overdue stays settled.
    refusal: Refusal | None
    finished_rounds: tuple[bytes, ...] = ()
    # The ids of questions that go back into their packs.
    unseen: tuple[str, ...] = ()


def play(room: Room, moment: Moment, change: Change | None = None) -> Outcome:
    dealer = Dealer(moment)
    settled = _settle(room, dealer)
    changed, refusal = settled, None
    if change:
        attempt = replace(dealer, filed=list(dealer.filed))
        try:
            changed = _advance(settled, change(settled, attempt), attempt)
            dealer = attempt
        except Refusal as refused:
            overtaken = refused.code == "too-late" and settled.step != room.step
            refusal = Refusal("time-up") if overtaken else refused
    if changed == room:
        return Outcome(room=room, refusal=refusal)
    ran_out = moment.packs_ran_out if dealer.dealt else changed.packs_ran_out
    changed = replace(changed, version=room.version + 1, packs_ran_out=ran_out)
    return Outcome(
        room=changed, refusal=refusal, finished_rounds=tuple(dealer.filed), unseen=dealer.unseen
    )


def making(move: Move, *, connection: str, seq: int, step: int, metered: bool = True) -> Change:
    def change(room: Room, dealer: Dealer) -> Room:
        seat, now = room.seat_on(connection), dealer.moment.now
        if not seat:
            raise Refusal("not-in-room")
        if seq <= seat.last_seq:
            return room
        if seq >= max(limits.FREE_SEQ, seat.last_seq + limits.SEQ_SKIP):
            raise Refusal("malformed")
        if move.stepped and step != room.step:
            raise Refusal("too-late")
        seat = replace(allowance.spend(seat, now) if metered else seat, last_seq=seq)
        room = presence.tapped(replace(room, moved_at=now), seat)
        room = _apply(room, room.seat(seat.id), move, dealer)
        return room.without_claims(seat.id, "claim-outranked")

    return change


def _apply(room: Room, seat: Seat, move: Move, dealer: Dealer) -> Room:
    if isinstance(move, HostGone) and seat.id == room.host:
        # Asked of their stand-in by a missed host, whom this very move has brought back.
        return room
    _authorise(room, seat, move)
    if isinstance(move, RoomMove):
        return room_rules.apply(room, seat.id, move, dealer)
    return replace(room, game=room.rules.apply(room.game, room.table(dealer), seat.id, move))


def _authorise(room: Room, seat: Seat, move: Move) -> None:
    offered = offers(room, seat, room.rules.awaited(room.game, room.seating))
    if move.kind not in offered:
        raise Refusal(_why_not(room, seat, move))
    target = getattr(move, "seat", None)
    if target is not None and target not in offered[move.kind]:
        raise Refusal("bad-target")


def _why_not(room: Room, seat: Seat, move: Move) -> Code:
    """It is no use saying that only the Reader may, when just now not even they can."""
    if not move.denied.endswith("-only"):
        return move.denied
    someone_may = any(move.kind in offers(room, other, ()) for other in room.people)
    return move.denied if someone_may and seat.id != room.host else "not-now"


def _settle(room: Room, dealer: Dealer) -> Room:
    now = dealer.moment.now
    if room.deadline is None or now < room.deadline:
        return room
    return _advance(
        room, hosting.settle(claims.settle(presence.settle(room, now), now), now), dealer
    )


def _advance(before: Room, room: Room, dealer: Dealer) -> Room:
    game = room.rules.advance(room.game, room.table(dealer))
    stepped = (game.name, game.step) != (before.game.name, before.game.step)
    if game.stage == "over":
        room = seats.tally_wins(room, before.game.winning_seats, game.winning_seats)
    room = replace(room, game=game, step=before.step + stepped)
    return seats.sweep(hosting.vouch(before, room))
