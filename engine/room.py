from dataclasses import replace
from functools import cached_property

from engine import limits
from engine.game import Game, Rules
from engine.games import GAMES, AnyGame
from engine.imported import ImportedPack
from engine.refusal import Why
from engine.seat import Device, Seat, SeatId
from engine.table import Dealer, Seating, Table
from engine.value import value


@value
class Claim:
    """A new device asking for an old seat."""

    id: int
    seat: SeatId
    device: Device
    # Until then the seat's own device is being asked.
    asking_until: int | None = None


@value
class Displaced:
    """A device whose seat was given to another, and which can take it back."""

    token: str
    seat: SeatId
    was_host: bool


@value
class TurnedAway:
    token: str
    why: Why


@value
class LastGame:
    """Its record is asked for by the step in which it ended."""

    name: str
    step: int


@value
class Room:
    code: str
    created_at: int
    moved_at: int
    version: int = 0
    step: int = 0
    # In the order in which they sit round the table.
    seats: tuple[Seat, ...]
    seats_made: int
    host: SeatId
    # When the host's role passes on, unless they show up first.
    host_deadline: int | None = None
    # Who gets the role back on returning.
    absent_host: SeatId | None = None
    game: AnyGame
    # The other games' lobbies, so that switching back finds settings and teams as they were.
    shelved: tuple[AnyGame, ...] = ()
    packs_ran_out: bool = False
    locked: bool = False
    code_hidden: bool = False
    # By the TV.
    read_aloud: bool = False
    claims: tuple[Claim, ...] = ()
    # Oldest first.
    displaced: tuple[Displaced, ...] = ()
    turned_away: tuple[TurnedAway, ...] = ()
    # Tokens.
    banned: tuple[str, ...] = ()
    banned_browsers: tuple[str, ...] = ()
    last_game: LastGame | None = None
    # In the order in which they are dealt.
    imported: tuple[ImportedPack, ...] = ()

    @property
    def rules(self) -> Rules[Game]:
        return GAMES[self.game.name]

    @cached_property
    def seating(self) -> Seating:
        return Seating(seats={seat.id: seat for seat in self.seats}, host=self.host)

    @property
    def expires_at(self) -> int:
        return min(self.moved_at + limits.ROOM_IDLE, self.created_at + limits.ROOM_LIFE)

    @property
    def deadline(self) -> int | None:
        deadlines = (
            self.host_deadline,
            self.game.deadline,
            *(seat.offline_at for seat in self.seats),
            *(claim.asking_until for claim in self.claims),
        )
        return min((at for at in deadlines if at is not None), default=None)

    @property
    def owner(self) -> SeatId:
        """The host, or whom the host is standing in for."""
        return self.absent_host or self.host

    @property
    def devices(self) -> list[Device]:
        seated = [seat.device for seat in self.seats if seat.device]
        return seated + [claim.device for claim in self.claims]

    @property
    def connections(self) -> set[str]:
        return {device.connection for device in self.devices if device.connection}

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.kind == "person" and not seat.left]

    @property
    def watchers(self) -> list[Seat]:
        return [seat for seat in self.seats if not seat.playing and not seat.left]

    def table(self, dealer: Dealer) -> Table:
        return Table(seats=self.seating.seats, host=self.host, dealer=dealer)

    def seat(self, seat_id: SeatId) -> Seat:
        return self.seating.seats[seat_id]

    def seat_on(self, connection: str) -> Seat | None:
        for seat in self.seats:
            if seat.device and seat.device.connection == connection:
                return seat
        return None

    def seat_with(self, token: str) -> Seat | None:
        return next((s for s in self.seats if s.device and s.device.token == token), None)

    def claim_with(self, token: str) -> Claim | None:
        return next((claim for claim in self.claims if claim.device.token == token), None)

    def claim_on(self, connection: str) -> Claim | None:
        return next((claim for claim in self.claims if claim.device.connection == connection), None)

    def displaced_with(self, token: str) -> Displaced | None:
        return next((old for old in self.displaced if old.token == token), None)

    def names(self, but: SeatId | None = None) -> list[str]:
        return [*(seat.name for seat in self.seats if seat.id != but), *self.game.team_names]

    def with_seat(self, changed: Seat) -> "Room":
        seats = tuple(changed if seat.id == changed.id else seat for seat in self.seats)
        return replace(self, seats=seats)

    def turning_away(self, device: Device, why: Why) -> "Room":
        """Notes what to tell the device when it next asks to resume."""
        others = (old for old in self.turned_away if old.token != device.token)
        noted = (*others, TurnedAway(token=device.token, why=why))
        return replace(self, turned_away=noted[-limits.TURNED_AWAY :])

    def without_claims(self, seat_id: SeatId, why: Why) -> "Room":
        room = self
        for claim in self.claims:
            if claim.seat == seat_id:
                others = tuple(other for other in room.claims if other is not claim)
                room = replace(room.turning_away(claim.device, why), claims=others)
        return room
