"""The client's half of the protocol: resend until answered, reconnect, and drop older views."""

import asyncio
import contextlib
import json
import random
import secrets
import time
from collections.abc import Callable
from typing import Any

import aiohttp

from functions.socket.messages import PROTOCOL

Json = dict[str, Any]

_RESEND_SECONDS = (0.5, 1, 2, 4)
_CONNECT_SECONDS = 10
_WORTH_RESENDING = ("try-again", "too-fast")
# How long after a deadline a member who has heard nothing asks.
_OVERDUE_SECONDS = (2, 6)


class Stuck(Exception):
    """The game cannot go on."""


class Phone:
    def __init__(
        self, http: aiohttp.ClientSession, address: str, heartbeat: float, patience: float
    ) -> None:
        self.view: Json = {}
        self.acknowledged_at_version = 0
        self.on_view: Callable[[Json], None] = lambda _: None
        self._http = http
        self._address = address
        self._heartbeat = heartbeat
        self._patience = patience
        self._token = secrets.token_hex(16)
        self._hello: Json = {}
        self._socket: aiohttp.ClientWebSocketResponse | None = None
        self._reader: asyncio.Task[None] | None = None
        self._seated = False
        self._seq = 0
        self._applied_seq = 0
        self._notices: list[Json] = []
        self._news = asyncio.Event()
        self._viewed_at = 0.0
        # How long answers have lately taken. Resending sooner only slows a busy server further.
        self._round_trip = 0.0

    @property
    def room(self) -> Json:
        room: Json = self.view["room"]
        return room

    def seconds_until(self, server_time: int) -> float:
        return float(server_time - self.room["now"]) / 1000 - (time.monotonic() - self._viewed_at)

    async def enter(self, action: str, **details: object) -> None:
        self._hello = {"action": action, "protocol": PROTOCOL, "token": self._token, **details}
        await self._ask(None, lambda: self._seated)
        resume = {"action": "resume", "room": self.room["code"]}
        self._hello = {**resume, "protocol": PROTOCOL, "token": self._token}

    async def move(self, move: Json, step: int | None = None) -> str | None:
        """Returns the refusal's code, or None once the move is acknowledged."""
        seq = self._seq = max(self._seq, self._applied_seq) + 1
        step = self.room["step"] if step is None else step
        request = {"action": "move", "seq": seq, "step": step, "move": move}

        def applied() -> bool:
            return self._applied_seq >= seq

        await self._ask(request, lambda: applied() or bool(self._notice(seq=seq)))
        return None if applied() else str(self._notice(seq=seq)["code"])

    async def record(self) -> Json:
        head = await self._record_part(0)
        rounds = [(await self._record_part(part))["content"] for part in range(1, head["parts"])]
        return {**head["content"], head["key"]: rounds}

    async def wait_for_news(self) -> None:
        """Returns after the next view. If none comes, nudges a deadline or sends a heartbeat."""
        seen = self._viewed_at
        deadline, wait, action = self.room["deadline"], self._heartbeat, "sync"
        if deadline is not None:
            due = self.seconds_until(deadline)
            wait, action = self._at_deadline(due) if due < wait else (wait, action)
        await self._until(lambda: self._viewed_at > seen or not self._seated, wait)
        if self._viewed_at == seen:
            await self._ask({"action": action}, lambda: self._viewed_at > seen)

    async def sync(self) -> None:
        seen = self._viewed_at
        await self._ask({"action": "sync"}, lambda: self._viewed_at > seen)

    async def hang_up(self) -> None:
        socket, self._socket, self._seated = self._socket, None, False
        if self._reader:
            self._reader.cancel()
        if socket:
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(1):
                    await socket.close()

    def _at_deadline(self, due: float) -> tuple[float, str]:
        """How long to wait for news, and what to send if none comes."""
        return max(due, 0.1), "nudge"

    def _sender(self) -> Json:
        return {"room": self.room["code"]}

    async def _record_part(self, part: int) -> Json:
        request = {"action": "record", "step": self.room["step"], "part": part}
        await self._ask(request, lambda: bool(self._notice(part=part) or self._notice(seq=None)))
        if not self._notice(part=part):
            raise Stuck(f"the record was refused: {self._notice(seq=None)['code']}")
        return self._notice(part=part)

    async def _ask(self, request: Json | None, answered: Callable[[], bool]) -> None:
        self._notices.clear()
        began = time.monotonic()
        try:
            async with asyncio.timeout(self._patience):
                await self._keep_trying(request, answered)
        except TimeoutError:
            raise Stuck(f"no answer from {self._address} for {self._patience:g} seconds") from None
        self._round_trip = max(time.monotonic() - began, 0.9 * self._round_trip)

    async def _keep_trying(self, request: Json | None, answered: Callable[[], bool]) -> None:
        at_least = min(2 * self._round_trip, _RESEND_SECONDS[-1])
        while True:
            for wait in _RESEND_SECONDS:
                with contextlib.suppress(aiohttp.ClientError, OSError):
                    await self._try(request, answered, max(wait, at_least))
                if answered():
                    return
                if not self._socket or self._socket.closed:
                    await asyncio.sleep(wait / 4)
            await self.hang_up()

    async def _try(self, request: Json | None, answered: Callable[[], bool], wait: float) -> None:
        if not self._socket or self._socket.closed:
            self._seated = False
            async with asyncio.timeout(_CONNECT_SECONDS):
                self._socket = await self._http.ws_connect(self._address)
            self._reader = asyncio.create_task(self._read(self._socket))
        socket = self._socket
        if not self._seated:
            await socket.send_json(self._hello)
            await self._until(lambda: self._seated or socket.closed or self._shut_out(), wait)
            if self._shut_out():
                raise Stuck(f"the server said: {self._notice(seq=None)['code']}")
        if request and self._seated and not answered():
            await socket.send_json(request | self._sender())
            await self._until(lambda: answered() or not self._seated, wait)

    async def _until(self, condition: Callable[[], bool], seconds: float) -> None:
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while not condition():
                    self._news.clear()
                    await self._news.wait()

    async def _read(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        async for frame in socket:
            if frame.type is aiohttp.WSMsgType.TEXT:
                self._hear(json.loads(frame.data))
                self._news.set()
        if socket is self._socket:
            self._seated = False
            self._news.set()

    def _hear(self, message: Json) -> None:
        # The gateway's own frames have no type, and mean only that the outcome is unknown.
        if message.get("type") in ("view", "show"):
            self._seated, self._viewed_at = True, time.monotonic()
            # A member's moves leave the room's version alone, so even an old view can bring this.
            if message["you"]["last_seq"] > self._applied_seq:
                self._applied_seq = message["you"]["last_seq"]
                self.acknowledged_at_version = message["room"]["version"]
            if not self.view or message["room"]["version"] >= self.room["version"]:
                self.view = message
                self.on_view(message)
        elif message.get("code") == "not-in-room":
            self._seated = False
        elif "type" in message and message.get("code") not in _WORTH_RESENDING:
            self._notices.append(message)

    def _shut_out(self) -> bool:
        return not self._seated and bool(self._notice(type="refused", seq=None))

    def _notice(self, **wanted: object) -> Json:
        return next((notice for notice in self._notices if wanted.items() <= notice.items()), {})


class MembersPhone(Phone):
    """In the audience. It gives its number with every message, and never nudges."""

    def _at_deadline(self, due: float) -> tuple[float, str]:
        return due + random.uniform(*_OVERDUE_SECONDS), "sync"

    def _sender(self) -> Json:
        return super()._sender() | {"member": self.view["you"]["member"]}
