"""Making, moving and freeing seats."""

from dataclasses import replace
from itertools import count

from engine import limits
from engine.refusal import Refusal, Why
from engine.room import hosting
from engine.room.state import Room
from engine.table.seat import Device, Seat, SeatId, SeatKind
from engine.table.side import SideId
from engine.text import first_free_name, free_name

PRACTICE_NAMES = ("Gizmo", "Pixel", "Sprocket", "Widget", "Cog", "Rivet", "Doodad")


def add(room: Room, kind: SeatKind, name: str, device: Device | None) -> Room:
    playing = kind != "tv" and has_place_to_play(room)
    room = room if playing else make_place_to_watch(room)
    if len(room.seats) >= limits.SEATS:
        raise Refusal("room-full", limits.PLAYERS + limits.WATCHERS)
    looks = {seat.look for seat in room.seats}
    seat = Seat(
        id=f"p{room.seats_made + 1}",
        kind=kind,
        name=name,
        look=-1 if kind == "tv" else next(look for look in count() if look not in looks),
        device=device,
        playing=playing,
        newcomer=True,
        allowance_spent_until=room.allowance_left_behind,
        settled_in=kind != "person",
    )
    return replace(room, seats=(*room.seats, seat), seats_made=room.seats_made + 1)


def come_back(room: Room, seat_id: SeatId) -> Room:
    playing = has_place_to_play(room)
    room = room if playing else make_place_to_watch(room)
    return room.with_seat(replace(room.seat(seat_id), left=False, playing=playing))


def without_secret(room: Room, secret: str) -> Room:
    """A secret opens one seat, so a device that moves on gives up the one it had left."""
    old = room.seat_with(secret)
    return room.with_seat(replace(old, device=None)) if old else room


def without_old_tvs(room: Room, browser: str | None) -> Room:
    """A TV's tab that is closed and opened again comes back as a new one."""
    for seat in room.seats:
        closed = seat.kind == "tv" and not seat.connection
        if closed and browser and seat.device and seat.device.browser == browser:
            room = free(room, seat.id)
    return room


def has_place_to_play(room: Room) -> bool:
    return len(room.seating.players) < limits.PLAYERS


def make_place_to_watch(room: Room, at_any_cost: bool = False) -> Room:
    """A watcher who has gone makes way or, if need be, the latest to come."""
    if len(room.watchers) < limits.WATCHERS:
        return room
    others = [seat for seat in room.watchers if seat.id not in (room.host, room.absent_host)]
    for watcher in [seat for seat in others if not seat.connection] or others[-1:] * at_any_cost:
        return send_away(room, watcher.id, "crowded-out")
    raise Refusal("room-full", limits.PLAYERS + limits.WATCHERS)


def add_practice(room: Room, players: int) -> Room:
    enough_to_play = len(room.seating.players) + room.rules.short_of(room.game, room.seating)
    if players > max(room.places, enough_to_play):
        raise Refusal("too-many-players", room.places)
    for _ in range(players - len(room.seating.players)):
        room = add(room, "practice", first_free_name(PRACTICE_NAMES, room.names()), None)
    return room


def without_spare_practice(room: Room) -> Room:
    """In a full lobby, a practice player gives up its place to a person."""
    players = room.seating.players
    practice = [player for player in players if room.seat(player).kind == "practice"]
    full = room.game.stage == "lobby" and room.seating.heads(players) >= room.places
    return free(room, practice[-1]) if full and practice else room


def make_way_for_a_person(room: Room) -> Room:
    """In a full room a ghost gives up its place too: someone who took a seat and went at once."""
    room = without_spare_practice(room)
    players = [room.seat(player) for player in room.seating.players]
    ghosts = [s for s in players if not (s.settled_in or s.connection or room.mentions(s.id))]
    if has_place_to_play(room) or not ghosts:
        return room
    return make_place_to_watch(room).with_seat(replace(ghosts[-1], playing=False))


def reorder(room: Room, seat_id: SeatId, position: int) -> Room:
    """`position` counts among those who want to play."""
    players = [room.seat(player) for player in room.seating.players if player != seat_id]
    players.insert(min(position, len(players)), room.seat(seat_id))
    return replace(room, seats=(*players, *(seat for seat in room.seats if not seat.in_play)))


def set_playing(room: Room, seat_id: SeatId, playing: bool) -> Room:
    seat = room.seat(seat_id)
    if seat.playing == playing:
        return room
    if playing and not has_place_to_play(room):
        raise Refusal("too-many-players", limits.PLAYERS)
    if not playing and len(room.watchers) >= limits.WATCHERS:
        raise Refusal("too-many-watchers", limits.WATCHERS)
    room = room.with_seat(replace(seat, playing=playing, away=False))
    # To the back of the line, so that nobody takes a place that the host gave to another.
    return reorder(room, seat_id, limits.PLAYERS) if playing else room


def rename(room: Room, seat_id: SeatId, name: str) -> Room:
    name = free_name(name, room.names(but=seat_id))
    return room.with_seat(replace(room.seat(seat_id), name=name))


def tally_wins(room: Room, winners_before: tuple[SideId, ...]) -> Room:
    """A ban can change who has won a game that is already over."""
    for seat in room.seats:
        side = room.seating.side_of(seat.id).id
        if not seat.banned and (change := (side in room.game.winners) - (side in winners_before)):
            room = room.with_seat(replace(seat, wins=max(0, seat.wins + change)))
    return room


def ban(room: Room, seat_id: SeatId) -> Room:
    seat = room.seat(seat_id)
    if seat.device:
        room = replace(room, banned=(*room.banned, seat.device.secret)[-limits.BANS :])
    if seat.device and seat.device.browser:
        browsers = (*room.banned_browsers, seat.device.browser)
        room = replace(room, banned_browsers=browsers[-limits.BANS :])
    return room.with_seat(replace(seat, banned=True, wins=0))


def send_away(room: Room, seat_id: SeatId, why: Why) -> Room:
    if device := room.seat(seat_id).device:
        room = room.turning_away(device, why)
    return free(room, seat_id)


def free(room: Room, seat_id: SeatId) -> Room:
    seat = room.seat(seat_id)
    device = seat.device and replace(seat.device, connection=None)
    room = room.with_seat(replace(seat, left=True, device=device, offline_at=None))
    spent = max(room.allowance_left_behind, seat.allowance_spent_until)
    room = replace(room, allowance_left_behind=spent)
    return sweep(hosting.without(room.without_claims(seat_id, "claim-refused"), seat_id))


def sweep(room: Room) -> Room:
    """Forgets those who have left, once the game has no more need of their names."""
    hosts = {room.host, *(old.seat for old in room.displaced if old.was_host)}
    kept = [s for s in room.seats if not s.left or s.id in hosts or room.mentions(s.id)]
    if len(kept) == len(room.seats):
        return room
    ids = {seat.id for seat in kept}
    return replace(
        room,
        seats=tuple(
            replace(s, hurry=None) if s.hurry and s.hurry.by not in ids else s for s in kept
        ),
        claims=tuple(claim for claim in room.claims if claim.seat in ids),
        displaced=tuple(old for old in room.displaced if old.seat in ids),
    )
