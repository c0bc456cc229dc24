"""The seam between a room and the game played in it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import Any, Generic, Literal, TypeVar

from engine.move import Move, Offers
from engine.seat import SeatId
from engine.table import Seating, Table
from engine.value import value

Stage = Literal["lobby", "playing", "over"]
Names = Mapping[SeatId, str]
Json = dict[str, Any]


@value
class Game(ABC):
    """A game's whole state, from its settings in the lobby to its winners."""

    name: str
    # None chosen means all of them.
    packs: tuple[str, ...] = ()

    @property
    @abstractmethod
    def stage(self) -> Stage: ...

    @property
    @abstractmethod
    def step(self) -> Hashable:
        """Differs whenever a tap meant for the previous screen must no longer count."""

    @property
    @abstractmethod
    def places(self) -> int:
        """How many people can play."""

    @property
    @abstractmethod
    def winning_seats(self) -> tuple[SeatId, ...]:
        """None until the game is over."""

    @property
    @abstractmethod
    def has_results(self) -> bool:
        """Whether its record has a round in it."""

    @abstractmethod
    def mentions(self, seat: SeatId) -> bool:
        """Whether the scoreboard or the record would miss this seat."""

    @property
    def deadline(self) -> int | None:
        return None

    @property
    def team_names(self) -> Iterable[str]:
        return ()

    def side_of(self, seat: SeatId) -> tuple[SeatId, ...]:
        return (seat,)


G = TypeVar("G", bound=Game)


@value
class Rules(Generic[G]):
    """All that a room asks of a game. None of these may change its arguments."""

    lobby: G
    moves: tuple[type[Move], ...]
    public_type: type
    private_type: type
    # Its questions' answers must be numbers.
    numeric: bool

    # How many more players it would take to start.
    short_of: Callable[[G, Seating], int]
    start: Callable[[G, Table], G]
    offers: Callable[[G, Seating, SeatId], Offers]
    # Only ever given a move that was on offer.
    apply: Callable[[G, Table, SeatId, Move], G]
    # Runs after every change: practice players, passed deadlines and whatever else follows from
    # a condition.
    advance: Callable[[G, Table], G]
    awaited: Callable[[G, Seating], tuple[SeatId, ...]]
    end: Callable[[G, Table], G]
    # Back in the lobby, with the same settings.
    reset: Callable[[G], G]

    public: Callable[[G, Seating], object]
    private: Callable[[G, Seating, SeatId], object]

    record_head: Callable[[G, Seating], Json]
    record_round: Callable[[G, bytes, Names], Json]
    # Where the rounds go in the record.
    record_key: str
