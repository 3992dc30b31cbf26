"""Turn a chapter into a teacher's or a student's copy.

An exercise is a cell of prose, a cell tagged `solution` and, if it has a checkable answer, a cell
tagged `check`. The contributing page says how to write one.
"""

import random
import re
from contextlib import redirect_stdout
from io import StringIO
from typing import Any

import numpy as np

from cribbage.course import key
from cribbage.deck import DECK, PIPS, SUITS, Card, Cards, cards

Cell = dict[str, Any]
_BEGIN = "### BEGIN SOLUTION"
_SOLUTION = re.compile(f"{_BEGIN}.*?### END SOLUTION", re.DOTALL)
_GIVEN = re.compile(r'(?<=cb\.cards\(")[^"]+')
_KEY = re.compile(r'"([^":]+):\w+"(?:, places=(\d))?')


def _tags(cell: Cell) -> list[str]:
    return list(cell["metadata"].get("tags", ()))


def _text(cell: Cell) -> str:
    return "".join(cell["source"])


def _rewrite(cell: Cell, text: str) -> None:
    cell["source"] = text.splitlines(keepends=True)
    if "outputs" in cell:
        cell.update(outputs=[], execution_count=None)


def _in_prose(card: Card) -> str:
    return str(card)[0].replace("T", "10") + PIPS[SUITS.index(card.suit)]


def _redeal(imports: Cell, prose: Cell, solution: Cell, check: Cell, seed: int) -> None:
    """Give an exercise other cards, and run its solution to learn their answer."""
    found = _KEY.search(_text(check))
    assert found
    name, places = found[1], int(found[2] or 2)
    deck = random.Random(f"{seed} {name}").sample(DECK, len(DECK))
    changes: dict[str, str] = {}

    def deal(given: re.Match[str]) -> str:
        old = cards(given[0])
        new = Cards(sorted(deck.pop() for _ in old))
        changes.update(zip(map(_in_prose, old), map(_in_prose, new), strict=True))
        return str(new)

    stub, work = _text(solution).split(_BEGIN)
    stub = _GIVEN.sub(deal, stub)
    _rewrite(prose, re.sub("|".join(changes), lambda old: changes[old[0]], _text(prose)))
    names: dict[str, Any] = {}
    with redirect_stdout(StringIO()):
        exec(f"{_text(imports)}\n{stub}{_BEGIN}{work}", names)
    answer = names["answer"]
    said = np.round(answer, places).tolist()
    _rewrite(solution, f"{stub}{_BEGIN}\n# With these cards the answer is {said}.{work}")
    old_key = found[0].split('"')[1]
    _rewrite(check, _text(check).replace(old_key, key(answer, name, places=places)))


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
