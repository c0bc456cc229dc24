"""Phones that go and come back, in either game."""

import pytest

from tests.engine.ballpark.party import Ballpark
from tests.engine.party import RIGHT
from tests.engine.who_knows.party import WhoKnows


@pytest.fixture(params=[WhoKnows, Ballpark])
def party(request):
    return request.param(4).start()


def may_go_on_without(party, name):
    able = party.who_may("go-on-without")
    return [who for who in able if name in party.offered(who)["go-on-without"]]


def test_ten_seconds_after_a_device_goes_it_is_offline_and_any_player_may_go_on_without_it(party):
    party.join("Eve")
    party.move("Eve", "set-playing", seat="Eve", playing=False)
    party.drop("Dan")
    assert party.shown.deadline == party.now + 10_000
    party.wait(9.999)
    assert (party.seat("Dan").offline, may_go_on_without(party, "Dan")) == (False, ["Ann"])
    party.wait(0.001)
    assert (party.seat("Dan").offline, party.shown.holding_up) == (True, ["Dan"])
    assert may_go_on_without(party, "Dan") == ["Ann", "Bob", "Cat"]
    party.move("Cat", "go-on-without", seat="Dan")
    assert "Dan" not in party.shown.awaited


def test_a_reload_never_shows_as_offline(party):
    party.drop("Dan")
    party.wait(9)
    party.reconnect("Dan")
    assert (party.seat("Dan").offline, party.shown.deadline) == (False, None)


@pytest.mark.parametrize("noticed", [True, False])
def test_someone_gone_on_without_while_offline_is_back_as_soon_as_their_device_is(party, noticed):
    if noticed:
        party.drop("Dan")
    party.move("Ann", "go-on-without", seat="Dan")
    party.reconnect("Dan")
    assert "Dan" in party.shown.awaited


def test_someone_who_was_online_is_back_with_any_tap(party):
    party.move("Ann", "go-on-without", seat="Dan")
    party.wait(600)
    assert party.seat("Dan").away
    party.move("Dan", "hurry-up", seat="Bob")
    assert "Dan" in party.shown.awaited


def test_nobody_starts_a_new_game_marked_away_while_online(party):
    party.drop("Dan")
    party.move("Ann", "go-on-without", seat="Dan")
    party.move("Ann", "end-game")
    party.move("Ann", "to-lobby")
    party.reconnect("Dan")
    party.move("Ann", "start")
    assert "Dan" in party.shown.awaited


def test_the_host_leads_for_an_asker_who_is_offline():
    party = WhoKnows(4).start(asker="Bob").play_to("settled")
    party.drop("Bob")
    party.wait(10)
    assert party.shown.awaited == ["Ann"]


def test_ballpark_waits_out_one_timer_for_an_offline_player_and_no_more():
    party = Ballpark(4).start().guess(Ann=1, Bob=2)
    party.drop("Dan")
    party.move("Ann", "start-timer")
    party.wait(32)
    assert (party.phase.kind, party.shown.awaited) == ("betting", ["Ann", "Bob", "Cat"])
    for who in party.shown.awaited:
        party.move(who, "lock-chips", locked=True)
    assert party.phase.kind == "bets-closed"


def test_a_side_is_away_only_when_all_its_members_are():
    party = Ballpark(4).team("Owls", "Cat", "Dan").start()
    party.drop("Dan")
    party.wait(10)
    assert (party.shown.holding_up, may_go_on_without(party, "Dan")) == ([], ["Ann"])
    party.move("Ann", "go-on-without", seat="Dan")
    assert party.guess(Ann=1, Bob=2).shown.awaited == ["Cat", "Ann"]


@pytest.fixture
def missed():
    """Dan, last by far, has missed the second deal. Of those who had it, Cat is last."""
    party = WhoKnows(4)
    party.move("Ann", "reorder", seat="Dan", position=2)
    party.start().play_to("answering", 1, right=["Cat"]).drop("Dan")
    party.move("Ann", "go-on-without", seat="Dan")
    party.play_round(right=["Ann", "Bob"])
    assert (party.phase.card.silver, party.phase.card.sitting_out) == ("Cat", ["Dan"])
    return party


def test_whoever_is_back_before_anyone_locks_in_is_dealt_in_and_totem_and_silver_follow(missed):
    step = missed.shown.step
    missed.reconnect("Dan")
    card = missed.phase.card
    assert (card.seats, card.sitting_out) == (["Ann", "Bob", "Dan", "Cat"], [])
    assert (card.asker, card.silver, missed.shown.step) == ("Bob", "Dan", step)
    assert missed.play_to("betting").phase.order[0] == "Dan"


@pytest.mark.parametrize("unlocked", [False, True])
def test_whoever_is_back_any_later_sits_the_round_out_and_every_screen_says_so(missed, unlocked):
    missed.lock_in("Ann")
    if unlocked:
        missed.move("Ann", "unlock")
    missed.reconnect("Dan")
    assert missed.play_to("scores").phase.card.sitting_out == ["Dan"]
    assert "Dan" in missed.play_round().phase.card.seats


def test_a_practice_players_lock_does_not_shut_out_someone_who_is_back():
    party = WhoKnows(3)
    party.move("Ann", "add-practice", players=4)
    party.start().move("Ann", "go-on-without", seat="Cat")
    assert party.play_round().phase.locked == ["Gizmo"]
    party.move("Cat", "back")
    assert (party.phase.card.seats, party.phase.locked) == (
        ["Ann", "Bob", "Cat", "Gizmo"],
        ["Gizmo"],
    )


def test_someone_who_left_is_dealt_in_with_their_total_but_a_latecomer_waits():
    party = WhoKnows(4).start().play_round(right=["Dan"])
    party.move("Dan", "leave")
    party.play_round().join("Eve", "Dan")
    assert (party.phase.card.seats, party.game.totals["Dan"]) == (["Ann", "Bob", "Cat", "Dan"], 5)
    party.lock_in("Dan", RIGHT)
