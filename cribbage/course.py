"""Checks for the chapters' exercises, and for the figures that their prose quotes.

Neither kind raises an error in a reader's notebook, so Run All always reaches the end.
"""

import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from hashlib import sha256
from typing import Any

from cribbage.deck import Card, CardError, parse

__all__ = ["check", "key", "quoted_figures"]

_AUTHOR = "CRIBBAGE_AUTHOR"


def _flat(answer: Any) -> list[Any]:
    """The numbers and words in an answer. Cards count as their ranks, lowest first."""
    if isinstance(answer, str | Card):
        try:
            return sorted(rank + 1 for rank, _ in parse(str(answer)))
        except CardError:
            return str(answer).casefold().split()
    if not isinstance(answer, Iterable) or getattr(answer, "ndim", 1) == 0:
        return [float(answer)]
    items = list(answer)
    found = [part for item in items for part in _flat(item)]
    unordered = isinstance(answer, set | frozenset) or all(isinstance(i, Card) for i in items)
    return sorted(found) if unordered else found


def key(answer: object, name: str, *, places: int = 2) -> str:
    """The key that `check` needs for an exercise: its name, and a digest of its answer.

    >>> key("5H 4D", "throw") == key("4-5", "throw") != key("4-6", "throw")
    True
    """
    # The nudge makes an exact half round up, however it was worked out.
    parts = [p if isinstance(p, str) else f"{p + 1e-9:z.{places}f}" for p in _flat(answer)]
    return f"{name}:{sha256(' '.join([name, *parts]).encode()).hexdigest()[:12]}"


def check(answer: object, expected: str, *, places: int = 2) -> None:
    """Say whether an answer fits a `key`, without giving the right one away.

    An answer is a number, a word, some cards, or a list of these. Numbers are rounded to `places`
    decimals, and cards are compared by rank, in any order. Any verdict but "Right" goes to
    standard error, for which nbgrader gives no marks.

    >>> check(470 / 46, key(10.22, "average"))
    Right.
    """
    try:
        if key(answer, expected.rpartition(":")[0], places=places) == expected:
            return print("Right.\n", end="")  # in one write, which a notebook cannot split
        verdict = "Not right yet. The comment beside `answer` says what form it takes."
    except (TypeError, ValueError):
        verdict = "Set `answer` to a number, a word, some cards, or a list of these."
    print("Not answered yet." if answer is ... else verdict, file=sys.stderr)


@contextmanager
def quoted_figures() -> Iterator[None]:
    """Around an author's assertions: a failure stops the book's build, and only warns a reader."""
    try:
        yield
    except Exception:
        if _AUTHOR in os.environ:
            raise
        print("The text describes the book's own cards and settings. Yours give other figures.")
