"""The chance of winning from every score, between strong players."""

from functools import cache

import numpy as np
import pandas as pd

from cribbage.data import load
from cribbage.rules import GOAL, STREET, Floats, check_seat, checked_scores, head_start

_BEYOND = 130


def wins(dealer: bool) -> Floats:
    """My chance before a deal, at every [my score, theirs]."""
    check_seat(dealer)
    return load("board")["wins"] if dealer else 1 - load("board")["wins"].T


@cache
def after_show(dealer: bool) -> Floats:
    """My chance at [my score, theirs] at the end of a deal in which no one pegged out."""
    table = np.zeros((GOAL + _BEYOND, GOAL + _BEYOND))
    table[:GOAL, :GOAL] = wins(not dealer)
    # If both pass 120 in the show, pone counts first and wins.
    table[GOAL:, : GOAL if dealer else None] = 1
    return table


def win_probability(mine: int, theirs: int, *, dealer: bool, goal: int = GOAL) -> float:
    """Your chance of winning between strong players, before the deal.

    `goal` is 121 or 61, and a player who is on it has already won.

    >>> round(win_probability(0, 0, dealer=True), 2)
    0.56
    """
    start, both = head_start(goal), (mine, theirs)
    if (mine == goal) != (theirs == goal):
        checked_scores((min(both), 0) if max(both) == goal else both, goal)
        return float(mine == goal)
    return float(wins(dealer)[start:, start:][checked_scores(both, goal)])


def skunk_probability(mine: int, theirs: int, *, dealer: bool, goal: int = GOAL) -> float:
    """Your chance of reaching 121 before they reach 91, between strong players, before the deal.

    With a `goal` of 61 it is the chance of a lurch: that you get there before they reach 31.

    >>> round(skunk_probability(100, 70, dealer=True), 1)
    0.8
    """
    if not win_probability(mine, theirs, dealer=dealer, goal=goal) or theirs + STREET >= goal:
        return 0.0
    return win_probability(mine, theirs + STREET, dealer=dealer, goal=goal)


def win_table(*, dealer: bool, goal: int = GOAL) -> pd.DataFrame:
    """`win_probability` for every score: a row for each of yours, a column for each of theirs."""
    start = head_start(goal)
    rows, columns = (pd.RangeIndex(GOAL - start, name=name) for name in ("mine", "theirs"))
    return pd.DataFrame(wins(dealer)[start:, start:], rows, columns, copy=True)


def deal_outcomes() -> pd.DataFrame:
    """How many of the self-play deals behind the table gave each total to pone and the dealer."""
    rows, columns = (pd.RangeIndex(GOAL, name=name) for name in ("pone", "dealer"))
    return pd.DataFrame(load("board")["gains"], rows, columns, copy=True)


def positional_holes() -> pd.DataFrame:
    """The holes that are worth more than their neighbours to have reached when you deal.

    `gain` is what stepping onto that `hole` adds to the dealer's chance, averaged over pone's
    scores within 13 of it. A street is 30 holes. The last 15 are left out.
    """
    steps = np.diff(wins(True), axis=0, prepend=np.nan)
    gain = pd.Series(
        {hole: steps[hole, max(hole - 13, 0) : hole + 14].mean() for hole in range(1, 106)}
    )
    peaks = gain[gain == gain.rolling(13, center=True).max()]
    streets = pd.Index((peaks.index - 1) // 30 + 1, name="street")
    return pd.DataFrame({"hole": peaks.index, "gain": peaks.to_numpy()}, streets)
