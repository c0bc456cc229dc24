"""Players who all move at once, when every call to the store takes 8 ms."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor
from statistics import mean, median
from typing import NamedTuple

from tests.benchmarks import games
from tests.benchmarks.figure import Figure
from tests.benchmarks.stage import Stage

LATENCY = 0.008
RUSHES = 10


class Writer(NamedTuple):
    tries: int
    landed: bool
    ms: float


class DistantTable:
    """One instance's way to the table. A call takes effect half-way through its round trip."""

    def __init__(self, table):
        self._table = table
        self.writes = 0

    def get_item(self, **request):
        return self._travel(self._table.get_item, request)

    def put_item(self, **request):
        self.writes += 1
        return self._travel(self._table.put_item, request)

    def _travel(self, call, request):
        time.sleep(LATENCY / 2)
        try:
            return call(**request)
        finally:
            time.sleep(LATENCY / 2)


def measure():
    crowds = [rush(seed, 21) for seed in range(RUSHES)]
    everyone = [writer for crowd in crowds for writer in crowd]
    yield Figure("21 writers: moves lost", sum(not each.landed for each in everyone), at_most=0)
    yield Figure("21 writers: mean tries", mean(each.tries for each in everyone), at_most=5)
    yield Figure("21 writers: most tries", max(each.tries for each in everyone))
    yield from _waits("21 writers", crowds)
    tables = [rush(seed, 6) for seed in range(RUSHES)]
    yield Figure("6 writers: mean tries", mean(each.tries for table in tables for each in table))
    yield from _waits("6 writers", tables)


def rush(seed, writers):
    """Each writer is an instance of its own, with a Ballpark player's draft guess."""
    stage = Stage(seed)
    players = games.ballpark(stage, players=max(writers, 7), tvs=0)[:writers]
    together = threading.Barrier(writers)

    def write(player):
        table = DistantTable(stage.table)
        handlers = stage.handlers(table, metrics=False)
        event = stage.event(player, "guess", number="12", lock=False)
        together.wait()
        began = time.perf_counter()
        handlers.handle(event)
        return table.writes, (time.perf_counter() - began) * 1000

    with ThreadPoolExecutor(writers) as threads:
        attempts = list(threads.map(write, players))
    # A fresh view, so that what counts is what the room holds in the end.
    landed = [player.send("sync")["you"]["last_seq"] == player.seq for player in players]
    return [Writer(tries, ok, ms) for (tries, ms), ok in zip(attempts, landed, strict=True)]


def _waits(name, rushes):
    waits = [[writer.ms for writer in writers] for writers in rushes]
    yield Figure(f"{name}: mean wait", mean(map(mean, waits)), "ms")
    yield Figure(f"{name}: until the last has landed, median", median(map(max, waits)), "ms")
