"""Devices coming and going."""

import zlib

import pytest

from engine import limits
from engine.room import hosting
from tests.functions.gateway import (
    LIBRARY,
    after,
    fails,
    lands,
    lands_and_conflicts,
    lands_and_fails,
    refused,
)

MISHAPS = [lands, fails, lands_and_fails, lands_and_conflicts]


def names(socket):
    return [seat["name"] for seat in socket.room["seats"]]


@pytest.mark.parametrize("mishap", MISHAPS)
def test_a_resent_create_makes_one_room(gateway, mishap):
    owl = gateway.socket()
    gateway.store.mishaps = [mishap]
    owl.create()
    code = owl.resend()["room"]["code"]
    gateway.hush()
    assert gateway.socket(owl.token).create()["room"]["code"] == code
    assert gateway.store.calls.count(("put_if", "room")) == 1, "only to note the new socket"
    assert {view["room"]["code"] for view in owl.heard if "room" in view} <= {code}


def test_two_copies_of_a_create_running_at_once_make_one_room(gateway):
    owl = gateway.socket()
    gateway.store.mishaps = [after(owl.resend)]
    owl.create()
    assert [view["room"]["code"] for view in owl.heard] == [owl.code] * 2


def test_a_new_room_never_takes_the_code_of_another(gateway):
    owl, fox = gateway.lobby(2)
    owl.move("leave")
    assert gateway.socket(owl.token).create("Newt")["room"]["code"] != fox.code
    fox.send("sync")
    assert names(fox) == ["Fox"]


@pytest.mark.parametrize("mishap", MISHAPS)
def test_a_resent_join_takes_one_seat(gateway, mishap):
    (owl,) = gateway.lobby(1)
    fox = gateway.socket()
    gateway.store.mishaps = [mishap]
    fox.join(owl.code, "Fox")
    fox.resend()
    assert names(owl) == names(fox) == ["Owl", "Fox"]


def test_a_code_works_in_lower_case_and_with_spaces(gateway):
    (owl,) = gateway.lobby(1)
    assert gateway.socket().join(" ".join(owl.code.lower()), "Fox")["room"]["code"] == owl.code


def test_being_turned_away_changes_nothing(gateway):
    (owl,) = gateway.lobby(1)
    stranger = gateway.socket()
    gateway.hush()
    assert stranger.join("AAAAA", "Fox") == refused("no-such-room")
    assert stranger.join(owl.code, " o W l") == refused("name-taken")
    assert stranger.resume(owl.code) == refused("seat-lost")
    assert ("put_if", "room") not in gateway.store.calls
    assert gateway.told() == {stranger}


@pytest.mark.parametrize(
    "message",
    [
        {"action": "sync"},
        {"action": "nudge"},
        {"action": "record", "step": 0, "part": 0},
        {"action": "move", "seq": 1, "step": 0, "move": {"kind": "start"}},
    ],
)
def test_a_stranger_cannot_even_tell_that_a_room_exists(gateway, message):
    (owl,) = gateway.lobby(1)
    replies = [gateway.socket().send(**message, room=code) for code in (owl.code, "AAAAA")]
    assert replies == [refused("not-in-room", seq=message.get("seq"))] * 2


def test_tokens_are_stored_hashed(gateway):
    (owl,) = gateway.lobby(1)
    stored = zlib.decompress(gateway.store.get(f"room#{owl.code}").data[1:]).decode()
    assert "Owl" in stored
    assert owl.token not in stored


def test_a_new_socket_carries_on_from_the_same_seat_and_number(gateway):
    _, fox, _ = gateway.game()
    fox.move("lock-in", typed="Danube", count=1)
    fox.close()
    assert fox.again().you == fox.you


@pytest.mark.parametrize("mishap", [lands, lands_and_conflicts])
def test_a_second_tab_takes_the_seat_and_the_first_is_told(gateway, mishap):
    _, first = gateway.lobby(2)
    gateway.store.mishaps = [mishap]
    second = first.again()
    assert first.heard[-1] == refused("not-in-room")
    assert first.move("back") == refused("not-in-room", seq=1)
    assert first.resume(first.code) == refused("seat-in-use")
    assert second.move("back")["you"]["seat"] == first.seat


@pytest.mark.parametrize("mishap", [lands, lands_and_conflicts])
def test_a_disconnect_shows_the_seat_offline(gateway, mishap):
    owl, fox = gateway.lobby(2)
    gateway.store.mishaps = [mishap]
    fox.close()
    assert not owl.sees(fox)["online"]
    assert gateway.store.get(f"connection#{fox.caller.connection}") is None


def test_a_disconnect_that_comes_after_the_players_return_changes_nothing(gateway):
    owl, fox, _ = gateway.game()
    owl.vanish()
    owl.again()
    gateway.hush()
    owl.report_closed()
    assert gateway.told() == set()
    assert fox.send("sync")["room"]["host_deadline"] is None
    assert fox.sees(owl)["online"]


