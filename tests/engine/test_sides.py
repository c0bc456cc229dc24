"""Sorting a group out in the lobby: teams in either game, shared phones and made-up names."""

import json

import pytest

from engine import limits
from engine.games import GAMES
from engine.room import joining
from engine.table import made_up_names
from tests.engine.finishing import play_to_the_end
from tests.engine.party import NAMES, Party, phone

each_game = pytest.mark.parametrize("game", GAMES)


def sizes(party):
    return sorted(party.room.seating.heads(side.members) for side in party.room.lineup.live)


def test_who_knows_lists_sides_only_while_there_is_a_team():
    party = Party(4)
    assert (party.sides, party.shown.places) == ({}, 6)
    party.move("Dan", "team-up", seat="Dan", side="Bob")
    assert party.sides == {"Ann": ["Ann"], "Wild Guesses": ["Bob", "Dan"], "Cat": ["Cat"]}
    assert (party.game.ring, party.shown.places) == (["Ann", "Wild Guesses", "Cat"], 18)
    party.move("Ann", "split", teams=0)
    assert (party.sides, party.game.ring) == ({}, ["Ann", "Bob", "Cat", "Dan"])


def test_who_knows_seats_three_to_six_sides_of_up_to_three():
    party = Party(4).team("Owls", "Ann", "Bob", "Cat")
    party.refuses("team-full", "Dan", "team-up", seat="Dan", side="Owls", limit=3)
    party.refuses("too-few-players", "Ann", "start")
    party.refuses("too-many-sides", "Ann", "split", teams=7, limit=6)


@pytest.mark.parametrize(
    ("people", "expected"), [(7, [1, 1, 1, 1, 1, 2]), (9, [1, 1, 1, 2, 2, 2]), (18, [3] * 6)]
)
def test_one_tap_makes_even_teams_when_there_are_more_people_than_places(people, expected):
    party = Party(people)
    assert len(party.game.ring) == party.shown.places == 6
    party.move("Ann", "split", teams=6)
    assert sizes(party) == expected


def test_the_lobby_shows_who_would_have_no_place_and_it_is_the_latest_to_come():
    party = Party(21)
    party.move("Ann", "split", teams=6)
    placed = {who for members in party.sides.values() for who in members}
    assert placed == set(NAMES[:18])


@each_game
def test_one_tap_fills_the_table_with_practice_players_around_a_team(game):
    party = Party(2, game=game).team("Owls", "Ann", "Bob")
    party.move("Ann", "add-practice", players=2 + party.shown.short_of)
    party.move("Ann", "start")
    assert list(party.sides) == ["Owls", "Gizmo", "Pixel"]


@pytest.mark.parametrize(("first", "second"), [list(GAMES), list(GAMES)[::-1]])
def test_teams_are_kept_when_the_game_changes_and_the_host_sees_them_first(first, second):
    party = Party(6, game=first).team("Owls", "Bob", "Cat").share("Dan", "Gran")
    teams = party.sides
    party.move("Ann", "start")
    party.move("Ann", "end-game")
    party.move("Ann", "start", game=second)
    assert (party.shown.stage, party.game.name, party.sides) == ("lobby", second, teams)


def test_teams_that_are_too_many_for_the_next_game_wait_to_be_split_afresh():
    party = Party(14, game="ballpark")
    party.move("Ann", "split")
    teams = party.game.sides
    party.move("Ann", "choose-game", game="who-knows")
    assert "split" in party.offered("Ann")
    party.move("Ann", "choose-game", game="ballpark")
    assert party.game.sides == teams
    party.move("Ann", "choose-game", game="who-knows")
    party.move("Ann", "split", teams=6)
    assert sizes(party) == [2, 2, 2, 2, 3, 3]


def test_a_phone_shared_further_under_made_up_names_keeps_the_names_that_were_typed():
    party = Party(4).share("Bob", "Gran")
    party.move("Ann", "make-up-names", made_up=True)
    (shown,) = party.shown.companions.values()
    party.share("Bob", *shown, "Tim").move("Ann", "make-up-names", made_up=False)
    assert party.shown.companions == {"Bob": ["Gran", "Tim"]}


@each_game
def test_people_with_no_phone_are_named_on_a_side_and_count_towards_its_three(game):
    party = Party(4, game=game).share("Bob", "Gran")
    assert party.shown.companions == {"Bob": ["Gran"]}
    party.move("Cat", "team-up", seat="Cat", side="Wild Guesses")
    party.refuses("team-full", "Dan", "team-up", seat="Dan", side="Wild Guesses", limit=3)
    party.refuses("team-full", "Dan", "share-phone", seat="Dan", names=["A", "B", "C"], limit=3)


def test_a_family_of_nine_with_seven_phones_all_play():
    party = Party(7).share("Ann", "Gran").share("Gus", "Tot")
    party.move("Ann", "split", teams=3)
    assert sizes(party) == [3, 3, 3]
    play_to_the_end(party)
    played = {who for names in party.record()["sides"].values() for who in names}
    assert played == {*NAMES[:7], "Gran", "Tot"}


