"""Counterfactual regret minimisation, and exact best responses, over the public tree.

A hand's weights are shared out evenly if all are 0. One walk carries a vector over the opponent's
remaining hands down the tree, and a vector of values for the walker's hands back up.
"""

from functools import cache
from typing import Any, NamedTuple

import numpy as np

from cribbage.compiler import integer, kernel
from cribbage.data import Array
from cribbage.rules import GO, Floats, Ints, copies, patterns, surviving
from cribbage.solver.graph import DEPTH, Graph, block, edge
from cribbage.solver.hands import ADD, NO_CARD, RANK, SIZE, VALUE, draws
from cribbage.solver.last_cards import endings
from cribbage.solver.tree import unfold

TRAIN, FOLLOW, RESPOND, FILL = range(4)
_TINY, _RARE, _TREMBLE = np.float32(1e-25), np.float32(1e-6), np.float32(0.01)


class _Walk(NamedTuple):
    me: int
    mode: int
    policy: Array
    regret_weight: float
    average: Array  # gains the opponent's reach x choice, times `average_weight`
    average_weight: float
    endings: Array
    left: Array  # unplayed cards of each rank
    tried: Array  # whether to try each action of mine
    reach: Array  # the rest are scratch space, with a row for each depth
    value: Array
    chance: Array
    worth: Array
    total: Array


@kernel(fastmath=True)
def _share_out(w: _Walk, n: int, tree: Graph, depth: int) -> None:
    """Turn the node's weights into each action's chance."""
    node, total, chance = tree.nodes[n], w.total[depth], w.chance[depth]
    k = node.held[node.actor]
    rests = SIZE[k - 1]
    for hand in range(SIZE[k]):
        total[hand] = 0
    for action in range(13):
        if node.slot[action] >= 0:
            start = block(node, action)
            for rest in range(rests):
                chance[action, rest] = w.policy[start + rest] + _TINY if k > 1 else 1
                total[ADD[k, action, rest]] += chance[action, rest]
    for action in range(13):
        if node.slot[action] >= 0:
            for rest in range(rests):
                p = chance[action, rest] / total[ADD[k, action, rest]]
                chance[action, rest] = max(p, _TREMBLE) if w.mode == FILL else p * (p > _RARE)


@kernel(fastmath=True)
def _ending(w: _Walk, n: int, tree: Graph, depth: int, action: int, ahead: int) -> None:
    """Value each last card of mine against each of theirs, after `action` ends the tree."""
    node, reach, value = tree.nodes[n], w.reach[depth], w.value[depth]
    mine = node.actor == w.me
    lead = np.float32(ahead + tree.piles[node.pile].points[action] * (1 if mine else -1))
    endings = w.endings[tree.piles[node.pile].next[action], np.int64(mine)]
    for card in range(16):
        value[card] = 0
    alone = node.held[1 - node.actor] == 0
    if alone and mine:
        for card in range(13):
            value[card] = reach[0] * (lead + endings[NO_CARD, card]) * w.left[card]
        return
    for theirs in range(13):
        if reach[theirs]:
            weight = reach[theirs] * w.left[theirs]
            for card in range(16):
                value[card] += weight * (lead + np.float32(endings[theirs, card]))
    if alone:
        value[0] = value[NO_CARD]
        return
    for card in range(13):
        # If both last cards have one rank, theirs leaves one fewer for mine.
        value[card] = (value[card] - reach[card] * (lead + endings[card, card])) * w.left[card]


@kernel(fastmath=True)
def _choose(w: _Walk, n: int, tree: Graph, depth: int) -> None:
    """At my own node, value each hand from its actions' worth, and learn from that."""
    node, value, worth, chance = tree.nodes[n], w.value[depth], w.worth[depth], w.chance[depth]
    k = node.held[w.me]
    rests, best = SIZE[k - 1], w.reach[depth + 1]
    for hand in range(SIZE[k]):
        best[hand] = -1
    for action in range(13):
        if node.slot[action] >= 0:
            for rest in range(rests):
                hand = ADD[k, action, rest]
                if w.mode < RESPOND:
                    value[hand] += chance[action, rest] * worth[action, rest]
                elif best[hand] < 0 or worth[action, rest] > value[hand] + _RARE * abs(value[hand]):
                    value[hand], best[hand] = worth[action, rest], action
    if k == 1 or w.mode in (FOLLOW, RESPOND):
        return
    for action in range(13):
        if node.slot[action] >= 0:
            start = block(node, action)
            for rest in range(rests):
                hand = ADD[k, action, rest]
                if w.mode == TRAIN:
                    regret = w.regret_weight * (worth[action, rest] - value[hand])
                    w.policy[start + rest] = max(w.policy[start + rest] + regret, 0)
                elif w.total[depth, hand] < 1.5:
                    # Weight 1 marks a choice off the policy's own path, which may be refilled.
                    w.policy[start + rest] = best[hand] == action


