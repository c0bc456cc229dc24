"""Which column holds what: by the header if there is one, and otherwise by the cells."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from packs.importer.layouts.headings import Role, role_of
from packs.importer.layouts.options import by_letter, by_text

MOST_COLUMNS = 60
# A header is looked for among this many rows that hold something.
_HEADER_WITHIN = 30

Cells = Sequence[str]


@dataclass(frozen=True, kw_only=True)
class Columns:
    roles: dict[Role, list[int]]

    def all(self, cells: Cells, role: Role) -> list[str]:
        return [cells[at] if at < len(cells) else "" for at in self.roles.get(role, ())]

    def one(self, cells: Cells, role: Role) -> str:
        return next(iter(self.all(cells, role)), "")

    def options(self, cells: Cells) -> list[str]:
        """A single column lists them all."""
        listed = self.all(cells, "option")
        if len(listed) != 1:
            return listed
        mark = next((mark for mark in ("|", "\n", ";") if mark in listed[0]), ", ")
        return [option.strip() for option in listed[0].split(mark, MOST_COLUMNS)]

    @property
    def used(self) -> set[int]:
        return {at for places in self.roles.values() for at in places}


def find_header(rows: Sequence[Cells]) -> tuple[int, Columns] | None:
    for at, cells in enumerate(rows[:_HEADER_WITHIN]):
        if columns := from_headings(cells):
            return at, columns
    return None


def from_headings(headings: Cells) -> Columns | None:
    roles: dict[Role, list[int]] = defaultdict(list)
    for at, heading in enumerate(headings):
        if role := role_of(heading):
            roles[role].append(at)
    lone_answer = len(roles["answer"]) == 1 and not roles["option"]
    if lone_answer and all(" " not in headings[at] for at in roles["correct"]):
        # A column to tick, on a marking sheet.
        del roles["correct"]
    elif roles["correct"]:
        # Beside a column for the right one, any other answers are the options.
        roles["option"] = [] if lone_answer else sorted(roles["option"] + roles["answer"])
        roles["answer"] = roles.pop("correct")
    elif not roles["answer"] and len(roles["option"]) == 1:
        # Such as the A of Q and A.
        roles["answer"] = roles.pop("option")
    if not roles["text"] or not (roles["answer"] or roles["option"][1:]):
        return None
    roles["text"], roles["answer"] = roles["text"][:1], roles["answer"][:1]
    return Columns(roles={role: places for role, places in roles.items() if places})


def is_half_a_header(cells: Cells) -> bool:
    """Such as Country and Answer, of which only one says what its column is for."""
    named = [cell for cell in cells if len(cell) > 4 and role_of(cell)]
    return len(named) > 1 or any(" " not in c and role_of(c) in ("text", "answer") for c in named)


def from_cells(rows: Sequence[Cells]) -> Columns | None:
    width = max(map(len, rows), default=0)
    table = {at: [row[at] for row in rows if at < len(row) and row[at]] for at in range(width)}
    filled = [at for at in table if table[at]]
    if filled[2:] and _is_numbering(table[filled[0]]):
        del filled[0]
    if not filled[1:]:
        return None
    asking = {at: sum(cell.endswith(("?", "\uff1f")) for cell in table[at]) for at in filled}
    text = max(filled, key=asking.__getitem__)
    if asking[text] < len(table[text]) / 3:
        text = filled[0]
    after = [at for at in filled if at > text] or [filled[-2]]
    return Columns(roles={"text": [text], **_answer_columns(rows, table, after)})


def _answer_columns(
    rows: Sequence[Cells], table: dict[int, list[str]], after: list[int]
) -> dict[Role, list[int]]:
    if after[2:]:
        ends = [(after[-1], after[:-1]), (after[0], after[1:])]
        for answer, options in ends:
            if _marks_an_option(rows, Columns(roles={"answer": [answer], "option": options})):
                return {"answer": [answer], "option": options}
    if len(after) == 2 and _are_other_answers(table[after[1]], len(table[after[0]])):
        return {"answer": after[:1], "accept": after[1:]}
    return {"answer": after[:1]}


def _is_numbering(cells: Cells) -> bool:
    return sum(bool(re.fullmatch(r"[#Q]?\d+[.)]?", cell)) for cell in cells) > len(cells) * 0.6


def _marks_an_option(rows: Sequence[Cells], columns: Columns) -> bool:
    def marks(mark: str, options: list[str]) -> bool:
        counted = len(options) > 2 and mark in map(str, range(1, len(options) + 1))
        return counted or bool(by_text(mark, options) or by_letter(mark, options))

    marked = sum(marks(columns.one(row, "answer"), columns.all(row, "option")) for row in rows)
    return marked > len(rows) * 0.6


def _are_other_answers(cells: Cells, answers: int) -> bool:
    """Unlike categories they do not repeat, unlike notes they are short, and most rows lack one."""
    if any("|" in cell for cell in cells):
        return True
    short = all(len(cell.split()) <= 3 for cell in cells)
    return short and len(set(cells)) == len(cells) < answers
