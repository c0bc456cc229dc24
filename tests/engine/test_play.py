"""Resends, double taps, the allowance, and going from one game to the next."""

import pytest

from engine.play import make_move
from engine.room import joining
from engine.room.moves import Back
from tests.engine.ballpark.party import Ballpark
from tests.engine.party import Party, phone
from tests.engine.who_knows.party import WhoKnows


def test_a_resent_move_applies_once_and_is_no_error_though_its_step_has_passed():
    party = WhoKnows().start()
    swap = party.tap("Ann", "swap")
    party.change(swap)
    once = party.room
    party.change(swap)
    assert party.room is once


def test_a_view_reports_the_last_move_applied_and_a_refusal_uses_up_no_number():
    party = Party()
    party.move("Bob", "back")
    party.refuses("host-only", "Bob", "start")
    assert party.sees("Bob").you.last_seq == 1


@pytest.mark.parametrize(
    ("game", "step", "kind"),
    [
        (WhoKnows, "answering", "swap"),
        (WhoKnows, "reveal", "settle"),
        (WhoKnows, "settled", "next"),
        (WhoKnows, "scores", "next"),
        (Ballpark, "guessing", "swap"),
        (Ballpark, "bets-closed", "turn-over"),
        (Ballpark, "paying-out", "next"),
        (Ballpark, "paying-out", "void"),
    ],
)
def test_a_double_tap_skips_nothing(game, step, kind):
    party = game().start("Bob").play_to(step)
    hosts = party.tap("Ann", kind)
    party.move("Bob", kind)
    with party.refused("too-late"):
        party.change(hosts)


def test_a_skip_meant_for_one_turn_does_not_land_on_the_next():
    party = WhoKnows(4).start().play_to("betting")
    hosts = party.tap("Ann", "skip-turn", seat="Bob")
    party.move("Bob", "skip")
    with party.refused("too-late"):
        party.change(hosts)


def test_six_people_tapping_at_once_all_count():
    party = WhoKnows(6).start()
    for tap in [party.tap(who, "lock-in", typed=who, count=0) for who in party.shown.awaited]:
        party.change(tap)
    assert party.phase.index == 1


def test_a_move_at_the_wrong_time_or_for_the_other_game_is_refused():
    party = WhoKnows().start()
    party.refuses("not-now", "Ann", "guess", number="1", lock=True)
    party.refuses("not-now", "Ann", "settle")
    party.refuses("not-now", "Bob", "start")


def test_accepted_moves_spend_an_allowance_that_comes_back_with_time():
    party = Party()
    party.metered = True
    party.refuses("host-only", "Bob", "start")
    for _ in range(300):
        party.move("Bob", "back")
    party.refuses("too-fast", "Bob", "back", limit=2)
    party.move("Cat", "back")
    party.wait(0.5)
    party.move("Bob", "back")
    party.refuses("too-fast", "Bob", "back", limit=2)


@pytest.mark.parametrize("seq", [2**31 - 1, 1_800_000_000])
def test_no_move_can_use_up_a_seats_numbers(seq):
    party = Party()

    def move(seq):
        party.change(make_move(Back(kind="back"), connection="Bob", seq=seq, step=0))

    move(seq)
    with party.refused("malformed"):
        move(2**53 - 1)
    party.move("Bob", "back")
    assert party.sees("Bob").you.last_seq == seq + 1


def test_questions_are_asked_for_from_the_rooms_chosen_packs():
    party = Party()
    party.move("Ann", "choose-packs", packs=["space", "food", "space"])
    party.move("Ann", "start")
    assert (party.need.game, party.need.packs) == ("who-knows", ("food", "space"))


def test_an_unknown_game_is_refused():
    Party().refuses("malformed", "Ann", "choose-game", game="chess")


def test_games_are_switched_without_joining_again_and_whoever_has_no_seat_watches():
    party = Ballpark(9)
    party.start().refuses("not-now", "Ann", "choose-game", game="who-knows")
    party.move("Ann", "end-game")
    party.move("Ann", "choose-game", game="who-knows")
    party.move("Ann", "start")
    assert party.who_may("lock-in") == ["Ann", "Bob", "Cat", "Dan", "Eve", "Fay"]
    assert party.sees("Gus").room.game.phase.kind == "answering"


def test_switching_back_finds_settings_and_teams_as_they_were_less_those_who_left():
    party = Ballpark(5).team("Owls", "Cat", "Dan", "Eve")
    party.move("Ann", "set-timer", seconds=60)
    party.move("Ann", "choose-game", game="who-knows")
    party.move("Cat", "leave")
    party.move("Ann", "choose-game", game="ballpark")
    assert (party.game.seconds, party.sides["Owls"]) == (60, ["Dan", "Eve"])


def test_a_team_whose_name_was_taken_meanwhile_gets_another():
    party = Ballpark().team("Owls", "Bob", "Cat")
    # With such a host, teams are not kept in Who Knows?.
    party.knock(joining.resume, phone("Ann", protocol=1))
    party.move("Ann", "choose-game", game="who-knows")
    party.join("owls")
    party.move("Ann", "choose-game", game="ballpark")
    assert list(party.sides) == ["Ann", "Wild Guesses", "owls"]


def test_a_rematch_of_who_knows_keeps_the_target_and_starts_from_nothing():
    party = WhoKnows().start(target=10).play_round(right=["Bob"]).play_round(right=["Bob"])
    party.move("Ann", "start")
    assert (party.game.target, party.phase.card.round, party.phase.card.asker) == (10, 1, "Ann")
    assert party.game.totals == {"Ann": 0, "Bob": 0, "Cat": 0}


def test_a_rematch_of_ballpark_keeps_the_teams_and_drops_those_who_left():
    party = Ballpark(5).team("Owls", "Bob", "Cat").start().earn_six("Bob")
    party.move("Eve", "leave")
    party.move("Ann", "end-game")
    party.move("Ann", "start")
    assert (party.game.number, party.points) == (1, {"Ann": 0, "Owls": 0, "Dan": 0})


def test_a_rematch_with_too_few_leaves_the_results_on_show():
    party = WhoKnows().start()
    party.move("Ann", "end-game")
    party.move("Bob", "leave")
    party.refuses("too-few-players", "Ann", "start")


def test_a_move_from_the_last_game_does_not_count_in_the_rematch():
    party = WhoKnows().start()
    stale = party.tap("Bob", "lock-in", typed="Oslo", count=0)
    party.move("Ann", "end-game")
    party.move("Ann", "start")
    with party.refused("too-late"):
        party.change(stale)
