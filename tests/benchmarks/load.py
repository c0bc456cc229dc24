"""200 rooms of six on one `hunch serve`, beside 20 on another. It takes about ten minutes."""

from concurrent.futures import ThreadPoolExecutor

from tests.benchmarks import servers
from tests.benchmarks.figure import Figure

PACE = 5


def measure():
    with servers.hunch_serve() as one, servers.hunch_serve() as other, ThreadPoolExecutor() as both:
        many, few = both.map(_play, (one, other), (200, 20))
    yield Figure("Games that did not finish", many["stuck"] + few["stuck"], at_most=0)
    yield Figure("Moves lost", many["lost"] + few["lost"], at_most=0)
    yield Figure("200 rooms: moves", many["moves"])
    yield Figure("200 rooms: to the last screen, median", many["p50_ms"], "ms")
    yield Figure("200 rooms: to the last screen, 99th percentile", many["p99_ms"], "ms", under=50)
    yield Figure("200 rooms: the server's peak memory", many["mb"], "MB", under=200)
    yield Figure("200 rooms: the server's CPU a move", many["cpu_ms"], "ms")
    yield Figure("20 rooms: the server's CPU a move", few["cpu_ms"], "ms")
    yield Figure("One against the other", many["cpu_ms"] / few["cpu_ms"], "×", at_most=1.25)


def _play(server, rooms):
    flags = f"--players 6 --target 10 --rooms {rooms} --pace {PACE}"
    records, stats = servers.autoplay(server, flags)
    return stats | {"stuck": rooms - len(records), "cpu_ms": stats["cpu_ms"] / stats["moves"]}
