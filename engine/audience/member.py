"""One member of the audience, who is stored apart from the room."""

from dataclasses import dataclass, replace

from engine.games import AnySheet
from engine.room.state import Room
from engine.table.seat import Device, SeatId


@dataclass(frozen=True, kw_only=True)
class Member:
    number: int
    name: str
    device: Device
    # Someone with a seat, but no place in the game, plays along under that seat.
    seat: SeatId | None = None
    # Of their own accord or the host's. They have their score again if they come back.
    left: bool = False
    removed: bool = False
    banned: bool = False
    last_seq: int = 0
    allowance_spent_until: int = 0
    # Which of the room's games the sheet is for.
    game: int = 0
    sheet: AnySheet | None = None

    @property
    def identity(self) -> str:
        """A seat keeps its score on whichever device it moves to."""
        return self.seat or self.device.secret

    def is_in(self, room: Room) -> bool:
        if self.left or room.bans(self.device):
            return False
        if self.seat:
            return self.seat in room.unplaced
        seat = room.seat_with(self.device.secret)
        return not seat or seat.left

    def has_played(self, room: Room) -> bool:
        in_this_game = self.game == room.audience.game and room.game.stage != "lobby"
        return in_this_game and self.sheet is not None

    def counts(self, room: Room) -> bool:
        """Whoever is gone, with no score to come back to, is not counted and may be replaced."""
        return self.is_in(room) and (self.has_played(room) or self.device.connection is not None)

    def is_ranked(self, room: Room) -> bool:
        """Once the game is over, going home or taking a seat changes nobody's place."""
        finished = room.game.stage == "over" and self.has_played(room) and not self.seat
        return self.counts(room) or (finished and not (self.removed or room.bans(self.device)))

    def sheet_for(self, room: Room) -> object:
        return self.sheet if self.has_played(room) else room.rules.audience.blank_sheet

    def score(self, room: Room) -> int:
        return room.rules.audience.score(room.game, self.sheet_for(room))

    def hung_up(self) -> "Member":
        return replace(self, device=replace(self.device, connection=None))
