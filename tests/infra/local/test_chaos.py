"""Each fault, made certain in turn, does what its name says."""

import asyncio
from pathlib import Path

import pytest

from functions.storage.sqlite import SQLiteStore
from functions.storage.store import Conflict, Item, StoreError
from infra.local.backends import Backend
from infra.local.chaos import CHANCES, Chaos
from infra.local.events import Caller
from infra.local.gateway import InvocationFailed
from tests.infra.local.servers import bench, run

CALLER = Caller(address="127.0.0.1", domain="site.test")
ITEM = Item(data=b"room", expires=1)
EVENT_FAULTS = [
    ("no fault", CALLER.message("{}"), 1, False),
    ("message dropped", CALLER.message("{}"), 0, False),
    ("message repeated", CALLER.message("{}"), 2, False),
    ("gateway error", CALLER.message("{}"), 0, True),
    ("gateway timed out", CALLER.message("{}"), 1, True),
    ("disconnect lost", CALLER.disconnect(), 0, False),
]
LATE_FAULTS = [
    ("message overtaken", CALLER.message("{}")),
    ("disconnect late", CALLER.disconnect()),
]
WRITE_FAULTS = [
    ("write failed", StoreError, None),
    ("write landed but failed", StoreError, ITEM),
    ("write landed but conflicted", Conflict, ITEM),
    ("handler died after saving", InvocationFailed, ITEM),
]
POST_FAULTS = [
    ("post dropped", "sent", 0),
    ("post repeated", "sent", 2),
    ("post throttled", "failed", 0),
    ("post hung", "failed", 0),
]

JOB_FAULTS = [("audience job dropped", 0), ("audience job repeated", 2), ("audience job late", 1)]


def certain(fault):
    return Chaos(0, {fault: 1}, late_seconds=0.01)


def noting(events):
    async def invoke(event):
        events.append(event)
        return {"statusCode": 200}

    return invoke


@pytest.mark.parametrize(("fault", "event", "invocations", "error_frame"), EVENT_FAULTS)
def test_events_are_dropped_repeated_and_failed(fault, event, invocations, error_frame):
    events = []

    async def scenario():
        invoke = certain(fault).around_invoke(noting(events), None)
        return await asyncio.gather(invoke(event), return_exceptions=True)

    assert isinstance(run(scenario())[0], InvocationFailed) == error_frame
    assert events == [event] * invocations


@pytest.mark.parametrize(("fault", "event"), LATE_FAULTS)
def test_events_are_overtaken(fault, event):
    events, later = [], CALLER.connect({})

    async def scenario():
        invoke = certain(fault).around_invoke(noting(events), None)
        await asyncio.gather(invoke(event), invoke(later))

    run(scenario())
    assert events == [later, event]


@pytest.mark.parametrize(("fault", "runs"), JOB_FAULTS)
def test_the_audiences_jobs_are_dropped_and_repeated(fault, runs):
    jobs = []
    run(certain(fault).around_jobs(noting(jobs))("job"))
    assert jobs == ["job"] * runs


def test_a_late_job_is_overtaken():
    jobs = []

    async def scenario():
        late = certain("audience job late").around_jobs(noting(jobs))
        await asyncio.gather(late("first"), noting(jobs)("second"))

    run(scenario())
    assert jobs == ["second", "first"]


def test_sockets_are_closed():
    async def scenario():
        async with bench(certain("socket closed")) as local:
            socket, _ = await local.open()
            await socket.send_str("{}")
            assert (await socket.receive()).data == 1001

    run(scenario())


def test_the_eleventh_invocation_at_once_is_throttled():
    async def scenario():
        invoke = certain("no fault").around_invoke(lambda _: asyncio.sleep(0), None)
        calls = (invoke(CALLER.message("{}")) for _ in range(11))
        results = await asyncio.gather(*calls, return_exceptions=True)
        assert [isinstance(result, InvocationFailed) for result in results] == [False] * 10 + [True]
        assert await invoke(CALLER.message("{}")) == {"statusCode": 200}

    run(scenario())


@pytest.mark.parametrize(("fault", "error", "stored"), WRITE_FAULTS)
def test_writes_fail_before_and_after_landing(fault, error, stored):
    store = certain(fault).around_backend(Backend(SQLiteStore(Path(":memory:")), None, False)).store
    with pytest.raises(error):
        store.put_if("room", ITEM, None)
    assert store.get("room") == stored


@pytest.mark.parametrize(("fault", "reported", "delivered"), POST_FAULTS)
def test_posts_go_wrong(fault, reported, delivered):
    posts = []
    backend = Backend(None, lambda *post: posts.append(post) or "sent", False)
    assert certain(fault).around_backend(backend).post("screen", b"view") == reported
    assert len(posts) == delivered


def test_every_fault_tested_here_has_a_chance_in_a_real_game():
    cases = EVENT_FAULTS + LATE_FAULTS + WRITE_FAULTS + POST_FAULTS + JOB_FAULTS
    tested = {case[0] for case in cases}
    assert {fault for fault in CHANCES if CHANCES[fault]} == tested - {"no fault"} | {
        "socket closed"
    }


def test_about_one_move_in_twenty_meets_a_fault():
    chaos, moves = Chaos(1, late_seconds=0), 4000
    store = SQLiteStore(Path(":memory:"))
    store.put("room", ITEM)
    backend = chaos.around_backend(Backend(store, lambda *_: "sent", False))

    async def move_seen_by_seven_screens(_):
        backend.store.put_if("room", ITEM, 0)
        for screen in range(7):
            backend.post(screen, b"view")

    async def scenario():
        async with bench() as local:
            invoke, unlucky = chaos.around_invoke(move_seen_by_seven_screens, local.sockets), 0
            for _ in range(moves):
                before = chaos.faults.total()
                await asyncio.gather(invoke(CALLER.message("{}")), return_exceptions=True)
                unlucky += chaos.faults.total() > before
            return unlucky

    assert 1 / 25 < run(scenario()) / moves < 1 / 16
