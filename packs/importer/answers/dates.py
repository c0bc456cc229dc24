"""Dates in figures. They become 1969-07-20, which nobody reads in two ways."""

import re
from contextlib import suppress
from datetime import date

from packs.importer.drafts import DateOrder

_MIDNIGHT = r"(?:[ T]0?0:00(?::00(?:\.0+)?)?Z?| 12:00(?::00)? AM)?"
_YEAR_FIRST = re.compile(rf"([0-9]{{4}})([-/.])([0-9]{{1,2}})\2([0-9]{{1,2}}){_MIDNIGHT}")
_YEAR_LAST = re.compile(rf"([0-9]{{1,2}})([-/]|\. ?)([0-9]{{1,2}})\2([0-9]{{4}}){_MIDNIGHT}")


def read_date(text: str) -> dict[DateOrder, str]:
    """The date under each order that makes sense of it."""
    orders: dict[DateOrder, tuple[str, str, str]] = {}
    if match := _YEAR_FIRST.fullmatch(text):
        year, _, month, day = match.groups()
        orders = {"day-first": (year, month, day), "month-first": (year, month, day)}
    elif match := _YEAR_LAST.fullmatch(text):
        one, separator, other, year = match.groups()
        orders["day-first"] = (year, other, one)
        # Nobody who writes dots puts the month first.
        if "." not in separator:
            orders["month-first"] = (year, one, other)
    return {order: real for order, parts in orders.items() if (real := _if_real(*parts))}


def _if_real(year: str, month: str, day: str) -> str | None:
    with suppress(ValueError):
        return date(int(year), int(month), int(day)).isoformat()
    return None
