"""The site, the socket and the HTTP API on one port, in front of the real handlers."""

import asyncio
import sys
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from aiohttp import web
from aws_lambda_powertools import Logger

from functions.broadcaster import SCREENS, Broadcaster
from functions.http.handlers import ImportHandlers
from functions.http.messages import PATHS
from functions.policy import Policy
from functions.socket.handlers import Handlers
from functions.socket.telemetry import Telemetry
from infra.local import backends
from infra.local.backends import Backend
from infra.local.chaos import Chaos
from infra.local.events import Event
from infra.local.gateway import Gateway, Invoke, SocketLimits
from infra.local.http_api import HttpApi
from infra.local.site import SOCKET_PATH, Site
from infra.local.sockets import Sockets
from packs.library import Library, catalogue

_HANDLER_THREADS = 24
# Each holds a whole file in memory, and competes with the games for the interpreter.
_IMPORT_THREADS = 2


@dataclass(frozen=True, kw_only=True)
class Options:
    site: Path
    data: Path
    backend: Literal["sqlite", "moto"] = "sqlite"
    # 0 takes any that is free.
    port: int = 0
    listen_on: str = "127.0.0.1"
    # What the lobby's link should name in place of localhost.
    lan_address: str | None = None
    chaos: Chaos | None = None
    policy: Policy = field(default_factory=lambda: Policy(exempt_loopback=True))
    library: Library = field(default_factory=Library)
    socket_limits: SocketLimits = field(default_factory=SocketLimits)
    log_level: str = "WARNING"


@asynccontextmanager
async def serving(options: Options) -> AsyncIterator[int]:
    """Yields the port."""
    sockets = Sockets()
    config = {"packs": catalogue(options.library), "lan": options.lan_address}
    site = Site(options.site, config | {"passphrase": bool(options.policy.passphrase_sha256)})
    async with AsyncExitStack() as stack:
        moto = options.backend == "moto"
        opening = backends.moto(sockets) if moto else backends.sqlite(sockets, options.data)
        backend = await stack.enter_async_context(opening)
        invoke = _invoker(backend, sockets, options)
        gateway = Gateway(sockets, invoke, options.socket_limits, backend.clock.now)
        stack.push_async_callback(gateway.drain)

        threads = ThreadPoolExecutor(_IMPORT_THREADS, "import")
        stack.push_async_callback(asyncio.to_thread, threads.shutdown, cancel_futures=True)
        api = HttpApi(_import_handlers(backend, options).handle, threads, backend.clock.now)

        app = web.Application()
        app.add_routes(web.post(path, api.post) for path in PATHS)
        app.router.add_get(SOCKET_PATH, gateway.accept)
        app.router.add_get("/{path:.*}", site.get)
        app.on_shutdown.append(lambda _: sockets.close_all())
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=2)
        await runner.setup()
        stack.push_async_callback(runner.cleanup)
        await web.TCPSite(runner, options.listen_on, options.port, backlog=1024).start()
        yield runner.addresses[0][1]


def _logger(options: Options) -> Logger:
    return Logger("hunch", level=options.log_level, stream=sys.stderr)


def _import_handlers(backend: Backend, options: Options) -> ImportHandlers:
    broadcaster = Broadcaster(backend.post, threads=SCREENS if backend.blocks else 0)
    return ImportHandlers(
        backend.store,
        broadcaster,
        options.policy,
        _logger(options),
        on_unreadable=backend.on_unreadable,
    )


def _invoker(backend: Backend, sockets: Sockets, options: Options) -> Invoke:
    chaos = options.chaos
    backend = chaos.around_backend(backend) if chaos else backend
    handlers = Handlers(
        backend.store,
        Broadcaster(backend.post, threads=SCREENS if backend.blocks else 0),
        options.policy,
        Telemetry(_logger(options), metrics=False),
        options.library,
        on_unreadable=backend.on_unreadable,
    )
    threads = ThreadPoolExecutor(_HANDLER_THREADS, "handler")

    async def invoke(event: Event) -> dict[str, int]:
        if not backend.blocks:
            return handlers.handle(event)
        return await asyncio.get_running_loop().run_in_executor(threads, handlers.handle, event)

    return chaos.around_invoke(invoke, sockets) if chaos else invoke
