"""A warm handler's CPU for a move, for six players and a TV, without I/O or boto3."""

from statistics import median, quantiles
from unittest.mock import patch

from functions.storage.saved_room import Memo, from_item
from tests.benchmarks import games
from tests.benchmarks.figure import Figure


def measure():
    # The first game warms the process up.
    times = _cpu_ms(games.whole_games()[1:])
    yield Figure("Median", median(times), "ms", at_most=2)
    yield Figure("99th percentile", quantiles(times, n=100)[-1], "ms")
    with patch.object(Memo, "from_item", lambda _memo, _code, item: from_item(item)):
        times = _cpu_ms(map(games.whole_game, range(1, games.GAMES)))
    yield Figure("Median, if another instance wrote the room", median(times), "ms")


def _cpu_ms(played):
    return [call.cpu_ms for game in played for call in game if call.move]
