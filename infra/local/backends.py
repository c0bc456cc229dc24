"""Where a local server keeps rooms, and how its handlers reach sockets."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, closing, suppress
from dataclasses import dataclass, field
from pathlib import Path

from aiohttp import web

from engine import limits
from functions.broadcaster import CLIENT_CONFIG, Post, posting_through
from functions.storage.sqlite import SQLiteStore
from functions.storage.store import Store, StoreError
from infra.local import loopback_aws
from infra.local.clock import Clock
from infra.local.data_file import DataFile
from infra.local.sockets import Sockets

_SWEEP_SECONDS = 60 * 60
POST_ERRORS = {"gone": (410, "GoneException"), "failed": (429, "LimitExceededException")}


@dataclass(frozen=True)
class Backend:
    store: Store
    post: Post
    # Its calls wait on a network, so handlers need threads. Otherwise they run on the event loop.
    blocks: bool
    clock: Clock = field(default_factory=Clock)
    on_unreadable: Callable[[str], None] = lambda _code: None


@asynccontextmanager
async def sqlite(sockets: Sockets, data: Path) -> AsyncIterator[Backend]:
    with closing(DataFile(data)) as store:
        clock = store.clock()
        _sweep(store, clock)
        sweeper = asyncio.create_task(_sweep_forever(store, clock))
        try:
            yield Backend(store, sockets.post, False, clock, store.trouble.room_is_damaged)
        finally:
            sweeper.cancel()


@asynccontextmanager
async def moto(sockets: Sockets) -> AsyncIterator[Backend]:
    loopback_aws.forget_settings()
    from infra.local import moto_dynamodb  # An extra, which may not be installed.

    async with connections_api(sockets) as port:
        gateway = loopback_aws.client("apigatewaymanagementapi", port, CLIENT_CONFIG)
        with moto_dynamodb.store() as store:
            yield Backend(store, posting_through(gateway), blocks=True)


@asynccontextmanager
async def connections_api(sockets: Sockets) -> AsyncIterator[int]:
    """The gateway's `@connections`, on a port of its own so that `--lan` never exposes it."""

    async def post(request: web.Request) -> web.Response:
        delivery = sockets.post(request.match_info["id"], await request.read())
        if delivery == "sent":
            return web.Response()
        status, error = POST_ERRORS[delivery]
        return web.json_response({}, status=status, headers={"x-amzn-errortype": error})

    app = web.Application(client_max_size=128 * 1024)
    app.router.add_post("/@connections/{id}", post)
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    try:
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        yield runner.addresses[0][1]
    finally:
        await runner.cleanup()


async def _sweep_forever(store: SQLiteStore, clock: Clock) -> None:
    while True:
        await asyncio.sleep(_SWEEP_SECONDS)
        _sweep(store, clock)


def _sweep(store: SQLiteStore, clock: Clock) -> None:
    # The store has said what is wrong. Readers check expiry for themselves, so this can wait.
    with suppress(StoreError):
        store.delete_expired(clock.now() // limits.SECOND)
