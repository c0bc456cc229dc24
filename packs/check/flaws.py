"""What can be wrong with one question by itself."""

from collections.abc import Iterator

from engine.judge.phrase import Phrase
from engine.judge.vocabulary import ARTICLES
from engine.question import Question


def flaws(question: Question) -> Iterator[str]:
    for key in (question.answer, *question.accept):
        if _gives_away(question.text, key):
            yield f'the question contains its answer, "{key}"'
    if question.kind == "quantity" and not question.unit:
        yield 'the unit is missing: add one, like unit = "km", or say kind = "year"'
    for wrong in question.wrong:
        correct, _ = question.judge(wrong)
        if correct:
            yield f'the judge would accept the wrong answer "{wrong}"'


def _gives_away(text: str, key: str) -> bool:
    words, sought = _words(text), _words(key)
    starts = (at for at in range(len(words)) if words[at : at + len(sought)] == sought)
    return bool(sought) and any(not _is_on_offer(words, at, at + len(sought)) for at in starts)


def _words(text: str) -> list[str]:
    return [word for word in Phrase.read(text).words if word not in ARTICLES]


def _is_on_offer(words: list[str], start: int, end: int) -> bool:
    """As in "Which is biggest: Mars, Venus or Pluto?", which has to name its answer."""
    before, after = words[start - 1 : start], words[end : end + 1]
    return "or" in before + after or (after == [","] and "or" in words[end:])
