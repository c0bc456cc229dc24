import pytest

from tests.engine.ballpark.party import Ballpark


@pytest.fixture
def party():
    return Ballpark().start()


def test_guesses_are_accepted_as_soon_as_the_question_shows(party):
    assert party.guess(Bob=5).phase.timer is None
    assert party.phase.locked == ["Bob"]


@pytest.mark.parametrize(
    ("typed", "number"),
    [
        *[(same, same) for same in ("42", "2.5", "-40", "0", "9" * 18 + ".999999")],
        ("007.50", "7.5"),
        ("-0.0", "0"),
        ("1.0000000", "1"),
    ],
)
def test_a_guess_is_a_whole_or_decimal_number_and_may_be_negative(party, typed, number):
    assert party.guess(Bob=typed).sees("Bob").you.game.guess.number == number


@pytest.mark.parametrize(
    "number",
    ["", "NaN", "Infinity", "1e999", "1,250", "1.", "--1", "5\n", "٣", 5, 0.1, float("nan"), None],
)
def test_anything_else_is_refused_and_the_last_valid_number_kept(party, number):
    party.guess(Bob=7).refuses("bad-number", "Bob", "guess", number=number, lock=True)


@pytest.mark.parametrize("number", ["1" + "0" * 18, "-" + "9" * 19, "0.1234567"])
def test_a_number_past_the_limit_is_refused(party, number):
    party.refuses("number-too-long", "Bob", "guess", number=number, lock=True, limit=18)


def test_guesses_are_hidden_from_other_sides_and_from_the_reader(party):
    party.guess(Bob=31337)
    assert [who for who in ("Ann", "Bob", "Cat") if "31337" in party.message(who)] == ["Bob"]


def test_a_guess_can_be_changed_until_every_side_has_locked_in(party):
    party.guess(Ann=1, Bob=2).guess(Bob=20, lock=False).guess(Cat=3)
    assert party.phase.kind == "guessing"
    too_slow = party.tap("Ann", "guess", number="10", lock=True)
    assert party.guess(Bob=200).mat == {3: "1", 4: "3", 5: "200"}
    with party.refused("too-late"):
        party.change(too_slow)


def test_at_the_deadline_a_side_plays_the_last_valid_number_it_typed(party):
    party.move("Ann", "start-timer")
    party.guess(Bob=1, lock=False).guess(Bob=12, lock=False).wait(32)
    assert party.mat == {4: "12"}


def test_a_question_that_nobody_guessed_is_replaced(party):
    party.move("Ann", "start-timer")
    party.wait(32)
    assert (party.game.number, party.phase.question.text) == (1, "Question 2?")
    assert party.phase.replaced == {"why": "no-guesses", "by": None}


def test_a_draft_never_replaces_or_unlocks_what_a_teammate_has_locked_in():
    party = Ballpark(4).team("Owls", "Cat", "Dan").start().guess(Cat=500)
    for typed in ("1", ""):
        party.refuses("not-now", "Dan", "guess", number=typed, lock=False, why="teammate-locked")
    party.guess(Dan=12)
    assert party.sees("Cat").you.game.guess == {"number": "12", "by": "Dan"}
    assert party.phase.locked == ["Owls"]


def test_emptying_the_field_withdraws_ones_own_draft_and_no_other():
    party = Ballpark(4).team("Owls", "Cat", "Dan").start().guess(Ann=1, Bob=2)
    party.guess(Cat=5, Dan="", Bob="", lock=False)
    party.refuses("bad-number", "Bob", "guess", number="", lock=True)
    party.move("Ann", "start-timer")
    party.wait(47)
    assert party.mat == {3: "1", 5: "5"}
