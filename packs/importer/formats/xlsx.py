"""Workbooks in the xlsx format, Kahoot's template among them."""

import warnings
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import replace
from itertools import islice
from typing import Any

from openpyxl import load_workbook

from engine import limits
from engine.text import clean
from packs.importer.draft_pack import DraftPack, bounded
from packs.importer.formats.xlsx_archive import unpacked
from packs.importer.formats.xlsx_cell_text import shown
from packs.importer.layouts.columns import MOST_COLUMNS
from packs.importer.layouts.table import Line, read_table
from packs.importer.problems import Unreadable

_ROWS_IN_A_SHEET = 2**20
_SHEETS = 30

# It warns of every feature that it would lose on saving, which it is never asked to do.
warnings.filterwarnings("ignore", module="openpyxl")


def read_workbook(data: bytes) -> DraftPack:
    sheets = _sheets(data)
    tables: dict[str, DraftPack] = {}
    for name, lines in sheets.items():
        with suppress(Unreadable):
            tables[name] = read_table(lines, "xlsx")
    if not tables:
        raise Unreadable("no-rows")
    chosen = [name for name in tables if _holds_questions(tables[name])] or list(tables)[:1]
    drafts = [
        draft.model_copy(update={"sheet": name}) if chosen[1:] else draft
        for name in chosen
        for draft in tables[name].drafts
    ]
    ignored = [column for name in chosen for column in tables[name].ignored]
    ignored += [clean(name)[:40] for name in sheets if sheets[name] and name not in chosen]
    return replace(tables[chosen[0]], drafts=drafts, ignored=tuple(dict.fromkeys(ignored)))


def _holds_questions(table: DraftPack) -> bool:
    """As a sheet of scores or instructions does not."""
    asking = sum(draft.text.endswith("?") for draft in table.drafts)
    return bool(table.drafts) and (bool(table.headings) or asking > len(table.drafts) / 3)


def _sheets(data: bytes) -> dict[str, list[Line]]:
    try:
        book = load_workbook(unpacked(data), read_only=True, data_only=True, keep_links=False)
        with closing(book):
            visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            if len(visible) > _SHEETS:
                raise Unreadable("unpacks-too-big", _SHEETS, cause="too-many-sheets")
            sheets: dict[str, list[Line]] = {sheet.title: [] for sheet in visible}
            for name, line in bounded(_weighed((s.title, ln) for s in visible for ln in _lines(s))):
                sheets[name].append(line)
            return sheets
    except Unreadable:
        raise
    except Exception as error:
        # zipfile, zlib, the XML parser and openpyxl each fail in several ways of their own.
        raise Unreadable("damaged-workbook") from error


def _weighed(lines: Iterator[tuple[str, Line]]) -> Iterator[tuple[str, Line]]:
    """Every cell may point at one long shared string, so a small sheet can hold endless text."""
    characters = 0
    for name, line in lines:
        characters += sum(map(len, line.cells))
        if characters > 2 * limits.FILE_BYTES:
            raise Unreadable("too-much-text", limits.FILE_BYTES // limits.MEGABYTE)
        yield name, line


def _lines(sheet: Any) -> Iterator[Line]:
    # Programs other than Excel often state a sheet's size wrongly.
    sheet.reset_dimensions()
    previous = None
    rows = islice(sheet.iter_rows(max_col=MOST_COLUMNS), _ROWS_IN_A_SHEET)
    for row, stored in enumerate(rows, 1):
        # A gap of a million rows is one empty tuple, a million times.
        if stored is not previous:
            cells = ["" if c.value is None else shown(c.value, _format_of(c)) for c in stored]
            while cells and not cells[-1]:
                cells.pop()
            if cells:
                yield Line(row=row, cells=cells)
        previous = stored


def _format_of(cell: Any) -> str:
    return str(cell.number_format) if cell.data_type == "n" else ""
