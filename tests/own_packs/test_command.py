import json

import pytest
from click.testing import CliRunner

from engine import limits
from hunch.cli import main
from packs.library import Library
from packs.pack import read_pack

FILE = (
    "question,answer,also accept,wrong\n"
    'How many steps has the tower?,"1,250",,\n'
    "Who has no answer?,,,\n"
    '"Which of these is ""Zoë""?",The cat,Mog,The dog|The fish\n'
)


def run(content, *options):
    return CliRunner().invoke(main, ["packs", "import", "-", *map(str, options)], input=content)


def test_it_prints_the_questions_and_the_skipped_rows():
    printed = json.loads(run(FILE, "--json").stdout)
    steps, cat = printed["questions"]
    assert (steps["answer"], steps["number"], steps["accept"]) == ("1,250", "1250", [])
    assert "choices" not in steps
    assert "number" not in cat
    assert sorted(cat["choices"]) == ["The cat", "The dog", "The fish"]
    assert printed["skipped"] == [
        {"row": 3, "reason": "The answer is missing.", "code": "no-answer"}
    ]


def test_without_json_it_sums_up():
    assert run(FILE).stdout.splitlines() == [
        "Read as csv. Questions: 2 for who-knows, 1 for ballpark.",
        "Row 3 is skipped: The answer is missing.",
    ]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"\x89PNG\r\n\x1a\n", "picture"),
        ("question,answer\nWho?,", "Row 2: The answer is"),
    ],
)
def test_a_file_with_no_questions_fails_with_the_cause(content, cause):
    result = run(content, "--json")
    assert (result.exit_code, result.stdout) == (1, "")
    assert cause in result.stderr


def test_an_ambiguous_value_names_its_row_and_the_option_that_settles_it(tmp_path):
    file, pack = "How long is it?;1.250", tmp_path / "ours.toml"
    assert "Row 1: 1.250" in run(file).stderr
    assert "1250 (--decimal comma)" in run(file).stderr
    assert (run(file, "--write", pack).exit_code, pack.exists()) == (1, False)
    [question] = json.loads(run(file, "--json", "--decimal", "comma").stdout)["questions"]
    assert question["number"] == "1250"


def test_written_packs_load_side_by_side(tmp_path):
    for game in ("who-knows", "ballpark"):
        (tmp_path / game).mkdir()
        assert run(FILE, "--write", tmp_path / game / "Zoë 40.toml", "--game", game).exit_code == 0
    library = Library(tmp_path)
    [steps] = library.questions("ballpark")
    _, cat = library.questions("who-knows")
    assert (steps.answer, steps.topic) == ("1250", "Zoë 40")
    assert (cat.show_choices, cat.wrong, cat.accept) == (True, ("The dog", "The fish"), ("Mog",))
    checked = CliRunner().invoke(main, ["packs", "check", str(tmp_path / "who-knows")])
    assert checked.exit_code == 0, checked.output


def test_it_never_writes_over_a_file(tmp_path):
    (pack := tmp_path / "ours.toml").write_text("mine")
    assert (run(FILE, "--write", pack).exit_code, pack.read_text()) == (1, "mine")


def ids_written(path, content=FILE, *options):
    path.parent.mkdir(exist_ok=True)
    assert run(content, "--write", path, *options).exit_code == 0
    pack = read_pack(path)
    return {pack.id, *(entry.id for entry in pack.questions)}


@pytest.mark.parametrize(
    "names",
    [
        ("Кино", "Спорт"),
        ("The office Christmas party 2024", "The office Christmas party 2025"),
        ("home/quiz", "work/quiz"),
    ],
)
def test_packs_with_like_names_have_no_id_in_common(tmp_path, names):
    one, other = (ids_written(tmp_path / f"{name}.toml") for name in names)
    assert one.isdisjoint(other)


def test_a_name_used_again_has_its_old_ids_only_for_the_same_pack(tmp_path):
    def written(*arguments):
        (tmp_path / "quiz.toml").unlink(missing_ok=True)
        return ids_written(tmp_path / "quiz.toml", *arguments)

    first = written(FILE)
    assert written(FILE) == first
    assert written(FILE, "--title", "Another").isdisjoint(first)
    assert written("Who bakes?,Bo").isdisjoint(first)


def test_the_longest_name_leaves_room_to_number_the_most_questions(tmp_path):
    most = "".join(f"Who sits at desk {n}?\tBo\n" for n in range(limits.IMPORTED_QUESTIONS))
    assert len(ids_written(tmp_path / f"{'x' * 60}.toml", most)) == limits.IMPORTED_QUESTIONS + 1
