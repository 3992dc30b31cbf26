"""The shipped policy, whole: unpacked when first used, into about 300 MB."""

import lzma
from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np

from cribbage.compiler import kernel
from cribbage.data import Array, load
from cribbage.rules import GO, Floats, Pegging
from cribbage.solver.graph import Graph, choices, edge, place, towards
from cribbage.solver.hands import RANK, SIZE, Hand, number
from cribbage.solver.tree import policy_size, unfold

LIKELIEST = 31
"""The weight of a hand's likeliest action."""


@kernel
def options(node: Any, hand: int, places: Array) -> int:
    """Put in `places` where each rank that the hand may play is in a policy; return how many.

    A tree leaves out ranks that its line has used up, or that a go has ruled out.
    """
    k, found = node.held[node.actor], 0
    for i in range(choices(node, hand) if k > 1 else 0):
        if node.slot[RANK[k, hand, i]] >= 0:
            places[found], found = place(node, hand, i), found + 1
    return found


@kernel
def _unpack(nodes: Array, stream: Array, policy: Array, places: Array) -> None:
    at = 0
    for node in nodes:
        for hand in range(SIZE[node.held[node.actor]]):
            found, most = options(node, hand, places), 0
            for i in range(found - 1):
                most = max(most, stream[at + i])
            for i in range(found):
                policy[places[i]] = LIKELIEST - most + (stream[at + i - 1] if i else 0)
            at += max(found - 1, 0)


def unpack(tree: Graph, packed: Array) -> Array:
    """A policy, from XZ-compressed bytes: for each hand, each later weight less the first."""
    policy, stream = np.zeros(policy_size(tree), np.uint8), lzma.decompress(packed.tobytes())
    _unpack(tree.nodes, np.frombuffer(stream, np.int8), policy, np.zeros(4, np.int64))
    return policy


@cache
def shipped() -> tuple[Graph, Array]:
    """The whole tree and the shipped policy."""
    tree = unfold(np.ones(13, bool))
    return tree, unpack(tree, load("pegging")["policy"])


@kernel
def _node_of(tree: Graph, moves: Array) -> int:
    n, made = 0, 0
    while True:
        action = towards(tree.nodes[n], moves[made, 0], moves[made, 1])
        made += action != GO
        if made == len(moves):
            return n
        n = edge(tree, tree.nodes[n], action).node


def node_of(moves: Sequence[tuple[int, int]]) -> int:
    """The node at which the last of these (seat, rank) is played.

    The tree ends once each seat is down to one card, so a seat must still hold two.
    """
    return _node_of(shipped()[0], np.array(moves))


@kernel
def _weigh(nodes: Array, policy: Array, n: int, hands: Array, weights: Array) -> None:
    node = nodes[n]
    for row, hand in enumerate(hands):
        for i in range(choices(node, hand)):
            rank = RANK[node.held[node.actor], hand, i]
            if node.slot[rank] >= 0:
                weights[row, rank] = policy[place(node, hand, i)]


def weights_at(n: int, hands: Array) -> Floats:
    """The shipped policy's weights at a node, by [hand, rank], for hands of two cards or more."""
    tree, policy = shipped()
    weights = np.zeros((len(hands), 13))
    _weigh(tree.nodes, policy, n, hands, weights)
    return weights


def mix(play: Pegging, hand: Hand) -> dict[int, float]:
    """How often the seat whose turn it is plays each rank that fits, lowest first."""
    legal = play.fits(hand)
    if len(legal) == 1:
        return {legal[0]: 1.0}
    n = node_of([*play.line, (play.turn, legal[0])])
    (weights,) = weights_at(n, np.array([number(hand)])).tolist()
    total = sum(weights)
    return {rank: weights[rank] / total for rank in legal}
