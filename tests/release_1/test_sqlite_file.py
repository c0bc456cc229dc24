"""A laptop's party survives stopping `hunch serve`, upgrading it and starting it again."""

import pytest

from tests.infra.local.servers import in_background, options
from tests.release_1.kept import assert_kept, promised, read, set_clock, unpacked
from tests.release_1.players import check_record, play_to_the_end, record_of
from tests.release_1.wire import dialling

KEPT = read("serve")
UPGRADE_MS = 5 * 60 * 1000


@pytest.fixture
def dial(tmp_path, monkeypatch):
    served = options(tmp_path)
    served.data.mkdir()
    (served.data / "hunch.sqlite3").write_bytes(unpacked("hunch.sqlite3"))
    set_clock(monkeypatch, KEPT["now"] + UPGRADE_MS)
    with in_background(served) as url, dialling(url) as dial:
        yield dial


def test_every_room_in_the_file_is_as_it_was_and_plays_to_its_end(dial):
    tables = [[dial(seat["token"]) for seat in room["seats"].values()] for room in KEPT["rooms"]]
    for room, players in zip(KEPT["rooms"], tables, strict=True):
        for player in players:
            assert player.resume(room["code"])["type"] == "view"
        for player, seat in zip(players, room["seats"].values(), strict=True):
            then = promised(seat["view"])
            del then["room"]["now"], then["room"]["deadline"]
            assert_kept(then, {"type": "view", "room": player.room, "you": player.you})
        play_to_the_end(players)
        check_record(record_of(players[0]), room)
