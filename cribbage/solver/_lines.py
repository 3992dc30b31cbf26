"""Each way that the rest of the play may go, as the search expects it, scored card by card."""

from collections.abc import Container
from typing import NamedTuple

import numpy as np

from cribbage.data import Array, load
from cribbage.deck import ranks_of
from cribbage.referee import View
from cribbage.rules import Floats
from cribbage.solver._belief import Belief
from cribbage.solver._hands import NO_CARD, VALUE
from cribbage.solver._search import Opponent, Stakes, weigh


class Lines(NamedTuple):
    """By line: its `chance` once its first card is played, and what their hand will have `shown`.

    By [card, line]: the `rank`, whether it is `mine`, its `points`, whether it takes a `go`, and
    the `total` that it makes. Nothing scores once someone is out. `held` is their unplayed ranks.
    """

    chance: Floats
    shown: Array
    held: Array
    rank: Array
    mine: Array
    points: Array
    go: Array
    total: Array


def best_lines(
    view: View, ranks: Container[int], stakes: Stakes, opponent: Opponent, belief: Belief
) -> Lines:
    """The lines that start with each of these ranks, if I play my best after it."""
    from cribbage.solver import compiled  # noqa: PLC0415 (loads numba)

    play, me, graph = view._play, int(view.dealer), opponent.chooser.graph
    weight, _ = weigh(opponent, play, ranks_of(view.hand), belief, stakes, ranks, write=True)
    found, start, table = compiled.written(), graph.pile_of(play.pile), load("graph")
    # The order of each seat's cards settles the rest: a seat says go if its next does not fit.
    size, cards = len(found), sum(play.held)
    orders = np.full((size, 2, 12), NO_CARD, np.int8)
    orders[:, :, :4] = found["ranks"]
    now, after = (24 * np.arange(size) + 12 * seat + 4 - play.held[seat] for seat in (me, 1 - me))
    held = orders[:, 1 - me, 4 - play.held[1 - me] : 4].T
    pile, mine, steps = np.full(size, start), np.ones(size, bool), []
    need, other = (np.full(size, each) for each in stakes.needs)
    for _ in range(cards):
        rank, live = orders.take(now), (need > 0) & (other > 0)
        cell = 13 * pile + rank
        count = 31 - table["room"].take(pile) + VALUE.take(rank)
        points = table["points"].take(cell, mode="clip") * live
        pile = table["next"].take(cell, mode="clip")
        now += 1
        follows, again = (count + VALUE.take(orders.take(at)) <= 31 for at in (after, now))
        go = ~(follows | again) & (count < 31) & live & (points < need)
        steps.append((rank, mine, points, go, count))
        need, pile = need - points - go, pile.astype(int) * (follows | again)
        turns = follows | (~again & (orders.take(after) != NO_CARD))
        now, after = np.where(turns, after, now), np.where(turns, now, after)
        need, other, mine = np.where(turns, other, need), np.where(turns, need, other), mine ^ turns
    columns = map(np.array, zip(*steps, strict=True))
    return Lines(found["weight"].astype(float) / weight, found["shown"].copy(), held, *columns)
