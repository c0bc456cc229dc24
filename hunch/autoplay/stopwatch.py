"""How long a move takes to reach every screen of its room, and a step to reach a member."""

import time
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Hashable, Sequence


class Stopwatch:
    def __init__(self) -> None:
        self._moves: list[tuple[float, int]] = []
        self._views: dict[str, list[tuple[int, float]]] = defaultdict(list)

    def saw(self, screen: str, version: int) -> None:
        self._views[screen].append((version, time.perf_counter()))

    def moved(self, sent_at: float, version: int) -> None:
        self._moves.append((sent_at, version))

    def milliseconds(self) -> list[float]:
        return [(self._reached_all(version) - sent_at) * 1000 for sent_at, version in self._moves]

    def _reached_all(self, version: int) -> float:
        return max(_reached(views, version) for views in self._views.values())


class StepWatch(Stopwatch):
    """Its screens are the members', and its moves the table's."""

    def __init__(self) -> None:
        super().__init__()
        self._steps: dict[Hashable, tuple[int, float]] = {}

    def table_saw(self, step: Hashable, version: int) -> None:
        seen = (version, time.perf_counter())
        self._steps[step] = min(seen, self._steps.get(step, seen))

    def milliseconds(self) -> list[float]:
        """From sending the move that began a step. For a timer's, from the table's first sight."""
        sent = {version: sent_at for sent_at, version in sorted(self._moves, reverse=True)}
        return [
            (_reached(views, version) - sent.get(version, seen_at)) * 1000
            for version, seen_at in self._steps.values()
            for views in self._views.values()
        ]


def _reached(views: list[tuple[int, float]], version: int) -> float:
    # The last move's acknowledgement can be newer than the view on which others stopped.
    return views[min(bisect_left(views, (version,)), len(views) - 1)][1]


def percentile(times: Sequence[float], percent: int) -> float:
    return round(sorted(times)[len(times) * percent // 100], 1) if times else 0
