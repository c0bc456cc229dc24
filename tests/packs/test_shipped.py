"""House rules for the packs that ship. `hunch packs check` asks less, so that any pack can pass."""

from collections import Counter

import pytest

from engine.judge import judge
from engine.judge.phrase import Phrase
from packs.library import Library

LIBRARY = Library()
WHO_KNOWS, BALLPARK = LIBRARY.questions("who-knows"), LIBRARY.questions("ballpark")


@pytest.mark.parametrize(
    ("game", "questions", "packs"), [("who-knows", 1000, 10), ("ballpark", 700, 7)]
)
def test_there_is_enough_for_many_evenings(game, questions, packs):
    assert len(LIBRARY.questions(game)) >= questions
    assert sum(pack.game == game for pack in LIBRARY.packs) >= packs


def test_every_question_has_a_note():
    assert [q.id for q in WHO_KNOWS + BALLPARK if not q.note] == []


def test_every_typed_question_has_two_wrong_answers_for_practice_players():
    assert [q.id for q in WHO_KNOWS if len(set(q.wrong)) != 2] == []


def test_most_questions_are_medium_and_every_pack_can_fill_a_mixed_card():
    assert sum(q.difficulty == "medium" for q in WHO_KNOWS) > len(WHO_KNOWS) / 2
    grades = {(q.topic, q.difficulty) for q in WHO_KNOWS}
    assert set(Counter(topic for topic, _ in grades).values()) == {3}


def test_at_most_a_fifth_of_ballpark_is_years():
    assert 0 < sum(q.kind == "year" for q in BALLPARK) <= len(BALLPARK) / 5


@pytest.mark.parametrize("questions", [WHO_KNOWS, BALLPARK], ids=["who-knows", "ballpark"])
def test_no_five_word_opening_starts_more_than_three_questions_in_a_hundred(questions):
    openings = Counter(Phrase.read(q.text).words[:5] for q in questions)
    assert [opening for opening, uses in openings.items() if uses > 0.03 * len(questions)] == []


def test_the_judge_is_sure_of_every_key_and_alias():
    doubted = [
        (q.id, key)
        for q in WHO_KNOWS
        for key in (q.answer, *q.accept)
        if judge(key, answer=q.answer, accept=q.accept, question=q.text) != (True, True)
    ]
    assert doubted == []
