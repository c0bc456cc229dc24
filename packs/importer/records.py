"""Splits delimited text into cells. A stray quote spoils nothing beyond its own cell."""

import csv
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from packs.importer.columns import MOST_COLUMNS

# A quote that is not closed within this many lines was never meant to open a cell.
_LINES_IN_A_RECORD = 30


@dataclass(frozen=True, kw_only=True)
class Record:
    row: int
    cells: list[str]
    # As it stood in the file.
    source: str


def split_lines(text: str) -> list[str]:
    """Not `splitlines`, which also breaks at characters that a spreadsheet keeps in a cell."""
    return re.sub("\r\r?\n?", "\n", text).split("\n")


def records(lines: Sequence[str], delimiter: str, first_row: int = 1) -> Iterator[Record]:
    """Those that hold something."""
    at, row, padding = 0, first_row, f"{delimiter} \t"
    while at < len(lines):
        line, taken = lines[at], 1
        if line.strip(padding):
            cells, taken = _record(lines, at, delimiter)
            cells = [cell.strip() for cell in cells[:MOST_COLUMNS]]
            if any(cells):
                yield Record(row=row, cells=cells, source=line)
        at, row = at + taken, row + 1


def _record(lines: Sequence[str], at: int, delimiter: str) -> tuple[list[str], int]:
    line = lines[at]
    if len(delimiter) > 1:
        return line.split(delimiter, 1), 1
    if '"' not in line:
        return line.split(delimiter, MOST_COLUMNS), 1
    ahead = (f"{text}\n" for text in lines[at : at + _LINES_IN_A_RECORD])
    reader = csv.reader(ahead, delimiter=delimiter, strict=True, skipinitialspace=True)
    try:
        return next(reader), reader.line_num
    except csv.Error:
        return _leniently(line, delimiter), 1


def _leniently(line: str, delimiter: str) -> list[str]:
    """Quotes count only where they wrap a whole cell."""
    mark = re.escape(delimiter)
    cell = re.compile(rf' *+"((?:[^"]|"")*+)" *+(?:{mark}|$)|([^{mark}]*+)(?:{mark}|$)')
    matches = zip(range(MOST_COLUMNS), cell.finditer(line), strict=False)
    return [m[2] if m[1] is None else m[1].replace('""', '"') for _, m in matches if m[0]]
