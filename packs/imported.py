"""A room's own questions, which are dealt before any that ship."""

from collections.abc import Iterable
from dataclasses import dataclass

from engine.question import Question


@dataclass(frozen=True, kw_only=True)
class ImportedQuestion:
    # In the form that one game needs.
    question: Question
    # Every game that it suits.
    games: tuple[str, ...]


# Each with its pack's id, in the order of dealing. It may read storage as it goes.
ImportedQuestions = Iterable[tuple[str, ImportedQuestion]]
