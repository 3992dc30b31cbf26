"""The examples in the README and the manual, and the conventions that nbval cannot check."""

import ast
import doctest
import json
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [
    p for p in (ROOT / "README.md", *sorted(ROOT.glob("book/*.md"))) if b">>>" in p.read_bytes()
]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_examples_on_a_page(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(ROOT / "tests" / "games" / "typed-v1.txt", "sunday.txt")
    text = page.read_text("utf-8").replace("```", "\n")
    examples = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
    failed, tried = doctest.DocTestRunner(optionflags=doctest.NORMALIZE_WHITESPACE).run(examples)
    assert tried and not failed


@pytest.mark.parametrize("path", sorted(ROOT.glob("notebooks/*.ipynb")), ids=lambda path: path.stem)
def test_nbval_checks_every_cell_of_a_chapter(path):
    notebook = json.loads(path.read_bytes())
    code = [cell for cell in notebook["cells"] if cell["cell_type"] == "code"]
    assert all(cell["execution_count"] for cell in code)
    assert "nbval" not in json.dumps([(cell["source"], cell["metadata"]) for cell in code]).lower()
    for cell in code:
        tags = set(cell["metadata"].get("tags", ()))
        assert len(cell["source"]) <= (26 if tags & {"author", "solution"} else 20)
    assert 2 <= sum("solution" in cell["metadata"].get("tags", ()) for cell in code) <= 4
    assert "widgets" not in notebook["metadata"]


def test_every_sort_is_stable():
    # NumPy's default sort orders ties differently on processors with and without AVX-512.
    sources = [path.read_text("utf-8") for path in ROOT.glob("cribbage/**/*.py")]
    for path in ROOT.glob("notebooks/*.ipynb"):
        cells = json.loads(path.read_bytes())["cells"]
        sources += ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]
    sorts = [
        ast.unparse(node)
        for source in sources
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Call)
        and getattr(node.func, "attr", "") in {"argsort", "sort_values"}
    ]
    assert sorts and [sort for sort in sorts if "kind='stable'" not in sort] == []
