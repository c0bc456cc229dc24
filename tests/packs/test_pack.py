import pytest

from packs.pack import PackError, number_of, read_pack
from tests.packs.writing import CANBERRA, PISA, pack_text, write_pack


def refused(path):
    with pytest.raises(PackError) as error:
        read_pack(path)
    return error.value.problems


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [("", "utf-8"), ("\ufeff", "utf-8"), ("\ufeff", "utf-16-le"), ("\ufeff", "utf-16-be")],
)
def test_a_pack_loads_however_an_editor_saved_it(tmp_path, mark, encoding, newline):
    text = pack_text(CANBERRA | {"accept": ["堪培拉"]}, icon="🦘")
    path = tmp_path / "saved.toml"
    path.write_bytes((mark + text.replace("\n", newline)).encode(encoding))
    pack = read_pack(path)
    assert (pack.icon, pack.questions[0].accept) == ("🦘", ("堪培拉",))


def test_a_question_takes_its_topic_from_its_pack_and_is_medium_unless_graded(tmp_path):
    [question] = read_pack(write_pack(tmp_path, CANBERRA)).questions
    assert (question.topic, question.difficulty, question.answer) == ("Ours", "medium", "Canberra")


@pytest.mark.parametrize(
    ("answer", "number"), [(294, "294"), (-2.5, "-2.5"), ("0.50", "0.5"), ("Apollo 11", None)]
)
def test_a_number_is_read_with_or_without_quotes(tmp_path, answer, number):
    assert (
        number_of(read_pack(write_pack(tmp_path, PISA | {"answer": answer})).questions[0]) == number
    )


@pytest.mark.parametrize(
    ("change", "field", "hint"),
    [
        ({"text": "x" * 501}, "text", "500"),
        ({"note": "x" * 501}, "note", "500"),
        ({"answer": "x" * 301}, "answer", "300"),
        ({"accept": ["x" * 301]}, "accept", "300"),
        ({"answer": "  "}, "answer", "at least 1"),
        ({"difficulty": "fiendish"}, "difficulty", "'easy', 'medium' or 'hard'"),
        ({"anwser": "Canberra"}, "anwser", "not permitted"),
    ],
)
def test_a_bad_field_names_its_file_its_question_and_the_rule(tmp_path, change, field, hint):
    path = write_pack(tmp_path, PISA, CANBERRA | change)
    [problem] = refused(path)
    assert problem.startswith(f"{path}: q-1: {field}:")
    assert hint in problem


@pytest.mark.parametrize(
    ("heading", "written", "read"),
    [
        ({"format": 1}, {"unit": "year"}, ("year", "", "en")),
        ({"format": 1}, {"unit": "steps"}, ("quantity", "steps", "en")),
        ({"format": 2, "language": "de"}, {"kind": "year"}, ("year", "", "de")),
        ({"format": 2, "game": "who-knows"}, {}, ("text", "", "en")),
    ],
)
def test_only_format_1_marks_a_year_by_its_unit(tmp_path, heading, written, read):
    path = write_pack(tmp_path, PISA | written, **{"game": "ballpark"} | heading)
    [question] = read_pack(path).questions
    assert (question.kind, question.unit, question.language) == read


def test_a_year_marked_the_old_way_in_a_new_file_is_told_the_new_way(tmp_path):
    path = write_pack(tmp_path, PISA | {"unit": "year"}, game="ballpark", format=2)
    assert refused(path) == [f'{path}: {PISA["id"]}: write kind = "year", and no unit']


@pytest.mark.parametrize(
    ("written", "problem"),
    [
        ({"language": "de"}, "a question has no language of its own"),
        ({"topic": "Towers"}, "a question has no topic of its own"),
        ({"kind": "text"}, "the answer must be a plain number"),
    ],
)
def test_what_would_be_ignored_in_a_question_is_refused(tmp_path, written, problem):
    [said] = refused(write_pack(tmp_path, PISA | written, game="ballpark", format=2))
    assert f"{PISA['id']}: {problem}" in said


def test_a_question_with_no_id_is_named_by_its_place(tmp_path):
    path = write_pack(tmp_path, CANBERRA, {"text": "Who?", "answer": "Me"})
    assert refused(path) == [f"{path}: question 2: id: Field required"]


def test_every_bad_question_is_reported_at_once(tmp_path):
    path = write_pack(tmp_path, CANBERRA | {"text": ""}, PISA | {"answer": ""})
    assert [problem.split(": ")[1] for problem in refused(path)] == ["q-1", "q-2"]


@pytest.mark.parametrize(
    ("heading", "hint"),
    [({"game": "bingo"}, "who-knows, ballpark"), ({"format": 3}, "format"), ({"id": "A b"}, "id")],
)
def test_a_bad_heading(tmp_path, heading, hint):
    path = write_pack(tmp_path, CANBERRA, **heading)
    [problem] = refused(path)
    assert hint in problem.removeprefix(str(path))


def test_a_pack_with_no_questions(tmp_path):
    path = write_pack(tmp_path)
    assert refused(path) == [f"{path}: questions: Field required"]


@pytest.mark.parametrize("answer", ["Canberra", "1,250", "1" * 19])
def test_a_ballpark_answer_must_be_a_plain_number(tmp_path, answer):
    path = write_pack(tmp_path, PISA, CANBERRA | {"answer": answer}, game="ballpark")
    [problem] = refused(path)
    assert problem.startswith(f"{path}: q-1: the answer must be a plain number")


def test_broken_toml_names_the_line(tmp_path):
    path = tmp_path / "broken.toml"
    path.write_text('format = 1\ntitle = "Ours\n')
    [problem] = refused(path)
    assert problem.startswith(f"{path}: cannot be read")
    assert "line 2" in problem


def test_a_file_in_a_legacy_encoding_is_refused_rather_than_garbled(tmp_path):
    path = tmp_path / "legacy.toml"
    path.write_bytes(pack_text(CANBERRA, title="Café").encode("cp1252"))
    assert "utf-8" in refused(path)[0]


def test_a_missing_file(tmp_path):
    assert "gone.toml: cannot be read" in refused(tmp_path / "gone.toml")[0]
