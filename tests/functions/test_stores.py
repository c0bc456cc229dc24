"""One contract for both stores."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from botocore.stub import Stubber

from functions.storage import dynamodb
from functions.storage.dynamodb import CLIENT_CONFIG, DynamoDBStore
from functions.storage.sqlite import SQLiteStore
from functions.storage.store import Conflict, Item, StoreError
from infra.local import loopback_aws, moto_dynamodb
from tests.functions.gateway import Gateway

FIRST = Item(data=b"\x00first\xff", expires=100, version=1)
SECOND = Item(data=b"second", expires=2**33, version=2)


@pytest.fixture(params=["sqlite", "dynamodb"])
def store(request, tmp_path):
    if request.param == "sqlite":
        return SQLiteStore(tmp_path / "rooms")
    return request.getfixturevalue("dynamodb_store")


@pytest.fixture
def key(request):
    return request.node.name


def test_an_item_comes_back_as_it_was_last_put(store, key):
    assert store.get(key) is None
    store.put(key, SECOND)
    store.put(key, FIRST)
    assert store.get(key) == FIRST
    assert store.get(key.upper()) is None


def test_many_items_come_back_at_once_without_those_that_are_missing(store, key):
    store.put(f"{key} 0", FIRST)
    store.put(f"{key} 99", SECOND)
    keys = [f"{key} {number}" for number in range(100)]
    assert store.get_many(keys) == {keys[0]: FIRST, keys[99]: SECOND}
    assert store.get_many(keys[1:3]) == {}


def test_only_the_first_to_create_an_item_succeeds(store, key):
    store.put_if(key, FIRST, None)
    with pytest.raises(Conflict) as conflict:
        store.put_if(key, SECOND, None)
    assert conflict.value.current == store.get(key) == FIRST


def test_a_write_needs_the_version_that_is_stored(store, key):
    store.put(key, FIRST)
    store.put_if(key, SECOND, 1)
    with pytest.raises(Conflict) as conflict:
        store.put_if(key, FIRST, 1)
    assert conflict.value.current == store.get(key) == SECOND


def test_version_zero_is_not_the_same_as_no_item(store, key):
    with pytest.raises(Conflict) as conflict:
        store.put_if(key, FIRST, 0)
    assert conflict.value.current is None
    store.put(key, Item(data=b"new", expires=1, version=0))
    store.put_if(key, FIRST, 0)
    assert store.get(key) == FIRST


def test_deleting_twice_is_harmless(store, key):
    store.put(key, FIRST)
    store.delete(key)
    store.delete(key)
    assert store.get(key) is None


def test_counts_made_at_once_all_count(store, key):
    with ThreadPoolExecutor(6) as threads:
        counts = threads.map(lambda _: store.count(key, 77), range(12))
    assert sorted(counts) == list(range(1, 13))
    assert store.get(key) == Item(data=b"", expires=77, version=12)


def test_six_players_moving_at_the_same_instant_all_land(store):
    gateway = Gateway(store)
    table = gateway.lobby(6)
    version, together = table[0].room["version"], threading.Barrier(6, timeout=60)

    def once_all_have_read(real, *write):
        together.wait()
        real.put_if(*write)

    gateway.hush()
    with ThreadPoolExecutor(6) as threads:
        for lap in range(20):
            gateway.store.mishaps = [once_all_have_read] * 6
            moves = [
                threads.submit(p.move, "rename", seat=p.seat, name=f"{p.seat} {lap}") for p in table
            ]
            assert [move.result()["type"] for move in moves] == ["view"] * 6
            seats = table[0].send("sync")["room"]["seats"]
            assert [seat["name"] for seat in seats] == [f"{p.seat} {lap}" for p in table]
    assert table[0].room["version"] == version + 120
    assert len(gateway.store.writes) - 120 >= 5 * 20, "five of every six must have met a conflict"


def test_an_uncontended_move_is_one_read_and_one_write(store):
    gateway = Gateway(store)
    _, fox, _ = gateway.game()
    gateway.hush()
    fox.move("lock-in", typed="Danube", count=1)
    assert gateway.store.calls == [("get", "room"), ("put_if", "room")]


def test_sqlite_keeps_items_across_a_restart_until_they_are_swept(tmp_path):
    store = SQLiteStore(tmp_path / "rooms")
    store.put("old", FIRST)
    store.put("new", SECOND)
    store.close()
    store = SQLiteStore(tmp_path / "rooms")
    assert store.get("old") == FIRST
    store.delete_expired(FIRST.expires + 1)
    assert (store.get("old"), store.get("new")) == (None, SECOND)


CALLS = {
    "get": ("k",),
    "get_many": (["k"],),
    "put": ("k", FIRST),
    "put_if": ("k", FIRST, 0),
    "delete": ("k",),
    "count": ("k", 1),
}


@pytest.mark.parametrize("call", CALLS)
def test_every_failure_is_a_store_error(call, tmp_path):
    closed = SQLiteStore(tmp_path / "rooms")
    closed.close()
    with moto_dynamodb.serving() as port:
        no_table = DynamoDBStore(loopback_aws.client("dynamodb", port, CLIENT_CONFIG), "missing")
        for store in (closed, no_table):
            with pytest.raises(StoreError):
                getattr(store, call)(*CALLS[call])


def test_dynamodb_reads_are_consistent():
    with moto_dynamodb.serving() as port:
        client = loopback_aws.client("dynamodb", port, CLIENT_CONFIG)
        with Stubber(client) as stub:
            asked = {"TableName": "rooms", "Key": {"pk": {"S": "k"}}, "ConsistentRead": True}
            stub.add_response("get_item", {}, asked)
            assert DynamoDBStore(client, "rooms").get("k") is None


@pytest.fixture
def batches(monkeypatch):
    """A store whose client gives the replies that the test lines up."""
    monkeypatch.setattr(dynamodb, "_BATCH_PAUSES", (0,) * len(dynamodb._BATCH_PAUSES))

    def wanted(keys):
        return {"rooms": {"Keys": [{"pk": {"S": key}} for key in keys], "ConsistentRead": True}}

    def line_up(asked, found, unprocessed):
        fields = {"version": {"N": "1"}, "expires": {"N": "100"}, "data": {"B": FIRST.data}}
        reply = {
            "Responses": {"rooms": [{"pk": {"S": key}, **fields} for key in found]},
            "UnprocessedKeys": wanted(unprocessed) if unprocessed else {},
        }
        stub.add_response("batch_get_item", reply, {"RequestItems": wanted(asked)})

    with moto_dynamodb.serving() as port:
        client = loopback_aws.client("dynamodb", port, CLIENT_CONFIG)
        with Stubber(client) as stub:
            yield DynamoDBStore(client, "rooms"), line_up


def test_keys_that_dynamodb_leaves_unprocessed_are_asked_for_again(batches):
    store, line_up = batches
    line_up(asked="abc", found="a", unprocessed="bc")
    line_up(asked="bc", found="", unprocessed="c")
    line_up(asked="c", found="c", unprocessed="")
    assert store.get_many(list("abc")) == {"a": FIRST, "c": FIRST}


def test_keys_that_stay_unprocessed_are_a_failure_and_not_taken_for_missing(batches):
    store, line_up = batches
    for _ in range(20):
        line_up(asked="a", found="", unprocessed="a")
    with pytest.raises(StoreError, match="unprocessed"):
        store.get_many(["a"])
