"""Who plays with whom. Sides change in the lobby, and in a game only between questions."""

from dataclasses import replace
from itertools import count

from engine.ballpark.round import SideId
from engine.ballpark.state import FEWEST_SIDES, MOST_SIDES, TEAM_SIZE, Ballpark, Side
from engine.refusal import Refusal
from engine.seat import SeatId
from engine.table import Seating, Table
from engine.text import first_free_name, free_name

TEAM_NAMES = (
    *("Wild Guesses", "Long Shots", "Rough Ideas", "Round Numbers"),
    *("Near Misses", "Give or Takes", "Thereabouts"),
)


def is_present(side: Side, seating: Seating) -> bool:
    return any(seating.seats[member].present for member in side.members)


def unbanned(game: Ballpark, seating: Seating) -> list[Side]:
    """A team keeps its points unless everyone who has been on it is banned."""
    return [s for s in game.sides if not all(seating.seats[seat].banned for seat in s.everyone)]


def short_of(game: Ballpark, seating: Seating) -> int:
    return max(0, FEWEST_SIDES - sum(is_present(side, seating) for side in game.sides))


def regroup(game: Ballpark, seating: Seating) -> Ballpark:
    """Drops those who have gone, and finds a side for everyone else who wants one."""
    players = seating.players
    for gone in [m for side in game.sides for m in side.members if m not in players]:
        game = _without(game, gone)
    unplaced = [seat for seat in players if not game.side_with(seat)]
    # Those who have a side to go to go first, so that nobody is put in their place.
    for seat in sorted(unplaced, key=lambda seat: seat not in game.joining):
        game = _place(game, seat, seating)
    return _with_distinct_names(game, seating)


def with_requests_up_to_date(game: Ballpark, seating: Seating) -> Ballpark:
    """Someone who has gone again holds no place, and someone who returns is bound for their old."""
    waiting = {seat for seat in seating.players if not game.side_with(seat)}
    live = {side.id for side in game.live_sides}
    asking = {seat: side for seat, side in game.asking.items() if seat in waiting and side in live}
    returning = {seat: side.id for side in game.sides for seat in side.former}
    agreed = returning | {seat: side for seat, side in game.joining.items() if side in live}
    joining = {s: side for s, side in agreed.items() if s in waiting and s not in asking}
    return replace(game, asking=asking, joining=joining)


def split(game: Ballpark, table: Table, teams: int) -> Ballpark:
    game = replace(game, sides=())
    if teams == 0:
        return game
    players = list(table.players)
    if teams < FEWEST_SIDES:
        raise Refusal("too-few-players", FEWEST_SIDES)
    if teams > MOST_SIDES:
        raise Refusal("too-many-sides", MOST_SIDES)
    if len(players) > teams * TEAM_SIZE:
        raise Refusal("team-full", TEAM_SIZE)
    table.random.shuffle(players)
    # People are dealt out before practice players, so that they lead different teams.
    players.sort(key=lambda seat: table.seats[seat].kind == "practice")
    for at, seat in enumerate(players):
        side = game.sides[at % teams] if at >= teams else None
        game = _join(game, seat, side, table) if side else _found(game, seat)
    return game


def team_up(game: Ballpark, seating: Seating, seat: SeatId, side_id: SideId | None) -> Ballpark:
    """In the lobby."""
    own = game.side_with(seat)
    if own and (own.id == side_id or (side_id is None and len(own.members) == 1)):
        return game
    game = _without(game, seat)
    side = _with_place(game, seating, side_id)
    return _join(game, seat, side, seating) if side else _found(game, seat)


def ask(game: Ballpark, seating: Seating, seat: SeatId, side_id: SideId | None) -> Ballpark:
    """A latecomer's own choice. Only the host, or someone who has been on it, need not ask."""
    game = _without_request(game, seat)
    side = _with_place(game, seating, side_id)
    if not side:
        return _forget(game, seat)
    if seat == seating.host or seat in side.former:
        return replace(game, joining={**game.joining, seat: side.id})
    return replace(game, asking={**game.asking, seat: side.id})


def admit(
    game: Ballpark, seating: Seating, by: SeatId, seat: SeatId, side_id: SideId | None
) -> Ballpark:
    """The answer of the side that was asked, or the host's say. With no side named, it is no."""
    if by != seating.host and side_id not in (None, game.asking.get(seat)):
        raise Refusal("bad-target")
    game = _without_request(game, seat)
    side = _with_place(game, seating, side_id) if side_id else None
    return replace(game, joining={**game.joining, seat: side.id}) if side else game


