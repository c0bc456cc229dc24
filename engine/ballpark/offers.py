"""Whom the table is waiting for, and what each seat may do."""

from engine.ballpark.sides import is_present
from engine.ballpark.state import (
    Ballpark,
    BetsClosed,
    Betting,
    Guessing,
    Lobby,
    OnQuestion,
    PayingOut,
    Side,
    Tie,
)
from engine.move import Offers
from engine.seat import SeatId
from engine.table import Seating


def reader(game: Ballpark, seating: Seating) -> SeatId:
    return seating.stand_in_for(game.reader or seating.host)


def still_to_lock_in(game: Ballpark, phase: Guessing | Betting, seating: Seating) -> list[Side]:
    return [s for s in game.sides if s.id not in phase.locked and is_present(s, seating)]


def awaited(game: Ballpark, seating: Seating) -> tuple[SeatId, ...]:
    match game.phase:
        case Guessing() | Betting() as phase:
            slow = _slow_people(game, phase, seating)
            unstarted = (reader(game, seating),) if game.seconds and not phase.timer else ()
            return tuple(dict.fromkeys((*slow, *unstarted)))
        case BetsClosed(timer=None) | PayingOut(timer=None):
            return (reader(game, seating),)
        case Tie():
            return (seating.host,)
    return ()


def offers(game: Ballpark, seating: Seating, seat: SeatId) -> Offers:
    return {
        **_player(game, seating, seat),
        **_latecomers(game, seating, seat),
        **(_reader(game, seating, seat) if seat in (seating.host, game.reader) else {}),
        **(_host(game, seating) if seat == seating.host else {}),
    }


def _player(game: Ballpark, seating: Seating, seat: SeatId) -> Offers:
    side, own = game.side_with(seat), seating.seats[seat]
    match game.phase:
        case Lobby() if own.in_play:
            return {"team-up": (seat,), "name-team": (seat,) if side else ()}
        case Guessing() if side and own.present:
            return {"guess": ()}
        case Betting() if side and own.present:
            return {"place-chip": (), "lock-chips": ()}
    return {}


def _latecomers(game: Ballpark, seating: Seating, seat: SeatId) -> Offers:
    """Each can choose for themselves, a side answers those who ask it, and the host places any."""
    if not isinstance(game.phase, OnQuestion):
        return {}
    side = game.side_with(seat)
    targets = tuple(
        other
        for other in seating.players
        if (seat in (other, seating.host) or (side and game.asking.get(other) == side.id))
        and not game.side_with(other)
    )
    return {"team-up": targets} if targets else {}


def _reader(game: Ballpark, seating: Seating, seat: SeatId) -> Offers:
    match game.phase:
        case Guessing() | Betting() as phase:
            own_side = game.side_of(seat)
            slow = tuple(s for s in _slow_people(game, phase, seating) if s not in own_side)
            offered = {"swap": (), "go-on-without": slow}
            if phase.timer:
                return offered
            return {**offered, "start-timer" if game.seconds else "close": ()}
        case BetsClosed():
            return {"turn-over": (), "swap": ()}
        case PayingOut():
            return {"next": (), "void": ()}
    return {}


def _host(game: Ballpark, seating: Seating) -> Offers:
    people = tuple(s.id for s in seating.seats.values() if s.kind == "person" and not s.left)
    settings = {"set-timer": (), "set-automatic": (), "set-reader": people}
    match game.phase:
        case Lobby():
            placed = tuple(member for side in game.sides for member in side.members)
            return {**settings, "split": (), "team-up": seating.players, "name-team": placed}
        case OnQuestion():
            return {**settings, "pause": ()}
        case Tie():
            return {"youngest": ()}
    return {}


def _slow_people(game: Ballpark, phase: Guessing | Betting, seating: Seating) -> tuple[SeatId, ...]:
    members = (m for side in still_to_lock_in(game, phase, seating) for m in side.members)
    return tuple(member for member in members if seating.seats[member].can_be_awaited)
