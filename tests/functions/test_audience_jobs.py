"""A job may run twice, late, out of order or never, and a handler may die once it has saved."""

from contextlib import suppress
from random import Random

import pytest

from engine import limits
from engine.audience.tally import RETRY_AFTER
from engine.games import GAMES
from functions.audience import handlers
from functions.audience.job import Job
from functions.storage import members
from functions.storage.store import StoreError
from tests.engine.random_play import SEEDS
from tests.functions.audience import Show, stored_members
from tests.functions.gateway import (
    Gateway,
    after,
    fails,
    lands,
    lands_and_conflicts,
    lands_and_dies,
    lands_and_fails,
    play_until,
)


@pytest.fixture(autouse=True)
def small_blocks(monkeypatch):
    for module in (members, handlers):
        monkeypatch.setattr(module, "BLOCK", 2)


@pytest.fixture
def show(gateway):
    return Show(gateway, "ballpark", members=5).start()


def run(gateway, job):
    gateway.audience.handle(job.model_dump())


def test_each_block_is_told_once_by_a_job_of_its_own(show):
    gateway = show.play_to("bets-closed").gateway
    gateway.runs_jobs = False
    gateway.hush()
    show.host.move("turn-over")
    run(gateway, gateway.jobs.pop())
    assert [job.block for job in gateway.jobs] == [1, 2]
    gateway.run_jobs()
    assert [len(fan.heard) for fan in show.fans] == [1] * 5


def test_a_job_that_runs_twice_scores_once_and_writes_nothing_more(show):
    show.score_with(show.fans[4]).gateway.hush()
    for news in (True, False):
        run(show.gateway, Job(room=show.host.code, news=news))
    show.gateway.run_jobs()
    assert (show.scores, show.gateway.store.writes) == ([0, 0, 0, 0, 3], [])


