"""What a scripted player needs to know of a game."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from random import Random
from typing import Any

from engine.question import Question
from hunch.autoplay.phone import Json


class Script(ABC):
    """One for a whole table, so that it can tell afterwards whether any move was lost."""

    def __init__(self, key: Mapping[str, Question], random: Random) -> None:
        self.key = key
        self.random = random
        # The last move acknowledged for each place in the record that a move can fill.
        self._last: dict[tuple[Any, ...], object] = {}

    @staticmethod
    @abstractmethod
    def set_up(players: int, teams: int | None, target: int | None) -> list[Json]:
        """The host's moves in the lobby. Raises ValueError if the game cannot be played so."""

    @abstractmethod
    def choose(self, room: Json, you: Json) -> Json | None:
        """This player's next move, if they have one."""

    @abstractmethod
    def acknowledged(self, room: Json, you: Json, move: Json) -> None:
        """`room` and `you` are the view in which the move was chosen."""

    @abstractmethod
    def lost(self, record: Json) -> int: ...
