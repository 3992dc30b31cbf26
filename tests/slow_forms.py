"""The other forms of the game, by the slow scorer. Nothing here uses the package."""

import random
from functools import cache
from itertools import combinations, combinations_with_replacement
from statistics import fmean

from slow import DECK, RANKS, show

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
def _by_ranks(ranks):
    """Fifteens, pairs and runs, which are slow enough to be worth remembering."""
    return show([rank + suit for rank, suit in zip(ranks, "CDHSC", strict=True)])


def mean_crib(throw, deal):
    """Over every way to fill the crib, and every starter."""
    left, total, cases = [card for card in DECK if card not in deal], 0, 0
    for rest in combinations(left, 4 - len(throw)):
        crib = [*throw, *rest]
        ranks, suits = "".join(sorted(card[0] for card in crib)), {card[1] for card in crib}
        for cut in left:
            if cut not in rest:
                total += _by_ranks(ranks + cut[0]) + 5 * (suits == {cut[1]})
                total += "J" + cut[1] in crib
                cases += 1
    return total / cases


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
