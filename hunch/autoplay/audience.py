"""Scripted members of a room's audience, who play every question."""

import asyncio
import contextlib
import time
from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass

from hunch.autoplay.phone import Json, MembersPhone
from hunch.autoplay.plan import Plan
from hunch.autoplay.script import Script, Sheet
from hunch.autoplay.stopwatch import StepWatch

# Members who are waiting for an answer. Without a limit, a thousand who do not stop to think
# would all speak at once, and their resends would then keep a slow server from catching up.
_JOINING_AT_ONCE = 20
_MOVING_AT_ONCE = 100


@dataclass(frozen=True)
class AudienceResult:
    # Each member's last view.
    views: list[Json]
    moves: int
    lost: int
    milliseconds: list[float]


class Audience:
    def __init__(self, plan: Plan, new_phone: Callable[[], MembersPhone], script: Script) -> None:
        self.phones = [new_phone() for _ in range(plan.audience)]
        self.stopwatch = StepWatch()
        self.moved_at = 0.0
        self._plan = plan
        self._script = script
        self._sheets: dict[MembersPhone, Sheet] = {phone: {} for phone in self.phones}
        self._moves = 0
        self._door = asyncio.Semaphore(_JOINING_AT_ONCE)
        self._turn = asyncio.Semaphore(_MOVING_AT_ONCE)
        # By step.
        self._have_played: Counter[int] = Counter()
        self._all_have_played: dict[int, asyncio.Event] = defaultdict(asyncio.Event)

    async def join(self, code: str) -> None:
        async with asyncio.TaskGroup() as arrivals:
            for number, phone in enumerate(self.phones, 1):
                arrivals.create_task(self._join_as(phone, code, f"Fan {number}"))

    async def play_as(self, phone: MembersPhone) -> None:
        played = None
        while phone.room["stage"] != "over":
            room = phone.room
            if room["step"] != played and (moves := self._script.play_along(room["game"])):
                played = room["step"]
                await self._play(phone, room, moves)
            else:
                await phone.wait_for_news()

    async def wait_for_moves(self, step: int, seconds: float | None) -> None:
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._all_have_played[step].wait()

    async def catch_up(self, version: int) -> None:
        """Members are not told of a count that moves only their rank, until their heartbeat."""
        async with asyncio.TaskGroup() as heartbeats:
            for phone in self.phones:
                heartbeats.create_task(self._catch_up_as(phone, version))

    def result(self, record: Json) -> AudienceResult:
        lost = sum(
            phone.view["you"]["score"] != self._script.earned(sheet, record)
            for phone, sheet in self._sheets.items()
        )
        views = [phone.view for phone in self.phones]
        return AudienceResult(views, self._moves, lost, self.stopwatch.milliseconds())

    async def _join_as(self, phone: MembersPhone, code: str, name: str) -> None:
        phone.on_view = lambda view: self.stopwatch.saw(name, view["room"]["version"])
        await self._script.think(self._plan.pace)
        async with self._door:
            await phone.enter("join", room=code, name=name, audience=True)

    async def _play(self, phone: MembersPhone, room: Json, moves: list[Json]) -> None:
        step = room["step"]
        for move in moves:
            await self._script.think(self._plan.pace / len(moves))
            async with self._turn:
                if await phone.move(move, step):
                    break
            self._moves, self.moved_at = self._moves + 1, time.monotonic()
            self._sheets[phone][room["game"]["question"]["id"], move["kind"]] = move
        self._have_played[step] += 1
        if self._have_played[step] == len(self.phones):
            self._all_have_played[step].set()

    async def _catch_up_as(self, phone: MembersPhone, version: int) -> None:
        while phone.room["version"] < version:
            async with self._turn:
                await phone.sync()
