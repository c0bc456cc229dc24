"""Names, codes, limits, and getting a seat back."""

from random import Random

import pytest

from engine import limits
from engine.refusal import Refusal
from engine.room import codes, joining
from tests.engine.party import NAMES, Party, phone


def names(party):
    return [seat.name for seat in party.shown.seats]


def playing(people=4):
    party = Party(people)
    party.move("Ann", "start")
    return party


def test_a_code_is_five_letters_that_spell_nothing_and_cannot_be_misread():
    random = Random(0)
    made = [codes.new_code(random) for _ in range(3000)]
    assert {len(code) for code in made} == {5}
    assert not set("".join(made)) & set("AEIOUYL0123456789")
    assert not [code for code in made if "FCK" in code or "WTF" in code]


@pytest.mark.parametrize("typed", ["bcdfg", " BC DF G\n", "bcd-fg", "ｂｃｄｆｇ"])
def test_a_code_typed_in_lower_case_or_with_spaces_works(typed):
    assert codes.read_code(typed) == "BCDFG"


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("  Mary \t Jo\n", "Mary Jo"),
        ("\u202eEve\u2066\x00\x9b", "Eve"),
        ("E\ud800ve", "Eve"),
        ("Zoe\u0308", "Zoë"),
        *[(same, same) for same in ("<b>Eve</b>", "𠮷" * 24, "👩\u200d🚀", "می\u200cنا")],
    ],
    ids=ascii,
)
def test_a_name_is_text_in_any_script_without_controls_or_direction_overrides(typed, shown):
    party = Party(1)
    party.join(typed, on="a phone")
    assert names(party) == ["Ann", shown]


@pytest.mark.parametrize(
    ("typed", "code", "limit"),
    [
        *[(same, "name-taken", None) for same in ("ann", " A N N ", "Ａｎｎ", "An\u200dn")],
        *[(blank, "name-needed", None) for blank in ("", " \n", "\u202e", "\u3164", "\u200d")],
        ("x" * 25, "name-too-long", 24),
    ],
    ids=ascii,
)
def test_a_taken_blank_or_long_name_is_refused_at_the_door_and_as_a_new_name(typed, code, limit):
    party = Party(2)
    with party.refused(code, limit):
        party.join(typed, on="a phone")
    party.refuses(code, "Bob", "rename", seat="Bob", name=typed, limit=limit)


def test_a_room_is_not_made_for_a_host_with_no_name():
    with pytest.raises(Refusal, match="name-needed"):
        joining.create("BCDFG", phone("Ann"), " ", 0)


def test_a_room_holds_21_players_and_20_watchers():
    party = Party(41)
    assert [seat.playing for seat in party.shown.seats] == [True] * 21 + [False] * 20
    for name in ("One more", None):
        with party.refused("room-full", 41):
            party.join(name, on="a phone")
    party.refuses("too-many-players", "Ann", "set-playing", seat=NAMES[40], playing=True, limit=21)
    party.refuses("too-many-watchers", "Bob", "set-playing", seat="Bob", playing=False, limit=20)


def test_in_a_full_room_a_watcher_who_has_gone_makes_way_but_a_player_does_not():
    party = Party(41)
    party.drop("Bob", NAMES[30])
    party.join("One more")
    assert {"Bob", NAMES[30], "One more"} - set(names(party)) == {NAMES[30]}
    with party.refused("seat-lost", why="crowded-out"):
        party.reconnect(NAMES[30])


def test_in_a_full_lobby_a_practice_player_makes_way_for_a_person():
    party = Party(1)
    party.refuses("too-many-players", "Ann", "add-practice", players=7, limit=6)
    party.move("Ann", "add-practice", players=6)
    party.join("Bob")
    assert party.game.ring == ["Ann", "Gizmo", "Pixel", "Sprocket", "Widget", "Bob"]


def test_a_resent_join_changes_nothing():
    party = Party()
    before = party.room
    party.join("Bob")
    assert party.room is before


def test_a_known_token_returns_to_its_seat_and_board_on_a_new_socket():
    party = playing()
    party.move("Bob", "lock-in", typed="Timbuktu", count=1)
    before = party.sees("Bob").you
    party.drop("Bob")
    assert not party.seat("Bob").online
    party.knock(joining.resume, phone("Bob", "new socket", at=1))
    assert party.sees("new socket").you == before