@kernel(fastmath=True)
def _walk(w: _Walk, n: int, tree: Graph, depth: int, lead: int) -> None:
    """Value each of my hands at a node, where I am `lead` points ahead."""
    node = tree.nodes[n]
    mine, k = node.actor == w.me, node.held[node.actor]
    my_hands, their_hands, rests = SIZE[node.held[w.me]], SIZE[node.held[1 - w.me]], SIZE[k - 1]
    reach, value = w.reach[depth], w.value[depth]
    down, up = w.reach[depth + 1], w.value[depth + 1]
    _share_out(w, n, tree, depth)
    for hand in range(my_hands):
        value[hand] = 0
    for action in range(14):
        if node.slot[action] < 0:
            continue
        alive = mine and w.tried[action]
        if mine:
            for hand in range(their_hands):
                down[hand] = reach[hand]
        elif action == GO:
            for hand in range(their_hands):
                down[hand] = reach[hand] * (VALUE[RANK[k, hand, 0]] > node.room)
                alive |= down[hand] > 0
        else:
            for rest in range(rests):
                down[rest] = reach[ADD[k, action, rest]] * w.chance[depth, action, rest]
                alive |= down[rest] > 0
            if alive and k > 1 and w.average_weight:
                start = block(node, action)
                for rest in range(rests):
                    w.average[start + rest] += w.average_weight * down[rest]
        if not alive:
            continue
        # Card removal: each card played is one of however many of its rank were left.
        ways = w.left[action]
        w.left[action] -= action < GO
        if node.final and action < GO:
            _ending(w, n, tree, depth + 1, action, lead)
        else:
            step = edge(tree, node, action)
            gain = step.points[w.me] - step.points[1 - w.me]
            _walk(w, integer(step.node), tree, depth + 1, lead + gain)
        w.left[action] = ways
        if not mine:
            for hand in range(my_hands):
                value[hand] += ways * up[hand]
        elif action == GO:
            for hand in range(my_hands):
                value[hand] = up[hand] * (VALUE[RANK[k, hand, 0]] > node.room)
        else:
            for rest in range(rests):
                w.worth[depth, action, rest] = ways * up[rest]
    if mine:
        _choose(w, n, tree, depth)


@cache
def _margins() -> Array:
    """My points less theirs, by [pile, whether I played last, their last card, mine]."""
    points = endings()
    waiting_ahead = points[..., 0] - points[..., 1]
    # Rows of 16 are added up faster than rows of 14.
    margins = np.zeros((len(points), 2, 14, 16), np.int8)
    margins[:, 0, :13, :14] = waiting_ahead.transpose(0, 2, 1)
    margins[:, 1, :14, :13] = -waiting_ahead
    return margins


def _start(me: int, mode: int, policy: Array, reach: Floats) -> _Walk:
    """A walk that learns nothing, with a full deck, against hands that weigh `reach`."""
    reaches, value, total = np.zeros((3, DEPTH, SIZE[4]), np.float32)
    chance, worth = np.zeros((2, DEPTH, 13, SIZE[3]), np.float32)
    reaches[0, : len(reach)] = reach
    left, tried = np.array([4] * 13 + [1], np.float32), np.ones(14, bool)
    return _Walk(
        me, mode, policy, 0.0, policy, 0.0, _margins(), left, tried,
        reaches, value, chance, worth, total,
    )  # fmt: skip


def worth_at(tree: Graph, policy: Array, n: int, reach: Floats, left: Ints, ranks: Array) -> Array:
    """The best response from a node: the worth of each [rank, rest] to the seat that acts there.

    It is summed over the other's hands, by `reach`, and over the ordered ways to draw both hands
    from the cards `left`. It holds only for hands made of the `ranks` marked True.
    """
    walk = _start(int(tree.nodes[n]["actor"]), RESPOND, policy, reach)
    walk.left[:GO], walk.tried[:GO] = left, ranks
    _walk(walk, n, tree, 0, 0)
    worth: Array = walk.worth[0]
    return worth


def removal() -> Floats:
    """For each two hands, the share of one's suitings that the other leaves possible."""
    held = copies(patterns(4))
    return surviving(held, 4 - held)


class PeggingGame:
    """The play as a game: two hands drawn in proportion to `priors` x card removal."""

    def __init__(self, priors: Floats, tree: Graph | None = None) -> None:
        held = copies(patterns(4))
        ranks: Any = held[priors.any(axis=0)].any(axis=0)
        self.tree = tree or unfold(ranks)
        scaled = priors / priors.max(axis=1, keepdims=True)
        self._mass = float(scaled[0] @ removal() @ scaled[1])
        if not self._mass:
            raise ValueError("No hand in one prior can be dealt with any hand in the other.")
        # A hand that is never held keeps a trace of weight, so that it still learns how to play.
        # A walk counts the ordered ways to draw all eight cards, so divide out each hand's own.
        self._reach = np.maximum(scaled, 1e-9) / draws(held, np.full(13, 4))

    def walk(
        self,
        me: int,
        mode: int,
        policy: Array,
        regret_weight: float = 0.0,
        average: Array | None = None,
        average_weight: float = 0.0,
    ) -> float:
        """Walk the tree for one seat, and return its points less the other's."""
        walk = _start(me, mode, policy, self._reach[1 - me])._replace(
            regret_weight=float(regret_weight),
            average=policy if average is None else average,
            average_weight=float(average_weight),
        )
        _walk(walk, 0, self.tree, 0, 0)
        return float(self._reach[me] @ walk.value[0]) / self._mass

    def bracket(self, policy: Array) -> tuple[float, float]:
        """What the dealer's policy guarantees, and the most that pone's can be made to concede."""
        return -self.walk(0, RESPOND, policy), self.walk(1, RESPOND, policy)

    def iterate(self, regrets: Array, average: Array, number: int) -> None:
        """Iteration `number`, from 1, of discounted CFR with regrets floored at 0 (DCFR+).

        Later iterations are weighted up, which is the same as discounting the earlier ones.
        """
        boost = float(np.prod(1 + np.arange(1.0, number) ** -1.5))
        for me in (0, 1):
            self.walk(me, TRAIN, regrets, boost, average, float(number) ** 4)
