import pytest
from pytest import approx

import cribbage as cb
from cribbage import data, trials
from cribbage.players import Expert, Greedy, Hoyle
from cribbage.rebuild import trials as playing


@pytest.mark.slow
def test_the_trials_are_fresh():
    stored, first = data.load("trials"), range(15)
    matches = [(player, Hoyle()) for player in playing.rungs().values()]
    matches += [(Expert(), Greedy()), (Expert(skunk=1.5), Expert())]
    # A near tie may fall the other way on another processor, so a game or two may differ.
    for two, leads in zip(
        matches, [*stored["ladder"], stored["greedy"], stored["skunk"]], strict=True
    ):
        assert (playing._pairs(*two, first) != leads[:15]).sum() <= 2
    deals = {tuple(row) for row in playing._deals(first).tolist()}
    assert len(deals - {tuple(row) for row in stored["deals"].T[:200].tolist()}) <= 20


def test_expert_beats_the_simple_players():
    assert trials.ladder().high.iloc[-1] >= 0.64
    assert trials.against_greedy().interval[0] > 0.5


def test_the_board_forecasts_games_that_it_never_saw():
    deals = trials.self_play()
    deals["won"] = deals.dealer_final == 121
    deals["said"] = cb.win_table(dealer=True).to_numpy()[deals.dealer, deals.pone]
    deals["miss"], deals["fifth"] = (
        deals.won - deals.said,
        (5 * deals.said).astype(int).clip(upper=4),
    )
    assert all(deals.groupby("fifth").miss.mean().abs() < 0.01)
    near = deals.query("dealer >= 105 and pone >= 105")
    assert abs(near.miss.mean()) < 0.02
    # A fifth of these is only a thousand deals, so it has the calibration's limit: see the methods.
    misses = near.groupby("fifth").miss
    assert all(misses.mean().abs() < 0.02 + 1.96 * misses.sem())


@pytest.mark.slow
def test_the_board_forecasts_their_skunks():
    deals = trials.self_play().query("pone < 91")
    deals["skunk"] = deals.pone_final < 91
    deals["said"] = [
        cb.skunk_probability(*scores, dealer=True)
        for scores in deals[["dealer", "pone"]].to_numpy()
    ]
    fifths = deals.groupby((5 * deals.said).astype(int).clip(upper=4))[["skunk", "said"]].mean()
    assert list(fifths.skunk) == approx(list(fifths.said), abs=0.025)
