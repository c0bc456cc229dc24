"""The record of a finished game: a head and its rounds, under the players' final names."""

from engine.game import Json
from engine.room import Room

FORMAT = 1


def head(room: Room) -> Json:
    game = room.game
    return {"format": FORMAT, "game": game.name, **room.rules.record_head(game, room.seating)}


def finished_round(room: Room, filed: bytes) -> Json:
    return room.rules.record_round(room.game, filed, room.seating.names)
