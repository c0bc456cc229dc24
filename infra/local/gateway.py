"""Turns sockets into invocations, within API Gateway's limits."""

import asyncio
import contextlib
import logging
from collections.abc import Awaitable, Callable, Coroutine
from dataclasses import dataclass
from typing import Any

from aiohttp import WSCloseCode, WSMsgType, web

from engine import limits
from infra.local.events import Caller, Event, laptop_time
from infra.local.sockets import Socket, Sockets

Invoke = Callable[[Event], Awaitable[dict[str, int]]]

_log = logging.getLogger(__name__)


class InvocationFailed(Exception):
    """An expected failure, such as a throttle. Its text goes into the gateway's error frame."""


@dataclass(frozen=True)
class SocketLimits:
    idle_seconds: float = 10 * 60
    life_seconds: float = 2 * 60 * 60
    unanswered_messages: int = 500


class Gateway:
    def __init__(
        self,
        sockets: Sockets,
        invoke: Invoke,
        socket_limits: SocketLimits,
        clock: Callable[[], int] = laptop_time,
    ) -> None:
        self._sockets = sockets
        self._invoke = invoke
        self._limits = socket_limits
        self._clock = clock
        self._running: set[asyncio.Task[None]] = set()

    async def accept(self, request: web.Request) -> web.StreamResponse:
        # Compression would cost more time than it saves on a LAN, and the gateway has none.
        websocket = web.WebSocketResponse(compress=False, max_msg_size=limits.MESSAGE_BYTES + 1)
        if not websocket.can_prepare(request):
            raise web.HTTPBadRequest(text="This address is for WebSockets.")
        caller = Caller(
            address=request.remote or "",
            domain=request.host,
            connected_at=self._clock(),
            clock=self._clock,
        )
        try:
            allowed = await self._invoke(caller.connect(request.headers))
        except InvocationFailed as failure:
            raise web.HTTPInternalServerError(text=str(failure)) from None
        if allowed["statusCode"] != 200:
            raise web.HTTPForbidden
        try:
            await websocket.prepare(request)
        except ConnectionError:
            # The phone gave up waiting, which is not worth a traceback.
            raise web.HTTPRequestTimeout from None
        await self._serve(caller, Socket(websocket))
        return websocket

    async def drain(self) -> None:
        await asyncio.gather(*self._running)

    async def _serve(self, caller: Caller, socket: Socket) -> None:
        self._sockets.open[caller.connection] = socket
        writer = asyncio.create_task(socket.write_forever())
        try:
            await socket.websocket.close(code=await self._read(caller, socket))
        finally:
            writer.cancel()
            del self._sockets.open[caller.connection]
            code = socket.websocket.close_code or WSCloseCode.ABNORMAL_CLOSURE
            self._start(self._deliver(caller, caller.disconnect(code)))

    async def _read(self, caller: Caller, socket: Socket) -> WSCloseCode:
        """Until the socket should close, and returns the code to close it with."""
        unanswered: set[asyncio.Task[None]] = set()
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(self._limits.life_seconds):
                while len(unanswered) < self._limits.unanswered_messages:
                    frame = await socket.websocket.receive(self._limits.idle_seconds)
                    if frame.type is not WSMsgType.TEXT:
                        binary = frame.type is WSMsgType.BINARY
                        return WSCloseCode.UNSUPPORTED_DATA if binary else WSCloseCode.OK
                    task = self._start(self._deliver(caller, caller.message(frame.data)))
                    unanswered.add(task)
                    task.add_done_callback(unanswered.discard)
                return WSCloseCode.POLICY_VIOLATION
        return WSCloseCode.GOING_AWAY

    def _start(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._running.discard)
        return task

    async def _deliver(self, caller: Caller, event: Event) -> None:
        try:
            await self._invoke(event)
        except InvocationFailed as failure:
            self._sockets.post(caller.connection, caller.error_frame(str(failure)))
        except Exception:
            _log.exception("A handler crashed")
            self._sockets.post(caller.connection, caller.error_frame("Internal server error"))
