"""Which questions come next."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from random import Random

from engine.question import Difficulty, Question
from engine.refusal import Refusal
from engine.table.dealer import QuestionsNeeded
from packs.library import Library

_CARD: tuple[Difficulty, ...] = ("easy", "medium", "medium", "medium", "hard")


@dataclass(frozen=True, kw_only=True)
class Draw:
    questions: tuple[Question, ...]
    ran_out: bool


def draw(
    library: Library,
    need: QuestionsNeeded,
    played: Sequence[str],
    random: Random,
    imported: Iterable[Question] = (),
) -> Draw:
    """The room's own questions come first, and only once. Shipped ones make up the number."""
    when = {question_id: at for at, question_id in enumerate(played)}
    drawn, imported_texts = _unplayed(imported, when, need.count)
    ran_out = False
    if short := need.count - len(drawn):
        shipped, ran_out = _shipped(_pool(library, need, imported_texts), when, short, random)
        drawn += shipped
    return Draw(questions=tuple(drawn), ran_out=ran_out)


def _unplayed(
    imported: Iterable[Question], played: Collection[str], count: int
) -> tuple[list[Question], set[str]]:
    """Also the text of all that it met, which a shipped question must not repeat."""
    taken: dict[str, Question] = {}
    texts = set()
    for question in imported:
        texts.add(question.text)
        if question.id not in played:
            taken.setdefault(question.id, question)
        if len(taken) == count:
            break
    return list(taken.values()), texts


def _pool(library: Library, need: QuestionsNeeded, but: Collection[str]) -> list[Question]:
    pool = [q for q in library.questions(need.game, need.packs) if q.text not in but]
    if len(pool) < need.count:
        # The chosen packs are tiny, or a deploy has taken them away.
        pool = [q for q in library.questions(need.game) if q.text not in but]
    return pool


def _shipped(
    pool: list[Question], when: dict[str, int], count: int, random: Random
) -> tuple[list[Question], bool]:
    """Also whether some have been played before."""
    if len(pool) < count:
        raise Refusal("no-questions")
    drawn = _mixed([question for question in pool if question.id not in when], count, random)
    short = count - len(drawn)
    if short:
        drawn += sorted((q for q in pool if q.id in when), key=lambda q: when[q.id])[:short]
    random.shuffle(drawn)
    return drawn, short > 0


def _mixed(fresh: list[Question], count: int, random: Random) -> list[Question]:
    random.shuffle(fresh)
    grades = random.sample(_CARD, len(_CARD))
    drawn: list[Question] = []
    while fresh and len(drawn) < count:
        drawn.append(_best_fit(fresh, grades[len(drawn) % len(grades)], drawn))
        fresh.remove(drawn[-1])
    return drawn


def _best_fit(fresh: list[Question], grade: Difficulty, drawn: list[Question]) -> Question:
    answers, topics = {q.answer for q in drawn}, {q.topic for q in drawn}
    return min(fresh, key=lambda q: (q.answer in answers, q.difficulty != grade, q.topic in topics))
