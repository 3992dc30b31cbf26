"""From what a player's choices cost to how often they would beat Expert.

Costs alone will not do: they are small in a one-sided game, large when a skunk counts, and add up
to more in a long game. So they are taken as a share of what was at stake, which is what choosing
at random would have cost in the same positions. The log odds against go as a power of that.
It is above 1: costs overstate what small departures from the advice really lose.

Players who give up the same share do not win equally often. The table's `doubt` is how far from
the curve 95% of them stand, in log odds, and no number of games takes it out of the interval.
"""

from math import hypot, sqrt
from typing import Any, NamedTuple

import numpy as np

from cribbage.arena import Z95
from cribbage.data import load
from cribbage.rules import Floats

LADDER = ("Solved", "Greedy", "Hoyle", "Random")
"""The players that a grade is set beside, in the order of the table's rows."""

FEWEST, WIDEST = 5, 0.25
"""A grade needs so many games, and an interval that is no wider than this."""
RECENT = 10
"""How many games make one point of the page's trend."""
BLUNDER = 0.15
"""A large mistake. Those are rare and dear, so the interval allows for one that is not yet seen."""


class Grade(NamedTuple):
    """How often a player would beat Expert, its 95% interval, and whether it is worth saying."""

    win_rate: float
    interval: tuple[float, float]
    enough: bool


def log_odds(share: Any, slope: float, power: float) -> Any:
    """Expert's log odds against a player who gives up this share of what is at stake."""
    return slope * share**power


def win_rate_at(odds: Any) -> Any:
    """How often a player wins, given Expert's log odds."""
    return (1 - np.tanh(odds / 2)) / 2


def grade_of(cost: Floats, at_stake: Floats) -> Grade:
    """The grade for some games, from each one's totals."""
    games, stake = int(np.count_nonzero(at_stake)), float(at_stake.sum())
    if not games:
        return Grade(0.5, (0.0, 0.5), enough=False)
    share = float(cost.sum()) / stake
    squares = float(((cost - share * at_stake) ** 2).sum())
    margin = Z95 * sqrt(squares * games / max(games - 1, 1) + BLUNDER**2) / stake
    shares = np.array([share, share + margin, max(share - margin, 0)])
    odds, most, least = log_odds(shares, *load("grades")["curve"])
    doubt = float(load("grades")["doubt"])
    above, below = hypot(most - odds, doubt), hypot(odds - least, doubt)
    rate, low, high = win_rate_at(np.array([odds, odds + above, odds - below])).tolist()
    return Grade(rate, (low, high), enough=games >= FEWEST and high - low <= WIDEST)


def ladder() -> list[tuple[str, float]]:
    """How often each ready-made player beat Expert in real games, best first."""
    rates = zip(LADDER, load("grades")["won"].mean(axis=1).tolist(), strict=True)
    return sorted([("Expert", 0.5), *rates], key=lambda rung: -rung[1])


def grading() -> dict[str, object]:
    """The grade's constants, for the page."""
    return {
        "curve": load("grades")["curve"].tolist(),
        "fewest": FEWEST,
        "widest": WIDEST,
        "recent": RECENT,
        "blunder": BLUNDER,
        "doubt": float(load("grades")["doubt"]),
        "z": Z95,
        "ladder": ladder(),
    }
