"""Put in the search the keeps that the opponent may hold."""

from typing import Any

from cribbage.data import Array
from cribbage.solver._belief import DRAWS, LEFT
from cribbage.solver._hands import ADD, SIZE
from cribbage.solver.compiled import graph as g
from cribbage.solver.compiled.searching import SEARCH


def enter(keeps: Array, weights: Array, shown: Array | int) -> int:
    """Enter a belief's keeps, and count them."""
    entries = SEARCH["entries"][: len(keeps)]
    entries["hand"], entries["weight"], entries["shown"] = keeps, weights, shown
    return len(keeps)


@g.kernel
def believe(s: Any, prior: Array, shown: Array, seen: int, played: Array) -> int:
    """`their_keeps`, `counted` and `enter` in one step, which saves Expert 6% of its time.

    `seen` is a sum of `RANK_KEYS`, and `shown` is by keep.
    """
    for rank in range(13):
        for copy in range(4):
            s.left[4 * rank + copy] = LEFT[4 - seen % 5, copy]
        seen //= 5
    held = 4 - len(played)
    for rest in range(SIZE[held]):
        keep, share = rest, 1.0
        for i in range(len(played)):
            keep = ADD[held + i + 1, played[i], keep]
        for i in range(4):
            share *= s.left[DRAWS[keep, i]]
        entry = s.entries[rest]
        entry.hand, entry.weight, entry.shown = keep, prior[keep] * share, shown[keep]
    return int(SIZE[held])
