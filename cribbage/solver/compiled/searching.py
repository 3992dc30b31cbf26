"""The search in `_plain`, made quick: the same sums, over a graph and with hands as numbers."""

from functools import partial
from typing import Any, NamedTuple

import numpy as np

from cribbage.data import Array
from cribbage.rules import GO
from cribbage.solver._hands import NO_CARD, POINTS, RANK, REST, SIZE, VALUE
from cribbage.solver.compiled import graph as g
from cribbage.solver.compiled.choosing import Chooser, choose, note

# In single precision, rounding errors would decide between two cards that are equal.
_ENTRY = np.dtype([("hand", "i2"), ("weight", "f8"), ("shown", "i2")])
_LINE = np.dtype([("weight", "f8"), ("shown", "i2"), ("ranks", "i1", (2, 4))])
_ANY = g.integer(-1)

SEARCH = g.record(
    me="i8",
    needs=("i8", 2),
    line="i8",
    utility=("f8", (2, *POINTS.shape)),
    entries=(_ENTRY, g.DEPTH * 14 * 3 * SIZE[4]),  # each is a hand that they may hold
    left=("f8", 13 * 4),  # working space for `believe`
    counts=("i8", (g.DEPTH, 14)),  # at each depth, how many entries take each action
    writing="?",  # whether `lines` gets each way that the play may go, with my best play
    written="i8",
    # Their hands can be played in 24 orders: after each of my four cards, and two more on trial.
    lines=(_LINE, 6 * 24 * 3 * SIZE[4]),
)
"""The question in hand, which the kernels call `s`."""
UTILITY = SEARCH["utility"]

_Pair = tuple[int, int]
_Stretch = tuple[int, int, int, int]
"""A belief: where its entries start, their count, where free space starts, and its depth."""


class Asked(NamedTuple):
    """The rest of a question, once so many `keeps` are entered and `UTILITY` is filled in.

    `held` and `points` are by seat. My last card may be past the end of the graph, and then the
    `pile` and their `floor` are needed.
    """

    needs: _Pair
    line: int
    slip: float
    most: float
    write: bool
    keeps: int
    me: int
    hand: int
    held: _Pair
    points: _Pair
    pile: int
    floor: int


@partial(g.inner, forceinline=False)
def _split(s: Any, them: Chooser, node: Any, belief: _Stretch, pegged: _Pair, slip: float) -> None:
    """Sort a belief's entries by their next action, for `_branch` to find."""
    start, count, free, depth = belief
    k, counts, chances = node.held[node.actor], s.counts[depth], them.mind.chances
    mine, theirs = s.needs[0] - pegged[0], s.needs[1] - pegged[1]
    for action in range(14):
        counts[action] = 0
    for at in range(start, start + count):
        entry = s.entries[at]
        weight, hand, shown = entry.weight, g.integer(entry.hand), g.integer(entry.shown)
        legal, chances[0] = g.choices(node, hand), 1
        if legal > 1:
            choose(them, node, hand, legal, theirs, mine, shown)
        for i in range(max(legal, 1)):
            action, chance = RANK[k, hand, i] if legal else GO, chances[i]
            if slip and legal > 1:
                chance += slip * (1 / legal - chance)
            new = s.entries[free + action * count + counts[action]]
            new.weight, new.shown = weight * chance, shown
            new.hand = REST[k, hand, i] if legal else hand
            counts[action] += new.weight > 0


@g.inner
def _branch(s: Any, belief: _Stretch, action: int) -> _Stretch:
    """What is left of a belief that has been split, after one action of theirs."""
    _, count, free, depth = belief
    return free + action * count, s.counts[depth, action], free + 14 * count, depth + 1


@g.inner
def _thin(s: Any, belief: _Stretch, least: float) -> _Stretch:
    """Keep the entries that weigh `least` or more, and a fair sample of the rest at that weight."""
    start, count, free, depth = belief
    kept, owed = 0, least / 2
    for at in range(start, start + count):
        light = s.entries[at].weight < least
        owed += s.entries[at].weight * light
        if owed >= least or not light:
            s.entries[start + kept] = s.entries[at]
            s.entries[start + kept].weight = max(s.entries[at].weight, least)
            kept, owed = kept + 1, owed - least * light
    return start, kept, free, depth


@g.inner
def _weight(s: Any, belief: _Stretch) -> float:
    total = 0.0
    for at in range(belief[0], belief[0] + belief[1]):
        total += s.entries[at].weight
    return total


@partial(g.inner, forceinline=False)
def _ending(
    s: Any,
    piles: Array,
    pile: int,
    me_next: bool,
    card: int,
    holding: bool,
    pegged: _Pair,
    belief: _Stretch,
) -> float:
    """Play out my last `card`, and theirs if they are `holding` one, unless someone is out."""
    (i, j), total = pegged, 0.0
    mine, theirs = s.needs[0] - i, s.needs[1] - j
    for at in range(belief[0], belief[0] + belief[1]):
        entry = s.entries[at]
        other, a, b = entry.hand if holding else NO_CARD, 0, 0
        if mine > 0 and theirs > 0 and me_next:
            a, b = g.finish(piles, pile, card, other, mine, theirs)
        elif mine > 0 and theirs > 0:
            b, a = g.finish(piles, pile, other, card, theirs, mine)
        row, column = i + a, j + b + entry.shown
        if a >= mine or b >= theirs:
            row, column = (-1, j + b) if a >= mine else (i + a, -1)
        total += entry.weight * s.utility[g.integer(j + b >= s.line), row, column]
    return total


