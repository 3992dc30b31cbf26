"""Turn a chapter into a teacher's or a student's copy.

An exercise is a cell of prose, a cell tagged `solution` and, if it has a checkable answer, a cell
tagged `check`. The contributing page says how to write one.
"""

import ast
import json
import random
import re
from contextlib import redirect_stdout
from io import StringIO
from typing import Any

import numpy as np

from cribbage.course import _form, key
from cribbage.deck import DECK, Cards, cards

Cell = dict[str, Any]
_BEGIN = "### BEGIN SOLUTION"
_SOLUTION = re.compile(f"{_BEGIN}.*?### END SOLUTION", re.DOTALL)
_GIVEN = re.compile(r'(?<=cb\.cards\(")[^"]+')


def _tags(cell: Cell) -> list[str]:
    return list(cell["metadata"].get("tags", ()))


def _text(cell: Cell) -> str:
    return "".join(cell["source"])


def _rewrite(cell: Cell, text: str) -> None:
    cell["source"] = text.splitlines(keepends=True)
    if "outputs" in cell:
        cell.update(outputs=[], execution_count=None)


def _arguments(check: str) -> tuple[str, dict[str, Any]]:
    """The exercise's name in a check, and the check's keyword arguments."""
    call = ast.parse(check, mode="eval").body
    assert isinstance(call, ast.Call)
    name = ast.literal_eval(call.args[1]).split(":")[0]
    return name, {str(word.arg): ast.literal_eval(word.value) for word in call.keywords}


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def rekeyed(check: str, names: dict[str, Any]) -> str:
    """A check's source, with the keys and form of the `answer` and `slips` that a solution left.

    The name, `places` and `hint` are the author's, and stay. It takes `slips` out of `names`,
    so that the next exercise does not inherit them.
    """
    name, options = _arguments(check)
    places = options.get("places", 2)
    right = key(names["answer"], name, places=places)
    slips = {
        key(wrong, name, places=places): hint for hint, wrong in names.pop("slips", {}).items()
    }
    slips.pop(right, None)  # With some cards, a slip makes no difference.

    lines = ["answer,", f"{_quoted(right)},"]
    if "places" in options:
        lines.append(f"places={places},")
    lines.append(f"form={_quoted(_form(names['answer']))},")
    if "hint" in options:
        lines.append(f"hint={_quoted(options['hint'])},")
    if slips:
        entries = [f"    {_quoted(wrong)}: {_quoted(hint)}," for wrong, hint in slips.items()]
        lines += ["slips={", *entries, "},"]
    return "\n    ".join(["cb.course.check(", *lines]) + "\n)"


def _redeal(imports: Cell, prose: Cell, solution: Cell, check: Cell, seed: int) -> None:
    """Give an exercise other cards, and run its solution to learn their answer and slips."""
    name, options = _arguments(_text(check))
    deck = random.Random(f"{seed} {name}").sample(DECK, len(DECK))
    changes: dict[str, str] = {}

    def deal(given: re.Match[str]) -> str:
        old = cards(given[0])
        new = Cards(sorted(deck.pop() for _ in old))
        changes.update(zip(old.pips.split(), new.pips.split(), strict=True))
        return str(new)

    stub, work = _text(solution).split(_BEGIN)
    stub = _GIVEN.sub(deal, stub)
    _rewrite(prose, re.sub("|".join(changes), lambda old: changes[old[0]], _text(prose)))
    names: dict[str, Any] = {}
    with redirect_stdout(StringIO()):
        exec(f"{_text(imports)}\n{stub}{_BEGIN}{work}", names)
    said = np.round(names["answer"], options.get("places", 2)).tolist()
    _rewrite(solution, f"{stub}{_BEGIN}\n# With these cards the answer is {said}.{work}")
    _rewrite(check, rekeyed(_text(check), names))


def edition(cells: list[Cell], *, student: bool, seed: int | None) -> list[Cell]:
    """The cells less the author's checks; with a seed, redealt; for a student, with no answers."""
    cells = [cell for cell in cells if "author" not in _tags(cell)]
    imports = next(cell for cell in cells if cell["cell_type"] == "code")
    for at, cell in enumerate(cells):
        if seed is not None and "redealt" in _tags(cell):
            _redeal(imports, cells[at - 1], cell, cells[at + 1], seed)
        if student and {"solution", "check"} & set(_tags(cell)):
            _rewrite(cell, _SOLUTION.sub("# Your answer", _text(cell)))
            cell["metadata"] = {k: v for k, v in cell["metadata"].items() if k == "nbgrader"}
    return cells
