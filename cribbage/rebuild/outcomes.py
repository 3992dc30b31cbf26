"""How each keep pegs when both seats follow a policy, summed exactly over every line of play."""

from typing import NamedTuple

import numpy as np

from cribbage.compiler import integer, kernel
from cribbage.data import Array
from cribbage.rules import GO, Floats, patterns
from cribbage.solver import NO_CARD, RANK, REST, SIZE, Graph, choices, edge, endings, place, removal

_Pair = tuple[int, int]


class _Play(NamedTuple):
    tree: Graph
    policy: Array
    endings: Array


@kernel
def _follow(play: _Play, n: int, hands: _Pair, points: _Pair, p: float, ends: Array) -> None:
    """Add to `ends` the chance of each [pone's pegging, the dealer's] from a node met at `p`."""
    tree, policy = play.tree, play.policy
    node = tree.nodes[n]
    actor, k = node.actor, node.held[node.actor]
    hand, legal, total = hands[actor], choices(node, hands[actor]), 0.0
    for i in range(legal if legal > 1 else 0):
        total += policy[place(node, hand, i)]
    for i in range(max(legal, 1)):
        action, rest = (RANK[k, hand, i], integer(REST[k, hand, i])) if legal else (GO, hand)
        chance = p * policy[place(node, hand, i)] / total if legal > 1 else p
        if node.final and legal:
            card = hands[1 - actor] if node.held[1 - actor] else NO_CARD
            pile = tree.piles[node.pile]
            last = play.endings[pile.next[action], card, rest]
            a, b = last[0], last[1] + pile.points[action]
            ends[points[0] + (a if actor else b), points[1] + (b if actor else a)] += chance
        elif chance:
            step, left = edge(tree, node, action), (hands[0], rest) if actor else (rest, hands[1])
            after = points[0] + step.points[0], points[1] + step.points[1]
            _follow(play, integer(step.node), left, after, chance, ends)


@kernel
def _every_pair(play: _Play, hands: Array, weights: Array, joint: Array) -> None:
    zero = integer(0)
    for pone in hands:
        for dealer in hands:
            for seat, keep in enumerate((pone, dealer)):
                weight, ends = weights[seat, pone, dealer], joint[seat, keep]
                if weight:
                    _follow(play, zero, (pone, dealer), (zero, zero), weight, ends)


def outcomes(tree: Graph, policy: Array, priors: Floats) -> Floats:
    """The chance of each [seat, its keep, its pegging, the other's]."""
    joint, share = np.zeros((2, SIZE[4], 32, 32)), removal()
    hands = np.flatnonzero((tree.nodes[0]["slot"][patterns(4)] >= 0).all(axis=1))
    play = _Play(tree, policy, endings())
    _every_pair(play, hands, np.array([share * priors[1], share * priors[:1].T]), joint)
    joint[1] = joint[1].transpose(0, 2, 1).copy()
    joint /= np.maximum(joint.sum(axis=(2, 3), keepdims=True), 1e-300)
    return joint