@partial(g.inner, forceinline=False)
def _write(s: Any, mind: Any, k: int, held: int, hand: int, belief: _Stretch) -> None:
    """Add a line for each entry: each seat's ranks as played, then my `k` and their `held`."""
    for at in range(belief[0], belief[0] + belief[1]):
        entry, line = s.entries[at], s.lines[s.written]
        line.weight, line.shown = entry.weight, entry.shown
        for seat in range(2):
            left, rest = (k, hand) if seat == s.me else (held, g.integer(entry.hand))
            for i in range(4):
                gone = i < 4 - left
                line.ranks[seat, i] = (
                    mind.played[seat, i] if gone else RANK[left, rest, i + left - 4]
                )
        s.written += 1


@partial(g.inner, forceinline=False)
def _strike(s: Any, start: int, stop: int) -> None:
    """Remove the lines from `start` to `stop`."""
    for at in range(stop, s.written):
        s.lines[at - stop + start] = s.lines[at]
    s.written -= stop - start


@partial(g.inner, forceinline=False)
def _value(
    s: Any, them: Chooser, n: int, hand: int, pegged: _Pair, belief: _Stretch, only: int
) -> float:
    """The entries' weights x their utility, with my best play, or with `only` as my next rank."""
    graph, mind, (i, j) = them.graph, them.mind, pegged
    node = graph.nodes[n]
    k, holding, mine = node.held[s.me], node.held[1 - s.me] > 0, node.actor == s.me
    held, first = g.integer(node.held[1 - s.me]), s.written
    if i >= s.needs[0] or j >= s.needs[1]:
        if s.writing:
            _write(s, mind, g.integer(k), held, hand, belief)
        return _ending(s, graph.piles, n, mine, hand, holding, pegged, belief)
    total, legal = -np.inf if mine else 0.0, g.choices(node, hand) if mine else 0
    if not mine:
        _split(s, them, node, belief, pegged, 0.0)
    for option in range(max(legal, 1) if mine else 14):
        action, rest, later = GO, hand, belief
        if not mine:
            action, later = option, _branch(s, belief, option)
        elif legal:
            action, rest = g.integer(RANK[k, hand, option]), g.integer(REST[k, hand, option])
        if not later[1] or (only != _ANY and action != only):
            continue
        note(mind, node, action)
        start = s.written
        if node.final and action != GO:
            if s.writing:
                _write(s, mind, g.integer(k - mine), held - (not mine), rest, later)
            pile, points = (
                g.integer(graph.piles[node.pile].next[action]),
                graph.piles[node.pile].points[action],
            )
            after = i + points * mine, j + points * (not mine)
            worth = _ending(
                s, graph.piles, pile, not mine, rest if k else NO_CARD, holding, after, later
            )
        else:
            step = g.edge(graph, node, action)
            after = i + step.points[s.me], j + step.points[1 - s.me]
            worth = _value(s, them, g.integer(step.node), rest, after, later, _ANY)
        if mine and s.writing:
            # Of two equal cards the lower stays, whichever way their sums were rounded.
            better = worth - total > 1e-10 * abs(worth)
            _strike(s, first if better else start, start if better else s.written)
        total = max(total, worth) if mine else total + worth
    return total


@g.kernel
def search(s: Any, them: Chooser, q: Asked, moves: Array, values: Array) -> float:
    """Where `values` is 0, put a legal rank's utility x their hands' weight; return that weight.

    Their keeps are first narrowed by the (seat, rank) of each card in `moves`.
    """
    s.me, s.needs[0], s.needs[1], s.line, s.writing = q.me, q.needs[0], q.needs[1], q.line, q.write
    n = move = zero = s.written = g.integer(0)
    graph, mind, hand, k, theirs = them.graph, them.mind, q.hand, q.held[q.me], q.held[1 - q.me]
    belief, pegged = (zero, q.keeps, q.keeps, zero), (-q.points[q.me], -q.points[1 - q.me])
    while True:
        node, past = graph.nodes[n], move < len(moves)
        seat, rank = (moves[move, 0], moves[move, 1]) if past else (s.me, RANK[k, hand, 0])
        action = g.towards(node, seat, rank)
        if action != GO and not past:
            break
        if node.actor != s.me:
            _split(s, them, node, belief, pegged, q.slip)
            belief = _branch(s, belief, action)
        move += action != GO
        note(mind, node, action)
        if node.final and action != GO:
            break
        step = g.edge(graph, node, action)
        n = g.integer(step.node)
        pegged = pegged[0] + step.points[s.me], pegged[1] + step.points[1 - s.me]
    beyond = k == 1 and theirs <= 1
    for at in range(belief[0], belief[0] + belief[1] * (beyond and theirs > 0)):
        s.entries[at].weight *= VALUE[s.entries[at].hand] > q.floor
    if belief[1] > q.most:
        belief = _thin(s, belief, _weight(s, belief) / q.most)
    if beyond and s.writing:
        _write(s, mind, k, theirs, hand, belief)
    if beyond:
        values[hand] = _ending(
            s, graph.piles, q.pile, beyond, hand, theirs > 0, (zero, zero), belief
        )
    for i in range(0 if beyond else g.choices(node, hand)):
        rank = g.integer(RANK[k, hand, i])
        if values[rank] == 0:
            values[rank] = _value(s, them, n, hand, (zero, zero), belief, rank)
    return _weight(s, belief)


def written() -> Array:
    """The lines of the last search."""
    lines: Array = SEARCH["lines"]
    return lines[: SEARCH["written"]]
