"""What everyone may see of the audience."""

import zlib
from dataclasses import dataclass

from pydantic_core import to_json

from engine.games import AnyCrowd
from engine.room.audience_state import Door
from engine.room.state import Room
from engine.table import made_up_names
from engine.table.seat import SeatId


@dataclass(frozen=True, kw_only=True)
class MemberView:
    member: int
    name: str
    look: int
    # Theirs, if they have one but no place in the game.
    seat: SeatId | None
    score: int
    rank: int


@dataclass(frozen=True, kw_only=True)
class AudienceView:
    door: Door
    size: int
    # The top five, of those who have scored.
    leaders: tuple[MemberView, ...]
    # How many share the best score.
    in_first: int
    # How it did on the question whose answer is showing.
    crowd: AnyCrowd | None


def basis(room: Room) -> int:
    """Changes whenever a tally goes out of date, other than by members coming and going."""
    return zlib.crc32(to_json((room.audience.game, room.rules.audience.results(room.game))))


def audience_view(room: Room) -> AudienceView:
    tally = room.audience.tally
    here = {None, *room.unplaced} if tally.leaders else set()
    leaders = (
        member_view(room, e.member, e.name, e.seat, e.score)
        for e in tally.leaders
        if e.seat in here
    )
    return AudienceView(
        door=room.audience.door,
        size=tally.size,
        leaders=tuple(leaders) if room.game.stage != "lobby" else (),
        in_first=sum(tally.scores[-1:]) if tally.leaders else 0,
        crowd=tally.crowd if tally.crowd and tally.basis == basis(room) else None,
    )


def member_view(
    room: Room, number: int, name: str, seat_id: SeatId | None, score: int
) -> MemberView:
    look = made_up_names.FIRST_MEMBER + number
    if seat := room.seating.seats.get(seat_id or ""):
        name, look = room.seating.names_on(seat)[0], seat.look
    elif room.made_up_names:
        name = made_up_names.person(look)
    rank = room.audience.tally.rank(score)
    return MemberView(
        member=number, name=name, look=look, seat=seat.id if seat else None, score=score, rank=rank
    )
