"""The game to 61 is the last two streets of the game to 121."""

import pytest

import cribbage as cb

SIX = "AD 7D 8C 9D JD KH"


@pytest.mark.parametrize("dealer", [True, False])
@pytest.mark.parametrize("scores", [(0, 0), (45, 30), (45, 31), (60, 60), (61, 12), (12, 61)])
def test_chances_are_those_sixty_holes_on(scores, dealer):
    further = [n + 60 for n in scores]
    for chance in (cb.win_probability, cb.skunk_probability):
        assert chance(*scores, dealer=dealer, goal=61) == chance(*further, dealer=dealer)


def test_the_table_is_cut_to_size():
    table = cb.win_table(dealer=False, goal=61)
    assert table.shape == (61, 61)
    assert table.loc[40, 50] == cb.win_probability(40, 50, dealer=False, goal=61)


def test_a_lurch_leaves_the_loser_on_thirty_or_fewer():
    at_30, at_31 = (cb.skunk_probability(60, n, dealer=True, goal=61) for n in (30, 31))
    assert at_30 > 0.5 and at_31 == 0


@pytest.mark.parametrize("play", [{}, {"thrown": "AD KH", "starter": "2C", "played": "7D 8H"}])
def test_advice_is_that_sixty_holes_on(play):
    short = cb.advise(SIX, dealer=False, scores=(55, 26), goal=61, skunk=2, **play)
    long = cb.advise(SIX, dealer=False, scores=(115, 86), skunk=2, **play)
    assert short.view.scores == (55, 26)
    assert short.table.equals(long.table) and short.reason == long.reason
    assert short.holds.equals(long.holds) and short.parts().equals(long.parts())


def test_without_scores_the_goal_changes_nothing():
    assert repr(cb.advise(SIX, dealer=True, goal=61)) == repr(cb.advise(SIX, dealer=True))


@pytest.mark.parametrize("goal", [60, 91, "61", None, True])
def test_no_other_goal_is_taken(goal):
    with pytest.raises(ValueError, match="121 or 61"):
        cb.win_probability(0, 0, dealer=True, goal=goal)
    with pytest.raises(ValueError, match="121 or 61"):
        cb.advise(SIX, dealer=True, goal=goal)


def test_a_score_past_the_goal_is_refused():
    with pytest.raises(ValueError, match="from 0 to 60"):
        cb.advise(SIX, dealer=True, scores=(61, 5), goal=61)
    with pytest.raises(ValueError, match="ends at 61"):
        cb.win_probability(70, 5, dealer=True, goal=61)
