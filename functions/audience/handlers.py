"""Counts the audience for the table, then has each block of it told."""

import time
from collections.abc import Callable, Mapping
from random import Random
from typing import Any

from engine.audience import tally
from engine.audience.member import Member
from engine.events import AudienceDue
from engine.room.state import Room
from functions.audience.job import HandOff, Job
from functions.broadcaster import Broadcaster
from functions.socket import views
from functions.storage.members import BLOCK, Members, blocks
from functions.storage.rooms import Rooms
from functions.storage.saved_room import SavedRoom
from functions.storage.store import Store
from packs.library import Library


class AudienceHandlers:
    def __init__(
        self,
        store: Store,
        broadcaster: Broadcaster,
        hand_off: HandOff,
        library: Library | None = None,
        clock: Callable[[], int] = lambda: time.time_ns() // 1_000_000,
    ) -> None:
        self._store = store
        self._rooms = Rooms(store, library or Library(), Random())
        self._broadcaster = broadcaster
        self._hand_off = hand_off
        self._clock = clock

    def handle(self, event: Mapping[str, Any]) -> None:
        job = Job.model_validate(event)
        if not (saved := self._rooms.load(job.room, self._clock())):
            return
        room, members = saved.room, Members(self._store, saved.room)
        given = members.numbers_given()
        if job.block is not None:
            self._tell(room, members.block(job.block, given))
            return
        news, first = job.news, None
        if tally.is_awaited(room) or not news:
            everyone = [member for at in blocks(given) for member in members.block(at, given)]
            room, moved_on = self._count(saved, everyone, given)
            news, first = news or moved_on, [m for m in everyone if m.number < BLOCK]
        if news:
            self._hand_off([Job(room=room.code, block=block) for block in blocks(given)[1:]])
            self._tell(room, members.block(0, given) if first is None else first)

    def _count(self, saved: SavedRoom, everyone: list[Member], given: int) -> tuple[Room, bool]:
        """Also says whether it found news for every member: the job for that may be lost."""
        counted, now = tally.count(saved.room, everyone, given), self._clock()
        outcome = self._rooms.update(saved, now, lambda room, _: tally.put(room, counted)).outcome
        self._broadcaster.send(views.for_connections(outcome.room, outcome.to_tell, now))
        # Saving can settle a deadline.
        for event in outcome.events:
            if isinstance(event, AudienceDue):
                self._hand_off([Job(room=outcome.room.code, news=event.news)])
        old = saved.room.audience.tally
        return outcome.room, (counted.basis, counted.leaders) != (old.basis, old.leaders)

    def _tell(self, room: Room, block: list[Member]) -> None:
        deliveries = self._broadcaster.send(views.for_members(room, block, self._clock()))
        for member in block:
            connection = member.device.connection
            if connection and (deliveries[connection] == "gone" or not member.is_in(room)):
                Members(self._store, room).hang_up(member.number, connection)
