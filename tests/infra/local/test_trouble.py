import asyncio
import logging
import zlib
from dataclasses import replace

import pytest

from functions.http.messages import ROOM_HEADER, SECRET_HEADER
from functions.socket.handlers import Handlers
from functions.storage.saved_room import ROOM
from infra.local import backends, trouble
from infra.local.data_file import DataFile
from tests.infra.local.servers import TOKEN, ask, hello, options, run, stored_by_release_1, visiting
from tests.own_packs.api import wordy


@pytest.fixture
def stores(monkeypatch):
    """Those of the servers that the test starts."""
    opened = []

    def opening(folder):
        opened.append(DataFile(folder))
        return opened[-1]

    monkeypatch.setattr(backends, "DataFile", opening)
    return opened


def terminal(caplog):
    return [record.getMessage() for record in caplog.records if record.levelno >= logging.ERROR]


def allow_pages(store, pages):
    """SQLite never sets this below the file's size, and calls the disk full on reaching it."""
    store._db.execute(f"PRAGMA max_page_count = {pages}")


async def import_a_pack(http, code, token=TOKEN):
    pack = {"title": "Ours", "shuffled": False, "rows": wordy(1000)}
    headers = {ROOM_HEADER: code, SECRET_HEADER: token}
    return (await http.post("/api/packs", json=pack, headers=headers)).status


MANY_PLAYED = [f"question-{n**5}" for n in range(1000)]


def test_a_full_disk_is_named_once_and_play_goes_on_when_there_is_space(tmp_path, stores, caplog):
    async def scenario():
        async with visiting(options(tmp_path)) as http:
            allow_pages(stores[0], 1)
            for _ in range(5):
                _, reply = await hello(http, "create", name="Owl", played=MANY_PLAYED)
                assert reply["code"] == "try-again"
            allow_pages(stores[0], 1000)
            _, reply = await hello(http, "create", name="Owl", played=MANY_PLAYED)
            assert reply["type"] == "view"

    run(scenario())
    [said] = terminal(caplog)
    assert f"{tmp_path / 'data' / 'hunch.sqlite3'} is full. Free some space" in said


def test_the_import_api_names_a_full_disk_and_again_after_a_while(
    tmp_path, stores, caplog, monkeypatch
):
    async def scenario():
        async with visiting(options(tmp_path)) as http:
            _, view = await hello(http, "create", name="Owl")
            allow_pages(stores[0], 1)
            assert await import_a_pack(http, view["room"]["code"]) == 503
            monkeypatch.setattr(trouble, "_QUIET_SECONDS", 0)
            assert await import_a_pack(http, view["room"]["code"]) == 503

    run(scenario())
    assert ["is full" in said for said in terminal(caplog)] == [True, True]


def test_a_sweep_that_fails_says_so(tmp_path, stores, caplog, monkeypatch):
    monkeypatch.setattr(backends, "_SWEEP_SECONDS", 0)

    async def scenario():
        async with visiting(options(tmp_path)):
            stores[0]._db.execute("PRAGMA query_only = ON")
            for _ in range(10):
                await asyncio.sleep(0)

    run(scenario())
    [said] = terminal(caplog)
    assert "cannot be opened for writing" in said


def overwrite(store, key, data):
    store.put(key, replace(store.get(key), data=data))


def played_list(store, key):
    return f"annex#{ROOM.read(store.get(key).data).played}"


DAMAGE = {
    "room garbled": lambda store, key: overwrite(store, key, b"noise"),
    "room turned to text": lambda store, key: overwrite(store, key, "noise"),
    "room not a room": lambda store, key: overwrite(store, key, zlib.compress(b"{}")),
    "annex garbled": lambda store, key: overwrite(store, played_list(store, key), b"noise"),
    "annex missing": lambda store, key: store.delete(played_list(store, key)),
}


def assert_named_once(caplog, code):
    [said] = terminal(caplog)
    assert said.startswith(f"Room {code} in ")


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_room_is_named_at_the_start_and_others_play(tmp_path, caplog, damage):
    with stored_by_release_1(tmp_path) as handlers:
        owl, fox = handlers.game()[0], handlers.game()[0]
        DAMAGE[damage](handlers.store, f"room#{owl.code}")

    async def scenario():
        async with visiting(options(tmp_path)) as http:
            assert_named_once(caplog, owl.code)
            _, view = await hello(http, "resume", fox.token, room=fox.code)
            assert view["room"]["stage"] == "playing"

    run(scenario())


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("way_in", ["socket", "import"])
def test_a_room_damaged_in_play_is_named_and_kept(tmp_path, stores, caplog, damage, way_in):
    with stored_by_release_1(tmp_path) as handlers:
        owl = handlers.socket()
        owl.create(played=["geography-001"])
        owl.move("add-practice", players=3)
    key = f"room#{owl.code}"

    async def scenario():
        async with visiting(options(tmp_path)) as http:
            socket, view = await hello(http, "resume", owl.token, room=owl.code)
            DAMAGE[damage](stores[0], key)
            before = stores[0].get(key)
            start = {"seq": 9, "step": view["room"]["step"], "move": {"kind": "start"}}
            for _ in range(3):
                if way_in == "import":
                    assert await import_a_pack(http, owl.code, owl.token) >= 500
                else:
                    assert "room" not in await ask(socket, "move", room=owl.code, **start)
            assert stores[0].get(key) == before
            assert_named_once(caplog, owl.code)

    run(scenario())


def test_a_crash_in_a_healthy_room_is_not_blamed_on_the_data(tmp_path, caplog, monkeypatch):
    async def scenario():
        async with visiting(options(tmp_path)) as http:
            socket, view = await hello(http, "create", name="Owl")
            with monkeypatch.context() as patch:
                patch.setattr(Handlers, "_own_room", lambda *_: 1 / 0)
                await ask(socket, "sync", room=view["room"]["code"])

    run(scenario())
    assert terminal(caplog) == ["A handler crashed"]
