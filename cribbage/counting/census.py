"""All 12,994,800 hands, counted by their rank patterns."""

import numpy as np
import pandas as pd

from cribbage.deck import JACK, RANKS
from cribbage.rules import SCORES, checked_flag, copies, n_held, patterns, points, rank_points, ways


def rank_patterns() -> pd.DataFrame:
    """The 6,175 ways to hold five ranks, with what each scores before flush and nobs.

    `hands` is how many of the 12,994,800 pairs of a hand and a starter have the pattern.

    >>> rank_patterns().loc["5555J"].to_dict()
    {'hands': 20, 'fifteens': 16, 'pairs': 12, 'runs': 0, 'points': 28}
    """
    rows = patterns(5)
    parts = dict(zip(("fifteens", "pairs", "runs"), rank_points(rows), strict=True))
    names = ["".join(RANKS[rank] for rank in row) for row in rows.tolist()]
    return pd.DataFrame(
        {"hands": 5 * ways(rows), **parts, "points": sum(parts.values())},
        index=pd.Index(names, name="ranks"),
    )


def score_counts(*, crib: bool = False, game: str = "six-card") -> "pd.Series[int]":
    """How many of the 12,994,800 pairs of a hand (or crib) and a starter make each score.

    In the `game` "five-card" a hand is three cards, and there are 1,082,900 pairs.

    >>> int(score_counts()[29])
    4
    """
    crib = checked_flag("crib", crib)
    size = n_held(game, crib)
    # For each [hand's ranks, starter's rank], the suitings are counted by what they add for flush
    # and nobs. Scoring them one by one with `suit_points` would take seconds.
    rows = patterns(size)
    held, by_rank = copies(rows), points(size + 1)[tuple(rows.T)]
    suitings = ways(rows)[:, None] * (4 - held)
    jacks = held[:, [JACK]] * (np.arange(13) != JACK)
    flushes = 4 * (held.max(axis=1, keepdims=True) == 1)
    with_cut, without = flushes * (held == 0), flushes * np.full(13, 0 if crib else 3)
    nobs = suitings * jacks // 4 - with_cut * jacks
    plain, counts = suitings - with_cut - without - nobs, np.zeros(SCORES)
    for extra, number in ((0, plain), (1, nobs), (size, without), (size + 1 + jacks, with_cut)):
        counts += np.bincount((by_rank + extra).ravel(), number.ravel(), SCORES)[:SCORES]
    index = pd.RangeIndex(SCORES, name="points")
    return pd.Series(counts.astype(np.int64), index, name="cribs" if crib else "hands")
