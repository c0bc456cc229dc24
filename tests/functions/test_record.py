import pytest

from tests.functions.gateway import lands_and_conflicts, play_until, refused
from tests.hunch.scorer import check


def part(socket, number, step=None):
    return socket.send("record", step=step or socket.room["step"], part=number)


def download(socket, step=None):
    head = part(socket, 0, step)
    rounds = [part(socket, number, step)["content"] for number in range(1, head["parts"])]
    return {**head["content"], head["key"]: rounds}


@pytest.fixture
def finished(gateway):
    table = owl, _, _ = gateway.game("ballpark")
    play_until(table, lambda: owl.room["stage"] == "over")
    return table


def test_any_screen_can_fetch_the_record_under_the_final_names(gateway, finished):
    owl, fox, _ = finished
    fox.move("rename", seat=fox.seat, name="Vixen")
    tv = gateway.socket()
    tv.join(owl.code, None)
    gateway.hush()
    record = download(tv)
    check(record)
    assert list(record["questions"][0]["guesses"]) == ["Owl", "Vixen", "Hare"]
    assert (gateway.store.writes, gateway.told()) == ([], {tv})


def test_there_is_no_record_before_the_end_or_past_the_last_round(gateway, finished):
    assert part(finished[0], 8) == refused("not-now")
    assert part(gateway.game()[0], 0) == refused("not-now")


@pytest.mark.parametrize("onward", ["start", "to-lobby"])
def test_the_last_games_record_stays_as_it_was_once_the_room_moves_on(finished, onward):
    owl, fox, hare = finished
    step, record = fox.room["step"], download(fox)
    owl.move(onward)
    hare.move("leave")
    assert fox.room["last_game"] == {"name": "ballpark", "step": step}
    assert download(fox, step) == record
    assert part(fox, 0, step - 1) == refused("too-late")


def test_a_rematch_has_a_record_of_its_own_which_replaces_the_last_only_if_it_has_a_round(finished):
    owl, fox, _ = finished
    first = fox.room["step"]
    owl.move("start")
    owl.move("end-game")
    assert download(fox)["questions"] == []
    owl.move("start")
    assert len(download(fox, first)["questions"]) == 7
    play_until(finished, lambda: owl.phase["kind"] == "paying-out")
    second = owl.move("end-game")["room"]["step"]
    owl.move("start")
    assert len(download(fox, second)["questions"]) == 1
    assert part(fox, 0, first) == refused("too-late")


def test_a_round_is_filed_once_however_often_its_last_move_arrives(gateway):
    table = owl, _, _ = gateway.game("ballpark")
    play_until(table, lambda: owl.phase["kind"] == "paying-out")
    gateway.store.mishaps = [lands_and_conflicts]
    owl.move("next")
    owl.resend()
    owl.move("end-game")
    assert len(download(owl)["questions"]) == 1


def test_finished_rounds_are_not_read_again_by_later_moves(gateway):
    table = owl, fox, _ = gateway.game()
    play_until(table, lambda: owl.phase["card"]["round"] == 2)
    gateway.hush()
    fox.move("lock-in", typed="Danube", count=1)
    assert gateway.store.calls == [("get", "room"), ("put_if", "room")]
