"""A warm handler's CPU for a move, for six players and a TV, without I/O or boto3."""

from statistics import median, quantiles

from tests.benchmarks import games
from tests.benchmarks.figure import Figure


def measure():
    # The first game warms the process up.
    times = [call.cpu_ms for game in games.whole_games()[1:] for call in game if call.move]
    yield Figure("Median", median(times), "ms", at_most=4)
    yield Figure("99th percentile", quantiles(times, n=100)[-1], "ms")
