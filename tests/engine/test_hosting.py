import pytest

from engine.play import make_move
from engine.room import joining
from engine.room.moves import EndGame
from tests.engine.party import Party, phone


@pytest.fixture(params=["who-knows", "ballpark"])
def party(request):
    party = Party(4, game=request.param)
    party.move("Ann", "start")
    return party


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("remove", {"seat": "Cat"}),
        ("hand-over", {"seat": "Bob"}),
        ("lock", {"locked": True}),
        ("hide-code", {"hidden": True}),
        ("add-practice", {"players": 4}),
        ("choose-game", {"game": "ballpark"}),
        ("choose-packs", {"packs": ["science"]}),
        ("start", {}),
    ],
)
def test_only_the_host_runs_the_room(kind, fields):
    party = Party()
    party.refuses("host-only", "Bob", kind, **fields)
    before = party.shown
    party.move("Ann", kind, **fields)
    assert party.shown != {**before, "version": before.version + 1}


def test_only_the_host_renames_or_benches_someone_else_or_ends_the_game(party):
    party.refuses("bad-target", "Bob", "rename", seat="Cat", name="Kitty")
    party.refuses("bad-target", "Bob", "set-playing", seat="Cat", playing=False)
    party.refuses("host-only", "Bob", "end-game")
    party.move("Ann", "rename", seat="Cat", name="Kitty")
    party.move("Ann", "end-game")
    assert "Kitty" in party.record()["scores"]


def test_the_role_can_be_handed_over_but_only_to_a_person(party):
    party.move("Ann", "add-practice", players=5)
    party.refuses("bad-target", "Ann", "hand-over", seat="Gizmo")
    party.move("Ann", "hand-over", seat="Cat")
    party.move("Ann", "back")
    assert party.who_may("end-game") == ["Cat"]


def test_the_role_passes_on_thirty_seconds_after_the_hosts_socket_closes(party):
    party.drop("Ann")
    party.wait(29.999)
    assert party.shown.host == "Ann"
    party.wait(0.001)
    assert (party.shown.host, party.shown.deadline) == ("Bob", None)


def test_anyone_can_start_that_deadline_and_asking_again_does_not_put_it_off(party):
    party.move("Dan", "host-gone")
    party.wait(20)
    party.move("Cat", "host-gone")
    party.wait(10)
    assert party.shown.host == "Bob"


def test_the_hosts_reply_cancels_it(party):
    party.move("Dan", "host-gone")
    party.move("Ann", "back")
    party.wait(30)
    assert party.shown.host == "Ann"


@pytest.mark.parametrize("seconds", [10, 100])
def test_a_host_who_returns_has_the_role(party, seconds):
    party.drop("Ann")
    party.wait(seconds)
    party.knock(joining.resume, phone("Ann", "new socket", at=1))
    party.wait(30)
    assert party.shown.host == "Ann"


def test_the_role_goes_back_to_its_owner_however_often_it_has_passed_on(party):
    for asker, heir in (("Dan", "Bob"), ("Dan", "Cat")):
        party.move(asker, "host-gone")
        party.wait(30)
        assert party.shown.host == heir
    party.move("Bob", "back")
    assert party.shown.host == "Cat"
    party.move("Ann", "back")
    assert party.shown.host == "Ann"


def test_a_missed_host_who_asks_after_their_stand_in_simply_gets_the_role_back(party):
    party.move("Dan", "host-gone")
    party.wait(30)
    party.move("Ann", "host-gone")
    assert (party.shown.host, party.shown.host_deadline) == ("Ann", None)


def test_the_role_passes_over_anyone_who_is_offline(party):
    party.drop("Ann", "Bob")
    party.wait(30)
    assert party.shown.host == "Cat"


def test_with_everyone_offline_the_host_keeps_the_role(party):
    party.drop("Ann", "Bob", "Cat", "Dan")
    party.wait(30)
    party.knock(joining.resume, phone("Dan"))
    assert (party.shown.host, party.who_may("host-gone")) == ("Ann", ["Dan"])


