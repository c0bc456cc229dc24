"""Works out what an answer stands for, if it is a number or a date, or else says what to ask."""

import re
from collections.abc import Mapping
from typing import Any

from engine.question import YEAR_AS_UNIT
from packs.importer.answers.conventions import Conventions
from packs.importer.answers.dates import read_date
from packs.importer.answers.numbers import WrittenNumber, read_number
from packs.importer.drafts import Ambiguity, Reading, ReadingOptions, RowDraft
from packs.importer.wording import asks_for_a_year

Changes = dict[str, Any]


def with_number_or_date(draft: RowDraft, chosen: ReadingOptions, usual: Conventions) -> RowDraft:
    # Once the host has been asked, a guess must not answer for them.
    usual = Conventions(decimal=None, dates=None) if draft.ambiguity else usual
    changes: Changes = {"number": None, "ambiguity": None}
    if written := read_number(draft.answer):
        changes |= _number(draft, written, chosen.decimal or usual.decimal)
    elif not draft.choices and (dates := read_date(draft.answer)):
        changes |= _date(dates, chosen.dates or usual.dates)
    return draft.model_copy(update=changes)


def _number(draft: RowDraft, written: WrittenNumber, mark: Any) -> Changes:
    readings = written.readings
    number = draft.number if draft.number in readings.values() else None
    number = number or written.certain or readings.get(mark)
    unit = draft.unit or written.unit or (YEAR_AS_UNIT if _is_year(draft) else "")
    if number is None:
        return {"unit": unit, "ambiguity": Ambiguity(kind="number", readings=_listed(readings))}
    return {"unit": unit, "number": number, "kind": "year" if unit == YEAR_AS_UNIT else "quantity"}


def _date(readings: Mapping[Any, str], order: str | None) -> Changes:
    dates = set(readings.values())
    if date := dates.pop() if len(dates) == 1 else readings.get(order):
        return {"answer": date}
    return {"ambiguity": Ambiguity(kind="date", readings=_listed(readings))}


def _listed(readings: Mapping[Any, str]) -> tuple[Reading, ...]:
    return tuple(Reading(option=option, value=reading) for option, reading in readings.items())


def _is_year(draft: RowDraft) -> bool:
    return bool(re.fullmatch(r"[12]?\d{3}", draft.answer)) and asks_for_a_year(draft.text)
