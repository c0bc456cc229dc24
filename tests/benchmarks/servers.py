"""Servers in processes of their own, on loopback, so that they share no interpreter lock."""

import json
import os
import re
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

CHECKOUT = Path(__file__).resolve().parents[2]
HUNCH = [sys.executable, "-m", "hunch"]


class Server(NamedTuple):
    pid: int
    port: int

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"


@contextmanager
def process(command, **options):
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options) as running:
        try:
            yield running
        finally:
            running.terminate()


@contextmanager
def server(command, cwd=CHECKOUT, env=None):
    """The first line that the command prints must name its address."""
    with process(command, cwd=cwd, env=env) as running:
        address = re.search(r"http://[\w.]+:(\d+)", running.stdout.readline())
        if not address:
            raise RuntimeError(f"{' '.join(command)} did not start.")
        yield Server(running.pid, int(address[1]))


@contextmanager
def hunch_serve():
    with (
        tempfile.TemporaryDirectory() as data,
        server([*HUNCH, "serve", "--port", "0", "--data", data]) as running,
    ):
        yield running


def connections_api(delay):
    return server([sys.executable, "-m", "tests.benchmarks.slow_posts", str(delay)])


def autoplay(server, flags):
    """Returns the finished games' records, and the stats with what the server used."""
    if not Path("/proc/self/stat").exists():
        raise RuntimeError("This benchmark reads a server's CPU and memory from Linux's /proc.")
    cpu_before, mb_before = _cpu_ms(server.pid), _mb(server.pid, "VmRSS")
    command = [*HUNCH, "autoplay", server.url, *flags.split(), "--seed", "1", "--json"]
    # A game that sticks or loses a move makes autoplay fail, but it still prints the rest.
    played = subprocess.run(command, cwd=CHECKOUT, stdout=subprocess.PIPE, text=True)
    *records, last = played.stdout.splitlines()
    cpu_ms, mb = _cpu_ms(server.pid) - cpu_before, _mb(server.pid, "VmHWM")
    used = {"cpu_ms": cpu_ms, "mb": mb, "grown_mb": mb - mb_before}
    return records, json.loads(last)["stats"] | used


def _cpu_ms(pid):
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) * 1000 / os.sysconf("SC_CLK_TCK")


def _mb(pid, field):
    return int(re.search(rf"{field}:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) / 1024
