"""Whether a report card's grade and habits are true.

python tests/benchmarks/grades.py [grade] [unseen] [rivals] [habits] [speed]
"""

import sys
import time
from pathlib import Path
from unittest.mock import patch

import numpy as np
import pandas as pd

sys.path.insert(0, str(Path(__file__).parents[1]))

from planted import HABITS, Beginner, Careless, Planted

import cribbage as cb
from cribbage.coach.grade import grade_of
from cribbage.data import load
from cribbage.players import Expert, Hoyle, Random
from cribbage.rebuild.grades import (
    BLENDS,
    PLAYERS,
    RUNG_TRIAL,
    costs,
    fit,
    meetings,
    trial,
    trials_in,
)

CARD, SAMPLES, TIMED = 30, 2000, 100


def _row(won, graded):
    """How the grades of seeded samples of some graded games stand to the real win rate."""
    rate = won.mean()
    samples = np.random.default_rng(0).choice(graded, (SAMPLES, CARD))
    grades = [grade_of(*sample.T) for sample in samples]
    said = np.array([each.win_rate for each in grades])
    low, high = np.array([each.interval for each in grades]).T
    return {
        "real": rate,
        "all games": grade_of(*graded.T).win_rate,
        "first 30": grade_of(*graded[:CARD].T).win_rate,
        "within 4": np.mean(abs(said - rate) <= 0.04),
        "covered": np.mean((low <= rate) & (rate <= high)),
        "margin": np.mean(high - low) / 2,
    }


def grade():
    """The ladder's four players, from the fit's own games, and two that had no part in it."""
    trials = dict(zip(PLAYERS, trials_in(load("grades")), strict=False))
    trials |= {kind.__name__: trial(kind(), *RUNG_TRIAL) for kind in (Careless, Beginner)}
    print(pd.DataFrame({name: _row(*each) for name, each in trials.items()}).T.round(3))


def unseen():
    """Each player of the fit, graded by a fit without it. Random then lies far beyond the rest."""
    trials, rows = trials_in(load("grades")), {}
    names = [*PLAYERS, *(f"Blend {n + 1}" for n in range(len(BLENDS)))]
    for at, name in enumerate(names):
        with patch.dict(load("grades"), fit(trials[:at] + trials[at + 1 :])):
            rows[name] = _row(*trials[at])
    table = pd.DataFrame(rows).T
    print(table.round(3), f"Covered in all: {table['covered'].mean():.1%}", sep="\n")


def rivals():
    """Hoyle's grade should not depend on whom it played."""
    for rival in Hoyle(), Random():
        graded = np.array([costs(*game) for game in meetings(Hoyle(), rival, range(200))])
        print("Against", type(rival).__name__, grade_of(*graded.T))


def habits():
    """Each planted habit should come first."""
    for habit in HABITS:
        games = [game for game, _ in meetings(Planted(habit), Expert(), range(CARD))]
        print(
            f"Planted: {habit}", cb.report_card(games).habits[["count", "cost"]].head(3), sep="\n"
        )


def speed():
    """Hoyle makes many mistakes, and each needs a reason."""
    games = [game for game, _ in meetings(Hoyle(), Expert(), range(TIMED))]
    start = time.process_time()
    cb.report_card(games, player="Hoyle")
    print(f"{TIMED} games were graded in {time.process_time() - start:.0f} s")


if __name__ == "__main__":
    for check in grade, unseen, rivals, habits, speed:
        if check.__name__ in sys.argv or len(sys.argv) == 1:
            start = time.process_time()
            check()
            print(f"({check.__name__}: {time.process_time() - start:.0f} s)\n", flush=True)
