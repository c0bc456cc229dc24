"""Rooms of scripted players, each with a TV, from the lobby to the record."""

import asyncio
import math
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from random import Random

import aiohttp

from hunch.autoplay.ballpark import BallparkScript
from hunch.autoplay.phone import Json, Phone, Stuck
from hunch.autoplay.script import Script
from hunch.autoplay.stopwatch import Stopwatch, percentile
from hunch.autoplay.who_knows import WhoKnowsScript
from packs.library import Library

SCRIPTS: dict[str, type[Script]] = {"who-knows": WhoKnowsScript, "ballpark": BallparkScript}
NAMES = (
    *("Owl", "Fox", "Hare", "Bear", "Wren", "Lynx", "Newt", "Mole", "Seal", "Crow", "Toad"),
    *("Ibis", "Yak", "Moth", "Pike", "Vole", "Orca", "Lark", "Boar", "Kiwi", "Elk"),
)


@dataclass(frozen=True, kw_only=True)
class Plan:
    url: str
    game: str
    players: int
    teams: int | None = None
    target: int | None = None
    pace: float = 0
    passphrase: str = ""
    # Long enough for a server to be killed and started again.
    patience: float = 60

    def __post_init__(self) -> None:
        if not math.isfinite(self.pace + self.patience):
            raise ValueError("The pace and the patience must be numbers of seconds.")
        self.lobby_moves()

    def lobby_moves(self) -> list[Json]:
        settings = SCRIPTS[self.game].set_up(self.players, self.teams, self.target)
        return [{"kind": "choose-game", "game": self.game}, *settings, {"kind": "start"}]

    @property
    def heartbeat(self) -> float:
        """A phone's 45 seconds at a person's pace, and sooner when nobody stops to think."""
        return min(45, 0.5 + 9 * self.pace)


@dataclass(frozen=True)
class Result:
    code: str
    record: Json
    lost: int
    moves: int
    milliseconds: list[float]


class Party:
    def __init__(self, plan: Plan, new_phone: Callable[[], Phone], script: Script) -> None:
        self._plan = plan
        self._script = script
        self._players = [new_phone() for _ in range(plan.players)]
        self._tv = new_phone()
        self._stopwatch = Stopwatch()
        self._moves = 0
        self._moved_at = time.monotonic()

    async def play(self) -> Result:
        screens = [*self._players, self._tv]
        try:
            await self._gather()
            async with asyncio.TaskGroup() as table:
                for phone in screens:
                    table.create_task(self._play_as(phone))
            record = await self._tv.record()
        except* Stuck as stuck:
            code = self._tv.view and self._tv.room["code"]
            raise Stuck(f"{code or 'A room'} is stuck: {stuck.exceptions[0]}") from None
        finally:
            await asyncio.gather(*(phone.hang_up() for phone in screens))
        lost, times = self._script.lost(record), self._stopwatch.milliseconds()
        return Result(self._tv.room["code"], record, lost, self._moves, times)

    async def _gather(self) -> None:
        host, *guests = self._players
        await self._think()
        await host.enter("create", name=NAMES[0], passphrase=self._plan.passphrase)
        await self._tv.enter("join", room=host.room["code"], name=None)
        for guest, name in zip(guests, NAMES[1:], strict=False):
            await guest.enter("join", room=host.room["code"], name=name)
        for move in self._plan.lobby_moves():
            if refusal := await host.move(move):
                raise Stuck(f"{move['kind']} was refused: {refusal}")
        self._moved_at = time.monotonic()

    async def _play_as(self, phone: Phone) -> None:
        seat = phone.view["you"]["seat"]
        phone.on_view = lambda view: self._stopwatch.saw(seat, view["room"]["version"])
        while phone.room["stage"] != "over":
            if time.monotonic() - self._moved_at > 2 * self._plan.patience + 10 * self._plan.pace:
                raise Stuck(f"nobody can move, in {phone.room['game']['phase']['kind']}")
            room, you = phone.room, phone.view["you"]
            playing = room["stage"] == "playing" and phone is not self._tv
            if playing and (move := self._script.choose(room, you)):
                await self._think()
                await self._make(phone, move, room, you)
            else:
                await phone.wait_for_news()

    async def _make(self, phone: Phone, move: Json, room: Json, you: Json) -> None:
        sent_at = time.perf_counter()
        if await phone.move(move, room["step"]):
            # The view it was chosen in is out of date.
            if phone.room is room:
                await phone.wait_for_news()
            return
        self._moves, self._moved_at = self._moves + 1, time.monotonic()
        self._script.acknowledged(room, you, move)
        # A draft is sent to its own side only.
        if move.get("lock") is not False:
            self._stopwatch.moved(sent_at, phone.acknowledged_at_version)

    async def _think(self) -> None:
        if self._plan.pace:
            await asyncio.sleep(self._script.random.uniform(0, 2 * self._plan.pace))


async def play_rooms(
    plan: Plan, rooms: int, seed: int | None, report: Callable[[Result], None]
) -> tuple[Json, list[str]]:
    """Returns the stats, and what went wrong in each room that did not finish."""
    random = Random(seed)
    key = {question.id: question for question in Library().questions(plan.game)}
    results: list[Result] = []
    stuck: list[str] = []
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as http:
        address = await _socket_address(http, plan.url)
        scripts = [SCRIPTS[plan.game](key, Random(random.random())) for _ in range(rooms)]
        new_phone = partial(Phone, http, address, plan.heartbeat, plan.patience)
        parties = [Party(plan, new_phone, script) for script in scripts]
        for finishing in asyncio.as_completed([party.play() for party in parties]):
            try:
                results.append(await finishing)
                report(results[-1])
            except Stuck as error:
                stuck.append(str(error))
    return _stats(results), stuck


async def _socket_address(http: aiohttp.ClientSession, url: str) -> str:
    site = url.partition("?")[0].rstrip("/")
    config = f"{site if '://' in site else f'http://{site}'}/config.json"
    try:
        async with asyncio.timeout(15), http.get(config, raise_for_status=True) as response:
            return str((await response.json(content_type=None))["ws"])
    except (aiohttp.ClientError, OSError, ValueError, KeyError, TypeError) as error:
        raise Stuck(f"No Hunch site answers at {url}: cannot read {config} ({error})") from None


def _stats(results: list[Result]) -> Json:
    times = [ms for result in results for ms in result.milliseconds]
    return {
        "moves": sum(result.moves for result in results),
        "lost": sum(result.lost for result in results),
        "p50_ms": percentile(times, 50),
        "p99_ms": percentile(times, 99),
    }
