"""The search in `_plain`, made quick: the same sums, over a graph and with hands as numbers."""

from functools import partial
from typing import Any, NamedTuple

import numpy as np

from cribbage.data import Array
from cribbage.rules import GO
from cribbage.solver._hands import NO_CARD, RANK, REST, SIZE, VALUE
from cribbage.solver.compiled import graph as g
from cribbage.solver.compiled.choosing import Chooser, choose, note

# In single precision, rounding errors would decide between two cards that are equal.
_ENTRY = np.dtype([("weight", "f8"), ("hand", "i2"), ("shown", "i2")])
_ANY = g.integer(-1)
# A kernel holds the interpreter's lock, so all searches can share their working space.
SCRATCH = np.empty(g.DEPTH * 14 * 3 * SIZE[4], _ENTRY), np.empty((g.DEPTH + 1, 14), np.int64)
_LINE = np.dtype([("weight", "f8"), ("shown", "i2"), ("ranks", "i1", (2, 4))])
# Their hands can be played in 24 orders: after each of my four cards, and two more on trial.
LINES = np.empty(6 * 24 * 3 * SIZE[4], _LINE)
_WRITTEN = g.DEPTH, 0
"""The place in `counts` that says how many lines there are."""

_Pair = tuple[int, int]
_Stretch = tuple[int, int, int, int]
"""A belief: where its entries start, their count, where free space starts, and its depth."""


class Search(NamedTuple):
    """One question. `entries` and `counts` are `SCRATCH`; an entry is a hand that they may hold.

    Unless it is empty, `lines` gets each way that the play may go, with my best play.
    """

    me: int
    them: Chooser
    utility: Array
    needs: _Pair
    line: int
    slip: float
    most: float
    entries: Array
    counts: Array
    lines: Array


@g.inner
def _split(s: Search, node: Any, belief: _Stretch, pegged: _Pair, slip: float) -> None:
    """Sort a belief's entries by their next action, for `_branch` to find."""
    start, count, free, depth = belief
    k, counts = node.held[node.actor], s.counts[depth]
    mine, theirs = s.needs[0] - pegged[0], s.needs[1] - pegged[1]
    for action in range(14):
        counts[action] = 0
    for at in range(start, start + count):
        entry = s.entries[at]
        weight, hand, shown = entry.weight, g.integer(entry.hand), g.integer(entry.shown)
        legal, s.them.chances[0] = g.choices(node, hand), 1
        if legal > 1:
            choose(s.them, node, hand, legal, theirs, mine, shown)
        for i in range(max(legal, 1)):
            action, chance = RANK[k, hand, i] if legal else GO, s.them.chances[i]
            if slip and legal > 1:
                chance += slip * (1 / legal - chance)
            new = s.entries[free + action * count + counts[action]]
            new.weight, new.shown = weight * chance, shown
            new.hand = REST[k, hand, i] if legal else hand
            counts[action] += new.weight > 0


@g.inner
def _branch(s: Search, belief: _Stretch, action: int) -> _Stretch:
    """What is left of a belief that has been split, after one action of theirs."""
    _, count, free, depth = belief
    return free + action * count, s.counts[depth, action], free + 14 * count, depth + 1


@g.inner
def _thin(s: Search, belief: _Stretch, least: float) -> _Stretch:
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
def _weight(s: Search, belief: _Stretch) -> float:
    total = 0.0
    for at in range(belief[0], belief[0] + belief[1]):
        total += s.entries[at].weight
    return total


@g.inner
def _ending(
    s: Search, pile: int, me_next: bool, card: int, holding: bool, pegged: _Pair, belief: _Stretch
) -> float:
    """Play out my last `card`, and theirs if they are `holding` one, unless someone is out."""
    (i, j), total = pegged, 0.0
    mine, theirs = s.needs[0] - i, s.needs[1] - j
    for at in range(belief[0], belief[0] + belief[1]):
        entry = s.entries[at]
        other, a, b = entry.hand if holding else NO_CARD, 0, 0
        if mine > 0 and theirs > 0 and me_next:
            a, b = g.finish(s.them.graph, pile, card, other, mine, theirs)
        elif mine > 0 and theirs > 0:
            b, a = g.finish(s.them.graph, pile, other, card, theirs, mine)
        row, column = i + a, j + b + entry.shown
        if a >= mine or b >= theirs:
            row, column = (-1, j + b) if a >= mine else (i + a, -1)
        total += entry.weight * s.utility[g.integer(j + b >= s.line), row, column]
    return total


@partial(g.inner, forceinline=False)
def _write(s: Search, k: int, held: int, hand: int, belief: _Stretch) -> None:
    """Add a line for each entry: each seat's ranks as played, then my `k` and their `held`."""
    for at in range(belief[0], belief[0] + belief[1]):
        entry, line = s.entries[at], s.lines[s.counts[_WRITTEN]]
        line.weight, line.shown = entry.weight, entry.shown
        for seat in range(2):
            left, rest = (k, hand) if seat == s.me else (held, g.integer(entry.hand))
            for i in range(4):
                gone = i < 4 - left
                line.ranks[seat, i] = (
                    s.them.played[seat, i] if gone else RANK[left, rest, i + left - 4]
                )
        s.counts[_WRITTEN] += 1


