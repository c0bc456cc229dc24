"""The last resort for a view that would outgrow a message: a full room of names in wide letters."""

from dataclasses import replace

from engine import limits
from engine.room.state import Room

_MORE = "…"


def with_short_names(room: Room) -> Room:
    """For showing only. No name takes more bytes than the longest in plain letters."""
    seats = tuple(
        replace(seat, name=_cut(seat.name), companions=tuple(map(_cut, seat.companions)))
        for seat in room.seats
    )
    sides = tuple(
        replace(s, team_name=s.team_name and _cut(s.team_name)) for s in room.lineup.sides
    )
    tally = room.audience.tally
    leaders = tuple(replace(leader, name=_cut(leader.name)) for leader in tally.leaders)
    audience = replace(room.audience, tally=replace(tally, leaders=leaders))
    return replace(room, seats=seats, lineup=replace(room.lineup, sides=sides), audience=audience)


def _cut(name: str) -> str:
    if len(name.encode()) <= limits.NAME:
        return name
    return name.encode()[: limits.NAME - len(_MORE.encode())].decode(errors="ignore") + _MORE