def test_a_disconnect_from_a_socket_that_never_spoke_writes_nothing(gateway):
    gateway.socket().close()
    assert gateway.store.writes == []


def test_a_410_stands_in_for_a_lost_disconnect(gateway):
    owl, fox, hare = gateway.game()
    owl.vanish()
    fox.move("back")
    assert not hare.sees(owl)["online"]
    assert hare.room["host_deadline"] == gateway.now + hosting.GRACE


def test_a_missed_hosts_role_passes_on_and_goes_back(gateway):
    owl, fox, hare = gateway.game()
    owl.close()
    gateway.now = fox.room["host_deadline"]
    fox.send("nudge")
    assert hare.room["host"] == fox.seat
    owl.again()
    assert hare.room["host"] == owl.seat


def test_a_socket_that_moves_to_another_room_leaves_the_first(gateway):
    owl, fox = gateway.lobby(2)
    (other,) = gateway.lobby(1)
    fox.join(other.code, "Fox")
    assert not owl.sees(fox)["online"]
    gateway.hush()
    owl.move("back")
    assert gateway.told() == {owl}


def test_whoever_is_removed_is_told_and_may_rejoin_unless_banned(gateway):
    owl, fox, hare = gateway.lobby()
    owl.move("remove", seat=fox.seat)
    owl.move("remove", seat=hare.seat, ban=True)
    assert fox.heard[-1] == hare.heard[-1] == refused("not-in-room")
    assert fox.join(owl.code, "Fox")["type"] == "view"
    assert hare.join(owl.code, "Hare") == refused("banned")


@pytest.fixture
def claimed(gateway):
    """Fox has answered, and a new phone asks for Fox's seat in the locked room."""
    owl, fox, _ = gateway.game()
    fox.move("lock-in", typed="Danube", count=1)
    owl.move("lock", locked=True)
    spare = gateway.socket()
    spare.claim(owl.code, "fox")
    return owl, fox, spare, {"seat": fox.seat, "claim": owl.room["claims"][0]["id"]}


def test_a_claimant_sees_and_does_nothing_until_approved(claimed):
    owl, _, spare, claim = claimed
    spare.resend()
    spare.send("sync", room=owl.code)
    owl.move("back")
    assert spare.heard == [{"type": "awaiting-approval", "claim": claim["claim"]}] * 4
    approval = {"kind": "answer-claim", "approve": True, **claim}
    assert spare.send("move", room=owl.code, seq=9, step=0, move=approval)["code"] == "not-in-room"
    assert spare.send("record", room=owl.code, step=0, part=0) == refused("not-in-room")


def test_an_approved_claim_moves_the_seat_to_the_new_device(claimed):
    owl, fox, spare, claim = claimed
    owl.move("answer-claim", approve=True, **claim)
    assert (spare.seat, spare.you["game"]) == (fox.seat, fox.you["game"])
    assert fox.heard[-1] == refused("not-in-room")
    assert fox.resume(fox.code) == refused("seat-in-use", why="seat-moved")


def test_a_claimant_who_is_turned_down_is_told(claimed):
    owl, fox, spare, claim = claimed
    owl.move("answer-claim", approve=False, **claim)
    assert spare.heard[-1] == refused("not-in-room")
    assert spare.resume(owl.code) == refused("seat-lost", why="claim-refused")
    assert fox.move("back")["type"] == "view"


def test_questions_that_the_hosts_device_has_seen_are_not_dealt(gateway):
    fresh, *seen = (question.id for question in LIBRARY.questions("ballpark"))
    owl = gateway.socket()
    owl.create(played=["no-such-question", *seen])
    owl.move("choose-game", game="ballpark")
    owl.move("add-practice", players=3)
    owl.move("start")
    assert (owl.phase["question"]["id"], owl.room["packs_ran_out"]) == (fresh, False)
    owl.move("swap")
    assert (owl.phase["question"]["id"], owl.room["packs_ran_out"]) == (seen[0], True)


def test_a_long_memory_does_not_weigh_on_every_move(gateway):
    owl = gateway.socket()
    owl.create(played=[f"q-{number}" for number in range(2500)])
    assert len(zlib.decompress(gateway.store.get(f"room#{owl.code}").data[1:])) < 2000


def test_coming_and_going_does_not_grow_the_room_without_bound(gateway):
    owl, _, _ = gateway.game()
    for number in range(limits.ARRIVALS - 2):
        visitor = gateway.socket()
        visitor.claim(owl.code, "Fox") if number % 2 else visitor.join(owl.code, None)
        visitor.close()
    assert (len(owl.room["seats"]), len(owl.room["claims"])) == (3 + limits.WATCHERS, limits.CLAIMS)


def test_resuming_a_seat_already_held_writes_nothing_and_tells_nobody_else(gateway):
    host, guest, _ = gateway.lobby()
    gateway.hush()
    assert guest.resume(host.code)["type"] == "view"
    assert gateway.told() == {guest}
    assert gateway.store.writes == []
