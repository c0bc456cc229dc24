"""How a file writes its numbers and dates, as far as the file itself can say."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import TypeVar

from engine.text import clean
from packs.importer.answers.dates import read_date
from packs.importer.answers.numbers import read_number
from packs.importer.draft_pack import DraftPack
from packs.importer.drafts import DateOrder, DecimalMark
from packs.importer.wording import Language, language

T = TypeVar("T")

# Spanish is written with either mark, and English with either order.
_DECIMALS: dict[Language | None, DecimalMark] = {"en": "point", "de": "comma", "fr": "comma"}


@dataclass(frozen=True, kw_only=True)
class Conventions:
    decimal: DecimalMark | None
    dates: DateOrder | None


def conventions(pack: DraftPack) -> Conventions:
    """Values that can be read in only one way count most. If they disagree, nothing decides."""
    answers = [clean(draft.answer[:100]) for draft in pack.drafts if not draft.number]
    spoken = language([*pack.headings, *(draft.text[:200] for draft in pack.drafts[:100])])
    marks = _proven(number.readings for number in map(read_number, answers) if number)
    hints = {hint for hint in (pack.decimal, _DECIMALS.get(spoken)) if hint}
    if pack.decimal == "point" and spoken != "en":
        # Commas divide the cells of most programs' CSV, in any country.
        hints = {"point", "comma"}
    orders = _proven(map(read_date, answers))
    if not orders and spoken in ("de", "es", "fr"):
        orders = {"day-first"}
    return Conventions(decimal=_only(marks or hints), dates=_only(orders))


def _proven(readings: Iterable[Mapping[T, str]]) -> set[T]:
    return {way for ways in readings if len(ways) == 1 for way in ways}


def _only(ways: set[T]) -> T | None:
    return next(iter(ways)) if len(ways) == 1 else None