def test_a_count_that_never_runs_is_asked_for_again_at_a_deadline(show):
    gateway, fan = show.gateway, show.fans[4]
    gateway.runs_jobs = False
    show.score_with(fan)
    gateway.jobs.clear()
    gateway.runs_jobs = True
    assert (show.leaders, show.host.room["deadline"]) == ([], gateway.now + RETRY_AFTER)
    gateway.wait(show.host, RETRY_AFTER // limits.SECOND)
    assert (show.leaders, fan.you["score"]) == ([("Fan 4", 3)], 3)
    assert show.host.room["deadline"] is None


def test_a_count_of_arrivals_that_stands_in_for_a_lost_job_tells_members_its_news(show):
    gateway = show.play_to("bets-closed").gateway
    gateway.runs_jobs = False
    show.host.move("turn-over")
    gateway.jobs.clear()
    gateway.runs_jobs = True
    gateway.members(show.host, 1)
    assert show.host.room["deadline"] is None
    assert show.fans[4].room["game"]["phase"] == "paying-out"


def test_a_heartbeat_heals_a_members_view_and_score_when_no_job_runs(show):
    show.gateway.runs_jobs = False
    fan = show.fans[4]
    show.score_with(fan)
    assert fan.room["game"]["phase"] == "guessing"
    fan.send("sync")
    assert (fan.room["game"]["phase"], fan.you["score"]) == ("paying-out", 3)


def test_a_count_that_the_table_has_overtaken_is_dropped(show):
    gateway = show.gateway
    gateway.runs_jobs = False
    show.score_with(show.fans[0])
    gateway.store.mishaps = [after(lambda: show.host.move("void"))]
    run(gateway, gateway.jobs.pop())
    assert (show.leaders, show.audience["crowd"]) == ([], None)


def test_a_slow_count_does_not_undo_a_later_one(gateway):
    (host,) = gateway.lobby(1)
    gateway.runs_jobs = False
    gateway.members(host, 1)

    def another_comes_and_is_counted():
        gateway.members(host, 1)
        gateway.run_jobs()

    gateway.store.mishaps = [after(another_comes_and_is_counted)]
    gateway.run_jobs()
    assert host.room["audience"]["size"] == 2


def test_a_job_for_a_room_that_has_gone_does_nothing(show):
    show.gateway.now += limits.ROOM_IDLE + limits.SECOND
    show.gateway.hush()
    run(show.gateway, Job(room=show.host.code))
    assert (show.gateway.store.writes, show.gateway.told()) == ([], set())


def test_a_socket_that_is_found_to_be_gone_is_not_posted_to_again(show):
    show.fans[3].vanish()
    show.play_to("betting")
    assert stored_members(show.gateway, show.host.code).get(3).device.connection is None


def test_members_hear_of_a_step_whose_handler_died_once_the_move_is_resent(show):
    show.play_to("betting").table[1].move("lock-chips", locked=True)
    show.table[2].move("lock-chips", locked=True)
    show.gateway.store.mishaps = [lands_and_dies]
    with pytest.raises(SystemExit):
        show.host.move("lock-chips", locked=True)
    show.host.resend()
    assert show.fans[4].room["game"]["phase"] == "bets-closed"


MISHAPS = [fails, lands_and_fails, lands_and_conflicts, lands_and_dies]


@pytest.mark.parametrize("mishap", MISHAPS)
@pytest.mark.parametrize("writes_before", range(4))
@pytest.mark.parametrize("already", [0, 1])
def test_a_hello_that_fails_at_any_write_is_one_member_once_resent(
    gateway, mishap, writes_before, already
):
    (host,), fan = gateway.lobby(1), gateway.socket()
    gateway.members(host, already)
    gateway.store.mishaps = [lands] * writes_before + [mishap]
    with suppress(SystemExit):
        fan.join(host.code, "Fan", audience=True)
    assert gateway.store.mishaps == []
    assert fan.resend()["type"] == "show"
    gateway.wait(host)
    assert host.room["audience"]["size"] == already + 1


@pytest.mark.parametrize("mishap", MISHAPS)
def test_a_members_move_that_fails_counts_once_it_is_resent(show, mishap):
    fan = show.fans[0]
    show.gateway.store.mishaps = [mishap]
    with suppress(SystemExit):
        fan.move("guess-along", number=show.answer)
    assert fan.resend()["you"]["last_seq"] == 1
    assert show.play_to("paying-out").scores[0] == 3


def test_a_move_that_is_overtaken_by_a_later_one_does_not_undo_it(show):
    fan = show.fans[0]
    show.gateway.store.mishaps = [after(lambda: fan.move("guess-along", number="2"))]
    assert fan.move("guess-along", number="1")["you"]["game"]["guess"] == "2"


def end_of_a_game(game, seed, unreliable):
    """What everyone is left with, once screens have nudged and members' hearts have beaten."""
    gateway, random, luck = Gateway(), Random(seed), Random(seed)
    show = Show(gateway, game, members=5).start()
    gateway.runs_jobs = not unreliable

    def is_done():
        kind = show.host.phase["kind"]
        for fan in random.sample(show.fans, 2) if kind in ("answering", "guessing") else ():
            fan.send("sync")
            fan.move("answer-along", typed=show.answer, count=random.randrange(2))
            fan.move("guess-along", number=show.answer)
        luck.shuffle(gateway.jobs)
        for job in [gateway.jobs.pop() for _ in gateway.jobs[1:]]:
            for _ in range(luck.randrange(3)):
                gateway.store.mishaps = [luck.choice([lands, *MISHAPS])]
                with suppress(SystemExit, StoreError):
                    run(gateway, job)
        gateway.store.mishaps = []
        return kind == "scores" or show.host.room["game"].get("number") == 4

    play_until(show.table, is_done)
    gateway.runs_jobs = True
    gateway.wait(show.host, RETRY_AFTER // limits.SECOND)
    return show.audience, [fan.send("sync")["you"] for fan in show.fans]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", SEEDS[::4])
def test_whatever_becomes_of_the_jobs_everyone_ends_up_with_the_same(game, seed):
    audience, own = end_of_a_game(game, seed, unreliable=True)
    assert (audience, own) == end_of_a_game(game, seed, unreliable=False)
    assert audience["leaders"]
