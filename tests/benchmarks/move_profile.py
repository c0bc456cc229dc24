"""Where `hunch serve` spends a move's time, in the room of the latency benchmark."""

import asyncio
import tempfile
import time
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from unittest.mock import patch

import aiohttp

from functions.socket import messages, views
from functions.socket.handlers import Handlers
from functions.storage import dealing
from functions.storage.saved_room import Memo
from functions.storage.sqlite import SQLiteStore
from infra.local.server import Options, serving
from tests.benchmarks.figure import Figure
from tests.benchmarks.rivals import hunch_room

MOVES = 3000
PARTS = {
    "Parse the message": (messages, "parse"),
    "Read from SQLite": (SQLiteStore, "get"),
    "Recall the room": (Memo, "from_item"),
    "Apply the rules": (dealing, "play"),
    "Encode and compress the room": (Memo, "to_item"),
    "Write to SQLite": (SQLiteStore, "put_if"),
    "Build and encode six views": (views, "for_connections"),
    "The whole handler": (Handlers, "handle"),
}


def measure():
    times = defaultdict(list)
    with ExitStack() as stack:
        for name, (owner, function) in PARTS.items():
            timed = _timed(getattr(owner, function), times[name])
            stack.enter_context(patch.object(owner, function, timed))
        asyncio.run(_play(Path(stack.enter_context(tempfile.TemporaryDirectory()))))
    for name in PARTS:
        yield Figure(name, median(times[name]), "ms")


def _timed(function, times):
    def timed(*arguments):
        began = time.perf_counter()
        try:
            return function(*arguments)
        finally:
            times.append((time.perf_counter() - began) * 1000)

    return timed


async def _play(folder):
    async with serving(Options(site=folder, data=folder)) as port, aiohttp.ClientSession() as http:
        room = hunch_room(http, f"http://127.0.0.1:{port}", 0)
        for _ in range(MOVES):
            await anext(room)
