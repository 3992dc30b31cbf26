"""The play as a graph of positions, made from `Pegging`, and the steps that every walk shares."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Any, NamedTuple, TypeVar

import numba
import numpy as np

from cribbage.data import Array, load
from cribbage.rules import GO
from cribbage.solver._hands import NO_CARD, RANK, REST, SIZE, VALUE

_F = TypeVar("_F", bound=Callable[..., Any])
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def kernel(function: _F, **more: Any) -> _F:
    """Compile a function that allocates nothing, and so needs no reference counting.

    A recursive kernel must always be given the same types, and a bare `0` is a type of its own:
    numba's cache cannot link a call between two versions of one function, and the next run crashes.
    """
    compiled = numba.njit(**_OPTIONS, **more)(function)
    # With nowhere to write, it is compiled afresh in each process.
    with suppress(RuntimeError):
        compiled.enable_caching()
    return compiled  # type: ignore[no-any-return]


def inlined(function: _F) -> _F:
    """A kernel that is called too often to pay for having its arguments copied."""
    return kernel(function, forceinline=True)


def inner(function: _F, **more: Any) -> _F:
    """A part of other kernels; calling it from Python crashes.

    Leaving out that way in takes a fifth off the time to compile the search.
    """
    options = {"forceinline": True, "no_cpython_wrapper": True, **_OPTIONS, **more}
    return numba.njit(**options)(function)  # type: ignore[no-any-return]


def record(**fields: Any) -> Any:
    """Working space. A kernel is given only its address, which makes calls and compiling quick.

    A kernel holds the interpreter's lock, so one of each kind is enough.
    """
    return np.zeros(1, np.dtype(list(fields.items()), align=True))[0]


integer: Any = np.int64
"""Makes a kernel's argument a plain 64-bit integer; see `kernel`."""

DEPTH = 16
"""More than the longest path: at most seven cards, and two goes after each of three counts."""

NODE = np.dtype(
    [
        ("offset", "i4"),  # where its choices start in a policy
        ("edge", "i4"),  # the first of its edges, which lie together in order of action
        ("pile", "i4"),
        ("source", "i4"),  # in a tree, its number in the compact graph
        ("actor", "i1"),
        ("room", "i1"),
        ("alone", "?"),  # the other seat has said go, or has no cards
        ("final", "?"),  # a card here leaves nothing to choose, and so has no edge
        ("slot", "i1", 14),  # each action's place among those allowed here, or -1
        ("held", "i1", 2),
    ]
)
EDGE = np.dtype([("node", "i4"), ("points", "i1", 2)])
_PILE = np.dtype([("room", "i1"), ("points", "i1", 13), ("next", "u2", 13)])


class Graph(NamedTuple):
    """Positions and actions; and for each pile, its `room`, and each rank's `points` and `next`."""

    nodes: Array
    edges: Array
    piles: Array

    def pile_of(self, ranks: tuple[int, ...]) -> int:
        """The number of the pile that these ranks make; not for use in a kernel."""
        pile = 0
        for rank in ranks:
            pile = int(self.piles["next"][pile, rank])
        return pile


@cache
def compact() -> Graph:
    """The graph in which, from the fourth card, lines meet if they leave the same pile."""
    table = load("graph")
    piles = np.empty(len(table["room"]), _PILE)
    for name in _PILE.names or ():
        piles[name] = table[name]
    return Graph(table["nodes"], table["edges"], piles)


@inlined
def edge(graph: Graph, node: Any, action: int) -> Any:
    """The node that an action leads to, and what each seat scores on the way."""
    return graph.edges[node.edge + (0 if node.final else node.slot[action])]


@inlined
def block(node: Any, rank: int) -> int:
    """Where a policy's weights for playing a rank start; there is one for each rest of a hand."""
    return int(node.offset + node.slot[rank] * SIZE[node.held[node.actor] - 1])


@inlined
def choices(node: Any, hand: int) -> int:
    """How many of a hand's ranks fit. They are its lowest."""
    k, found = node.held[node.actor], 0
    for i in range(k):
        found += VALUE[RANK[k, hand, i]] <= node.room
    return found


@inlined
def place(node: Any, hand: int, i: int) -> int:
    """Where a policy's weight for a hand's ith rank is."""
    k = node.held[node.actor]
    return int(block(node, RANK[k, hand, i]) + REST[k, hand, i])


@inlined
def towards(node: Any, seat: int, rank: int) -> int:
    """The next action on the way to a seat's playing a rank: that rank, or a go."""
    return rank if node.actor == seat and VALUE[rank] <= node.room else GO


@inlined
def finish(
    piles: Array, pile: int, first: int, second: int, first_needs: int, second_needs: int
) -> tuple[int, int]:
    """The points for each seat's last card, stopping if one gets what it needs.

    The seat that holds `second` played the previous card. Either card may be NO_CARD.
    """
    a = b = 0
    first_was_last = False
    while True:
        if VALUE[first] <= piles[pile].room:
            a += piles[pile].points[first]
            pile, first, first_was_last = integer(piles[pile].next[first]), NO_CARD, True
        elif VALUE[second] <= piles[pile].room:
            b += piles[pile].points[second]
            pile, second, first_was_last = integer(piles[pile].next[second]), NO_CARD, False
        else:
            if pile:
                a, b, pile = a + first_was_last, b + (not first_was_last), 0
            if first == second == NO_CARD:
                return a, b
        if a >= first_needs or b >= second_needs:
            return a, b
