"""200 rooms of six on one `hunch serve`, beside 20 on another. It takes about ten minutes."""

import json
import os
import re
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tests.benchmarks import servers
from tests.benchmarks.figure import Figure

PACE = 5


def measure():
    if not Path("/proc/self/stat").exists():
        raise RuntimeError("The load benchmark reads a server's CPU and memory from Linux's /proc.")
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
    before = _cpu_ms(server.pid)
    command = [*servers.HUNCH, "autoplay", server.url, "--players", "6", "--target", "10"]
    command += ["--rooms", str(rooms), "--pace", str(PACE), "--seed", "1", "--json"]
    # A game that sticks or loses a move makes autoplay fail, but it still prints the rest.
    played = subprocess.run(command, cwd=servers.CHECKOUT, stdout=subprocess.PIPE, text=True)
    *records, last = played.stdout.splitlines()
    stats = json.loads(last)["stats"] | {"stuck": rooms - len(records)}
    cpu_ms = (_cpu_ms(server.pid) - before) / stats["moves"]
    return stats | {"cpu_ms": cpu_ms, "mb": _peak_mb(server.pid)}


def _cpu_ms(pid):
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) * 1000 / os.sysconf("SC_CLK_TCK")


def _peak_mb(pid):
    return int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) / 1024
