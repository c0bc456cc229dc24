"""What the benchmarks stand on, which nothing else in the suite would show to be broken."""

import os
from unittest.mock import patch

import pytest

from tests.benchmarks import __main__ as bench
from tests.benchmarks import audience_cost, crowds, games, handler_cpu, room_item
from tests.benchmarks.figure import Figure
from tests.benchmarks.stage import Stage


@pytest.fixture
def stage():
    with patch.dict(os.environ):
        yield Stage()


def test_a_screen_sends_a_heartbeat_only_after_45_seconds_without_a_view(stage):
    screens = games.gather(stage, players=3, tvs=1)
    games.wait(stage, screens, 44_000)
    screens[0].move("start")
    started = stage.now
    games.wait(stage, screens, 100_000)
    heartbeats = [call.at - started for call in stage.invocations if call.route == "sync"]
    assert heartbeats == [45_000] * 4 + [90_000] * 4


def test_all_that_a_member_causes_is_counted(stage):
    game = crowds.ballpark_game(members=2)
    assert {"job", "sync", "$disconnect"} <= {call.route for call in game}
    assert sum(call.hand_offs for call in game) == sum(call.route == "job" for call in game)
    minutes = (game[-1].at - game[0].at) / 60_000
    assert 8 * minutes < audience_cost.used_in(game)["Connection minutes"] <= 10 * minutes


def test_a_benchmark_that_misses_or_breaks_does_not_stop_the_next(monkeypatch, capsys):
    def misses_and_breaks():
        yield Figure("Largest", 6, at_most=5)
        raise RuntimeError("no room")

    monkeypatch.setattr(room_item, "measure", misses_and_breaks)
    monkeypatch.setattr(handler_cpu, "measure", lambda: [Figure("Median", 1, at_most=4)])
    monkeypatch.setattr("sys.argv", ["bench", "room_item", "handler_cpu"])
    with patch.dict(os.environ), pytest.raises(SystemExit, match=r"Missed or failed: room_item$"):
        bench.main()
    said = capsys.readouterr().out
    assert said.index("MISSED") < said.index("no room") < said.index("Median")
