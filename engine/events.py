"""What a change to a room did, for whoever stores it and counts it."""

from dataclasses import dataclass


class Event:
    pass


class GameStarted(Event):
    pass


class GameEnded(Event):
    pass


@dataclass(frozen=True)
class GamePutAway(Event):
    """The room is back in the lobby. If the game had results, it is now the last game."""

    had_results: bool


@dataclass(frozen=True)
class RoundFinished(Event):
    """It is put aside for the record, so that later moves need not carry it."""

    round: object


@dataclass(frozen=True)
class QuestionsDealt(Event):
    ids: tuple[str, ...]


@dataclass(frozen=True)
class QuestionsUnseen(Event):
    """They were dealt but never shown, so they can be dealt again."""

    ids: tuple[str, ...]


@dataclass(frozen=True)
class PackAdded(Event):
    id: str


@dataclass(frozen=True)
class PackDropped(Event):
    id: str


@dataclass(frozen=True)
class MovedInPrivate(Event):
    seat: str


@dataclass(frozen=True)
class AudienceDue(Event):
    """It must be counted again if need be. Its members hear of that only if there is `news`."""

    news: bool
