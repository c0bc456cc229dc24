"""What is stored has a format of its own, which changes only by a migration."""

import json
import zlib
from dataclasses import replace
from pathlib import Path

import pytest

from engine import limits
from functions.storage import played
from functions.storage.attachments import Attachments
from functions.storage.dealing import QUESTION
from functions.storage.formats import Format
from functions.storage.members import MEMBER
from functions.storage.pack_chunks import CHUNK
from functions.storage.saved_room import FINISHED_ROUND, ROOM, SavedRoom
from functions.storage.store import UnreadableItem
from tests.engine.party import Party
from tests.functions.gateway import refused

SCHEMAS = Path(__file__).with_name("schemas")
FORMATS = {
    "room": ROOM,
    "finished-round": FINISHED_ROUND,
    "played": played.PAGE,
    "chunk": CHUNK["who-knows"],
    "question": QUESTION,
    "member": MEMBER,
}


def shape(schema):
    """Without the words that come from docstrings and names."""
    if isinstance(schema, dict):
        prose = {key for key in ("title", "description") if isinstance(schema.get(key), str)}
        return {key: shape(value) for key, value in schema.items() if key not in prose}
    return list(map(shape, schema)) if isinstance(schema, list) else schema


@pytest.mark.parametrize("name", FORMATS)
def test_no_change_to_a_class_changes_what_a_version_holds(name, tmp_path):
    file = f"{name}-{FORMATS[name].version}.json"
    today = json.dumps(shape(FORMATS[name].schema.json_schema()), indent=1) + "\n"
    (tmp_path / file).write_text(today)
    pinned = (SCHEMAS / file).exists() and (SCHEMAS / file).read_text() == today
    assert pinned, f"Add a migration, then keep the new version's schema from {tmp_path}"


def test_an_item_goes_through_every_migration_since_its_own_version():
    chain = [lambda text, n=n: [*json.loads(text), n] for n in (2, 3, 4)]
    second, fourth = Format(list[int], chain[0]), Format(list[int], *chain)
    assert fourth.read(zlib.compress(b"[1]")) == [1, 2, 3, 4]
    assert fourth.read(second.write([0])) == [0, 3, 4]
    assert fourth.read(fourth.write([0])) == [0]
    with pytest.raises(UnreadableItem):
        second.read(fourth.write([0]))


def test_a_room_from_a_later_release_is_refused_and_not_written_over(gateway):
    (owl,) = gateway.lobby(1)
    key = f"room#{owl.code}"
    later = replace(gateway.store.get(key), data=bytes([ROOM.version + 1]) + b"who knows what")
    gateway.store.put(key, later)
    assert owl.move("back") == refused("try-again", seq=1)
    assert owl.create() == gateway.socket().join(owl.code, "Fox") == refused("try-again")
    assert gateway.store.get(key) == later


@pytest.mark.parametrize("data", [zlib.compress(b"[]"), played.PAGE.write(played.Page())])
def test_an_item_that_lacks_its_checksum_is_not_trusted(data):
    with pytest.raises(UnreadableItem):
        played.PAGE.read(data[:-1])


@pytest.fixture
def attachments(gateway):
    return Attachments(gateway.store)


def test_the_played_list_keeps_its_order_and_forgets_its_oldest(attachments):
    ids = [f"old-{number}" for number in range(limits.QUESTIONS_REMEMBERED)]
    saved = played.add(attachments, SavedRoom(room=Party().room), ids)
    for question in (*(f"new-{number}" for number in range(250)), "old-300", "new-7"):
        saved = played.add(attachments, saved, [question])
        ids = [*(other for other in ids if other != question), question]
    assert played.read(attachments, saved) == tuple(ids[250:])
    assert played.read(attachments, played.forget(attachments, saved, ["new-7"]))[-1] == "old-300"


def test_a_deal_after_many_nights_writes_no_more_than_a_kilobyte_of_played_list(gateway):
    owl = gateway.socket()
    owl.create(played=[f"q-{number}" for number in range(2500)])
    owl.move("add-practice", players=3)
    owl.move("start")
    for _ in range(20):
        owl.move("swap")
        name = ROOM.read(gateway.store.get(f"room#{owl.code}").data).played
        assert len(gateway.store.get(f"annex#{name}").data) < 1000
