"""Keeps apart installed packs and questions that were given one id."""

import logging
from collections.abc import Collection, Iterator, Mapping
from itertools import count
from pathlib import Path

from engine.question import Question
from packs.pack import Pack

_ID_LENGTH = 40

_log = logging.getLogger(__name__)


def with_distinct_ids(packs: Mapping[Path, Pack]) -> Iterator[Pack]:
    """The first to use an id keeps it, since rooms and devices remember ids."""
    pack_ids = {pack.id for pack in packs.values()}
    question_ids = {question.id for pack in packs.values() for question in pack.questions}
    first_pack: dict[str, Path] = {}
    first_question: dict[str, Question] = {}
    for path, pack in packs.items():
        pack_id, questions = pack.id, []
        if first_pack.setdefault(pack.id, path) != path:
            pack_id = _free_id(pack.id, pack_ids)
            pack_ids.add(pack_id)
        for question in pack.questions:
            first = first_question.setdefault(question.id, question)
            # A copy keeps its id, so that playing either counts for both.
            if (first.text, first.answer) != (question.text, question.answer):
                question = question.model_copy(update={"id": _free_id(question.id, question_ids)})
                question_ids.add(question.id)
            questions.append(question)
        distinct = pack.model_copy(update={"id": pack_id, "questions": tuple(questions)})
        if distinct != pack:
            _log.warning(
                "%s has ids that are already in use, so it is played under others. "
                "`hunch packs check` lists them.",
                path,
            )
        yield distinct


def _free_id(wanted: str, taken: Collection[str]) -> str:
    endings = (f"-{number}" for number in count(2))
    candidates = (wanted[: _ID_LENGTH - len(ending)] + ending for ending in endings)
    return next(candidate for candidate in candidates if candidate not in taken)