def name_team(game: Ballpark, seating: Seating, side: Side, name: str | None) -> Ballpark:
    if name is None and len(side.members) > 1:
        raise Refusal("name-needed")
    unnamed = with_side(game, replace(side, team_name=None))
    if name is None:
        return unnamed
    return with_side(game, replace(side, team_name=free_name(name, _names(unnamed, seating))))


def with_side(game: Ballpark, changed: Side) -> Ballpark:
    return replace(game, sides=tuple(changed if s.id == changed.id else s for s in game.sides))


def _staying(side: Side, seating: Seating) -> int:
    """How many of its members will still be on it at the next question."""
    return sum(seating.seats[member].in_play for member in side.members)


def _with_place(game: Ballpark, seating: Seating, side_id: SideId | None) -> Side | None:
    """That side, or None for a new one. Refuses if there is no place."""
    if side_id is None:
        if sum(_staying(side, seating) > 0 for side in game.sides) >= MOST_SIDES:
            raise Refusal("too-many-sides", MOST_SIDES)
        return None
    side = next((side for side in game.live_sides if side.id == side_id), None)
    if not side:
        raise Refusal("bad-target")
    if _staying(side, seating) + list(game.joining.values()).count(side_id) >= TEAM_SIZE:
        raise Refusal("team-full", TEAM_SIZE)
    return side


def _place(game: Ballpark, seat: SeatId, seating: Seating) -> Ballpark:
    """Whoever finds no place goes on waiting for one."""
    free_side = len(game.live_sides) < MOST_SIDES
    bound_for = next((side for side in game.sides if side.id == game.joining.get(seat)), None)
    if bound_for and bound_for.members:
        full = len(bound_for.members) >= TEAM_SIZE
        return game if full else _join(game, seat, bound_for, seating)
    if free_side:
        return _found(game, seat)
    # Only in the lobby is anyone given a teammate unasked, and even there nobody who plays alone.
    teams = [side for side in game.live_sides if side.team_name and len(side.members) < TEAM_SIZE]
    if teams and game.stage == "lobby":
        return _join(game, seat, min(teams, key=lambda side: len(side.members)), seating)
    return game


def _found(game: Ballpark, seat: SeatId) -> Ballpark:
    colours = {side.colour for side in game.live_sides}
    colour = next(colour for colour in count() if colour not in colours)
    old = next((side for side in game.sides if seat in side.everyone and not side.members), None)
    if old:
        # Its founder may be a teammate who left later, and who can still return.
        former = tuple(other for other in dict.fromkeys(old.everyone) if other != seat)
        revived = replace(old, members=(seat,), founder=seat, former=former, colour=colour)
        return _forget(with_side(game, revived), seat)
    side = Side(id=f"s{game.sides_made + 1}", colour=colour, members=(seat,), founder=seat)
    return _forget(replace(game, sides=(*game.sides, side), sides_made=game.sides_made + 1), seat)


def _join(game: Ballpark, seat: SeatId, side: Side, seating: Seating) -> Ballpark:
    name = side.team_name or first_free_name(TEAM_NAMES, _names(game, seating))
    joined = replace(side, members=(*side.members, seat), team_name=name)
    return _forget(with_side(game, joined), seat)


def _without(game: Ballpark, seat: SeatId) -> Ballpark:
    side = game.side_with(seat)
    if not side:
        return game
    members = tuple(member for member in side.members if member != seat)
    if not members and not side.has_played:
        return replace(game, sides=tuple(other for other in game.sides if other.id != side.id))
    founder = members[0] if members else seat
    former = () if game.stage == "lobby" else (*side.former, seat)
    return with_side(game, replace(side, members=members, founder=founder, former=former))


def _forget(game: Ballpark, seat: SeatId) -> Ballpark:
    """They are no longer waiting for any side, old or new."""
    sides = (replace(s, former=tuple(m for m in s.former if m != seat)) for s in game.sides)
    return replace(_without_request(game, seat), sides=tuple(sides))


def _without_request(game: Ballpark, seat: SeatId) -> Ballpark:
    return replace(game, asking=_but(game.asking, seat), joining=_but(game.joining, seat))


def _with_distinct_names(game: Ballpark, seating: Seating) -> Ballpark:
    """While another game was on, a player may have taken a team's name."""
    for side in game.sides:
        if side.team_name:
            others = _names(with_side(game, replace(side, team_name=None)), seating)
            name = first_free_name((side.team_name, *TEAM_NAMES), others)
            game = with_side(game, replace(side, team_name=name))
    return game


def _names(game: Ballpark, seating: Seating) -> list[str]:
    return [*game.team_names, *(seat.name for seat in seating.seats.values())]


def _but(requests: dict[SeatId, SideId], seat: SeatId) -> dict[SeatId, SideId]:
    return {other: side for other, side in requests.items() if other != seat}
