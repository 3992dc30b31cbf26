"""The chapters as a course, and the copies that `cribbage notebooks` makes of them."""

import json
import re
from functools import cache
from pathlib import Path

import pytest
from marking import round_trip

import cribbage as cb
from cribbage.cli import main
from cribbage.cli.exercises import _arguments, rekeyed

ROOT = Path(__file__).parents[2]
CHAPTERS = sorted(ROOT.glob("notebooks/*.ipynb"))


def cells(folder):
    paths = sorted(folder.glob("notebooks/*.ipynb"))
    return [cell for path in paths for cell in json.loads(path.read_bytes())["cells"]]


def text(cell):
    return "".join(cell["source"])


def places(some, tag):
    return [at for at, cell in enumerate(some) if tag in cell["metadata"].get("tags", ())]


@pytest.fixture(scope="module")
def copy(tmp_path_factory):
    @cache
    def copy(*options):
        folder = tmp_path_factory.mktemp("copy")
        assert main(["notebooks", str(folder), *options]) == 0
        return cells(folder)

    return copy


def test_each_exercise_has_a_difficulty_a_stub_and_a_check_that_its_solution_passes():
    book, names = cells(ROOT), []
    for at in places(book, "solution"):
        level = re.match(r"\*\*\d\. .*?\*\* \((\w+)(, needs code)?\)\. ", text(book[at - 1]))[1]
        stub, _ = text(book[at]).split("### BEGIN SOLUTION")
        assert re.search(r"^answer = \.\.\.  # ", stub, re.MULTILINE)
        solution, check = (cell["metadata"]["nbgrader"] for cell in book[at : at + 2])
        assert solution["solution"] and check["grade"] and check["locked"]
        assert check["points"] == {"easy": 1, "medium": 2, "hard": 3}[level]
        assert [output["text"] for output in book[at + 1]["outputs"]] == [["Right.\n"]]
        names += [solution["grade_id"], check["grade_id"]]
    assert len(set(names)) == len(names) > 100


@pytest.mark.parametrize("path", CHAPTERS, ids=lambda path: path.stem)
def test_every_exercise_has_a_form_and_a_hint(path):
    chapter = json.loads(path.read_bytes())["cells"]
    for at in places(chapter, "check"):
        name, options = _arguments(text(chapter[at]))
        assert options.get("form") and options.get("hint"), name
        slips = options.get("slips", {}).values()
        assert bool(slips) == ("\nslips = " in text(chapter[at - 1])), name
        assert all(hint in text(chapter[at - 1]) for hint in slips), name
        assert not re.search("[♣♦♥♠]", text(chapter[at])), name


def folded(path):
    """The prose and the printed text that a reader is left with, and the values shown bare."""
    words, values = [], []
    for cell in json.loads(path.read_bytes())["cells"]:
        if cell["cell_type"] == "markdown":
            words.append(text(cell))
        elif not {"with-code", "remove-cell"} & set(cell["metadata"].get("tags", ())):
            for output in cell["outputs"]:
                data = output.get("data", {})
                words.append("".join(output.get("text") or data.get("text/markdown", "")))
                if list(data) == ["text/plain"]:
                    values.append(data["text/plain"])
    return re.sub('<span class="with-code">.*?</span>', "", "\n".join(words)), values


@pytest.mark.parametrize("path", CHAPTERS, ids=lambda path: path.stem)
def test_with_the_code_folded_no_name_seed_lettered_card_or_bare_value_is_left(path):
    words, values = folded(path)
    assert re.findall(r"`|\bseeds?\b|\bpackage\b|\b[2-9TJQKA][CDHS]\b", words) == []
    assert values == []


def test_a_slip_that_gives_the_right_answer_is_dropped_and_none_is_inherited():
    names = {"answer": 7, "slips": {"Harmless.": 7, "Nobs.": 6}}
    check = rekeyed('cb.course.check(answer, "1-1", hint="Count.")', names)
    _, options = _arguments(check)
    assert (options["form"], options["hint"]) == ("a number", "Count.")
    assert list(options["slips"].values()) == ["Nobs."]
    assert "slips" not in rekeyed(check, names)


@pytest.mark.slow
def test_a_redealt_exercise_knows_the_slips_of_its_new_cards(copy, capsys):
    teacher = copy("--seed", "7")
    at = next(at for at in places(teacher, "check") if '"06-1:' in text(teacher[at]))
    names = {"cb": cb, "Markdown": str}
    exec(text(teacher[at - 1]), names)
    for hint, wrong in names["slips"].items():
        exec(text(teacher[at]), names | {"answer": wrong})
        assert capsys.readouterr().err == f"Not right yet. {hint}\n"


def test_an_authors_checks_are_guarded_and_silent_and_in_no_copy(copy):
    book = cells(ROOT)
    assert sorted(places(book, "author") + places(book, "check")) == places(book, "remove-cell")
    for at in places(book, "author"):
        first, *rest = text(book[at]).splitlines()
        assert first == "with cb.course.quoted_figures():" and not book[at]["outputs"]
        assert all(line.startswith(" ") for line in rest if line)
    assert not any("quoted_figures" in text(cell) for cell in copy() + copy("--student"))


def test_a_students_copy_has_the_stubs_and_checks_but_no_solution(copy):
    teacher, student = copy(), copy("--student")
    for at in places(teacher, "solution"):
        stub, _ = text(teacher[at]).split("### BEGIN SOLUTION")
        assert text(student[at]) == f"{stub}# Your answer"
        assert text(student[at + 1]) == text(teacher[at + 1])
        assert student[at]["outputs"] == student[at + 1]["outputs"] == []


@pytest.mark.slow
def test_a_seed_deals_a_dozen_exercises_other_cards_and_the_teacher_their_answers(copy):
    book, teacher, student = copy(), copy("--seed", "7"), copy("--seed", "7", "--student")
    redealt = places(book, "redealt")
    assert len(redealt) >= 12
    for at in redealt:
        stub, work = text(teacher[at]).split("### BEGIN SOLUTION")
        assert text(student[at]) == f"{stub}# Your answer" and not text(book[at]).startswith(stub)
        assert work.startswith("\n# With these cards the answer is ")
        given = re.findall(r"\b[2-9TJQKA][CDHS]\b", stub)
        spelt = text(student[at - 1]).replace("10", "T").translate(str.maketrans("♣♦♥♠", "CDHS"))
        assert sorted(set(re.findall(r"\b[2-9TJQKA][CDHS]\b", spelt))) == sorted(given)
        assert text(student[at + 1]) == text(teacher[at + 1])
    assert sum(text(book[at + 1]) != text(student[at + 1]) for at in redealt) >= 12
    assert student != copy("--seed", "8", "--student")


@pytest.mark.slow
def test_nbgrader_gives_a_right_handout_full_marks_and_an_empty_one_none(tmp_path):
    pytest.importorskip("nbgrader")
    marked = round_trip(tmp_path, ["03-average-hand-value.ipynb"], seed=7)
    assert marked == ({"right": 1, "empty": 0}, [])