def test_only_a_seats_newest_socket_may_move():
    party = playing()
    party.knock(joining.resume, phone("Bob", "second tab", at=1))
    party.refuses("not-in-room", "Bob", "lock-in", typed="", count=0)
    with party.refused("seat-in-use"):
        party.knock(joining.resume, phone("Bob"))


def test_late_news_of_an_old_sockets_end_changes_nothing():
    party = playing()
    party.knock(joining.resume, phone("Ann", "new socket", at=1))
    before = party.room
    party.drop("Ann")
    assert party.room is before


@pytest.mark.parametrize(
    "way_in", [[joining.join, "Dan"], [joining.join, None], [joining.claim, "Ann"]]
)
@pytest.mark.parametrize("socket", ["Bob", "tablet"])
def test_a_socket_with_a_seat_or_a_claim_gets_no_other(way_in, socket):
    party = Party()
    party.ask_for_seat("Cat", on="tablet")
    with party.refused("seat-in-use", why="one-seat-a-socket"):
        party.knock(way_in[0], phone("Dan", socket), *way_in[1:])


def test_a_socket_that_has_left_may_join_as_someone_new():
    party = Party()
    party.move("Bob", "leave")
    party.knock(joining.join, phone("Dan", "Bob"), "Dan")
    assert names(party) == ["Ann", "Cat", "Dan"]


def test_in_a_full_room_a_ghost_gives_its_place_to_a_newcomer_but_a_sleeper_does_not():
    party = Party(2)
    party.drop("Bob")
    for name in NAMES[2:21]:
        party.knock(joining.join, phone(name, at=party.now), name)
        party.drop(name)
    party.join(*NAMES[21:41])
    playing = [seat.name for seat in party.shown.seats if seat.playing]
    assert playing == ["Ann", "Bob", *NAMES[21:40]]


def test_an_unknown_token_has_no_seat_to_resume():
    party = Party()
    with party.refused("seat-lost"):
        party.knock(joining.resume, phone("a stranger"))


def test_a_tv_has_no_moves_and_never_takes_a_seat():
    party = Party()
    party.join(None, on="TV")
    assert (party.offered("TV"), party.game.ring) == ({}, ["Ann", "Bob", "Cat"])
    party.refuses("not-now", "TV", "leave")
    with party.refused("seat-in-use"):
        party.knock(joining.join, phone("Bob", "a TV tab", at=1), None)


def test_a_locked_room_lets_in_only_those_it_knows():
    party = Party()
    party.move("Ann", "lock", locked=True)
    for name in ("Dan", None):
        with party.refused("room-locked"):
            party.join(name, on="a phone")
    party.knock(joining.join, phone("Bob", "new socket", at=1), "Bob")
    party.move("Ann", "lock", locked=False)
    party.join("Dan")


def test_a_removed_player_may_rejoin():
    party = playing()
    party.move("Ann", "remove", seat="Bob")
    with party.refused("seat-lost", why="removed"):
        party.knock(joining.resume, phone("Bob"))
    party.join("Bob")
    assert "Bob" in party.shown.awaited


@pytest.mark.parametrize(
    "way_in", [[joining.resume], [joining.join, "Rob"], [joining.claim, "Cat"]]
)
def test_a_banned_player_may_not(way_in):
    party = playing()
    party.move("Ann", "remove", seat="Bob", ban=True)
    with party.refused("banned"):
        party.knock(way_in[0], phone("Bob"), *way_in[1:])


def test_the_name_of_someone_who_left_is_kept_only_while_the_game_needs_it():
    party = playing()
    party.move("Bob", "leave")
    with party.refused("name-taken"):
        party.join("Bob", on="another phone")
    party.move("Ann", "end-game")
    party.move("Ann", "to-lobby")
    party.join("Bob", on="another phone")


def test_a_room_is_gone_a_day_after_its_last_move_and_after_a_week_at_most():
    party = Party()
    made = party.now
    party.wait(3600)
    party.move("Bob", "back")
    assert party.room.expires_at == made + 25 * limits.HOUR
    party.wait(6.5 * 24 * 3600)
    party.move("Bob", "back")
    assert party.room.expires_at == made + 7 * 24 * limits.HOUR


def test_a_tv_that_is_opened_again_takes_the_place_of_its_old_tab():
    party = Party(1)
    for tab, browser in (("first", "TV"), ("second", "laptop"), ("third", "TV")):
        party.knock(joining.join, phone(tab, browser=browser), None)
        party.drop(tab)
    assert [seat.device.browser for seat in party.room.watchers] == ["laptop", "TV"]
