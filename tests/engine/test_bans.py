"""A banned player is off the scoreboard, cannot win, and stays out."""

import pytest

from engine.room import joining
from tests.engine.ballpark.party import Ballpark
from tests.engine.party import Party, phone
from tests.engine.who_knows.party import WhoKnows


def ban(party, name):
    party.move("Ann", "remove", seat=name, ban=True)


def who_knows():
    party = WhoKnows(4).start().play_round(right=["Bob", "Dan"]).play_round(right=["Dan"])
    return party, lambda: party.game.totals


def ballpark():
    party = Ballpark(4).start().earn_six("Bob").earn_six("Dan").earn_six("Dan")
    return party, lambda: party.points


@pytest.mark.parametrize("dan_leads", [who_knows, ballpark])
@pytest.mark.parametrize("when", ["in the game", "after leaving", "on the podium"])
def test_a_banned_player_is_off_the_scoreboard_and_cannot_win(dan_leads, when):
    party, scores = dan_leads()
    if when == "after leaving":
        party.move("Dan", "leave")
    if when == "on the podium":
        party.move("Ann", "end-game")
    ban(party, "Dan")
    assert list(scores()) == ["Ann", "Bob", "Cat"]
    if when != "on the podium":
        party.move("Ann", "end-game")
    record = party.record()
    assert (party.phase.winners, record["winners"], record["scores"]) == (
        ["Bob"],
        ["Bob"],
        scores(),
    )
    assert {seat.name: seat.wins for seat in party.shown.seats if seat.wins} == {"Bob": 1}


def test_a_banned_players_total_does_not_end_the_game():
    party = WhoKnows(4).start(target=10).play_round(right=["Dan"]).play_to("scores", right=["Dan"])
    assert party.phase.last
    ban(party, "Dan")
    assert party.play_round().phase.card.round == 3


def test_a_banned_sides_guess_never_reaches_the_mat():
    party = Ballpark(4).start().guess(Dan=100, Ann=1, Bob=2)
    ban(party, "Dan")
    assert party.guess(Cat=3).mat == {3: "1", 4: "2", 5: "3"}


def test_bets_on_a_banned_sides_guess_stand():
    party = Ballpark(4).start().guess(Dan=100).play_to("betting")
    for who in ("Bob", "Dan"):
        party.chip(who, 3)
    ban(party, "Dan")
    assert (party.chips, party.phase.slots[3].authors) == ([("Bob", 3, 0)], [])
    assert party.play_to("paying-out").points == {"Ann": 0, "Bob": 3, "Cat": 0}


def test_a_ban_settles_a_tie_that_the_banned_side_was_in():
    party = Ballpark(4).start().earn_six("Bob").earn_six("Dan").play_to("tie")
    ban(party, "Dan")
    assert (party.phase.winners, party.seat("Bob").wins) == (["Bob"], 1)


def test_a_team_plays_on_and_wins_without_its_banned_member():
    party = Ballpark(4).team("Owls", "Dan", "Cat").start().earn_six("Dan")
    ban(party, "Dan")
    party.move("Ann", "end-game")
    assert party.phase.winners == ["Owls"]
    assert party.sides["Owls"] == party.record()["sides"]["Owls"] == ["Cat"]
    assert (party.seat("Cat").wins, party.seat("Dan").wins) == (1, 0)


@pytest.mark.parametrize(
    "way_in", [[joining.join, "Rob"], [joining.join, None], [joining.claim, "Cat"]]
)
def test_a_ban_holds_for_every_new_tab_of_that_browser_but_not_for_seats_it_has(way_in):
    party = Party()
    for name in ("Dan", "Eve"):
        party.knock(joining.join, phone(name, browser="laptop"), name)
    party.reconnect("Dan")
    ban(party, "Dan")
    with party.refused("banned"):
        party.knock(way_in[0], phone("a new tab", browser="laptop"), *way_in[1:])
    party.knock(joining.resume, phone("Eve", "new socket", at=1, browser="laptop"))
    party.knock(way_in[0], phone("a new tab", browser="another"), *way_in[1:])
