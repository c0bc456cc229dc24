"""A seeded party at which anything may happen. Set HUNCH_SEEDS to try more than the usual few."""

import os
from itertools import count
from random import Random

from engine.games import GAMES
from engine.refusal import Refusal
from engine.room import joining
from engine.room.moves import ALL
from engine.room.view import your_view
from engine.table.seat import Device
from tests.engine.finishing import move_on
from tests.engine.party import NAMES, RIGHT, Party, phone

SEEDS = range(int(os.environ.get("HUNCH_SEEDS", "8")))

MOVES = {move.kind_name(): move for move in ALL}
# Good values and bad, for each field of a move that does not name a seat, a side or a request.
VALUES = {
    "game": [*GAMES, "chess"],
    "packs": [[], ["food"]],
    "pack": ["food"],
    "players": [3, 4, 6, 7, 9, 21],
    "position": [0, 2, 99],
    "name": ["Bob", "Owls", "Wild Guesses", "Gizmo", "Zed", "", "x" * 25],
    "target": [10, 15],
    "typed": [RIGHT, "lisbn", "Oslo", "", "x" * 101],
    "count": range(-1, 8),
    "token": ["knows", "doesnt-know"],
    "index": range(-1, 6),
    "seconds": [30, 60, None],
    "teams": [0, 2, 3, 7, 8],
    "number": ["100", "100.0", "99.5", "-3", "250", "NaN", "9" * 19],
    "chip": [0, 1, 2],
    "slot": [None, *range(-1, 9)],
    "stake": [0, 0, 1, 3, 50, -1, 0.5],
}
# Made less often, or no game would get far.
DRASTIC = {"end-game", "leave", "remove", "choose-game", "lock", "set-playing"}


class RandomParty(Party):
    def __init__(self, game, seed):
        crowd = game == "ballpark" and seed % 2
        people = Random(seed).randint(8, 21) if crowd else 3 + seed % 4
        practice = Random(seed).randrange(people) if seed % 3 == 0 and not crowd else 0
        super().__init__(people - practice, seed, game=game)
        self.sockets, self.devices = count(1), [seat.device for seat in self.room.seats]
        if practice:
            self.move("Ann", "add-practice", players=people)
        if crowd:
            self.move("Ann", "split")
        if game == "who-knows":
            self.move("Ann", "set-target", target=10)
        self.join(None, on="TV")
        self.join("Watcher")
        self.move("Watcher", "set-playing", seat="Watcher", playing=False)

    def events(self, number):
        """Yields after each one: the room before it, and the refusal if there was one."""
        weights = {self._onward: 9, self._offered: 5, self._any: 3, self._door: 2, self._time: 1}
        for event in self.random.choices(list(weights), list(weights.values()), k=number):
            before, refusal = self.room, None
            try:
                event()
            except Refusal as refused:
                refusal = refused
            yield before, refusal

    def _onward(self):
        if self.room.game.stage == "playing" or self.random.random() < 0.3:
            move_on(self)

    def _offered(self):
        online = [seat for seat in self.room.people if seat.connection]
        if not online:
            return
        seat = self.random.choice([*online, *(s for s in online if s.id == self.room.host)])
        offered = your_view(self.room, seat).moves
        kind = self._kind(offered)
        self.move(seat.connection, kind, **self._fields(kind, offered[kind]))

    def _any(self):
        who, kind = self.random.choice([*sorted(self.room.connections), "?"]), self._kind(MOVES)
        self.move(who, kind, **self._fields(kind, ()))

    def _kind(self, kinds):
        kinds = [kind for kind in kinds if kind in MOVES]
        return self.random.choices(kinds, [0.15 if kind in DRASTIC else 1 for kind in kinds])[0]

    def _fields(self, kind, targets):
        room, seats = self.room, [*(seat.id for seat in self.room.seats), "p0"]
        values = VALUES | {
            **dict.fromkeys(("seat", "on", "writer"), targets or seats),
            "side": [None, "s0", *(side.id for side in room.seating.lineup.sides)],
            "claim": [claim.id for claim in room.claims] or [0],
            "question": [f"q{number}" for number in range(1, 11)],
        }
        fields = [field for field in MOVES[kind].model_fields if field != "kind"]
        return {field: self.random.choice(values.get(field, [True, False])) for field in fields}

    def _door(self):
        number = next(self.sockets)
        new = phone(f"device {number}", at=number)
        known = self.random.choice(self.devices).secret
        again = Device(secret=known, connection=new.connection, connected_at=number)
        name = self.random.choice([*NAMES[:12], None])
        way_in = self.random.choice(["join", "rejoin", "claim", "resume", "resume", "drop"])
        if way_in == "drop":
            self.drop(self.random.choice([*sorted(self.room.connections), "?"]))
        elif way_in == "resume":
            self.knock(joining.resume, again)
        elif way_in == "rejoin":
            self.knock(joining.join, again, name)
        else:
            self.knock(joining.claim if way_in == "claim" and name else joining.join, new, name)
            self.devices.append(new)

    def _time(self):
        self.now += self.random.choice([500, 11_000, 33_000, 3_600_000])
        if self.random.random() < 0.5:
            self.change(None)