@partial(g.inner, forceinline=False)
def _strike(lines: Array, start: int, stop: int, end: int) -> int:
    """Remove the lines from `start` to `stop`, out of `end`; and return how many are left."""
    for at in range(stop, end):
        lines[at - stop + start] = lines[at]
    return end - stop + start


@partial(g.inner, forceinline=False)
def _value(s: Search, n: int, hand: int, pegged: _Pair, belief: _Stretch, only: int) -> float:
    """The entries' weights x their utility, with my best play, or with `only` as my next rank."""
    node, graph, (i, j) = s.them.graph.nodes[n], s.them.graph, pegged
    k, holding, mine = node.held[s.me], node.held[1 - s.me] > 0, node.actor == s.me
    held, first = g.integer(node.held[1 - s.me]), s.counts[_WRITTEN]
    if i >= s.needs[0] or j >= s.needs[1]:
        if len(s.lines):
            _write(s, g.integer(k), held, hand, belief)
        return _ending(s, n, mine, hand, holding, pegged, belief)
    total, legal = -np.inf if mine else 0.0, g.choices(node, hand) if mine else 0
    if not mine:
        _split(s, node, belief, pegged, 0.0)
    for option in range(max(legal, 1) if mine else 14):
        action, rest, later = GO, hand, belief
        if not mine:
            action, later = option, _branch(s, belief, option)
        elif legal:
            action, rest = g.integer(RANK[k, hand, option]), g.integer(REST[k, hand, option])
        if not later[1] or (only != _ANY and action != only):
            continue
        note(s.them, node, action)
        start = s.counts[_WRITTEN]
        if node.final and action != GO:
            if len(s.lines):
                _write(s, g.integer(k - mine), held - (not mine), rest, later)
            pile, points = g.integer(graph.next[node.pile, action]), graph.points[node.pile, action]
            after = i + points * mine, j + points * (not mine)
            worth = _ending(s, pile, not mine, rest if k else NO_CARD, holding, after, later)
        else:
            step = g.edge(graph, node, action)
            after = i + step.points[s.me], j + step.points[1 - s.me]
            worth = _value(s, g.integer(step.node), rest, after, later, _ANY)
        if mine and len(s.lines):
            end = s.counts[_WRITTEN]
            # Of two equal cards the lower stays, whichever way their sums were rounded.
            start, stop = (first, start) if worth - total > 1e-10 * abs(worth) else (start, end)
            s.counts[_WRITTEN] = _strike(s.lines, start, stop, end)
        total = max(total, worth) if mine else total + worth
    return total


@g.kernel
def search(
    s: Search, count: int, moves: Array, hand: int, now: tuple[int, ...], values: Array
) -> float:
    """Where `values` is 0, put a legal rank's utility x their hands' weight; return that weight.

    The first `count` entries are their keeps, to be narrowed by the (seat, rank) of each card in
    `moves`. `now` is what I and they have pegged; and then the pile and their floor, for my last
    card may be past the end of the graph.
    """
    n = move = zero = s.counts[_WRITTEN] = g.integer(0)
    belief, k, held, pegged = (zero, count, count, zero), 4, 4, (-now[0], -now[1])
    for at in range(len(moves)):
        k, held = k - (moves[at, 0] == s.me), held - (moves[at, 0] != s.me)
    while True:
        node, past = s.them.graph.nodes[n], move < len(moves)
        seat, rank = (moves[move, 0], moves[move, 1]) if past else (s.me, RANK[k, hand, 0])
        action = g.towards(node, seat, rank)
        if action != GO and not past:
            break
        if node.actor != s.me:
            _split(s, node, belief, pegged, s.slip)
            belief = _branch(s, belief, action)
        move += action != GO
        note(s.them, node, action)
        if node.final and action != GO:
            break
        step = g.edge(s.them.graph, node, action)
        n = g.integer(step.node)
        pegged = pegged[0] + step.points[s.me], pegged[1] + step.points[1 - s.me]
    beyond = k == 1 and held <= 1
    for at in range(belief[0], belief[0] + belief[1] * (beyond and held > 0)):
        s.entries[at].weight *= VALUE[s.entries[at].hand] > now[3]
    if belief[1] > s.most:
        belief = _thin(s, belief, _weight(s, belief) / s.most)
    if beyond and len(s.lines):
        _write(s, g.integer(k), g.integer(held), hand, belief)
    if beyond:
        values[hand] = _ending(s, now[2], beyond, hand, held > 0, (zero, zero), belief)
    for i in range(0 if beyond else g.choices(node, hand)):
        rank = g.integer(RANK[k, hand, i])
        if values[rank] == 0:
            values[rank] = _value(s, n, hand, (zero, zero), belief, rank)
    return _weight(s, belief)


def written() -> Array:
    """The lines of the last search."""
    return LINES[: SCRATCH[1][_WRITTEN]]
