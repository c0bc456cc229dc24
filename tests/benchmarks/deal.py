"""The table's units for a deal, on a host's first night and with 5,000 questions played."""

from random import Random
from statistics import mean
from unittest.mock import patch

from engine import limits
from tests.benchmarks import games
from tests.benchmarks.figure import Figure
from tests.benchmarks.stage import Stage
from tests.functions.gateway import LIBRARY

SWAPS = 300
PLAYED = 5000
# Swaps fill an empty list, so it is replaced by a new room's after this many.
SWAPS_WHILE_EMPTY = 10


def measure():
    rooms = range(SWAPS // SWAPS_WHILE_EMPTY)
    empty = [swap for seed in rooms for swap in _swaps(seed, [], SWAPS_WHILE_EMPTY)]
    # In one room, so that whatever is done only once in many deals is counted.
    full = _swaps(0, _long_history(), SWAPS)
    for name, swaps in (("None played", empty), (f"{PLAYED:,} played", full)):
        yield Figure(f"{name}: write units", mean(swap.write_units for swap in swaps))
        yield Figure(f"{name}: read units", mean(swap.read_units for swap in swaps))
    ratio = sum(swap.write_units for swap in full) / sum(swap.write_units for swap in empty)
    yield Figure("Write units, one against the other", ratio, "×", at_most=1.5)


def _swaps(seed, played, count):
    stage = Stage(seed)
    # A room comes by so long a list over many games. Here one message brings it all.
    with patch.object(limits, "MESSAGE_BYTES", limits.MEGABYTE):
        host, *_ = games.gather(stage, players=6, tvs=1, played=played)
    host.move("start")
    asked = {host.phase["question"]["id"]}
    for _ in range(count):
        stage.now += games.MEAN_PAUSE
        host.move("swap")
        asked.add(host.phase["question"]["id"])
    assert len(asked) == count + 1
    assert asked.isdisjoint(played), "The room has forgotten what was played."
    return [call for call in stage.invocations if call.move == "swap"]


def _long_history():
    """Half of the shipped questions, among ids of the same shape from packs that do not exist."""
    random = Random(0)
    shipped = [question.id for question in LIBRARY.questions("who-knows")][::2]
    packs = ["x" + "".join(random.choices("abcdefghijklmnopqrstuvwxyz", k=2)) for _ in range(60)]
    made_up = sorted({f"{pack}-{number:03}" for pack in packs for number in range(1, 101)})
    others = random.sample(made_up, PLAYED - len(shipped))
    # The oldest make way for new ones, and a shipped one could then rightly be asked again.
    oldest, newer = others[: 2 * SWAPS], others[2 * SWAPS :] + shipped
    return oldest + random.sample(newer, len(newer))
