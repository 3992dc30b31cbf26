"""The play as a graph of positions, made from `Pegging`, and the steps that every walk shares."""

from functools import cache
from typing import Any, NamedTuple

import numpy as np

from cribbage.compiler import inlined
from cribbage.data import Array, load
from cribbage.rules import GO
from cribbage.solver.hands import RANK, REST, SIZE, VALUE

DEPTH = 16
"""More than the longest path: at most seven cards, and two goes after each of three counts."""

NODE = np.dtype(
    [
        ("offset", "i4"),  # where its choices start in a policy
        ("edge", "i4"),  # the first of its edges, which lie together in order of action
        ("pile", "i4"),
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
