import pytest

from engine.refusal import Refusal
from tests.engine.ballpark.party import Ballpark


@pytest.fixture
def party():
    """The timer has just started, and Bob has guessed."""
    party = Ballpark().start().guess(Bob=50)
    party.move("Ann", "start-timer")
    return party


def seconds_left(party):
    timer = party.phase.timer
    return (timer.left if timer.kind == "paused" else timer.ends_at - party.shown.now) / 1000


def automatic():
    party = Ballpark()
    party.move("Ann", "set-automatic", automatic=True)
    return party.start()


def test_no_time_runs_until_the_reader_starts_the_timer():
    party = Ballpark().start(reader="Bob").guess(Cat=1)
    party.wait(600)
    party.refuses("reader-only", "Cat", "start-timer")
    step = party.shown.step
    party.move("Bob", "start-timer")
    assert (seconds_left(party), party.shown.step) == (30, step)


def test_starting_the_timer_twice_gives_no_more_time_and_does_not_disown_the_reader():
    party = Ballpark().start(reader="Bob")
    party.move("Ann", "start-timer")
    party.refuses("not-now", "Bob", "start-timer")


@pytest.mark.parametrize("seconds", [30, 45, 60])
@pytest.mark.parametrize("teams", [False, True])
def test_both_timers_run_as_the_host_chose_with_fifteen_seconds_more_for_teams(seconds, teams):
    party = Ballpark(4).team("Owls", "Cat", "Dan") if teams else Ballpark()
    party.move("Ann", "set-timer", seconds=seconds)
    party.start().move("Ann", "start-timer")
    assert seconds_left(party) == seconds + 15 * teams
    party.wait(5)
    assert seconds_left(party.play_to("betting")) == seconds + 15 * teams


def test_with_no_timer_the_reader_closes_each_step():
    party = Ballpark()
    party.refuses("host-only", "Bob", "set-timer", seconds=None)
    party.move("Ann", "set-timer", seconds=None)
    party.start(reader="Bob").guess(Cat=1, lock=False)
    for step in ("guessing", "betting"):
        party.wait(600)
        assert party.phase.kind == step
        party.refuses("reader-only", "Cat", "close")
        party.move("Bob", "close")
    assert party.phase.kind == "bets-closed"


def test_the_reader_cannot_cut_a_timer_short(party):
    party.refuses("not-now", "Ann", "close")


def test_a_step_closes_two_seconds_after_the_shown_deadline(party):
    assert party.shown.deadline == party.phase.timer.ends_at + 2000
    party.wait(31.999)
    party.guess(Cat=60, lock=False).wait(0.001)
    assert party.mat == {3: "50", 5: "60"}


def test_a_guess_after_the_deadline_is_refused_but_the_step_that_it_closed_stays_closed(party):
    party.now += 32_000
    with pytest.raises(Refusal, match="time-up"):
        party.guess(Cat=60)
    assert party.mat == {4: "50"}


def test_a_chip_after_the_deadline_is_refused(party):
    party.play_to("betting").now += 32_000
    with pytest.raises(Refusal, match="time-up"):
        party.chip("Cat", 0)
    assert (party.phase.kind, party.chips) == ("bets-closed", [])


def test_an_early_or_repeated_nudge_changes_nothing(party):
    before = party.room
    party.wait(31)
    assert party.room is before
    party.wait(1)
    closed = party.room
    party.wait(0)
    party.wait(1)
    assert party.room is closed is not before


def test_a_room_where_everyone_slept_advances_one_step():
    party = automatic().guess(Bob=50)
    for step in ("betting", "bets-closed", "paying-out", "guessing"):
        party.now += 3_600_000
        party.move("Cat", "back")
        assert party.phase.kind == step
    assert (party.game.number, seconds_left(party)) == (2, 30)


def test_pause_freezes_the_time_left(party):
    step = party.shown.step
    party.wait(10)
    party.refuses("host-only", "Bob", "pause", paused=True)
    for paused in (True, True, False):
        party.wait(600 if party.game.paused else 0)
        party.move("Ann", "pause", paused=paused)
        assert (seconds_left(party), party.shown.step) == (20, step)
    party.wait(22)
    assert party.phase.kind == "betting"


def test_unpausing_a_running_timer_changes_no_deadline(party):
    party.wait(31)
    party.move("Ann", "pause", paused=False)
    party.wait(1)
    assert party.phase.kind == "betting"


def test_a_step_that_begins_during_a_pause_waits_with_its_full_time(party):
    party.move("Ann", "pause", paused=True)
    party.play_to("betting").wait(600)
    assert (party.phase.kind, seconds_left(party), party.shown.deadline) == ("betting", 30, None)


def test_the_readers_steps_wait_for_the_reader(party):
    for step in ("bets-closed", "paying-out"):
        party.play_to(step).wait(600)
        assert (party.phase.kind, party.shown.awaited) == (step, ["Ann"])


def test_the_host_can_let_the_readers_steps_run_by_themselves():
    party = automatic()
    for _ in range(7):
        party.guess(Bob=50)
        for _ in range(4):
            party.wait((party.shown.deadline - party.now) / 1000)
    assert party.phase == {"kind": "over", "winners": ["Bob"]}


def test_that_choice_takes_effect_at_once_and_leaves_the_sides_their_time(party):
    party.wait(10)
    party.move("Ann", "set-automatic", automatic=True)
    assert seconds_left(party) == 20
    party.play_to("paying-out").move("Ann", "set-automatic", automatic=False)
    assert party.shown.deadline is None


def test_a_deserted_game_that_runs_by_itself_does_not_burn_through_the_packs():
    party = automatic()
    for _ in range(3):
        party.wait(600)
    assert party.phase.question.text == "Question 2?"


def test_untimed_betting_gets_its_timer_as_soon_as_the_host_chooses_one():
    party = Ballpark()
    party.move("Ann", "set-timer", seconds=None)
    party.start().guess(Ann=1, Bob=2, Cat=3)
    party.move("Ann", "set-timer", seconds=45)
    assert (party.phase.kind, seconds_left(party)) == ("betting", 45)


@pytest.mark.parametrize("step", ["guessing", "betting"])
@pytest.mark.parametrize("paused", [False, True])
def test_choosing_no_timer_stops_the_one_that_is_running(step, paused):
    party = Ballpark().start()
    party.move("Ann", "start-timer")
    party.play_to(step).move("Ann", "pause", paused=paused)
    party.move("Ann", "set-timer", seconds=None)
    assert (party.phase.timer, party.shown.deadline, party.who_may("close")) == (
        None,
        None,
        ["Ann"],
    )
