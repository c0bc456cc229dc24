import pytest

from tests.engine.party import RIGHT
from tests.engine.who_knows.party import WhoKnows


def test_five_questions_are_shown_singly_and_all_answered_before_any_betting():
    party = WhoKnows().start()
    for number in range(1, 6):
        assert (party.phase.kind, party.phase.question.text) == ("answering", f"Question {number}?")
        for who in ("Ann", "Bob", "Cat"):
            party.lock_in(who)
    assert (party.phase.kind, party.phase.question.text) == ("betting", "Question 1?")


@pytest.mark.parametrize("count", [0, 1, 2, 3])
def test_a_count_is_any_whole_number_from_none_to_everyone(count):
    party = WhoKnows().start()
    party.lock_in("Bob", "Oslo", count)
    assert party.sees("Bob").you.game.board[0] == {"typed": "Oslo", "count": count, "by": "Bob"}


@pytest.mark.parametrize("count", [-1, 4])
def test_any_other_count_is_refused(count):
    WhoKnows().start().refuses("bad-count", "Bob", "lock-in", typed="", count=count, limit=3)


@pytest.mark.parametrize("count", [{}, {"count": None}, {"count": 1.5}, {"count": True}])
def test_the_count_has_no_default_and_is_never_rounded(count):
    with pytest.raises(ValueError, match="count"):
        WhoKnows().start().move("Bob", "lock-in", typed="Oslo", **count)


@pytest.mark.parametrize("blank", ["", " \n ", "\u200d", "\u3164\u2800"])
def test_a_blank_answer_is_allowed_and_is_wrong(blank):
    party = WhoKnows().start()
    party.lock_in("Bob", blank)
    answer = party.play_to("reveal").phase.line.answers["Bob"]
    assert (answer.typed, answer.correct) == ("", False)


def test_everyone_is_fixed_when_the_card_is_dealt():
    party = WhoKnows(4).start()
    party.move("Dan", "leave")
    party.lock_in("Bob", count=4)
    party.join("Eve", "Fay")
    party.refuses("bad-count", "Cat", "lock-in", typed="", count=5, limit=4)


def test_an_answer_has_at_most_a_hundred_characters_of_any_script():
    party = WhoKnows().start()
    party.lock_in("Bob", "𠮷" * 100)
    party.refuses("answer-too-long", "Bob", "lock-in", typed="a" * 101, count=0, limit=100)


def test_an_answer_is_only_ever_text():
    party = WhoKnows().start()
    party.lock_in("Bob", " <b>Os\u202elo</b>\n\x00{name} ")
    assert party.play_to("reveal").phase.line.answers["Bob"].typed == "<b>Oslo</b> {name}"


def test_others_see_only_who_has_locked_in():
    party = WhoKnows().start()
    party.lock_in("Bob", "Timbuktu")
    assert party.phase.locked == ["Bob"]
    assert [who for who in ("Ann", "Bob", "Cat") if "Timbuktu" in party.message(who)] == ["Bob"]


def test_the_last_to_lock_in_closes_the_question():
    party = WhoKnows().start()
    party.lock_in("Ann")
    party.lock_in("Bob")
    assert (party.phase.index, party.shown.awaited) == (0, ["Cat"])
    second_thoughts = party.tap("Bob", "lock-in", typed=RIGHT, count=1)
    party.lock_in("Cat")
    assert (party.phase.index, party.phase.locked) == (1, [])
    with party.refused("too-late"):
        party.change(second_thoughts)


def test_until_then_anyone_may_revise_their_answer_and_count():
    party = WhoKnows().start()
    party.lock_in("Bob", "Oslo", 0)
    party.lock_in("Bob", RIGHT, 1)
    assert party.phase.locked == ["Bob"]
    assert party.play_to("scores").phase.points["Bob"].total == 2


def test_starting_to_edit_unlocks_so_the_question_cannot_close():
    party = WhoKnows().start()
    party.lock_in("Bob")
    party.move("Bob", "unlock")
    party.lock_in("Ann")
    party.lock_in("Cat")
    assert (party.phase.index, party.shown.awaited) == (0, ["Bob"])
