"""Servers in processes of their own, on loopback, so that they share no interpreter lock."""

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
