"""From rows of cells to questions, whichever format the cells came in."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from engine.text import clean
from packs.importer.answers.numbers import exact_number
from packs.importer.draft_pack import DraftPack, FaultyRow
from packs.importer.drafts import Ambiguity, FileFormat, RowDraft
from packs.importer.layouts import options
from packs.importer.layouts.columns import Cells, Columns, find_header, from_cells, is_half_a_header
from packs.importer.layouts.options import Marking
from packs.importer.problems import RowCode, Unreadable

# In an export's number column, for an answer that the host has not yet said how to read.
UNDECIDED = "?"

_KAHOOT = re.compile(r"correct answer\(s\)", re.IGNORECASE)
_YES_OR_NO = {"yes": True, "true": True, "no": False, "false": False}


@dataclass(frozen=True, kw_only=True)
class Line:
    row: int
    cells: Cells
    fault: RowCode | None = None


def read_table(lines: Sequence[Line], file_format: FileFormat) -> DraftPack:
    rows = [line.cells for line in lines]
    if header := find_header(rows):
        return _under_header(lines, *header, file_format)
    columns = from_cells(rows)
    if not columns:
        raise Unreadable("unknown-format" if rows else "no-rows")
    if is_half_a_header(rows[0]):
        lines = [replace(lines[0], fault="not-a-question"), *lines[1:]]
    drafts = read_lines(lines, columns)
    return DraftPack(format=file_format, drafts=drafts, ignored=_ignored(lines, columns, ()))


def read_lines(
    lines: Sequence[Line], columns: Columns, usual: Sequence[Marking] = ()
) -> list[RowDraft]:
    marked = [(columns.one(ln.cells, "answer"), columns.options(ln.cells)) for ln in lines]
    marked = [(mark, listed) for mark, listed in marked if any(listed)]
    ways = options.markings(marked, usual or (options.by_text, options.by_position))
    ways.append(options.by_letter)
    if marked[1:] and not any(way(*row) for way in ways for row in marked) and not usual:
        columns = _with_options_as_wrong(columns, [mark for mark, _ in marked])
    return [_draft(line, columns, ways) for line in lines if not _is_blank(line, columns)]


def _under_header(
    lines: Sequence[Line], at: int, columns: Columns, file_format: FileFormat
) -> DraftPack:
    headings, below = lines[at].cells, lines[at + 1 :]
    kahoot = bool(_KAHOOT.match(columns.one(headings, "answer"))) and "option" in columns.roles
    counted = kahoot or columns.one(headings, "option").casefold().startswith("answer 1")
    # What stands above the header is a title, unless it is plainly a question with its answer.
    above = [line for line in lines[:at] if _is_question(line, columns)]
    body = [replace(ln, fault="not-a-question") if ln.cells == headings else ln for ln in below]
    usual = (options.by_position, options.by_text) if counted else ()
    return DraftPack(
        format="kahoot" if kahoot else file_format,
        drafts=read_lines([*above, *body], columns, usual),
        ignored=() if kahoot else _ignored(below, columns, headings),
        headings=tuple(headings),
    )


def _with_options_as_wrong(columns: Columns, marks: Sequence[str]) -> Columns:
    """No row lists its answer among its options, so those must be the wrong ones."""
    if all(len(mark) <= 1 for mark in marks):
        return columns
    roles = dict(columns.roles)
    roles["wrong"] = roles.pop("option") + roles.get("wrong", [])
    return Columns(roles=roles)


def _is_question(line: Line, columns: Columns) -> bool:
    return columns.one(line.cells, "text").endswith("?") and bool(columns.one(line.cells, "answer"))


def _is_blank(line: Line, columns: Columns) -> bool:
    """Templates number their rows, and set their time limits, in advance."""
    used = columns.used
    return not line.fault and all(
        not cell or (at not in used and cell.isdecimal()) for at, cell in enumerate(line.cells)
    )


def _draft(line: Line, columns: Columns, ways: Sequence[Marking]) -> RowDraft:
    cells = line.cells
    text, mark = columns.one(cells, "text"), columns.one(cells, "answer")
    listed = columns.options(cells)
    marked = next(filter(None, (way(mark, listed) for way in ways)), None) if any(listed) else None
    answer, *also_right = marked or [mark]
    wrong = [part for cell in columns.all(cells, "wrong") for part in cell.split("|") if part]
    others = [part for cell in columns.all(cells, "accept") for part in re.split(r"[|;\n]", cell)]
    number = columns.one(cells, "number")
    fields: dict[str, Any] = {
        "row": line.row,
        "text": text,
        "answer": answer,
        "accept": [*also_right, *others, *columns.all(cells, "alias")],
        "choices": [*listed, answer, *wrong] if wrong else listed,
        "show_choices": _YES_OR_NO.get(columns.one(cells, "show").casefold()),
        "note": columns.one(cells, "note"),
        "unit": columns.one(cells, "unit"),
        "number": number or exact_number(answer),
        "ambiguity": Ambiguity(kind="number") if number == UNDECIDED else None,
    }
    return FaultyRow(**fields, fault=line.fault) if line.fault else RowDraft(**fields)


def _ignored(lines: Sequence[Line], columns: Columns, headings: Cells) -> tuple[str, ...]:
    filled = {at for line in lines for at, cell in enumerate(line.cells) if cell}
    names = dict(enumerate(headings))
    return tuple(
        clean(names.get(at, "")[:40]) or _letters(at) for at in sorted(filled - columns.used)
    )


def _letters(at: int) -> str:
    return (_letters(at // 26 - 1) if at >= 26 else "") + chr(ord("A") + at % 26)
