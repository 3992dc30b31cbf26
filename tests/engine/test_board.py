import numpy as np
import pandas as pd
import pytest
from pytest import approx

import cribbage as cb
from cribbage import data
from cribbage.engine.model import model
from cribbage.rebuild import model as training


@pytest.mark.slow
def test_the_board_is_the_fixed_point_of_the_shipped_network():
    """To within what a chance shown to one decimal, with the weights rounded, could tell."""
    board = data.load("model")["wins"]
    assert training.next_board(model(), board) == approx(board, abs=0.002)


@pytest.mark.slow
def test_two_short_rounds_of_self_play_find_the_shape_of_the_board():
    table = training.train((training.Stage(rounds=2, scores=2000, throws=500),))
    shipped = data.load("model")
    assert {k: (v.shape, v.dtype) for k, v in table.items()} == {
        k: (v.shape, v.dtype) for k, v in shipped.items()
    }
    # It starts from even chances at level scores. Truly the dealer leads at 102, and trails at 114.
    assert table["wins"][102, 102] > 0.7 and table["wins"][114, 114] < 0.4


def test_win_probability():
    assert 0.55 < cb.win_probability(0, 0, dealer=True) < 0.57
    assert cb.win_probability(70, 61, dealer=True) + cb.win_probability(
        61, 70, dealer=False
    ) == approx(1)
    assert [cb.win_probability(*scores, dealer=False) for scores in ((121, 5), (5, 121))] == [1, 0]
    table = cb.win_table(dealer=True)
    assert table.diff().min().min() > -1e-9 and table.diff(axis=1).max().max() < 1e-9
    for scores in [(-1, 0), (121, 121), (122, 0), (121, 130), (1.5, 0), ("5", 0)]:
        with pytest.raises(ValueError, match="whole numbers from 0 to 120"):
            cb.win_probability(*scores, dealer=True)


@pytest.mark.parametrize("goal", [121, 61])
def test_chances_for_whole_columns(goal):
    rng = np.random.default_rng(1)
    mine, theirs, seats = rng.integers(0, [goal + 1, goal, 2], (400, 3)).T
    frame = pd.DataFrame({"mine": mine, "theirs": theirs}, rng.permutation(400))
    table = cb.win_table(dealer=True, goal=goal).to_numpy()
    for chance, ahead in (cb.win_probability, 0), (cb.skunk_probability, 30):
        expected = [
            0 if b >= goal else 1 if a == goal else table[a, b] if dealer else 1 - table[b, a]
            for a, b, dealer in zip(mine, theirs + ahead, seats, strict=True)
        ]
        assert chance(mine, list(theirs), dealer=seats == 1, goal=goal).tolist() == expected
        for kind in ("int8", "Int64", float):
            found = chance(frame.mine.astype(kind), frame.theirs, dealer=seats, goal=goal)
            assert found.index.equals(frame.index) and found.tolist() == expected
    holes = np.arange(20)
    grid = cb.win_probability(holes[:, None], holes, dealer=True, goal=goal)
    assert (grid == table[:20, :20]).all()


@pytest.mark.parametrize("chance", [cb.win_probability, cb.skunk_probability])
def test_columns_that_cannot_be_read(chance):
    assert chance([], [], dealer=True).shape == (0,)
    for scores in ([5, -1], [5, 122], [5, 1.5], ["5"], pd.Series([5, None], dtype="Int64")):
        with pytest.raises(ValueError, match="whole numbers from 0 to 120"):
            chance(scores, 0, dealer=True)
    for seats in ("False", ["pone"], [True, None]):
        with pytest.raises(ValueError, match="dealer must be True or False"):
            chance(0, 0, dealer=seats)
    with pytest.raises(ValueError, match="different indexes"):
        chance(pd.Series([1, 2]), pd.Series([1, 2], [1, 0]), dealer=True)


def test_the_positional_holes_are_close_to_schells():
    assert list(cb.positional_holes().hole) == approx([18, 44, 70, 96], abs=1)
