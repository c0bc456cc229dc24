import csv
import io
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from packs.importer.drafts import RowDraft
from packs.importer.outputs.export import to_csv, to_json
from packs.importer.outputs.formula_guard import guard, unguard
from packs.importer.preview import preview_rows
from tests.packs.importer.files import pairs, read

EXPORTS = {"csv": to_csv, "json": lambda rows: to_json(rows, "Ours")}
AWKWARD = ["=1+1", "'=A1", "-", "-5", "@bo", "1.250", "2", "1", "b", "True", "a|b;c", '"', "?"]
AWKWARD += ["01/02/2024", "#REF!", "question", "answer", "Wie viele?", "How many?", "```"]
FORMULAS = ["＝3+3", "＋1", "－1", "＠bo", "a;=HYPERLINK(A1)", "a; +1;-1", 'a;"=1"', '"=1', "a,;@b"]
FORMULAS += ["-5", " =1", "\t=1", "a\t=1", "a\r\n=1"]
AWKWARD += [*FORMULAS, "'＝3", "a;'=b", "a;'\u2060=b"]

texts = st.sampled_from(AWKWARD) | st.text(max_size=8)
lists = st.lists(texts, max_size=3)


@st.composite
def drafts(draw):
    answer, others = draw(texts), draw(lists)
    return RowDraft(
        text=draw(texts),
        answer=answer,
        accept=draw(lists),
        choices=draw(st.permutations([answer, *others])),
        show_choices=draw(st.none() | st.booleans()),
        note=draw(texts),
        unit=draw(texts),
    )


def content(rows):
    return [row.model_dump(exclude={"row"}) for row in rows]


@pytest.mark.parametrize("kind", EXPORTS)
@given(st.lists(drafts(), min_size=1, max_size=4))
def test_an_export_imports_again_unchanged(kind, typed):
    if rows := preview_rows(typed).questions:
        assert content(read(EXPORTS[kind](rows)).rows) == content(rows)


@pytest.mark.parametrize("kind", EXPORTS)
@pytest.mark.parametrize("decimal", ["point", "comma", None])
def test_an_export_keeps_how_a_number_was_read_or_that_it_was_not(kind, decimal):
    rows = read("How long is it?;1.250", decimal=decimal).rows
    assert content(read(EXPORTS[kind](rows)).rows) == content(rows)


def test_no_exported_cell_is_a_formula_and_a_negative_number_stays_one():
    typed = RowDraft(text="=SUM(A1)", answer="-40.5", accept=["+1", "-1+1"], note="\t@bo")
    _, cells = csv.reader(io.StringIO(to_csv(preview_rows([typed]).rows)))
    assert list(filter(None, cells)) == ["'=SUM(A1)", "-40.5", "'+1", "'-1+1", "'@bo", "-40.5"]


def live_formulas(text, delimiters):
    cells = (cell.lstrip(' "') for cell in re.split(f"[{delimiters}\r\n]", text))
    return [cell for cell in cells if re.match("[-=+@＝＋－＠]", cell) and cell != "-5"]


@pytest.mark.parametrize("typed", FORMULAS)
def test_no_formula_appears_however_a_spreadsheet_splits_the_file(typed):
    rows = preview_rows([RowDraft(text=typed, answer=typed, note=typed)]).rows
    assert [live_formulas(to_csv(rows), marks) for marks in (",", ";", "\t", ",;\t")] == [[]] * 4
    assert content(read(to_csv(rows)).rows) == content(rows)


@pytest.mark.parametrize("cell", FORMULAS)
def test_the_guard_does_not_rely_on_a_cell_having_been_tidied(cell):
    assert live_formulas(guard(cell), ";\t") == []
    assert unguard(guard(cell)) == cell


def test_an_export_of_release_1_keeps_its_authors_apostrophes():
    exported = (
        "\ufeffquestion,answer,show options,note,unit,as a number\r\n"
        "'＝3,a;'=b,,,,\r\n"
        "''=A1,'=1;'+2,,,,\r\n"
    )
    assert pairs(exported) == [("'＝3", "a;'=b"), ("'=A1", "=1;'+2")]
