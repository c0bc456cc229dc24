"""From sending a move until the last of six screens has it: `hunch serve` and boardgame.io."""

import asyncio
import os
import subprocess
import tempfile
from pathlib import Path
from statistics import median, quantiles

import aiohttp

from tests.benchmarks import servers
from tests.benchmarks.figure import Figure
from tests.benchmarks.rivals import boardgame_io_room, hunch_room

ROOM_JS = Path(__file__).parent / "boardgame_io"
# They take turns, this many moves at a time, in new rooms for each game.
MOVES_A_TURN = 20
TURNS_A_GAME = 15
GAMES = 3
# Enough for Node to have compiled its hot paths.
WARM_UP_GAMES = 5
# boardgame.io broadcasts and then saves. With no pause, each move would wait for the last's save.
PAUSE_SECONDS = 0.01


def measure():
    if not (ROOM_JS / "node_modules" / "node-persist").exists():
        install = ["npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund", "--silent"]
        subprocess.run(install, cwd=ROOM_JS, check=True)
    with (
        servers.hunch_serve() as ours,
        tempfile.TemporaryDirectory() as data,
        _boardgame_io(FLATFILE_DIR=data) as on_disk,
        _boardgame_io() as in_memory,
    ):
        hunch, disk, memory = asyncio.run(_race(ours.url, on_disk.url, in_memory.url))
        assert any(Path(data).iterdir()), "boardgame.io saved nothing."
    for name, times in (
        ("hunch serve", hunch),
        ("boardgame.io on disk", disk),
        ("boardgame.io in memory", memory),
    ):
        yield Figure(f"{name}, median", median(times), "ms")
        yield Figure(f"{name}, 99th percentile", quantiles(times, n=100)[-1], "ms")
    yield Figure("Against boardgame.io on disk", median(hunch) / median(disk), "×", at_most=1)
    yield Figure("Against boardgame.io in memory", median(hunch) / median(memory), "×")


def _boardgame_io(**settings):
    """It uses its FlatFile store if FLATFILE_DIR is set."""
    environment = {"PATH": os.environ["PATH"], "NODE_ENV": "production", **settings}
    return servers.server(["node", "room.js"], ROOM_JS, environment)


async def _race(hunch_url, *rival_urls):
    times = [[] for _ in (hunch_url, *rival_urls)]
    for game in range(WARM_UP_GAMES + GAMES):
        async with asyncio.timeout(120), aiohttp.ClientSession() as http:
            rivals = [boardgame_io_room(http, url, game) for url in rival_urls]
            rooms = [hunch_room(http, hunch_url, game), *rivals]
            for _ in range(TURNS_A_GAME):
                for room, taken in zip(rooms, times, strict=True):
                    for _ in range(MOVES_A_TURN):
                        await asyncio.sleep(PAUSE_SECONDS if game >= WARM_UP_GAMES else 0)
                        taken.append(await anext(room))
    return [taken[WARM_UP_GAMES * TURNS_A_GAME * MOVES_A_TURN :] for taken in times]