def test_a_host_who_leaves_the_lobby_to_send_the_link_keeps_the_role():
    party = Party()
    party.drop("Ann")
    party.wait(600)
    assert party.shown.host == "Ann"


def test_in_the_lobby_too_host_gone_lends_the_role_until_the_host_returns():
    party = Party(4)
    party.drop("Ann")
    party.move("Cat", "host-gone")
    party.wait(30)
    party.move("Bob", "start")
    party.reconnect("Ann")
    assert party.who_may("end-game") == ["Ann"]


def test_the_role_goes_to_a_newcomer_only_if_nobody_else_is_there():
    party = Party(2)
    party.move("Ann", "reorder", seat="Bob", position=0)
    party.drop("Ann")
    party.join("Eve")
    party.move("Eve", "host-gone")
    party.wait(30)
    assert party.shown.host == "Bob"


def test_nobody_can_make_an_offline_player_the_host(party):
    party.drop("Bob")
    party.refuses("bad-target", "Ann", "hand-over", seat="Bob")
    party.move("Ann", "leave")
    assert party.shown.host == "Cat"


def test_a_stranger_only_stands_in_where_the_host_has_left_and_the_rest_are_asleep(party):
    party.drop("Bob", "Cat", "Dan")
    party.move("Ann", "leave")
    party.join("Eve")
    assert party.shown.host == "Eve"
    party.reconnect("Bob")
    assert party.shown.host == "Bob"


def test_a_host_who_leaves_for_good_passes_the_role_on_at_once(party):
    party.move("Ann", "leave")
    party.join("Ann")
    assert party.shown.host == "Bob"


def test_the_first_person_into_a_deserted_room_is_its_host():
    party = Party(1)
    party.move("Ann", "leave")
    party.join(None, on="TV")
    party.join("Bob")
    assert party.shown.host == "Bob"
    assert [seat.name for seat in party.shown.seats] == ["", "Bob"]


def test_a_stand_in_can_neither_remove_the_host_nor_give_their_role_away_for_good(party):
    party.move("Cat", "host-gone")
    party.wait(30)
    party.refuses("bad-target", "Bob", "remove", seat="Ann", ban=True)
    party.move("Bob", "hand-over", seat="Dan")
    assert party.shown.host == "Dan"
    party.move("Ann", "back")
    assert party.shown.host == "Ann"


def test_a_tap_to_end_one_game_cannot_end_the_rematch(party):
    step = party.room.step
    party.move("Ann", "end-game")
    party.move("Ann", "start")
    with party.refused("too-late"):
        party.change(make_move(EndGame(kind="end-game"), connection="Ann", seq=99, step=step))


def test_a_new_game_forgives_being_away_unless_the_phone_is_still_gone(party):
    for name in ("Cat", "Dan"):
        party.move("Ann", "go-on-without", seat=name)
    party.drop("Dan")
    party.move("Ann", "end-game")
    party.move("Ann", "start")
    assert [seat.name for seat in party.shown.seats if seat.away] == ["Dan"]


def test_a_full_lobby_that_is_mostly_away_takes_practice_players():
    party = Party(6)
    party.move("Ann", "start")
    for name in ("Cat", "Dan", "Eve", "Fay"):
        party.move("Ann", "go-on-without", seat=name)
        party.drop(name)
    party.move("Ann", "end-game")
    party.move("Ann", "to-lobby")
    party.move("Ann", "add-practice", players=7)
    party.move("Ann", "start")
    assert party.phase.card.seats == ["Ann", "Bob", "Gizmo"]


@pytest.mark.parametrize(("people", "stage"), [(7, "playing"), (8, "lobby")])
def test_one_tap_starts_the_other_game_only_if_it_has_a_place_for_everyone(people, stage):
    party = Party(people)
    party.move("Ann", "start")
    party.move("Ann", "end-game")
    party.move("Ann", "start", game="ballpark")
    assert (party.game.name, party.shown.stage) == ("ballpark", stage)
