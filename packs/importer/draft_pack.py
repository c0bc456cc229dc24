"""What every format's reader hands on to be checked."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from typing import TypeVar

from engine import limits
from packs.importer.drafts import DecimalMark, FileFormat, RowDraft
from packs.importer.problems import RowCode, Unreadable

T = TypeVar("T")


class FaultyRow(RowDraft):
    """Its reader has already seen why it must be skipped."""

    fault: RowCode


@dataclass(frozen=True, kw_only=True)
class DraftPack:
    format: FileFormat
    drafts: list[RowDraft]
    title: str = ""
    ignored: tuple[str, ...] = ()
    # What the file's layout says of how it writes numbers.
    decimal: DecimalMark | None = None
    # As evidence of its language.
    headings: tuple[str, ...] = ()


def bounded(rows: Iterable[T]) -> list[T]:
    kept = list(islice(rows, limits.IMPORTED_ROWS + 1))
    if len(kept) > limits.IMPORTED_ROWS:
        raise Unreadable("too-many-rows", limits.IMPORTED_ROWS)
    return kept
