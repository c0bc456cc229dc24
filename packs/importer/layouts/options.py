"""Which options are right: a row may give their text, their letters or their positions."""

import re
from collections.abc import Callable, Sequence

from engine.text import clean

Marking = Callable[[str, Sequence[str]], list[str]]
Marked = tuple[str, Sequence[str]]

_LABEL = re.compile(r"(?:option|answer|choice|antwort|respuesta|opción|réponse) ?|[().]")


def by_text(mark: str, options: Sequence[str]) -> list[str]:
    wanted = clean(mark).casefold()
    same = [option for option in options if option and clean(option).casefold() == wanted]
    return [mark] if mark in same else same[:1]


def by_letter(mark: str, options: Sequence[str]) -> list[str]:
    return _by_label(mark, dict(zip("abcdefghij", options, strict=False)))


def by_position(mark: str, options: Sequence[str]) -> list[str]:
    return _by_label(mark, {str(at): option for at, option in enumerate(options, 1)})


def by_index(mark: str, options: Sequence[str]) -> list[str]:
    return _by_label(mark, {str(at): option for at, option in enumerate(options)})


def markings(rows: Sequence[Marked], usual: Sequence[Marking]) -> list[Marking]:
    """A 2 may be the second option or the option "2". The way that fits most rows goes first."""
    return sorted(usual, key=lambda marking: -sum(bool(marking(*row)) for row in rows))


def _by_label(mark: str, options: dict[str, str]) -> list[str]:
    if len(mark) > 40:
        return []
    # Where the decimal mark is a comma, a spreadsheet takes 1,3 for a number and stores 1.3.
    listed = _LABEL.sub(" ", mark.casefold())
    labels = re.split(r"[\s,;|/&]+", listed.strip())
    right = [options.get(label, "") for label in labels]
    return right if all(right) else []
