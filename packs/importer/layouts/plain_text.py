"""Text that is not a table, rewritten with a card on each line and a tab between its sides."""

import re
from itertools import islice

from engine import limits

_LABEL = re.compile(r"\s*(Q|A|F|P|R|Question|Answer|Frage|Antwort|Pregunta|Respuesta|Réponse) ?: ")


def one_card_a_line(lines: list[str]) -> list[str]:
    filled = list(islice(filter(str.strip, lines), 2 * limits.IMPORTED_ROWS + 2))
    if len(filled) == 1:
        return _between_semicolons(filled[0]) or lines
    return _paired(lines) if _alternate(filled) else lines


def divided_at_question_marks(lines: list[str]) -> list[str]:
    return [re.sub(r"\? +(?=[^?]+$)", "?\t", ln, count=1) if "?" in ln else ln for ln in lines]


def _between_semicolons(line: str) -> list[str]:
    """Quizlet can put a semicolon between cards in place of a new line."""
    cards = line.rstrip("; ").split(";")
    alike = any(all(mark in card for card in cards) for mark in ("\t", ",", " - "))
    return cards if cards[1:] and alike else []


def _alternate(filled: list[str]) -> bool:
    """Each answer is on the line below its question. One slip would pair all the rest wrongly."""
    if not filled or len(filled) % 2 or any("\t" in line for line in filled):
        return False
    labels = [label[1] if (label := _LABEL.match(line)) else None for line in filled]
    if labels[0] and labels[1] and labels[0] != labels[1]:
        return labels == labels[:2] * (len(filled) // 2)
    return [line.rstrip().endswith("?") for line in filled] == [True, False] * (len(filled) // 2)


def _paired(lines: list[str]) -> list[str]:
    """A card takes its question's line, so that rows keep their numbers."""
    cards = [""] * len(lines)
    places = [at for at, line in enumerate(lines) if line.strip()]
    for asked, answered in zip(places[::2], places[1::2], strict=False):
        cards[asked] = "\t".join(_unlabelled(lines[at]) for at in (asked, answered))
    return cards


def _unlabelled(line: str) -> str:
    return line[label.end() :] if (label := _LABEL.match(line)) else line
