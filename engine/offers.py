"""Who may do what. Views list these offers, and any other move is refused."""

from engine import claims, importing, limits, presence
from engine.move import Offers
from engine.room import Room
from engine.seat import Seat, SeatId


def offers(room: Room, seat: Seat, awaited: tuple[SeatId, ...]) -> Offers:
    if seat.kind != "person":
        return {}
    offered = {
        **_anyone(room, seat, awaited),
        **(_host(room) if seat.id == room.host else {}),
        **(_claims(room, seat) if room.claims else {}),
        **room.rules.offers(room.game, room.seating, seat.id),
    }
    # A game lets its leaders go on without anyone. Any player may without a phone that has gone.
    if seat.playing and (gone := presence.holding_up(room, awaited)):
        offered["go-on-without"] = tuple(dict.fromkeys((*offered.get("go-on-without", ()), *gone)))
    return offered


def _anyone(room: Room, seat: Seat, awaited: tuple[SeatId, ...]) -> Offers:
    offered = {"leave": (), "rename": (seat.id,), "set-playing": (seat.id,), "back": ()}
    if others := tuple(other for other in awaited if other != seat.id):
        offered["hurry-up"] = others
    if seat.id != room.host:
        offered["host-gone"] = ()
    return offered


def _host(room: Room) -> Offers:
    here = [seat for seat in room.seats if not seat.left]
    offered = {
        "rename": tuple(seat.id for seat in here if seat.kind != "tv"),
        "set-playing": tuple(seat.id for seat in room.people),
        "remove": tuple(seat.id for seat in room.seats if _is_removable(room, seat)),
        "hand-over": tuple(s.id for s in room.people if s.connection and s.id != room.host),
        "lock": (),
        "hide-code": (),
        "read-aloud": (),
    }
    # Even at a full table, if most of it is away.
    short = room.game.stage == "lobby" and room.rules.short_of(room.game, room.seating)
    if short or len(room.seating.players) < room.game.places:
        offered["add-practice"] = ()
    match room.game.stage:
        case "lobby":
            setting_up = {"choose-game": (), "choose-packs": (), "start": ()}
            return {**offered, **setting_up, **_importing(room), "reorder": room.seating.players}
        case "playing":
            return {**offered, "end-game": ()}
        case "over":
            return {**offered, "start": (), "to-lobby": (), "choose-game": ()}


def _is_removable(room: Room, seat: Seat) -> bool:
    """Leaving is no way to escape a ban and keep a place on the scoreboard."""
    gone_for_good = seat.banned or (seat.left and seat.kind != "person")
    return not gone_for_good and seat.id not in (room.host, room.absent_host)


def _importing(room: Room) -> Offers:
    """`import` is not a move: a file is too big for the socket, and goes to the HTTP API."""
    may = {
        "import": len(room.imported) < limits.IMPORTED_PACKS,
        "drop-import": bool(importing.droppable(room, room.host)),
    }
    return {kind: () for kind, allowed in may.items() if allowed}


def _claims(room: Room, seat: Seat) -> Offers:
    claimed = tuple(dict.fromkeys(claim.seat for claim in claims.answerable(room, seat)))
    return {"answer-claim": claimed} if claimed else {}
