"""Local servers for tests, on a site of three files."""

import asyncio
import json
import threading
from contextlib import asynccontextmanager, closing, contextmanager

import aiohttp
from aiohttp import web

from functions.socket.messages import PROTOCOL
from functions.storage.sqlite import SQLiteStore
from infra.local import events
from infra.local.gateway import Gateway, SocketLimits
from infra.local.server import Options, serving
from infra.local.sockets import Sockets
from tests.functions.gateway import LIBRARY
from tests.functions.gateway import Gateway as HandlersAlone

TOKEN = "the-hosts-own-token"


def tiny_site(folder):
    site = folder / "site"
    (site / "assets").mkdir(parents=True, exist_ok=True)
    (site / "index.html").write_text("<title>Hunch</title>")
    (site / "assets" / "app-1a2b.js").write_text("export {}")
    (site / "assets" / "app-1a2b.css").write_text("a {}")
    return site


def options(folder, **more):
    defaults = {"library": LIBRARY, "log_level": "ERROR"}
    return Options(site=tiny_site(folder), data=folder / "data", **defaults | more)


@contextmanager
def in_background(options):
    """Yields the server's URL."""
    loop, server = asyncio.new_event_loop(), serving(options)
    thread = threading.Thread(target=loop.run_forever, daemon=True)
    thread.start()
    port = asyncio.run_coroutine_threadsafe(server.__aenter__(), loop).result()
    try:
        yield f"http://127.0.0.1:{port}"
    finally:
        asyncio.run_coroutine_threadsafe(server.__aexit__(None, None, None), loop).result()
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()


def run(scenario):
    """The timeout only keeps a broken test from hanging."""
    return asyncio.run(asyncio.wait_for(scenario, 120))


@asynccontextmanager
async def listening(path, handler):
    app = web.Application()
    app.router.add_get(path, handler)
    runner = web.AppRunner(app, shutdown_timeout=0.01)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    try:
        yield f"http://127.0.0.1:{runner.addresses[0][1]}"
    finally:
        await runner.cleanup()


class Bench:
    """The gateway alone, with a queue of events in place of the handlers."""

    def __init__(self):
        self.sockets = Sockets()
        self.events = asyncio.Queue()
        self.on_message = None
        self.connect = None

    async def invoke(self, event):
        self.events.put_nowait(json.loads(json.dumps(event)))
        if "body" in event and self.on_message:
            await self.on_message(event)
        return {"statusCode": 200}

    async def open(self):
        socket = await self.connect()
        self.connected = await self.events.get()
        return socket, self.connected["requestContext"]["connectionId"]


@asynccontextmanager
async def bench(chaos=None, **limits):
    made = Bench()
    invoke = chaos.around_invoke(made.invoke, made.sockets) if chaos else made.invoke
    made.gateway = Gateway(made.sockets, invoke, SocketLimits(**limits))
    async with listening("/", made.gateway.accept) as url, aiohttp.ClientSession() as http:
        made.connect = lambda: http.ws_connect(url, origin="http://site.test")
        yield made


@asynccontextmanager
async def visiting(options):
    """Starts a server, and yields an HTTP session whose paths lead to it."""
    async with serving(options) as port, aiohttp.ClientSession(f"http://127.0.0.1:{port}") as http:
        yield http


async def ask(socket, action, **fields):
    await socket.send_json({"action": action, **fields})
    return await socket.receive_json()


async def hello(http, action, token=TOKEN, **fields):
    """On a new socket. Returns it and the reply."""
    socket = await http.ws_connect("/ws")
    return socket, await ask(socket, action, protocol=PROTOCOL, token=token, **fields)


@contextmanager
def stored_by_release_1(folder):
    """Yields handlers that save rooms and nothing else into the folder's data file."""
    (folder / "data").mkdir()
    with closing(SQLiteStore(folder / "data" / "hunch.sqlite3")) as store:
        handlers = HandlersAlone(store)
        handlers.now = events.now()
        yield handlers
