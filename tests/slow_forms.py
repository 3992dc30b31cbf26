"""The other forms of the game, by the slow scorer. Nothing here uses the package."""

import random
from functools import cache
from itertools import combinations, combinations_with_replacement, product
from statistics import fmean

import numpy as np
from slow import DECK, RANKS, by_ranks, show

KEPT = {"five-card": 3, "three-player": 4, "partners": 4}
"""All three deal five cards."""
THEIR_CRIB = {"five-card": -1, "three-player": -0.5, "partners": -1}


def deals(count):
    """Deals that make the suits matter, and then seeded ones."""
    awkward = ["5C 5D 5H JS 5S", "9H TH JH QH KH", "JC JD JH JS 5C", "2D 4D 6D JD JS"]
    seeded = [random.Random(seed).sample(DECK, 5) for seed in range(count)]
    return [deal.split() for deal in awkward] + seeded


def every_pattern(size):
    """Each pattern of so many ranks, with each card as the starter, in mixed suits and as a flush.

    Each is (hand, starter). The starter may be None, for a count before the cut.
    """
    for ranks in combinations_with_replacement(RANKS, size):
        mixed = [rank + "CDHS"[at] for at, rank in enumerate(ranks)]
        for hand in [mixed] + [[rank + "H" for rank in ranks]] * (len(set(ranks)) == size):
            yield from ((hand, cut) for cut in [None, *DECK] if cut not in hand)


def mean_hand(keep, deal):
    return fmean(show(keep, cut) for cut in DECK if cut not in deal)


@cache
def _by_ranks():
    """Fifteens, pairs and runs, with an axis for each of five ranks."""
    points = [by_ranks("".join(sorted(ranks))) for ranks in product(RANKS, repeat=5)]
    return np.reshape(points, (13,) * 5)


def mean_crib(throw, deal):
    """Over every way to fill the crib, and every starter. A card is its place in the deck."""
    left = [place for place, card in enumerate(DECK) if card not in deal]
    thrown, points = [DECK.index(card) for card in throw], []
    cribs = np.array([[*thrown, *rest] for rest in combinations(left, 4 - len(throw))])
    cribs = cribs.T.astype(np.int8, order="C")
    for cut in left:
        fours = cribs.compress((cribs != cut).all(axis=0), axis=1)
        flush = (fours % 4 == cut % 4).all(axis=0)
        nobs = (fours == DECK.index("J" + DECK[cut][1])).any(axis=0)
        points.append(_by_ranks()[(*fours // 4, cut // 4)] + 5 * flush + nobs)
    return np.mean(points)


@cache
def _values(deal, kept):
    keeps = {throw: [c for c in deal if c not in throw] for throw in combinations(deal, 5 - kept)}
    return {
        frozenset(throw): (show(keep), mean_hand(keep, deal), mean_crib(throw, deal))
        for throw, keep in keeps.items()
    }


def throws(deal, game, dealer):
    """For each throw: the points kept, the mean hand, the mean random crib, and the net."""
    weight = 1 if dealer else THEIR_CRIB[game]
    return {
        throw: (points, hand, crib, hand + weight * crib)
        for throw, (points, hand, crib) in _values(tuple(deal), KEPT[game]).items()
    }
