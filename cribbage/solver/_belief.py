"""What the opponent may hold, and what it will count, from the cards that a seat has seen."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from cribbage.data import load
from cribbage.deck import JACK, SUITS, Card, ranks_of
from cribbage.referee import View
from cribbage.rules import Floats, Ints, patterns, points
from cribbage.solver._hands import HANDS, SIZE, number

_KEEPS = patterns(4)
_COPY = np.tril(_KEEPS[:, :, None] == _KEEPS[:, None, :], -1).sum(axis=2)
DRAWS = (4 * _KEEPS + _COPY).astype(np.int8)
"""Each card of each keep, as its place in `LEFT[unseen]`."""
LEFT = np.subtract.outer(np.arange(5), np.arange(4)).clip(0) / (4 - np.arange(4))
"""By how many of a rank are unseen: the share of the ways to draw its nth copy that is left."""
_JACKS, _DIFFERENT = (_KEEPS == JACK).sum(axis=1), ~_COPY.any(axis=1)
_IN_BASE_13 = np.ravel_multi_index(tuple(_KEEPS.T), (13,) * 4)
_FLUSH = 1 / 64
"""How often four different ranks are of one suit, before anyone has chosen to keep them."""


class Belief(NamedTuple):
    """Keeps, their weights before the play is allowed for, and what each will show."""

    keeps: Ints
    weights: Floats
    shown: Any = 0


@cache
def _keeps_with(played: tuple[int, ...]) -> tuple[Ints, Ints]:
    """The keeps that hold these ranks, and their `DRAWS`."""
    keeps = np.array([number(played + rest) for rest in HANDS[4 - len(played)]])
    return keeps, DRAWS[keeps].T.astype(np.int64, order="C")


def their_keeps(prior: Floats, seen: Iterable[int], played: Iterable[int]) -> Belief:
    """The keeps that hold the ranks `played`, and how often each is kept with `seen` gone."""
    unseen, (keeps, cards) = [4] * 13, _keeps_with(tuple(sorted(played)))
    for rank in seen:
        unseen[rank] -= 1
    return Belief(keeps, prior.take(keeps) * LEFT.take(unseen, axis=0).take(cards).prod(axis=0))


@cache
def keep_counts(cuts: tuple[int, ...]) -> Ints:
    """Each keep's points by ranks. Given several starters, the keeps take them in turn."""
    counts: Ints = points(5)[(*_KEEPS.T, np.resize(cuts, SIZE[4]))]
    return counts


def counted(belief: Belief, cuts: Sequence[Card]) -> Belief:
    """A belief, with each keep's fifteens, pairs and runs."""
    return Belief(belief.keeps, belief.weights, keep_counts(ranks_of(cuts)).take(belief.keeps))


def _suits(view: View, keeps: Ints) -> tuple[Floats, Ints | int, Floats]:
    """If suits fell by chance: how often each keep is a flush, what that adds, and its nobs."""
    cut, jacks = view.starter, _JACKS.take(keeps)
    if not view._suited:
        return _FLUSH * _DIFFERENT.take(keeps), 4, jacks / 4 * (not cut or cut._rank != JACK)
    theirs, unseen = [card for card in view.played if card not in view.dealt], np.ones((13, 4))
    unseen.flat[[card._place for card in (*view.dealt, *theirs, cut) if card]] = 0
    # The chance that their card of each rank is of each suit; it is certain once they show it.
    suit = unseen / unseen.sum(axis=1, keepdims=True).clip(1)
    nob = suit[JACK, SUITS.index(cut.suit)] if cut else 1 / 4
    for card in theirs:
        suit[card._rank] = [card.suit == name for name in SUITS]
    shown = [card.suit for card in theirs if card._rank == JACK]
    nobs = (jacks - len(shown)) * nob + bool(cut and cut.suit in shown)
    five = bool(cut and theirs and theirs[0].suit == cut.suit)
    twos = (suit[:, None] * suit).reshape(-1, 4)
    flush = (twos @ twos.T).take(_IN_BASE_13.take(keeps)) * _DIFFERENT.take(keeps)
    return flush, 5 + jacks if five else 4, nobs


def with_suits(belief: Belief, view: View) -> Belief:
    """Split each counted keep three ways: as it is, with nobs, and as a flush."""
    keeps, weights, shown = belief
    flush, extra, nobs = _suits(view, keeps)
    # Players keep flushes on purpose, so some ranks are mostly kept as one.
    usual = load("keeps")["flushes"][1 - view.dealer].take(keeps).clip(_FLUSH, 0.9)
    plain = np.where(_DIFFERENT.take(keeps), (1 - usual) * (1 - flush) / (1 - _FLUSH), 1)
    split = (weights * [plain * (1 - nobs), plain * nobs, usual * flush / _FLUSH]).ravel()
    possible, counts = split > 0, np.concatenate([shown, shown + 1, shown + extra])
    return Belief(np.concatenate([keeps] * 3)[possible], split[possible], counts[possible])
