"""Whether the coach's chances come true near home, in fresh games of Expert against itself.

python tests/benchmarks/calibration.py [GAMES AT EACH SCORE]
"""

import sys
from itertools import product

import numpy as np
import pandas as pd
from tqdm import tqdm

import cribbage as cb
from cribbage.coach import advice_for
from cribbage.events import NewGame
from cribbage.referee import State

HOLES = (105, 110, 114, 116, 118, 119, 120)
FIRST_SEED, ALLOWED = 5_000_000, 0.02
EXPERT = cb.players.Expert()


def forecasts(dealer, pone, seed):
    """Each forecast in a game's first deal, less the result. The dealer is player 0."""
    state = State(NewGame(("dealer", "pone"), (dealer, pone), seed))
    said = [("table", 0, cb.win_probability(dealer, pone, dealer=True))]
    # One of each seat's first three cards is asked about, to save time.
    asked = 4 - seed % 3
    while not state.over:
        view = state.view()
        if state.number == 1 and len(view.hand) in (6, asked):
            job = f"{'dealer' if view.dealer else 'pone'} {'card' if view.thrown else 'throw'}"
            said.append((job, state.player, advice_for(view, board=True).table["win"][0]))
        state.push(EXPERT.play(view) if view.thrown else EXPERT.discard(view))
    return [(job, chance - (state.scores[player] >= 121)) for job, player, chance in said]


def main(games=1500):
    scores = list(product(HOLES, repeat=2))
    rows = [
        (dealer, pone, *row)
        for n, (dealer, pone) in enumerate(tqdm(scores))
        for seed in range(FIRST_SEED + n * games, FIRST_SEED + (n + 1) * games)
        for row in forecasts(dealer, pone, seed)
    ]
    frame = pd.DataFrame(rows, columns=["dealer", "pone", "job", "miss"])
    cells = frame.groupby(["job", "dealer", "pone"])["miss"].agg(["mean", "sem"])
    cells["beyond"] = (cells["mean"].abs() - 1.96 * cells["sem"]).clip(lower=0)
    by_job = cells.groupby("job")
    summary = pd.DataFrame(
        {
            "mean miss": by_job["mean"].mean(),
            "typical margin": 1.96 * by_job["sem"].mean(),
            "spread beyond noise": np.sqrt(
                (cells["mean"] ** 2 - cells["sem"] ** 2).groupby("job").mean().clip(lower=0)
            ),
            "worst beyond margin": by_job["beyond"].max(),
        }
    )
    for table in summary, cells.nlargest(6, "beyond"):
        print((100 * table).round(1).to_string())
    return (cells["beyond"] > ALLOWED).any()


if __name__ == "__main__":
    sys.exit(bool(main(*map(int, sys.argv[1:]))))
