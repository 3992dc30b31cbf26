"""Fifteens, pairs and runs depend on ranks alone, so each rank pattern is scored just once.

Arrays of ranks count from 0 (ace) to 12 (king), and a card's number is 4 x rank + suit.
"""

from functools import cache
from itertools import combinations, combinations_with_replacement, permutations
from math import comb

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]

FIFTEEN = 15
SCORES = 30
_CHOOSE = np.array([[comb(n, k) for k in range(5)] for n in range(5)], dtype=np.int64)
RANK_KEYS = [5**rank for rank in range(13)]
"""Added up, these make a hand's key: a number with a digit for how many it holds of each rank.

In base 5 they are small and well spread, which makes them quicker to look up than in base 8 or 10.
"""


def patterns(size: int) -> Ints:
    """Every sorted row of `size` ranks that a deck can supply, in dictionary order."""
    rows = np.array(list(combinations_with_replacement(range(13), size)), dtype=np.int64)
    possible: Ints = rows[(rows[:, :-4] != rows[:, 4:]).all(axis=1)]
    return possible


def pattern_rows(ranks: NDArray[np.integer]) -> Ints:
    """The row in `patterns` of each sorted hand of ranks."""
    digits = 13 ** np.arange(ranks.shape[-1], dtype=np.int64)[::-1]
    return np.searchsorted(patterns(len(digits)) @ digits, ranks @ digits)


def copies(ranks: Ints) -> Ints:
    """How many cards of each of the 13 ranks are in each row."""
    cells = ranks + 13 * np.arange(len(ranks))[:, None]
    return np.bincount(cells.ravel(), minlength=13 * len(ranks)).reshape(-1, 13)


def ways(ranks: Ints) -> Ints:
    """How many ways each row of ranks can be given suits."""
    count: Ints = _CHOOSE[4][copies(ranks)].prod(axis=1)
    return count


def surviving(held: Ints, unseen: Ints) -> Floats:
    """Card removal: the share of each hand's suitings that can be made from the unseen cards.

    Both count cards by rank, as `copies` does. Given rows of `unseen`, it has a row for each.
    """
    # It is worked out sideways, so that each hand's figures are copied together.
    share, of_one_rank = np.ones((len(held), *unseen.shape[:-1])), (_CHOOSE / _CHOOSE[4]).T
    for rank in np.flatnonzero(np.atleast_2d(unseen).min(axis=0) < 4):
        share *= of_one_rank.take(unseen[..., rank], axis=1).take(held[:, rank], axis=0)
    return share.T


def rank_points(ranks: Ints) -> tuple[Ints, Ints, Ints]:
    """Each row's points for fifteens, for pairs and for runs; rows have at most five cards."""
    # Listing the combinations, as `scoring` does, would make the first score wait half a second.
    size, held = ranks.shape[1], copies(ranks).T.astype(np.int8, order="C")
    values = np.minimum(ranks.T + 1, 10).astype(np.int8, order="C")
    fifteens, runs = np.zeros((2, len(ranks)), dtype=np.int64)
    for length in range(2, size + 1):
        for subset in combinations(values, length):
            fifteens += sum(subset) == FIFTEEN
    stretch = held[:-1] * held[1:]
    for length in range(3, size + 1):
        stretch = stretch[:-1] * held[length - 1 :]
        found = stretch.sum(axis=0)
        # Five cards have no room for two separate runs, so a longer run replaces the shorter.
        runs = np.where(found, length * found, runs)
    return 2 * fifteens, (held * (held - 1)).sum(axis=0), runs


@cache
def points_by_key() -> dict[int, int]:
    """The points in every pattern of two to five ranks."""
    found: dict[int, int] = {}
    for rows in map(patterns, (2, 3, 4, 5)):
        keys = np.array(RANK_KEYS, dtype=np.int64)[rows].sum(axis=1)
        found.update(zip(keys.tolist(), np.sum(rank_points(rows), axis=0).tolist(), strict=True))
    return found


@cache
def points(size: int) -> NDArray[np.int8]:
    """The points in `size` ranks, indexed by those ranks in any order."""
    rows, table = patterns(size), np.zeros((13,) * size, dtype=np.int8)
    totals = np.sum(rank_points(rows), axis=0)
    for order in permutations(rows.T):
        table[order] = totals
    return table