def test_people_with_no_phone_are_present_whenever_that_phone_is():
    party = Party(3).share("Bob", "Gran")
    party.move("Ann", "start")
    party.drop("Bob")
    party.wait(10)
    assert party.shown.holding_up == ["Bob"]
    party.move("Cat", "go-on-without", seat="Bob")
    party.reconnect("Bob")
    assert "Bob" in party.shown.awaited


def test_only_a_phones_owner_or_the_host_names_who_shares_it():
    party = Party(3)
    party.refuses("bad-target", "Bob", "share-phone", seat="Cat", names=["Gran"])
    party.move("Ann", "share-phone", seat="Cat", names=["Gran"])
    assert party.share("Cat").shown.companions == {}


@pytest.mark.parametrize(
    ("names", "code", "limit"),
    [
        ([" "], "name-needed", None),
        (["x" * 25], "name-too-long", 24),
        (["ann"], "name-taken", None),
        (["Tot", "Tot"], "name-taken", None),
    ],
)
def test_a_companions_name_is_checked_as_a_players_is(names, code, limit):
    Party(3).refuses(code, "Bob", "share-phone", seat="Bob", names=names, limit=limit)


def test_a_companions_name_is_kept_for_them_while_their_phone_may_return():
    party = Party(4).share("Bob", "Gran")
    party.move("Ann", "start")
    party.move("Bob", "leave")
    with party.refused("name-taken"):
        party.join("Gran")


def test_a_room_has_only_so_many_companions():
    party = Party(8, game="ballpark")
    for who in NAMES[:7]:
        party.share(who, f"{who}'s mum", f"{who}'s dad")
    party.refuses("too-many-companions", "Ann", "share-phone", seat=NAMES[7], names=["X"], limit=14)


def with_an_old_phone(party, who):
    party.knock(joining.resume, phone(who, protocol=1))
    return party


def test_a_protocol_1_host_is_offered_nothing_that_their_screen_cannot_show():
    party = with_an_old_phone(Party(4), "Ann")
    for kind in ("split", "team-up", "name-team", "share-phone", "set-door"):
        assert party.who_may(kind) == []


def test_a_protocol_1_hosts_ballpark_teams_do_not_carry_over_but_are_there_on_return():
    party = with_an_old_phone(Party(4, game="ballpark"), "Ann").team("Owls", "Bob", "Cat")
    teams = party.sides
    party.move("Ann", "choose-game", game="who-knows")
    assert (party.sides, party.game.ring) == ({}, ["Ann", "Bob", "Cat", "Dan"])
    party.move("Ann", "choose-game", game="ballpark")
    assert party.sides == teams


def test_only_the_host_can_begin_teams_that_would_shut_a_protocol_1_phone_out():
    party = with_an_old_phone(Party(4), "Dan")
    assert party.who_may("team-up") == party.who_may("share-phone") == ["Ann"]
    party.move("Ann", "team-up", seat="Cat", side="Bob")
    assert party.sees("Dan").code == "old-protocol"
    assert "team-up" in party.offered("Bob")


@each_game
def test_made_up_names_stand_for_every_typed_one_until_they_are_turned_off(game):
    party = Party(4, game=game).team("Typed Team", "Bob", "Cat").share("Dan", "Gran")
    party.refuses("host-only", "Bob", "make-up-names", made_up=True)
    party.move("Ann", "make-up-names", made_up=True)
    assert party.who_may("rename") == party.who_may("name-team") == []
    party.move("Ann", "start")
    shown = party.message("Bob")
    play_to_the_end(party)
    shown += party.message("Bob") + json.dumps(party.record())
    typed = ("Ann", "Bob", "Cat", "Dan", "Gran", "Typed Team")
    assert [name for name in typed if f'"{name}"' in shown] == []
    party.move("Ann", "make-up-names", made_up=False)
    assert all(f'"{name}"' in party.message("Bob") for name in typed)


def test_no_two_people_are_given_the_same_made_up_name():
    seats = range(limits.SEATS)
    members = range(made_up_names.FIRST_MEMBER, made_up_names.FIRST_MEMBER + limits.AUDIENCE)
    names = [made_up_names.person(look) for look in (*seats, *members)]
    names += [made_up_names.companion(look, which) for look in seats for which in (0, 1)]
    assert len(set(names)) == len(names)
    assert max(map(len, names)) <= limits.NAME


def test_a_seat_can_be_asked_for_by_its_made_up_name():
    party = Party(3)
    party.move("Ann", "make-up-names", made_up=True)
    party.ask_for_seat(party.shown.seats[1].name, on="tablet")
    assert party.shown.claims[0].seat == "Bob"


def test_sharing_a_phone_neither_brings_a_stranger_onto_it_nor_costs_it_its_place():
    party = Party(7).share("Bob", "Gran")
    assert "Gus" not in [member for side in party.game.sides for member in side.members]
    party.move("Gus", "team-up", seat="Gus", side="Wild Guesses")
    party.share("Bob", "Gran", "Gramps")
    assert [side.members for side in party.game.sides if side.is_team] == [["Bob"]]


def test_when_teams_cannot_hold_everyone_it_is_the_offline_who_wait():
    party = Party(19)
    party.drop("Bob")
    party.wait(11)
    party.move("Ann", "split", teams=6)
    assert party.room.unplaced == {"p2"}
