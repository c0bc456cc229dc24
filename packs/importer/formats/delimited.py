"""CSV, TSV, cells pasted from a spreadsheet, and Quizlet's exports."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from packs.importer.draft_pack import DraftPack, bounded
from packs.importer.drafts import DecimalMark, FileFormat
from packs.importer.formats.delimited_rows import DelimitedRow, split_lines, split_rows
from packs.importer.layouts.columns import find_header
from packs.importer.layouts.plain_text import divided_at_question_marks, one_card_a_line
from packs.importer.layouts.table import Line, read_table
from packs.importer.outputs.formula_guard import unguard
from packs.importer.problems import Unreadable

# The less likely one is to turn up inside a question, the earlier it comes.
_DELIMITERS = ("\t", ";", " - ", " \u2013 ", "|", ",", " = ", ": ")
_FORMATS: dict[str, FileFormat] = {"\t": "tsv", ";": "csv", ",": "csv"}
# Spreadsheets put semicolons between cells where the comma is the decimal mark.
_DECIMALS: dict[str, DecimalMark] = {";": "comma", ",": "point"}
_SAMPLE = 60
_BROKEN_QUESTION = re.compile(r", [^,]*\?,\S")
_MARKDOWN_RULE = re.compile(r"\|[-:| ]+\|")


def read_delimited(text: str) -> DraftPack:
    lines = split_lines(text)
    if declared := re.fullmatch(r'"?sep=([^\s"]|\t)"?[,;\t ]*', lines[0], re.IGNORECASE):
        # Excel obeys this line and does not show it.
        lines, delimiter = lines[1:], declared[1]
    else:
        lines = one_card_a_line(lines)
        delimiter = _delimiter(lines)
    if not delimiter:
        lines, delimiter = divided_at_question_marks(lines), "\t"
        if not _delimiter(lines):
            raise Unreadable("unknown-format")
    every = split_rows(lines, delimiter)
    rows = bounded(row for row in every if not _MARKDOWN_RULE.fullmatch(row.source))
    width = _width(rows) if delimiter == "," else None
    table = read_table([_line(row, width) for row in rows], _FORMATS.get(delimiter, "text"))
    return replace(table, decimal=_DECIMALS.get(delimiter))


def _delimiter(lines: Sequence[str]) -> str:
    """Empty if nothing divides the rows alike."""
    start = next((at for at, line in enumerate(lines) if line.strip(",;\t ")), 0)
    sample = lines[start : start + 1000]
    tables = {d: [r.cells for r in islice(split_rows(sample, d), _SAMPLE)] for d in _DELIMITERS}
    headed = {d: len(header[1].used) for d in tables if (header := find_header(tables[d]))}
    if headed:
        return max(headed, key=headed.__getitem__)
    divided = {d: _share_divided(rows) for d, rows in tables.items()}
    if _is_prose(sample[:_SAMPLE]):
        divided |= {",": 0, ": ": 0}
    best = max(divided, key=divided.__getitem__)
    return "\t" if divided["\t"] >= 0.5 else best if divided[best] >= 0.5 else ""


def _is_prose(lines: Sequence[str]) -> bool:
    """Its commas belong to its sentences."""
    text = "\n".join(lines)
    return not re.search(r",\S|\?[,:]", text) and bool(re.search(r"\w\.$", text, re.MULTILINE))


def _share_divided(rows: Sequence[Sequence[str]]) -> float:
    return sum(sum(map(bool, cells)) > 1 for cells in rows) / max(len(rows), 1)


def _width(rows: Sequence[DelimitedRow]) -> int:
    if header := find_header([row.cells for row in rows]):
        return len(rows[header[0]].cells)
    widths = Counter(len(_tight_split(row)) for row in rows)
    return max((width for width in widths if width > 1), key=widths.__getitem__, default=2)


def _tight_split(row: DelimitedRow) -> list[str]:
    """Typed by hand, a comma with a space after it is part of a sentence."""
    if '"' in row.source:
        return row.cells
    cells = [cell.strip() for cell in re.split(",(?! )", row.source, maxsplit=len(row.cells))]
    return cells if cells[1:] else row.cells


def _line(row: DelimitedRow, width: int | None) -> Line:
    cells = row.cells
    if width and (len(cells) > width or _BROKEN_QUESTION.search(row.source[:1000])):
        cells = _tight_split(row)
        if any(cells[width:]):
            # Any guess at where it divides could cut 86,400 down to 86.
            return Line(row=row.row, cells=[row.source], fault="too-many-cells")
    return Line(row=row.row, cells=list(map(unguard, cells)))
